//! `lifeplus merge`: one census from its shards, or a report on one file.

use std::path::PathBuf;

use crate::lab::census::Census;
use crate::{Error, Result, message};

use crate::cli::census::{self, Results};
use crate::cli::console::Console;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    results: Results,
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    args.results.check(&Vec::from_iter(args.files.iter().map(PathBuf::as_path)))?;
    let parts = args.files.iter().map(|path| Ok((path.display().to_string(), census::read(path)?)));
    let merged = Census::merge_partial(parts)?;
    if let Some(missing) = merged.missing() {
        let only_reports = args.files.len() == 1 && !args.results.has_output();
        if !args.partial && !only_reports {
            return Err(Error::invalid(message!("merge-incomplete", missing = missing)));
        }
        console.note(&missing);
    }
    args.results.file().map_or(Ok(()), |file| census::check_replaceable(file.path(), &merged))?;
    args.results.save(&merged)?;
    args.results.export(&merged, console)?;
    args.results.show(&merged, console)
}
