//! The colours of pictures, which the web page shares.

use std::fmt;

use crate::rules::ByColour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rgb(pub [u8; 3]);

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

pub const PAPER: Rgb = rgb(0xffffff);
pub const INK: Rgb = rgb(0x23262b);
pub const FAINT_INK: Rgb = rgb(0x6b665e);
pub const LIGHT_SQUARE: Rgb = rgb(0xecdfc4);
pub const DARK_SQUARE: Rgb = rgb(0xc9ab82);
pub const COUNTER: ByColour<Rgb> = ByColour { white: rgb(0xfbf8f1), black: INK };
pub const ACCENT: Rgb = rgb(0x2f6f8f);
pub const REFLECTION: Rgb = rgb(0xb5533c);
/// A middle tone, on which both colours show without a rim.
pub const FIELD: Rgb = rgb(0x5f8ba3);
pub const NIGHT: Rgb = rgb(0x11161f);

impl Rgb {
    /// The colour that lies a `share` of the way to `other`.
    pub fn towards(self, other: Rgb, share: f32) -> Rgb {
        let mix = |from: f32, to: f32| (from + (to - from) * share).round() as u8;
        Rgb([0, 1, 2].map(|channel| mix(self.0[channel].into(), other.0[channel].into())))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
