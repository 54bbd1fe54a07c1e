//! `lifeplus completions`: a script that teaches a shell the commands and options.

use crate::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use crate::cli::console::Console;
use crate::cli::help;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "bash|zsh|fish|powershell|elvish")]
    shell: Shell,
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    let mut command = with_hints(help::command(console.language()));
    clap_complete::generate(args.shell, &mut command, "lifeplus", &mut script);
    console.print(String::from_utf8_lossy(&script).trim_end())
}

fn with_hints(command: Command) -> Command {
    command.mut_args(hinted).mut_subcommands(with_hints)
}

/// The name of a value says what can be offered for it.
fn hinted(argument: Arg) -> Arg {
    let Some([name]) = argument.get_value_names() else { return argument };
    match name.to_string().as_str() {
        "FILE" | "PATTERN" | "RECORD" => argument.value_hint(ValueHint::FilePath),
        "DIR" => argument.value_hint(ValueHint::DirPath),
        choices if choices.contains('|') => {
            let words = choices.split('|').filter(|word| !word.contains(char::is_uppercase));
            argument.value_parser(PossibleValuesParser::new(words.map(String::from)))
        }
        _ if argument.get_action().takes_values() => argument.value_hint(ValueHint::Other),
        _ => argument,
    }
}
