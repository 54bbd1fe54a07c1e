//! The colours of pictures. The light palette is the web page's.

use std::fmt;
use std::str::FromStr;

use crate::rules::ByColour;
use crate::text::excerpt;
use crate::{Error, Result, message};

/// A picture's set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Palette {
    /// A wooden board on white paper.
    Light,
    /// For a dark screen or slide.
    Dark,
    /// Black, white and greys only.
    Print,
    /// Cobalt on white, like Gzhel porcelain.
    Gzhel,
    /// Red and gold on black, like Khokhloma ware.
    Khokhloma,
}

impl Palette {
    /// Every palette.
    pub const ALL: &[Palette] = &[Palette::Light, Palette::Dark, Palette::Print, Palette::Gzhel, Palette::Khokhloma];

    /// The name that `FromStr` reads.
    pub fn name(self) -> &'static str {
        match self {
            Palette::Light => "light",
            Palette::Dark => "dark",
            Palette::Print => "print",
            Palette::Gzhel => "gzhel",
            Palette::Khokhloma => "khokhloma",
        }
    }

    pub(super) fn inks(self) -> &'static Inks {
        match self {
            Palette::Light => &LIGHT,
            Palette::Dark => &DARK,
            Palette::Print => &PRINT,
            Palette::Gzhel => &GZHEL,
            Palette::Khokhloma => &KHOKHLOMA,
        }
    }
}

impl FromStr for Palette {
    type Err = Error;

    fn from_str(text: &str) -> Result<Palette> {
        let found = Palette::ALL.iter().find(|palette| palette.name().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| {
            let names = Palette::ALL.iter().map(|palette| palette.name()).collect::<Vec<_>>().join(", ");
            Error::invalid(message!("render-palette-unknown", text = excerpt(text), names = names))
        })
    }
}

/// The colour of each part of a picture.
pub struct Inks {
    pub paper: Rgb,
    pub text: Rgb,
    pub faint_text: Rgb,
    pub light_square: Rgb,
    pub dark_square: Rgb,
    pub counter: ByColour<Rgb>,
    /// Mirrors and births.
    pub accent: Rgb,
    /// Reflections and deaths.
    pub reflection: Rgb,
    /// A player's act.
    pub act: Rgb,
    /// A middle tone, on which both colours show without a rim.
    pub field: Rgb,
    /// The lines of a plot.
    pub line: ByColour<Rgb>,
}

impl Inks {
    pub fn is_dark(&self) -> bool {
        self.paper.0.iter().all(|&channel| channel < 0x80)
    }
}

const LIGHT: Inks = Inks {
    paper: rgb(0xffffff),
    text: rgb(0x23262b),
    faint_text: rgb(0x6b665e),
    light_square: rgb(0xecdfc4),
    dark_square: rgb(0xc9ab82),
    counter: ByColour { white: rgb(0xfbf8f1), black: rgb(0x23262b) },
    accent: rgb(0x2f6f8f),
    reflection: rgb(0xb5533c),
    act: rgb(0x1d7a46),
    field: rgb(0x5f8ba3),
    line: ByColour { white: rgb(0xd9a441), black: rgb(0x23262b) },
};

const DARK: Inks = Inks {
    paper: rgb(0x11161f),
    text: rgb(0xfbf8f1),
    faint_text: rgb(0x9aa5b3),
    light_square: rgb(0x5d6d82),
    dark_square: rgb(0x48566a),
    counter: ByColour { white: rgb(0xf3efe4), black: rgb(0x07090d) },
    accent: rgb(0x6fc3e8),
    reflection: rgb(0xff9470),
    act: rgb(0x6ee7a0),
    field: rgb(0x43546b),
    line: ByColour { white: rgb(0xf2c76b), black: rgb(0x3d8fd1) },
};

const PRINT: Inks = Inks {
    paper: rgb(0xffffff),
    text: rgb(0x000000),
    faint_text: rgb(0x444444),
    light_square: rgb(0xffffff),
    dark_square: rgb(0xdcdcdc),
    counter: ByColour { white: rgb(0xffffff), black: rgb(0x000000) },
    accent: rgb(0x000000),
    reflection: rgb(0x6e6e6e),
    act: rgb(0x000000),
    field: rgb(0xb4b4b4),
    line: ByColour { white: rgb(0xaaaaaa), black: rgb(0x000000) },
};

const GZHEL: Inks = Inks {
    paper: rgb(0xfdfeff),
    text: rgb(0x12296e),
    faint_text: rgb(0x4c63a3),
    light_square: rgb(0xeef3fc),
    dark_square: rgb(0xb4c8ee),
    counter: ByColour { white: rgb(0xffffff), black: rgb(0x12296e) },
    accent: rgb(0x2350c0),
    reflection: rgb(0xb07d1a),
    act: rgb(0x2350c0),
    field: rgb(0x8fabe3),
    line: ByColour { white: rgb(0x8fabe3), black: rgb(0x12296e) },
};

const KHOKHLOMA: Inks = Inks {
    paper: rgb(0x140c08),
    text: rgb(0xf6d67c),
    faint_text: rgb(0xc39a4a),
    light_square: rgb(0xb5301e),
    dark_square: rgb(0x8c2014),
    counter: ByColour { white: rgb(0xf9dc84), black: rgb(0x140c08) },
    accent: rgb(0xe3ac35),
    reflection: rgb(0x86c06a),
    act: rgb(0xfff6dc),
    field: rgb(0x9c2617),
    line: ByColour { white: rgb(0xf6d67c), black: rgb(0xd23c24) },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rgb(pub [u8; 3]);

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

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
