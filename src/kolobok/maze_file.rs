//! Reading a maze from text, and refusing one that could not be played.

use encoding_rs::{UTF_8, WINDOWS_1251};

use super::direction::{Cell, Direction};
use super::maze::{Maze, Tile};
use crate::text::{Message, Place, excerpt};
use crate::{Error, Result, message};

const VERSION: u32 = 1;
const LONGEST_SIDE: usize = 64;
const MOST_GOLOVANS: usize = 16;

impl Maze {
    /// The most bytes in a maze's file.
    pub const LARGEST_FILE: usize = 64 << 10;

    /// Reads a maze's file, in UTF-8, UTF-16 or Windows-1251.
    ///
    /// `#` is a wall, `.` a grain, `*` a magic grain, `K` Kolobok, `G` a golovan, and a space an
    /// empty corridor. Above the maze may stand `name:`, `name.ru:` and `version: 1`; a line that
    /// begins with `;` is a comment. An error names the line and column.
    pub fn read(file: &[u8]) -> Result<Maze> {
        if file.len() > Maze::LARGEST_FILE {
            return Err(Error::limit(message!("maze-file-too-large", limit = Maze::LARGEST_FILE >> 10)));
        }
        let (text, _, is_malformed) = UTF_8.decode(file);
        let text = if is_malformed { WINDOWS_1251.decode(file).0 } else { text };
        let mut draft = Draft::default();
        for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            draft.read_line(index + 1, line.trim_end_matches(is_blank))?;
        }
        draft.finish()
    }
}

#[derive(Default)]
struct Draft {
    name: Option<String>,
    russian_name: Option<String>,
    rows: Vec<Row>,
}

struct Row {
    line: usize,
    symbols: Vec<Symbol>,
}

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Tile(Tile),
    Start,
    Den,
}

const BLANK: Symbol = Symbol::Tile(Tile::Floor);

impl Draft {
    fn read_line(&mut self, line: usize, text: &str) -> Result<()> {
        let content = text.trim_start_matches(is_blank);
        if content.is_empty() || content.starts_with(';') {
            return Ok(());
        }
        if let Some((key, value)) = content.split_once(':').filter(|(key, _)| !key.contains('#')) {
            return self.read_field(key.trim(), value.trim()).map_err(|error| error.at(Place::line(line)));
        }
        let indent = text.chars().count() - content.chars().count();
        let read = |(index, character)| {
            let problem = || match character {
                '\t' => message!("maze-tab"),
                _ => message!("maze-unknown-symbol", symbol = character),
            };
            symbol(character).ok_or_else(|| Error::invalid(problem()).at(place(line, indent + index)))
        };
        let symbols = std::iter::repeat_n(Ok(BLANK), indent).chain(content.chars().enumerate().map(read));
        self.rows.push(Row { line, symbols: symbols.collect::<Result<_>>()? });
        Ok(())
    }

    fn read_field(&mut self, key: &str, value: &str) -> Result<()> {
        match key.to_lowercase().as_str() {
            "name" | "название" => self.name = Some(excerpt(value)),
            "name.ru" => self.russian_name = Some(excerpt(value)),
            "version" if value.parse() == Ok(VERSION) => {}
            "version" => {
                return Err(Error::invalid(message!("maze-version", version = excerpt(value), known = VERSION)));
            }
            _ => return Err(Error::invalid(message!("maze-unknown-field", field = excerpt(key)))),
        }
        Ok(())
    }

