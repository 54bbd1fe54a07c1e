//! The ornament studio: a sown ornament's growth to watch, and its picture to save.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::refusal::Answer;
use super::request::{Reply, from_json};
use crate::render::{self, ORNAMENT_GENERATIONS, OrnamentFilm, Palette, Style};
use crate::rules::{BoardChoice, Position, SoupSymmetry};
use crate::{Error, Result, Seed, formats, message};

#[derive(Deserialize)]
struct Wanted {
    seed: Seed,
    symmetry: SoupSymmetry,
}

#[derive(Deserialize)]
pub struct WantedFile {
    ornament: Wanted,
    palette: Palette,
    generation: u64,
    format: String,
}

#[derive(Serialize)]
struct Growth {
    /// The sown position, as a link to the Lab carries it.
    start: String,
    #[serde(flatten)]
    film: OrnamentFilm,
}

impl Wanted {
    fn sow(&self) -> Result<Position> {
        render::sow_ornament(self.symmetry, self.seed, BoardChoice::default())
    }
}

pub fn growth(body: &str, _: &Context) -> Answer<Reply> {
    let start = from_json::<Wanted>(body.as_bytes())?.sow()?;
    let film = OrnamentFilm::new(&start, start.board().area().ok_or_else(Error::fault)?)?;
    Reply::json(&Growth { start: formats::text_with_board(&start, None)?, film })
}

pub fn file(wanted: WantedFile, file: &mut Vec<u8>, context: &Context) -> Result<()> {
    let WantedFile { ornament, palette, generation, format } = wanted;
    if generation > ORNAMENT_GENERATIONS {
        return Err(Error::limit(message!("ornament-too-old", limit = ORNAMENT_GENERATIONS)));
    }

    let options = render::Options::new(format.parse()?)
        .with_style(Style::Ornament)
        .with_palette(palette)
        .with_generations(generation.into());
    render::write(&ornament.sow()?, &options, file, &context.progress).map(drop)
}

#[cfg(test)]
mod tests {
    use base64::prelude::{BASE64_STANDARD, Engine};
    use serde_json::json;

    use crate::app::testing::Host;
    use crate::text::Language;

    #[test]
    fn a_frame_has_the_strokes_of_the_file_that_is_saved() {
        let (host, ornament) = (Host::new(), json!({ "seed": 5, "symmetry": "quarter-turn" }));
        let growth = host.ask("ornament", ornament.clone()).unwrap();
        assert_eq!(growth["frames"].as_array().unwrap().len(), 61);
        let wanted = json!({ "ornament": ornament, "palette": "gzhel", "generation": 25, "format": "svg" });
        let file = BASE64_STANDARD.decode(host.ask("ornament/file", wanted).unwrap().as_str().unwrap()).unwrap();
        let file = String::from_utf8(file).unwrap();
        let saved: Vec<_> = file.split("\"#").skip(1).map(|rest| format!("#{}", &rest[..6])).collect();

        let paints = growth["palettes"].as_array().unwrap().iter().find(|paints| paints["name"] == "gzhel").unwrap();
        let mut shown = vec![paints["paper"].as_str().unwrap()];
        for (path, pens) in growth["frames"][25].as_array().unwrap().iter().zip(paints["pens"].as_array().unwrap()) {
            for pen in pens.as_array().unwrap() {
                shown.extend(path.as_str().unwrap().matches('M').map(|_| pen[1].as_str().unwrap()));
            }
        }
        assert_eq!(saved, shown);
    }

    #[test]
    fn a_file_past_the_last_generation_is_refused() {
        let ornament = json!({ "seed": 5, "symmetry": "full" });
        let wanted = json!({ "ornament": ornament, "palette": "dark", "generation": 61, "format": "gif" });
        let refusal = Host::new().ask("ornament/file", wanted).unwrap_err();
        assert!(refusal.text(Language::English).contains("60 generations"));
    }
}
