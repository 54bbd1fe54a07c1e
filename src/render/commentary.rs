//! The words that go with a story in a web page or in print.

use crate::game::Record;
use crate::message;
use crate::text::Language;

#[derive(Clone, Debug, Default)]
pub struct Commentary {
    /// Paragraphs that come before the story.
    pub before: Vec<String>,
    /// Paragraphs about how it ends.
    pub after: Vec<String>,
}

impl Commentary {
    /// Where and when the game was played, any unusual rule, and the result.
    pub fn of_game(record: &Record, language: Language) -> Commentary {
        let occasion: Vec<_> =
            ["Event", "Site", "Date", "Annotator"].into_iter().filter_map(|name| known_tag(record, name)).collect();
        let rules = record.start().rules();
        let terms = message!(
            "render-game-terms",
            board = rules.board().describe(),
            moves = rules.move_limit(),
            remove = if rules.either_colour_removable() { "either" } else { "own" }
        );
        let result = record.outcome().map(|end| format!("{} · {}", end.result(), end.describe().text(language)));
        Commentary {
            before: [occasion.join(" · "), terms.text(language)].into_iter().filter(|line| !line.is_empty()).collect(),
            after: result.into_iter().collect(),
        }
    }
}

/// `Anna – Boris`, if the record names either player.
pub fn players(record: &Record) -> Option<String> {
    let [white, black] = ["White", "Black"].map(|side| known_tag(record, side));
    white.or(black).map(|_| format!("{} – {}", white.unwrap_or("?"), black.unwrap_or("?")))
}

/// PGN fills an unknown tag with question marks.
fn known_tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    record.tag(name).filter(|value| !value.trim_matches(['?', '.', '-', ' ']).is_empty())
}