    fn finish(self) -> Result<Maze> {
        let indent_of = |row: &Row| row.symbols.iter().take_while(|&&symbol| symbol == BLANK).count();
        let indent = self.rows.iter().map(indent_of).min().ok_or_else(|| Error::invalid(message!("maze-empty")))?;
        let width = self.rows.iter().map(|row| row.symbols.len() - indent).max().unwrap_or(0);
        if width.max(self.rows.len()) > LONGEST_SIDE {
            let problem = message!("maze-too-large", width = width, height = self.rows.len(), limit = LONGEST_SIDE);
            return Err(Error::limit(problem));
        }
        let place_of = |cell: Cell| place(self.rows[cell.y as usize].line, indent + cell.x as usize);
        let (mut tiles, mut starts, mut dens) = (Vec::new(), Vec::new(), Vec::new());
        for (y, row) in self.rows.iter().enumerate() {
            for x in 0..width {
                let symbol = row.symbols.get(indent + x).copied().unwrap_or(BLANK);
                let cell = Cell { x: x as i32, y: y as i32 };
                starts.extend((symbol == Symbol::Start).then_some(cell));
                dens.extend((symbol == Symbol::Den).then_some(cell));
                tiles.push(if let Symbol::Tile(tile) = symbol { tile } else { Tile::Floor });
            }
        }
        let start = match starts[..] {
            [] => return Err(Error::invalid(message!("maze-no-start"))),
            [start] => start,
            [_, second, ..] => return Err(Error::invalid(message!("maze-second-start")).at(place_of(second))),
        };
        if let Some(&extra) = dens.get(MOST_GOLOVANS) {
            return Err(Error::limit(message!("maze-too-many-golovans", limit = MOST_GOLOVANS)).at(place_of(extra)));
        }
        let name = self.name.clone().or(self.russian_name.clone()).unwrap_or_default();
        let maze = Maze { name, russian_name: self.russian_name.clone(), width, tiles, start, dens };
        let maze = fenced(maze).map_err(|(problem, cell)| Error::invalid(problem).at(place_of(cell)))?;
        if maze.grains() == 0 { Err(Error::invalid(message!("maze-no-grain"))) } else { Ok(maze) }
    }
}

/// Checks what Kolobok can reach, and marks the rest as outside.
fn fenced(mut maze: Maze) -> Result<Maze, (Message, Cell)> {
    let mut unreached = maze.clone();
    // Nearest first, so that the gap itself is named and not the ground beyond it.
    for walk in maze.walks(maze.start, |_| true) {
        let stop = |direction| walk.end.ray(direction).find(|&cell| !maze.is_corridor(cell));
        let is_open = |direction| stop(direction).is_some_and(|cell| maze.tile(cell) == Tile::Outside);
        if let Some(direction) = Direction::ALL.into_iter().find(|&direction| is_open(direction)) {
            return Err((message!("maze-open-wall"), gap(&maze, walk.end, direction)));
        }
        unreached.index(walk.end).into_iter().for_each(|index| unreached.tiles[index] = Tile::Wall);
    }
    if let Some(&den) = maze.dens.iter().find(|&&den| unreached.is_corridor(den)) {
        return Err((message!("maze-unreachable-golovan"), den));
    }
    for (index, tile) in unreached.tiles.into_iter().enumerate().filter(|&(_, tile)| tile != Tile::Wall) {
        if tile.is_grain() {
            let cell = Cell { x: (index % maze.width) as i32, y: (index / maze.width) as i32 };
            return Err((message!("maze-unreachable-grain"), cell));
        }
        maze.tiles[index] = Tile::Outside;
    }
    Ok(maze)
}

/// Where a straight way out passes the last wall beside it.
fn gap(maze: &Maze, inside: Cell, way_out: Direction) -> Cell {
    let is_by_wall = |cell: &Cell| Direction::ALL.into_iter().any(|side| maze.tile(cell.next(side)) == Tile::Wall);
    inside.ray(way_out).take_while(|&cell| maze.is_corridor(cell)).filter(is_by_wall).last().unwrap_or(inside)
}

fn symbol(character: char) -> Option<Symbol> {
    Some(match character {
        '#' => Symbol::Tile(Tile::Wall),
        '.' => Symbol::Tile(Tile::Grain),
        '*' => Symbol::Tile(Tile::MagicGrain),
        'K' | 'k' | 'К' | 'к' => Symbol::Start,
        'G' | 'g' | 'Г' | 'г' => Symbol::Den,
        // A tab's width is the editor's secret.
        '\t' => return None,
        _ if is_blank(character) => BLANK,
        _ => return None,
    })
}

/// Spaces of every kind, and DOS's end-of-file mark.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{1a}'
}

fn place(line: usize, index: usize) -> Place {
    Place { line, column: index + 1 }
}
