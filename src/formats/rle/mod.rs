//! Run-length encoding, in Golly's dialect.

mod body;
mod header;
mod writer;

pub(super) use writer::write;

use super::input::Input;
use super::remarks::Remarks;
use super::rows::Rows;
use super::{Pattern, detect, placement};
use crate::rules::{BoardChoice, Rect};
use crate::{Result, message};
use header::Header;

/// Reads what follows the leading remarks.
pub(super) fn read(input: &mut Input, mut remarks: Remarks, choice: BoardChoice) -> Result<Pattern> {
    let header = Header::read(input, &remarks)?;
    let own = header.rule.board;
    let board = choice.or(own)?;
    let origin = remarks.corner.unwrap_or(header.origin());
    // Moving a large pattern afterwards would copy it, so it is read straight to where its header
    // suggests that it will end up.
    let expected = header.declared_box(origin).and_then(|declared| placement::corner_on(board, own, declared).ok());
    let start = expected.unwrap_or(origin);

    remarks.notices.extend(header.rule.states.notice());
    let mut rows = Rows::new(start, board, input.allowance);
    if body::read(input, header.rule.states, &mut rows, &mut remarks)? {
        read_afterword(input, &mut remarks)?;
    } else {
        remarks.notices.push(message!("rle-unfinished"));
    }
    let (counters, bounds) = rows.finish()?;
    let bounds = bounds.map(|bounds| {
        let [first, last] = [bounds.top_left(), bounds.bottom_right()].map(|mut square| {
            square.x = square.x.saturating_add(origin.x - start.x);
            square.y = square.y.saturating_add(origin.y - start.y);
            square
        });
        Rect::spanning(first, last)
    });
    Ok(remarks.into_pattern(placement::position_on(board, own, (counters, bounds), input.allowance)?))
}

/// What follows the `!` is comment, up to an appended rule table or another pattern.
fn read_afterword(input: &mut Input, remarks: &mut Remarks) -> Result<()> {
    let mut afterword = Remarks::default();
    while input.skip_blanks()?.is_some() {
        let place = input.place();
        let line = input.remark()?.unwrap_or_default();
        if line.starts_with("@RULE") {
            break;
        }
        if detect::is_rle_header(&line) {
            remarks.notices.push(message!("rle-second-pattern", line = place.line));
            return Ok(());
        }
        afterword.add_comment(&line, input.allowance).map_err(|error| error.at(place.line_only()))?;
    }
    remarks.comments.append(&mut afterword.comments);
    Ok(())
}
