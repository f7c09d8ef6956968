//! A font: measuring text in it, and putting the part that was used into the PDF.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, name_id};
use unicode_bidi::{BidiClass, bidi_class};

use super::document::deflated;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Font<'a> {
    data: &'a [u8],
    face: Face<'a>,
    subset: GlyphRemapper,
    /// For each character so far, its number in the subset and its width at size 1.
    used: BTreeMap<char, (u16, f32)>,
}

/// Text in a font. Its width is at size 1.
pub struct Run {
    pub bytes: Vec<u8>,
    pub width: f32,
}

impl<'a> Font<'a> {
    pub fn new(data: &'a [u8]) -> Result<Self> {
        let face = Face::parse(data, 0).context("the font is not a TrueType or OpenType file")?;
        Ok(Self { data, face, subset: GlyphRemapper::new(), used: BTreeMap::new() })
    }

    /// The height of capitals and digits, at size 1.
    pub fn height(&self) -> f32 {
        let digit =
            self.face.glyph_index('1').and_then(|glyph| self.face.glyph_bounding_box(glyph));
        digit.map_or(0.72, |bounds| self.scaled(bounds.y_max))
    }

    /// Each character is set after the last, so scripts that run leftward or reorder are refused.
    pub fn run(&mut self, text: &str) -> Result<Run> {
        let (mut run, mut lacking) = (Run { bytes: Vec::new(), width: 0.0 }, Vec::new());
        for c in text.chars() {
            if let Some((glyph, width)) = self.glyph(c) {
                run.bytes.extend(glyph.to_be_bytes());
                run.width += width;
            } else if needs_shaping(c) {
                bail!("cannot print {text:?}: {c} is of a script that bingo cannot set properly");
            } else if !lacking.contains(&c) {
                lacking.push(c);
            }
        }
        if !lacking.is_empty() {
            let list: Vec<String> =
                lacking.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c))).collect();
            bail!(
                "cannot print {text:?}: the font lacks {}; change the text, or give a font that has it with --font",
                list.join(", ")
            );
        }
        Ok(run)
    }

    fn glyph(&mut self, c: char) -> Option<(u16, f32)> {
        if let Some(&known) = self.used.get(&c) {
            return Some(known);
        }
        let glyph =
            self.face.glyph_index(c).filter(|&glyph| glyph != GlyphId(0) && !needs_shaping(c))?;
        let known = (self.subset.remap(glyph.0), self.scaled(self.face.glyph_hor_advance(glyph)?));
        Some(*self.used.entry(c).or_insert(known))
    }

    fn scaled(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    /// Writes the font as object `id`, with a map back to Unicode so that the text can be searched.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) -> Result<()> {
        let [inner, descriptor, file, unicode] = [(); 4].map(|()| next.bump());
        let subset = subsetter::subset(self.data, 0, &self.subset)
            .map_err(|error| anyhow!("the font cannot be put in a PDF ({error})"))?;
        let (name, is_cff) = (self.name(&subset), self.face.tables().cff.is_some());
        let name = Name(name.as_bytes());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(inner)
            .to_unicode(unicode);

        let mut font = pdf.cid_font(inner);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        if is_cff {
            font.subtype(CidFontType::Type0);
        } else {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let (mut widths, mut map) = (font.widths(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
        for (&c, &(glyph, width)) in &self.used {
            widths.consecutive(glyph, [1000.0 * width]);
            map.pair(glyph, c);
        }
        drop(widths);
        drop(font);
        pdf.cmap(unicode, &map.finish());

        let (thousandths, bounds) =
            (|units: i16| 1000.0 * self.scaled(units), self.face.global_bounding_box());
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        about.ascent(thousandths(self.face.ascender())).descent(thousandths(self.face.descender()));
        about.italic_angle(0.0).cap_height(1000.0 * self.height()).stem_v(100.0);
        about.pair(Name(if is_cff { b"FontFile3" } else { b"FontFile2" }), file);
        drop(about);

        let packed = deflated(&subset);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if is_cff {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        } else {
            stream.pair(Name(b"Length1"), i32::try_from(subset.len())?);
        }
        Ok(())
    }

    /// A PDF tells subsets of a font apart by six letters before its name.
    fn name(&self, subset: &[u8]) -> String {
        let tag: String =
            Sha256::digest(subset)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        let mut names =
            self.face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        format!(
            "{tag}+{:.60}",
            names.find_map(|name| name.to_string()).as_deref().unwrap_or("Font")
        )
    }
}

/// Right-to-left scripts, those of India, and Khmer and Burmese.
fn needs_shaping(c: char) -> bool {
    matches!(bidi_class(c), BidiClass::R | BidiClass::AL)
        || matches!(c, '\u{900}'..='\u{dff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}
