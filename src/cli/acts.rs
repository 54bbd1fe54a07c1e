//! The option `--act N:ACT`.

use crate::formats::notation;
use crate::rules::{Act, Board};
use crate::{Count, Error, Result, message};

pub struct TimedAct {
    pub generation: Count,
    pub act: Act,
    /// The option as it was typed, to name it in an error.
    pub place: String,
}

/// The acts by generation; those of one generation stay in the order given.
pub fn read(texts: &[String], board: Board) -> Result<Vec<TimedAct>> {
    let parse = |text: &str| -> Result<(Count, Act)> {
        let (generation, act) = text.split_once(':').ok_or_else(|| Error::invalid(message!("run-act-invalid")))?;
        Ok((generation.parse()?, notation::parse_act(act, board)?))
    };
    let mut acts = Vec::new();
    for text in texts {
        let place = format!("--act {text}");
        let (generation, act) = parse(text).map_err(|error| error.at(&place))?;
        acts.push(TimedAct { generation, act, place });
    }
    acts.sort_by(|a, b| a.generation.cmp(&b.generation));
    Ok(acts)
}
