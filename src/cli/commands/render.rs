//! `lifeplus render`: draw a pattern, its story or a plot of it.

use std::io::IsTerminal;
use std::time::Duration;

use crate::lab::{IdentifyOptions, identify};
use crate::render::{self, Format, Layout, Options, Picture, Style};
use crate::text::printable;
use crate::{Count, Error, Result, Seed, message};

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::pattern_arg::PatternArgs;
use crate::cli::watch;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pattern: PatternArgs,
    #[arg(short, long, value_name = "FILE")]
    output: Output,
    #[arg(long, value_name = "png|svg|gif|csv")]
    format: Option<Format>,
    #[arg(long, value_name = "board|cells|ornament")]
    style: Option<Style>,
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    generations: Option<Count>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    skip: Option<Count>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    every: Option<Count>,
    #[arg(long, conflicts_with_all = ["stages", "plot"])]
    strip: bool,
    #[arg(long, conflicts_with = "plot")]
    stages: bool,
    #[arg(long)]
    plot: bool,
    #[arg(long)]
    reflections: bool,
    #[arg(long)]
    zones: bool,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[arg(long, value_name = "PIXELS", allow_negative_numbers = true)]
    cell: Option<u32>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    columns: Option<u32>,
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    delay: Option<u64>,
}

impl Args {
    pub fn check_usage(&self, console: &Console) -> Result<()> {
        let format = self.format()?;
        if self.output.is_stdout() && console.wants_json() {
            return Err(Error::invalid(message!("output-stdout-taken", option = "--json")));
        }
        if self.output.is_stdout() && matches!(format, Format::Png | Format::Gif) && std::io::stdout().is_terminal() {
            return Err(Error::invalid(message!("render-terminal")));
        }
        self.options()?.check()
    }

    fn format(&self) -> Result<Format> {
        let format = self.format.or_else(|| Format::from_path(self.output.path()));
        format.ok_or_else(|| Error::invalid(message!("render-no-format", file = self.output.name())))
    }

    fn options(&self) -> Result<Options> {
        fn given<T>(options: Options, value: Option<T>, set: impl FnOnce(Options, T) -> Options) -> Options {
            match value {
                Some(value) => set(options, value),
                None => options,
            }
        }
        let layouts = [(self.strip, Layout::Strip), (self.stages, Layout::Stages), (self.plot, Layout::Plot)];
        let layout = layouts.into_iter().find_map(|(is_chosen, layout)| is_chosen.then_some(layout));
        let mut options = given(Options::new(self.format()?), layout, Options::with_layout);
        options = given(options, self.style, Options::with_style);
        options = given(options, self.generations.clone(), Options::with_generations);
        options = given(options, self.skip.clone(), Options::with_skip);
        options = given(options, self.every.clone(), Options::with_every);
        options = given(options, self.cell, Options::with_cell);
        options = given(options, self.columns, Options::with_columns);
        options = given(options, self.delay.map(Duration::from_millis), Options::with_delay);
        Ok(if self.reflections { options.with_reflections() } else { options })
    }
}

#[derive(serde::Serialize)]
struct Report {
    file: String,
    #[serde(flatten)]
    picture: Picture,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    let pattern = args.pattern.load(console)?;
    args.output.check()?;
    let title = args.title.as_deref().unwrap_or_default();
    let mut options = args.options()?.with_language(console.language()).with_title(title);
    let picture = watch::with_bar(console.text(&message!("render-progress")), |progress| {
        if args.zones {
            let identity = identify(&pattern.position, &IdentifyOptions::default(), progress)?;
            options = options.with_zones(identity.absorption_zone, identity.pulsation_zone);
        }
        args.output.write(progress, |out| render::write(&pattern.position, &options, out, progress))
    })?;
    let (file, size) = (printable(&args.output.name()), format!("{}×{}", picture.width, picture.height));
    if console.wants_json() {
        console.print_json(&Report { file: args.output.name(), picture, seed: args.pattern.seed() })
    } else if args.output.is_stdout() {
        Ok(())
    } else if args.format()? == Format::Csv {
        console.say(&message!("render-wrote-table", file = file))
    } else {
        console.say(&message!("render-wrote", file = file, size = size, frames = picture.frames))
    }
}
