//! The smallest pieces of notation: letters, labels, one square, one act.

use crate::formats::coordinates;
use crate::formats::input::is_blank;
use crate::rules::{Act, Board, Colour, Square};
use crate::text::excerpt;
use crate::{Error, Result, message};

/// Reads one square: a chess name such as `c3`, or `(x,y)` in [`Square`]'s coordinates.
pub fn parse_square(text: &str, board: Board) -> Result<Square> {
    let text = text.trim_matches(is_blank);
    if let Some(pair) = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        let square = coordinates::parse(pair)?;
        return board.require(square).map(|()| square);
    }
    let mut characters = text.chars();
    match (characters.next().and_then(file_letter), characters.as_str()) {
        (Some(file), rank) if !rank.is_empty() && rank.bytes().all(|byte| byte.is_ascii_digit()) => {
            square(board, file, rank)
        }
        _ => Err(Error::invalid(message!("notation-square-invalid", text = excerpt(text)))),
    }
}

/// Reads an act: `black+c3` puts a counter on, `+c3` a white one; `-c3` takes one off, and
/// `black-c3` only if it is black. Colours and squares are spelt as anywhere in notation.
pub fn parse_act(text: &str, board: Board) -> Result<Act> {
    let invalid = || Error::invalid(message!("notation-act-invalid", text = excerpt(text)));
    let (label, square) = text.split_once(|sign| sign == '+' || is_dash(sign)).ok_or_else(invalid)?;
    let puts = text[label.len()..].starts_with('+');
    let colour = match label.trim_matches(is_blank) {
        "" => None,
        word => Some(colour_label(word).ok_or_else(invalid)?),
    };
    let square = parse_square(square, board)?;
    Ok(if puts { Act::Put(colour.unwrap_or(Colour::White), square) } else { Act::Take(colour, square) })
}

/// The square on a file, from [`file_letter`], and a rank in digits, if it is on the board.
pub(super) fn square(board: Board, file: char, rank: &str) -> Result<Square> {
    let from_zero = rank.parse::<u32>().ok().and_then(|rank| rank.checked_sub(1));
    let square = from_zero.map(|rank| board.square(u32::from(file) - u32::from('a'), rank));
    square.filter(|&square| board.contains(square)).ok_or_else(|| {
        let square = excerpt(&format!("{file}{rank}"));
        Error::invalid(match board.area() {
            Some(area) => message!("square-off-board", square = square, width = area.width(), height = area.height()),
            None => message!("notation-square-invalid", text = square),
        })
    })
}

/// Whether a rank can take two digits, so that ranks are parted by commas.
pub(super) fn has_long_ranks(board: Board) -> bool {
    board.area().is_some_and(|area| area.height() > 9)
}

/// The Latin letter of a file, typed in either case or as a Cyrillic letter of the same shape.
pub(super) fn file_letter(typed: char) -> Option<char> {
    const CYRILLIC: &str = "аАВсСеЕНкКМоОрРТхХуУ";
    const LATIN: &str = "aabcceehkkmoopptxxyy";
    match typed.is_ascii_alphabetic() {
        true => Some(typed.to_ascii_lowercase()),
        false => CYRILLIC.chars().zip(LATIN.chars()).find(|&(twin, _)| twin == typed).map(|(_, latin)| latin),
    }
}

pub(super) fn colour_label(word: &str) -> Option<Colour> {
    // An ё can also arrive as е and a combining diaeresis.
    match word.to_lowercase().replace('ё', "е").replace('\u{308}', "").as_str() {
        "white" | "whites" | "w" | "белые" | "белый" | "белая" | "бел" | "б" => Some(Colour::White),
        "black" | "blacks" | "b" | "черные" | "черный" | "черная" | "черн" | "чер" | "ч" => {
            Some(Colour::Black)
        }
        _ => None,
    }
}

pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '−')
}
