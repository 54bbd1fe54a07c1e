//! The colours of an ornament in each palette.

use super::trails::{BEAD_SIZES, Depth, ENAMEL_COATS, Mark};
use crate::render::palette::{Palette, Rgb, rgb};
use crate::rules::{ByColour, Colour};

pub struct Pen {
    /// In squares.
    pub width: f32,
    pub ink: Rgb,
}

/// What the counters of one colour leave.
pub struct Glaze {
    pub bead: Rgb,
    pub counter: Rgb,
    pub enamel: [Rgb; ENAMEL_COATS],
    pub pearl: Rgb,
    pub rim: Rgb,
}

impl Glaze {
    pub fn of(palette: Palette, colour: Colour) -> &'static Glaze {
        let glazes = match palette {
            Palette::Light => &LIGHT,
            Palette::Dark => &DARK,
            Palette::Print => &PRINT,
            Palette::Gzhel => &GZHEL,
            Palette::Khokhloma => &KHOKHLOMA,
        };
        &glazes[colour]
    }

    /// One colour for a whole square: its paint as if seen from afar, mixed with the paper or the rims.
    pub fn tile(&self, mark: Mark, paper: Rgb) -> Rgb {
        match mark.depth {
            _ if mark.is_held => self.counter,
            Depth::Bead(size) => paper.towards(self.bead, (size + 2) as f32 / (BEAD_SIZES + 3) as f32),
            Depth::Enamel(coat) => self.enamel[coat].towards(self.rim, 0.2),
        }
    }
}

/// White counters leave warm colours and black ones cool, which deepen with each coat.
const LIGHT: ByColour<Glaze> = ByColour {
    white: Glaze {
        bead: rgb(0xdf9a4a),
        counter: rgb(0xcf4f32),
        enamel: [rgb(0xf3c968), rgb(0xea9440), rgb(0xcf4f32), rgb(0x8e2438)],
        pearl: rgb(0x5a1626),
        rim: rgb(0xffffff),
    },
    black: Glaze {
        bead: rgb(0x5aa5a0),
        counter: rgb(0x24708f),
        enamel: [rgb(0x9fd3bf), rgb(0x45a5a3), rgb(0x24708f), rgb(0x1f3a68)],
        pearl: rgb(0x12213f),
        rim: rgb(0xffffff),
    },
};

/// Warm and cool again, but they brighten with each coat.
const DARK: ByColour<Glaze> = ByColour {
    white: Glaze {
        bead: rgb(0xa8405a),
        counter: rgb(0xfbf8f1),
        enamel: [rgb(0x8f2a48), rgb(0xd1503a), rgb(0xee9338), rgb(0xf8d477)],
        pearl: rgb(0xfbf8f1),
        rim: rgb(0x11161f),
    },
    black: Glaze {
        bead: rgb(0x4256b8),
        counter: rgb(0x7fdcd0),
        enamel: [rgb(0x27378c), rgb(0x2273b0), rgb(0x30b0ba), rgb(0x9be8d2)],
        pearl: rgb(0xd9fbf2),
        rim: rgb(0x11161f),
    },
};

/// White counters leave white shapes with black rims, and black ones the opposite.
const PRINT: ByColour<Glaze> = ByColour {
    white: Glaze {
        bead: rgb(0xb0b0b0),
        counter: rgb(0x909090),
        enamel: [rgb(0xffffff), rgb(0xececec), rgb(0xffffff), rgb(0xcccccc)],
        pearl: rgb(0x000000),
        rim: rgb(0x000000),
    },
    black: Glaze {
        bead: rgb(0x222222),
        counter: rgb(0x000000),
        enamel: [rgb(0x000000), rgb(0x444444), rgb(0x000000), rgb(0x555555)],
        pearl: rgb(0xffffff),
        rim: rgb(0xffffff),
    },
};

/// A thin wash of cobalt with a drawn outline, and cobalt laid on thick.
const GZHEL: ByColour<Glaze> = ByColour {
    white: Glaze {
        bead: rgb(0x9dbaea),
        counter: rgb(0x6f98de),
        enamel: [rgb(0xe6eefb), rgb(0xbcd2f4), rgb(0x8db1ea), rgb(0xfdfeff)],
        pearl: rgb(0x12288a),
        rim: rgb(0x2447b2),
    },
    black: Glaze {
        bead: rgb(0x1c3aa5),
        counter: rgb(0x12288a),
        enamel: [rgb(0x12288a), rgb(0x2450c0), rgb(0x4677d6), rgb(0x12288a)],
        pearl: rgb(0xfdfeff),
        rim: rgb(0xfdfeff),
    },
};

/// Gold, and cinnabar rimmed with gold.
const KHOKHLOMA: ByColour<Glaze> = ByColour {
    white: Glaze {
        bead: rgb(0xc8921f),
        counter: rgb(0xf6cf55),
        enamel: [rgb(0xb57a16), rgb(0xdfa526), rgb(0xf6cf55), rgb(0xfdeeb0)],
        pearl: rgb(0xc4200f),
        rim: rgb(0x140c08),
    },
    black: Glaze {
        bead: rgb(0xb01c0e),
        counter: rgb(0xe8341a),
        enamel: [rgb(0x8f130c), rgb(0xc4200f), rgb(0xe8441a), rgb(0x140c08)],
        pearl: rgb(0xf6cf55),
        rim: rgb(0xe9b637),
    },
};
