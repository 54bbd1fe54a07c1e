//! The subcommands. Their help is in the translations; see [`crate::cli::help`].

mod azart;
mod census;
mod colourings;
mod completions;
mod convert;
mod explain;
mod figures;
mod identify;
mod kolobok;
mod man;
mod matches;
mod merge;
mod perft;
mod play;
mod render;
mod rule_table;
mod run;
mod scenario;
mod search;
pub mod serve;
mod steer;
mod sweep;
mod ugi;

use crate::{Error, Result, message};

use crate::cli::console::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    Run(run::Args),
    Explain(explain::Args),
    Identify(identify::Args),
    Figures(figures::Args),
    Convert(convert::Args),
    Colourings(colourings::Args),
    Steer(steer::Args),
    Census(census::Args),
    Sweep(sweep::Args),
    Merge(merge::Args),
    Search(search::Args),
    Scenario(scenario::Args),
    Azart(azart::Args),
    Match(matches::Args),
    Render(render::Args),
    Play(play::Args),
    Ugi(ugi::Args),
    Perft(perft::Args),
    Kolobok(kolobok::Args),
    RuleTable(rule_table::Args),
    Completions(completions::Args),
    Man,
}

impl Command {
    /// Finds the conflicts between options that depend on their values, which clap cannot see.
    pub fn check_usage(&self, console: &Console) -> Result<()> {
        match self {
            Command::Run(args) => args.check_usage(console),
            Command::Convert(args) => args.check_usage(console),
            Command::Render(args) => args.check_usage(console),
            Command::Scenario(args) => args.check_usage(console),
            Command::Play(args) => args.check_usage(console),
            Command::Kolobok(args) => args.check_usage(console),
            Command::Ugi(_) | Command::RuleTable(_) | Command::Completions(_) | Command::Man
                if console.wants_json() =>
            {
                Err(Error::invalid(message!("usage-no-json")))
            }
            _ => Ok(()),
        }
    }

    pub fn run(self, console: &Console) -> Result<()> {
        match self {
            Command::Steer(args) => steer::run(args, console),
            Command::Search(args) => search::run(args, console),
            Command::Serve(args) => serve::run(args, console),
            Command::Run(args) => run::run(args, console),
            Command::Colourings(args) => colourings::run(args, console),
            Command::Census(args) => census::run(args, console),
            Command::Sweep(args) => sweep::run(args, console),
            Command::Merge(args) => merge::run(args, console),
            Command::Explain(args) => explain::run(args, console),
            Command::Identify(args) => identify::run(args, console),
            Command::Figures(args) => figures::run(args, console),
            Command::Scenario(args) => scenario::run(args, console),
            Command::Azart(args) => azart::run(args, console),
            Command::Convert(args) => convert::run(args, console),
            Command::Render(args) => render::run(args, console),
            Command::Match(args) => matches::run(args, console),
            Command::Play(args) => play::run(args, console),
            Command::Ugi(args) => ugi::run(args, console),
            Command::Perft(args) => perft::run(args, console),
            Command::Kolobok(args) => kolobok::run(args, console),
            Command::Completions(args) => completions::run(args, console),
            Command::RuleTable(args) => rule_table::run(args, console),
            Command::Man => man::run(console),
        }
    }
}
