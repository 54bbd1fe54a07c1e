//! Files that the page offers to save, as the command line would write them. They travel in Base64.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::context::Context;
use super::refusal::{Answer, Refusal};
use super::request::{Reply, from_json};
use super::studio;
use crate::game::Record;
use crate::lessons::worksheet;
use crate::render::{self, Format, Options};
use crate::{Result, Seed};

/// Enough for the making of the largest such file, the web page of a record at its limits, and for its Base64.
const WORKING_BYTES: u64 = 96 << 20;

#[derive(Deserialize)]
struct Game {
    record: String,
    format: String,
}

#[derive(Deserialize)]
struct Worksheet {
    seed: Seed,
}

/// `subject` is what comes before `/file` in the route.
pub fn write(subject: &str, body: &str, context: &Context) -> Answer<Reply> {
    let _memory = context.memory().lease(WORKING_BYTES)?;
    let (body, mut file) = (body.as_bytes(), Vec::new());
    match subject {
        "game" => game(from_json(body)?, &mut file, context)?,
        "ornament" => studio::file(from_json(body)?, &mut file, context)?,
        "worksheet" => exercises(from_json(body)?, &mut file, context)?,
        _ => return Err(Refusal::no_such_route()),
    }
    Reply::json(&BASE64_STANDARD.encode(file))
}

fn game(Game { record, format }: Game, file: &mut Vec<u8>, context: &Context) -> Result<()> {
    let options = Options::new(format.parse()?).with_language(context.language);
    render::write_game(&record.parse::<Record>()?, &options, file, &context.progress).map(drop)
}

fn exercises(Worksheet { seed }: Worksheet, file: &mut Vec<u8>, context: &Context) -> Result<()> {
    let positions = worksheet::positions(worksheet::USUAL_EXERCISES, None, seed)?;
    let options = Options::new(Format::Pdf).with_language(context.language);
    render::write_worksheet(&positions, &options, file, &context.progress).map(drop)
}
