//! The letters that a PDF uses, embedded so that it looks the same anywhere and its text can be searched.

use std::collections::BTreeMap;
use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::pdf::deflate;
use crate::Result;
use crate::render::font::{self, FACE};

/// Six capitals and a plus mark the name of a subset.
const NAME: Name = Name(b"LIFEPL+DejaVuSans");
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF measures glyphs in thousandths of the text's size.
const PER_EM: f32 = 1000.0;
/// The width of an upright stroke, which PDF requires but only a substitute font would use.
const STEM: f32 = 90.0;

#[derive(Default)]
pub struct Letters {
    subset: GlyphRemapper,
    /// The character and width of each glyph of the subset.
    used: BTreeMap<u16, (char, f32)>,
}

impl Letters {
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |(character, (glyph, advance)): (char, (ttf_parser::GlyphId, f32))| {
            let code = self.subset.remap(glyph.0);
            self.used.insert(code, (if glyph.0 == 0 { char::REPLACEMENT_CHARACTER } else { character }, advance));
            code.to_be_bytes()
        };
        text.chars().zip(font::glyphs(text)).flat_map(code).collect()
    }

    pub fn embed(&self, pdf: &mut Pdf, id: Ref, ids: &mut Ref) -> Result<()> {
        let [glyphs, descriptor, file, meanings] = [(); 4].map(|()| ids.bump());
        let encoding = Name(b"Identity-H");
        pdf.type0_font(id).base_font(NAME).encoding_predefined(encoding).descendant_font(glyphs).to_unicode(meanings);

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        let mut font = pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type2).base_font(NAME).system_info(IDENTITY).font_descriptor(descriptor);
        let mut widths = font.cid_to_gid_map_predefined(Name(b"Identity")).widths();
        for (&code, &(character, advance)) in &self.used {
            widths.consecutive(code, [advance * PER_EM]);
            characters.pair(code, character);
        }
        drop(widths);
        drop(font);
        pdf.cmap(meanings, &characters.finish());

        let scaled = |units: i16| f32::from(units) * PER_EM / f32::from(FACE.units_per_em());
        let bounds = FACE.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
            .italic_angle(0.0)
            .ascent(scaled(FACE.ascender()))
            .descent(scaled(FACE.descender()))
            .cap_height(2.0 * font::MIDDLE * PER_EM)
            .stem_v(STEM)
            .font_file2(file);
        let subset = subsetter::subset(dejavu::sans::regular(), 0, &self.subset).map_err(io::Error::other)?;
        pdf.stream(file, &deflate(&subset)?).filter(Filter::FlateDecode).pair(Name(b"Length1"), subset.len() as i32);
        Ok(())
    }
}
