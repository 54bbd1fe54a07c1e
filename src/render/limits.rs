//! How large a picture may be.

use std::time::Duration;

use crate::{Error, Result, message};

pub const LARGEST_CELL: u32 = 256;
/// Browsers slow down a GIF whose frames are shorter.
pub const SHORTEST_DELAY: Duration = Duration::from_millis(20);
pub const LONGEST_DELAY: Duration = Duration::from_secs(60);
pub const LONGEST_CHESSBOARD: u32 = 100;
pub const MOST_FRAMES: u64 = 2_000;
pub const MOST_PANELS: u64 = 200;
pub const MOST_TRAIL_STEPS: u64 = 10_000;
pub const MOST_SAMPLES: u64 = 1_000_000;

const LONGEST_SIDE: u64 = 16_384;
const MOST_PIXELS: u64 = 50_000_000;
const MOST_ANIMATED_PIXELS: u64 = 1_000_000_000;
const MOST_ELEMENTS: usize = 200_000;
const MOST_PRINTED_ELEMENTS: usize = 2_000_000;
const LARGEST_PAGE_MEBIBYTES: usize = 64;

pub fn check_size(width: u64, height: u64) -> Result<()> {
    if width.max(height) <= LONGEST_SIDE && width * height <= MOST_PIXELS {
        return Ok(());
    }
    let size = format!("{width}×{height}");
    Err(Error::limit(message!("render-too-large", size = size, side = LONGEST_SIDE, limit = MOST_PIXELS)))
}

pub fn check_animation(width: u32, height: u32, frames: usize) -> Result<()> {
    if u64::from(width) * u64::from(height) * frames as u64 <= MOST_ANIMATED_PIXELS {
        return Ok(());
    }
    let size = format!("{width}×{height}");
    Err(Error::limit(message!("render-too-heavy", size = size, frames = frames, limit = MOST_ANIMATED_PIXELS)))
}

pub fn check_elements(count: usize) -> Result<()> {
    match count <= MOST_ELEMENTS {
        true => Ok(()),
        false => Err(Error::limit(message!("render-too-many-elements", count = count, limit = MOST_ELEMENTS))),
    }
}

pub fn check_print(elements: usize) -> Result<()> {
    match elements <= MOST_PRINTED_ELEMENTS {
        true => Ok(()),
        false => Err(Error::limit(message!("render-print-too-large", limit = MOST_PRINTED_ELEMENTS))),
    }
}

pub fn check_page(bytes: usize) -> Result<()> {
    match bytes <= LARGEST_PAGE_MEBIBYTES << 20 {
        true => Ok(()),
        false => Err(Error::limit(message!("render-page-too-large", mebibytes = LARGEST_PAGE_MEBIBYTES))),
    }
}
