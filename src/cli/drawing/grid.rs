//! A board square by square, with coordinates.

use crate::rules::{Board, Border, Colour, Rect, Square};
use anstyle::{Ansi256Color, Style};

use crate::cli::console::Console;

/// At two characters a square, this many fill the page.
const MOST_COLUMNS: u64 = 36;
const MOST_ROWS: u64 = 48;
/// Up to this many columns, a square is three characters wide.
const MOST_ROOMY_COLUMNS: u64 = 24;

// Wood of middle brightness, on which both white and black show.
const LIGHT_SQUARE: Ansi256Color = Ansi256Color(137);
const DARK_SQUARE: Ansi256Color = Ansi256Color(94);
const WHITE_INK: Ansi256Color = Ansi256Color(231);
const BLACK_INK: Ansi256Color = Ansi256Color(16);
const MARK_INK: Ansi256Color = Ansi256Color(226);

/// What a square shows: a counter, and a mark on either side of it (a space for none).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub left: char,
    pub counter: Option<Colour>,
    pub right: char,
}

impl Cell {
    pub const EMPTY: Cell = Cell { left: ' ', counter: None, right: ' ' };

    pub fn of(colour: Colour) -> Cell {
        Cell { counter: Some(colour), ..Cell::EMPTY }
    }

    /// The cell on its own, for a legend.
    pub fn sample(self, console: &Console) -> String {
        self.paint(console.has_colour().then_some(LIGHT_SQUARE), true)
    }

    fn paint(self, ground: Option<Ansi256Color>, roomy: bool) -> String {
        let left = if roomy { self.left.to_string() } else { String::new() };
        let Some(ground) = ground else {
            let sign = self.counter.map_or('·', |colour| if colour == Colour::White { '○' } else { '●' });
            return format!("{left}{sign}{}", self.right);
        };
        let ink = |ink: Ansi256Color| Style::new().bg_color(Some(ground.into())).fg_color(Some(ink.into()));
        let (mark, body) =
            (ink(MARK_INK), ink(if self.counter == Some(Colour::Black) { BLACK_INK } else { WHITE_INK }));
        let sign = if self.counter.is_some() { '●' } else { ' ' };
        format!("{mark}{left}{body}{sign}{mark}{}{mark:#}", self.right)
    }
}

/// The part of a board that gets drawn.
pub struct Grid {
    board: Board,
    view: Rect,
    roomy: bool,
}

impl Grid {
    /// The whole board if it fits the page, or else the part around `bounds` if that does.
    pub fn around(board: Board, bounds: Option<Rect>) -> Option<Grid> {
        let fits = |view: &Rect| view.width() <= MOST_COLUMNS && view.height() <= MOST_ROWS;
        let view = board.area().filter(fits).or_else(|| bounds.filter(fits).map(|tight| with_margin(board, tight)))?;
        Some(Grid { board, view, roomy: view.width() <= MOST_ROOMY_COLUMNS })
    }

    /// Keeps room for the left-hand marks, however wide the board.
    pub fn with_marks(self) -> Grid {
        Grid { roomy: true, ..self }
    }

    pub fn draw(&self, console: &Console, cell: impl Fn(Square) -> Cell) -> Vec<String> {
        let (first, last) = (self.view.top_left(), self.view.bottom_right());
        let margin = self.row_label(first.y).len().max(self.row_label(last.y).len());
        let [top_left, top_right, bottom_left, bottom_right, across, down] = self.frame();
        let edge = across.to_string().repeat(self.view.width() as usize * self.cell_width());
        let has_colour = console.has_colour();

        let mut lines = vec![format!("{:margin$} {top_left}{edge}{top_right}", "")];
        for y in first.y..=last.y {
            let paint = |x| {
                let square = Square::new(x, y);
                let (file, rank) = self.board.file_and_rank(square);
                let ground = if (file ^ rank) & 1 == 0 { DARK_SQUARE } else { LIGHT_SQUARE };
                cell(square).paint(has_colour.then_some(ground), self.roomy)
            };
            let row: String = (first.x..=last.x).map(paint).collect();
            lines.push(format!("{:>margin$} {down}{row}{down}", self.row_label(y)));
        }
        lines.push(format!("{:margin$} {bottom_left}{edge}{bottom_right}", ""));
        lines.push(format!("{:margin$}  {}", "", self.column_labels()));
        lines
    }

    fn cell_width(&self) -> usize {
        if self.roomy { 3 } else { 2 }
    }

    /// A mirror is a double line and cotton a single one; where the field goes on, the line is broken.
    fn frame(&self) -> [char; 6] {
        match self.board.border().filter(|_| self.board.area() == Some(self.view)) {
            Some(Border::Mirror) => ['╔', '╗', '╚', '╝', '═', '║'],
            Some(Border::Cotton) => ['┌', '┐', '└', '┘', '─', '│'],
            _ => ['┌', '┐', '└', '┘', '╌', '╎'],
        }
    }

    fn row_label(&self, y: i64) -> String {
        match self.board.is_lettered() {
            true => (self.board.file_and_rank(Square::new(0, y)).1 + 1).to_string(),
            false => y.to_string(),
        }
    }

    /// Letters, or as many x coordinates as stand clear of each other. Each starts under its column.
    fn column_labels(&self) -> String {
        let (first, last) = (self.view.top_left(), self.view.bottom_right());
        let longest = first.x.to_string().len().max(last.x.to_string().len());
        let every = if self.board.is_lettered() || longest < self.cell_width() { 1 } else { 5 };
        let mut line = String::new();
        for (index, x) in (first.x..=last.x).enumerate() {
            let start = index * self.cell_width() + usize::from(self.roomy);
            let is_due = x % every == 0 || (index == 0 && self.view.width() < every as u64);
            if is_due && (line.is_empty() || line.len() < start) {
                line += &" ".repeat(start - line.len());
                match self.board.is_lettered() {
                    true => line.extend(self.board.name_of(Square::new(x, first.y)).chars().next()),
                    false => line += &x.to_string(),
                }
            }
        }
        line
    }
}

/// One more square on each side, where the board has one.
fn with_margin(board: Board, tight: Rect) -> Rect {
    let (first, last) = (tight.top_left(), tight.bottom_right());
    [(first.x - 1, first.y), (first.x, first.y - 1), (last.x + 1, last.y), (last.x, last.y + 1)]
        .map(|(x, y)| Square::new(x, y))
        .into_iter()
        .filter(|&square| board.contains(square))
        .fold(tight, |view, square| view.union(Rect::spanning(square, square)))
}
