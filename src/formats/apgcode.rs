//! Catagolue's names for periodic objects, such as `xq4_153` for the glider.
//!
//! After the prefix come strips five rows high, one character a column.

use std::collections::BTreeMap;
use std::io::Write;

use super::input::{Input, Place, is_blank};
use super::remarks::Remarks;
use super::rule::Rule;
use super::{Pattern, placement};
use crate::rules::{Board, BoardChoice, Colour, Counters, CountersBuilder, Position, Square, Symmetry, step};
use crate::text::excerpt;
use crate::{Error, Result, message};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const STRIP: u64 = 5;
/// `yz`, the longest run of empty columns that has a spelling.
const LONGEST_GAP: u64 = 39;
const MAX_SIDE: u64 = 4096;
const MAX_PERIOD: usize = 4096;
/// The most counters in all the phases together.
const MAX_WORK: u64 = 1 << 20;

/// One phase as it stands, without a prefix. The code grows with the phase's box, which the caller keeps small.
pub(crate) fn encode(phase: &Counters) -> String {
    encode_turned(phase, Symmetry::Identity)
}

/// The prefix, such as `xp2`, and the shortest code of any phase in any orientation; ties go by ASCII order.
pub(crate) fn canonical(prefix: &str, phases: &[Counters]) -> String {
    let turned = |phase| Symmetry::ALL[1..].iter().map(move |&symmetry| encode_turned(phase, symmetry));
    let codes = phases.iter().flat_map(|phase| turned(phase).chain([encode(phase)]));
    format!("{prefix}_{}", codes.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b))).unwrap_or_default())
}

fn encode_turned(phase: &Counters, symmetry: Symmetry) -> String {
    let Some(frame) = phase.bounds() else { return "0".to_owned() };
    let mut columns = BTreeMap::<(u64, u64), usize>::new();
    for (square, _) in phase.iter() {
        let (square, corner) = (symmetry.apply(square, frame), frame.top_left());
        let (x, y) = (square.x.abs_diff(corner.x), square.y.abs_diff(corner.y));
        *columns.entry((y / STRIP, x)).or_default() |= 1 << (y % STRIP);
    }
    let (mut code, mut pen) = (String::new(), (0, 0));
    for ((strip, x), bits) in columns {
        code += &"z".repeat((strip - pen.0) as usize);
        let mut gap = if strip == pen.0 { x - pen.1 } else { x };
        while gap > LONGEST_GAP {
            code += "yz";
            gap -= LONGEST_GAP;
        }
        match gap as usize {
            short @ 0..4 => code += ["", "0", "w", "x"][short],
            long => code.extend(['y', DIGITS[long - 4].into()]),
        }
        code.push(DIGITS[bits].into());
        pen = (strip, x + 1);
    }
    code
}

/// Whether a line begins as an apgcode does, with cells or without.
pub(super) fn begins(line: &str) -> bool {
    let Some((prefix, _)) = line.split_once('_') else { return false };
    let prefix = prefix.to_ascii_lowercase();
    let kind = prefix.trim_end_matches(|character: char| character.is_ascii_digit());
    if kind == prefix { ["zz", "ov"].contains(&kind) } else { ["xs", "xp", "xq", "yl"].contains(&kind) }
}

/// Reads the code at which the input stands. It may end in its rule, as in Catagolue's addresses.
pub(super) fn read(input: &mut Input, mut remarks: Remarks, choice: BoardChoice) -> Result<Pattern> {
    let place = input.place();
    let line = input.line()?.unwrap_or_default();
    let line = line.trim_end_matches(is_blank);
    let (code, rule) = line.split_once('/').unwrap_or((line, ""));
    let own = Rule::parse(rule).map_err(|error| error.at(place.line_only()))?.board;
    let mut counters = decode(&code.to_ascii_lowercase(), place)?;
    remarks.read_leading(input)?;
    remarks.rule()?;
    if input.skip_blanks()?.is_some() {
        remarks.notices.push(message!("rle-second-pattern", line = input.place().line));
    }
    let board = choice.or(own)?;
    if let Some(bounds) = counters.bounds() {
        counters = placement::moved_to(placement::corner_on(board, Board::PLANE, bounds)?, counters);
    }
    Ok(remarks.into_pattern(Position::new(board, counters)?))
}

fn decode(code: &str, place: Place) -> Result<Counters> {
    let Some((prefix, body)) =
        code.split_once('_').filter(|(prefix, body)| prefix.starts_with('x') && !body.is_empty())
    else {
        return Err(Error::invalid(message!("apgcode-no-cells", text = excerpt(code))));
    };
    let mut builder = CountersBuilder::default();
    let (mut pen, mut in_gap) = (Square::new(0, 0), false);
    for (index, character) in body.char_indices() {
        let Some(digit) = character.to_digit(36).map(i64::from) else {
            let place = place.after(&code.as_bytes()[..prefix.len() + 1 + index]);
            return Err(Error::invalid(message!("apgcode-unexpected", text = character)).at(place));
        };
        match character {
            _ if std::mem::take(&mut in_gap) => pen.x += 4 + digit,
            'w' => pen.x += 2,
            'x' => pen.x += 3,
            'y' => in_gap = true,
            'z' => pen = Square::new(0, pen.y + STRIP as i64),
            _ => {
                builder.reserve(STRIP as usize)?;
                for row in (0..STRIP as i64).filter(|row| digit >> row & 1 == 1) {
                    builder.add(pen.offset(0, row), Colour::White);
                }
                pen.x += 1;
            }
        }
    }
    let counters = builder.finish();
    match prefix.strip_prefix("xs") {
        _ if in_gap => Err(Error::invalid(message!("apgcode-unfinished"))),
        Some(stated) if stated.parse() != Ok(counters.len()) => {
            Err(Error::invalid(message!("apgcode-population", stated = excerpt(stated), found = counters.len())))
        }
        _ => Ok(counters),
    }
}

pub(super) fn write(pattern: &Pattern, sink: &mut dyn Write, progress: &crate::Progress) -> Result<()> {
    progress.check()?;
    let too_large = || Error::limit(message!("apgcode-too-large", side = MAX_SIDE, exponent = MAX_WORK.ilog2()));
    if let Some(extent) = pattern.position.extent()
        && extent.width.max(extent.height) > MAX_SIDE.into()
    {
        return Err(too_large());
    }
    let at_origin = |counters| placement::moved_to(Square::new(0, 0), counters);
    let mut phases = vec![at_origin(pattern.position.counters()?.into_owned().painted(Colour::White))];
    let mut work = 0;
    while let Some(last) = phases.last().filter(|_| phases.len() <= MAX_PERIOD) {
        work += last.len();
        if work > MAX_WORK {
            break;
        }
        let next = step(Board::PLANE, last).counters;
        if next.len() == phases[0].len() && at_origin(next.clone()) == phases[0] {
            let prefix = match phases.len() {
                period if next != phases[0] => format!("xq{period}"),
                1 => format!("xs{}", next.len()),
                period => format!("xp{period}"),
            };
            return Ok(writeln!(sink, "{}", canonical(&prefix, &phases))?);
        }
        phases.push(next);
    }
    Err(match phases.len() - 1 {
        0 => too_large(),
        tried => Error::invalid(message!("apgcode-not-periodic", generations = tried)),
    })
}
