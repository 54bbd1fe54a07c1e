//! A game in characters. Every mood has its own face, so colour is never needed to tell them apart.

use crate::kolobok::{Game, Maze, Mood, Pose, Stage, Tile, View};
use crate::message;
use crate::text::printable;
use crate::text::{Language, Message};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

/// The score above the maze; the news and the keys below.
const LINES_OF_TEXT: u16 = 3;
/// What the longest of those lines needs.
const TEXT_WIDTH: u16 = 60;
/// A warning flashes under three times a second, which is safe to watch.
const TICKS_PER_FLASH: u64 = 6;
const HEDGES: [Color; 3] = [Color::Green, Color::Cyan, Color::Blue];

/// One line of two columns, or, where there is room, two lines of four.
struct Sprite(&'static str, [&'static str; 2], Style);

pub struct Picture<'a> {
    pub game: &'a Game,
    pub best: Option<u64>,
    pub is_paused: bool,
    pub autoplay: bool,
    pub language: Language,
}

fn size_for(maze: &Maze, scale: u16) -> Size {
    Size::new(TEXT_WIDTH.max(maze.width() as u16 * 2 * scale), maze.height() as u16 * scale + LINES_OF_TEXT)
}

fn fits(needed: Size, room: Size) -> bool {
    needed.width <= room.width && needed.height <= room.height
}

pub fn lack_of_room(maze: &Maze, room: Size) -> Option<Message> {
    let needed = size_for(maze, 1);
    let text = |size: Size| format!("{}×{}", size.width, size.height);
    (!fits(needed, room)).then(|| message!("kolobok-terminal-too-small", size = text(room), needed = text(needed)))
}

impl Picture<'_> {
    /// Whether the maze fits. If not, the picture says so instead.
    pub fn paint(&self, buffer: &mut Buffer) -> bool {
        let (maze, view, room) = (self.game.maze(), self.game.view(), buffer.area);
        if let Some(problem) = lack_of_room(maze, room.as_size()) {
            Paragraph::new(problem.text(self.language)).wrap(Wrap { trim: true }).render(room, buffer);
            return false;
        }
        let scale = if fits(size_for(maze, 2), room.as_size()) { 2 } else { 1 };
        let page = room.centered_vertically(Constraint::Length(size_for(maze, scale).height));
        let mut write = |y, message: Message, style: Style| {
            let line = Line::styled(printable(&message.text(self.language)), style).centered();
            line.render(Rect { y, height: 1, ..page }, buffer);
        };
        write(page.top(), self.score(&view), Style::new());
        write(page.bottom() - 2, self.news(&view), Style::new().bold());
        let keys = if self.autoplay { message!("kolobok-keys-autoplay") } else { message!("kolobok-keys") };
        write(page.bottom() - 1, keys, Style::new().dim());

        let field = page.centered_horizontally(Constraint::Length(maze.width() as u16 * 2 * scale));
        let mut stamp = |x: f64, y: f64, Sprite(small, large, style): Sprite| {
            let left = field.x + (x * f64::from(2 * scale)).round() as u16;
            let top = field.y + 1 + (y * f64::from(scale)).round() as u16;
            for (line, y) in if scale == 1 { std::slice::from_ref(&small) } else { &large }.iter().zip(top..) {
                buffer.set_string(left, y, line, Style::reset().patch(style));
            }
        };
        for (y, row) in maze.rows().enumerate() {
            for (x, &tile) in row.iter().enumerate() {
                stamp(x as f64, y as f64, ground(tile, &view));
            }
        }
        for golovan in &view.golovans {
            let Pose { x, y, .. } = golovan.pose;
            stamp(x, y, face(golovan.mood, view.tick));
        }
        stamp(view.kolobok.x, view.kolobok.y, kolobok(view.stage));
        true
    }

    fn score(&self, view: &View) -> Message {
        let lives = "●".repeat(view.lives as usize);
        let score = message!("kolobok-score", maze = view.maze, mazes = view.mazes, score = view.score, lives = lives);
        match self.best {
            Some(best) => message!("kolobok-score-and-best", score = score, best = best.max(view.score)),
            None => score,
        }
    }

    fn news(&self, view: &View) -> Message {
        let is_any = |mood| view.golovans.iter().any(|golovan| golovan.mood == mood);
        let name = message!("kolobok-maze-name", name = self.game.maze().name(self.language));
        match view.stage {
            Stage::Lost => message!("kolobok-lost"),
            Stage::Won => message!("kolobok-won"),
            _ if self.is_paused && view.tick == 0 => message!("kolobok-welcome"),
            _ if self.is_paused => message!("kolobok-paused"),
            Stage::Ready => message!("kolobok-ready"),
            Stage::Caught => message!("kolobok-caught"),
            Stage::Cleared => message!("kolobok-cleared"),
            _ if is_any(Mood::Chasing) => message!("kolobok-spotted"),
            _ if is_any(Mood::Warning) => message!("kolobok-warning"),
            _ if is_any(Mood::Pustotel) => message!("kolobok-magic"),
            _ => name,
        }
    }
}

fn ground(tile: Tile, view: &View) -> Sprite {
    match tile {
        Tile::Wall => Sprite("██", ["████", "████"], HEDGES[(view.maze - 1) % HEDGES.len()].into()),
        Tile::Grain => Sprite("· ", [" .  ", "    "], Style::new().yellow()),
        Tile::MagicGrain => Sprite("<>", [" /\\ ", " \\/ "], Style::new().light_magenta().bold()),
        _ => Sprite("  ", ["    ", "    "], Style::new()),
    }
}

fn face(mood: Mood, tick: u64) -> Sprite {
    let solid = Style::new().bold().reversed();
    match mood {
        Mood::Asleep => Sprite("zZ", ["(--)", " zZ "], Style::new().magenta()),
        Mood::Chasing => Sprite("!!", ["(!!)", " /\\ "], solid.light_red()),
        Mood::Searching => Sprite("??", ["(??)", " /\\ "], solid.light_magenta()),
        Mood::Warning if (tick / TICKS_PER_FLASH).is_multiple_of(2) => Sprite("()", ["(  )", " /\\ "], solid.red()),
        Mood::Pustotel | Mood::Warning => Sprite("()", ["(  )", " /\\ "], Style::new().light_cyan().bold()),
        _ => Sprite("oo", ["(oo)", " /\\ "], solid.magenta()),
    }
}

fn kolobok(stage: Stage) -> Sprite {
    let style = Style::new().light_yellow().bold().reversed();
    match stage {
        Stage::Caught | Stage::Lost => Sprite(":(", ["x  x", " /\\ "], style),
        _ => Sprite(":)", ["^  ^", "\\__/"], style),
    }
}
