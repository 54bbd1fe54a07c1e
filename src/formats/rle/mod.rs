//! Run-length encoding, in Golly's dialect.

mod body;
mod header;
pub(super) mod mcell;
mod writer;

pub(super) use writer::{one_line, write};

use super::input::Input;
use super::remarks::Remarks;
use super::rows::Rows;
use super::rule::States;
use super::{Pattern, detect, placement};
use crate::rules::{BoardChoice, Rect};
use crate::text::excerpt;
use crate::{Result, message};
use header::Header;

/// Reads what follows the leading remarks.
pub(super) fn read(input: &mut Input, mut remarks: Remarks, choice: BoardChoice) -> Result<Pattern> {
    let header = Header::read(input, &mut remarks)?;
    let stated = remarks.rule.clone();
    let own = header.rule.board;
    let board = choice.or(own)?;
    let origin = remarks.corner.unwrap_or(header.origin());
    // Moving a large pattern afterwards would copy it, so it is read straight to where its header
    // suggests that it will end up.
    let expected = header.declared_box(origin).and_then(|declared| placement::corner_on(board, own, declared).ok());
    let start = expected.unwrap_or(origin);

    remarks.notices.extend(header.rule.notice());
    let mut rows = Rows::new(start, board, input.allowance);
    if body::read(input, header.rule, &mut rows, &mut remarks)? {
        let table = read_afterword(input, &mut remarks)?;
        let name = stated.as_ref().and_then(|(text, _)| text.split(':').next());
        // Golly would run the file's table, whatever the name means elsewhere.
        if let Some(table) = table.filter(|table| header.rule.states == States::White && name == Some(table)) {
            let rule = own.rule().to_string();
            remarks.notices.push(message!("rle-table-ignored", name = excerpt(&table), rule = rule));
        }
    } else {
        remarks.require_no_cells()?;
        remarks.notices.push(message!("rle-unfinished"));
    }
    // A `#r` line among the cells counts only if no rule came before.
    remarks.rule = stated.or(remarks.rule);
    let board = remarks.ruled(board, choice)?;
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

/// What follows the `!` is comment, up to an appended rule table or another pattern. Gives the table's name.
fn read_afterword(input: &mut Input, remarks: &mut Remarks) -> Result<Option<String>> {
    let (mut afterword, mut table) = (Remarks::default(), None);
    while input.skip_blanks()?.is_some() {
        let place = input.place();
        let line = input.remark()?.unwrap_or_default();
        if let Some(name) = line.strip_prefix("@RULE") {
            table = Some(name.trim().to_owned());
            break;
        }
        if detect::is_rle_header(&line) || line.contains('$') && detect::is_runs(line.trim_end()) {
            remarks.notices.push(message!("rle-second-pattern", line = place.line));
            return Ok(None);
        }
        afterword.add_comment(&line, input.allowance).map_err(|error| error.at(place.line_only()))?;
    }
    remarks.comments.append(&mut afterword.comments);
    Ok(table)
}
