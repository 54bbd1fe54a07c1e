//! The subcommands. Their help is in the translations; see [`crate::help`].

mod explain;
mod run;

use lifeplus::Result;

use crate::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Run(run::Args),
    Explain(explain::Args),
}

impl Command {
    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Run(args) => run::run(args, console),
            Command::Explain(args) => explain::run(args, console),
        }
    }
}
