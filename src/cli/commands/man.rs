//! `lifeplus man`: all the help as one manual page.

use std::io;

use crate::{Result, message};
use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::cli::console::Console;
use crate::cli::help;

pub fn run(console: &Console) -> Result<()> {
    let command = help::command(console.language());
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned() + &section("SYNOPSIS", &command, console)?;
    for subcommand in command.get_subcommands().filter(|subcommand| subcommand.get_name() != "help") {
        // The options that all share are listed once, above.
        let own = subcommand.clone().mut_args(|argument| {
            let is_shared = argument.is_global_set() || argument.get_id() == "help";
            argument.hide(is_shared)
        });
        page += &section(&format!("lifeplus {}", subcommand.get_name()), &own, console)?;
    }
    let mut end = Roff::new();
    end.control("SH", ["EXIT STATUS"]).text([roman(console.text(&message!("man-exit-status")))]);
    console.print(page + end.to_roff().trim_end())
}

fn section(title: &str, command: &Command, console: &Console) -> io::Result<String> {
    let (mut head, mut options, mut examples) = (Roff::new(), Vec::new(), Roff::new());
    let usage = command.clone().render_usage().to_string();
    head.control("SH", [title]).control("B", [usage.trim_start_matches("Usage: ")]).control("PP", []);
    head.text([roman(command.get_about().map(ToString::to_string).unwrap_or_default())]);
    Man::new(command.clone()).render_options_section(&mut options)?;
    if let Some(lines) = help::examples(command.get_name(), console.language()) {
        examples.control("SS", [console.text(&message!("heading-examples")).as_str()]).control("nf", []);
        lines.lines().for_each(|line| _ = examples.text([roman(line)]));
        examples.control("fi", []);
    }
    Ok(head.to_roff() + &String::from_utf8_lossy(&options).replace("\n.SH ", "\n.SS ") + &examples.to_roff())
}
