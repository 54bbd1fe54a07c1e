//! Chess notation: `white: g4 h4; black: d3`.
//!
//! ```
//! use lifeplus::formats::notation;
//! use lifeplus::rules::Board;
//!
//! let position = notation::parse("Чёрные — d3, d4. Белые — D5.", Board::CHESS)?;
//! assert_eq!(notation::print(&position)?, "white: d5; black: d34");
//! # Ok::<(), lifeplus::Error>(())
//! ```

mod file;
mod parser;
mod printer;
mod words;

pub(super) use file::{read, write};
pub use parser::parse;
pub(crate) use printer::sides;
pub use printer::{print, trace};
pub use words::{parse_act, parse_square};
