//! Turning a line of text into a font's glyphs, in any script and in either direction.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

/// One font file, or several, of which each later one is used for words that the earlier ones lack.
pub struct Font<'a> {
    files: Vec<FontFile<'a>>,
    /// Every card repeats the same numbers and labels, so each is shaped once.
    lines: HashMap<String, Rc<Line>>,
}

struct FontFile<'a> {
    embedded: krilla::text::Font,
    face: Face<'a>,
}

/// Text as glyphs from left to right. Its lengths are for a font size of 1.
pub struct Line {
    pub runs: Vec<Run>,
    pub width: f32,
}

/// A part of a line that is in one font file.
pub struct Run {
    pub font: krilla::text::Font,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

impl<'a> Font<'a> {
    /// A font for one script often has no Latin letters, so the built-in font is the fallback for
    /// the user's.
    pub fn new(users: Option<&'a [u8]>, built_in: &'a [u8]) -> Result<Self> {
        let files = users.into_iter().chain([built_in]).map(FontFile::new);
        Ok(Self { files: files.collect::<Result<_>>()?, lines: HashMap::new() })
    }

    /// The height of capitals and digits, for a font size of 1.
    pub fn height(&self) -> f32 {
        self.files.iter().find_map(FontFile::digit_height).unwrap_or(0.72)
    }

    /// Refuses text with a character that the font lacks.
    pub fn line(&mut self, text: &str) -> Result<Rc<Line>> {
        if let Some(line) = self.lines.get(text) {
            return Ok(line.clone());
        }
        let mut line = Line { runs: Vec::new(), width: 0.0 };
        for (part, direction) in parts(text) {
            let runs = self.files.iter().map(|file| file.shape(text, part.clone(), direction));
            let run = runs.min_by_key(|run| run.missing().count()).context("there is no font")?;
            line.width += run.width;
            line.runs.push(run);
        }
        refuse_missing(text, &line)?;
        let line = Rc::new(line);
        self.lines.insert(text.to_owned(), line.clone());
        Ok(line)
    }
}

impl Run {
    /// A font gives glyph 0 for a character that it lacks.
    fn missing(&self) -> impl Iterator<Item = &KrillaGlyph> {
        self.glyphs.iter().filter(|glyph| glyph.glyph_id == GlyphId::new(0))
    }
}

impl<'a> FontFile<'a> {
    fn new(data: &'a [u8]) -> Result<Self> {
        let fonts = krilla::text::Font::new(data.to_vec().into(), 0).zip(Face::from_slice(data, 0));
        let (embedded, face) = fonts.context("the font is not a TrueType or OpenType file")?;
        Ok(Self { embedded, face })
    }

    fn digit_height(&self) -> Option<f32> {
        let bounds = self.face.glyph_bounding_box(self.face.glyph_index('1')?)?;
        Some(self.scaled(bounds.y_max.into()))
    }

    fn shape(&self, text: &str, run: Range<usize>, direction: Direction) -> Run {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_direction(direction);
        let shaped = rustybuzz::shape(&self.face, &[], buffer);

        // Each glyph notes the text that it stands for, so that the PDF can be searched.
        let start_of = |glyph: &rustybuzz::GlyphInfo| run.start + glyph.cluster as usize;
        let starts: BTreeSet<usize> = shaped.glyph_infos().iter().map(start_of).collect();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        let glyphs: Vec<KrillaGlyph> = glyphs
            .map(|(glyph, position)| {
                let start = start_of(glyph);
                let end = starts.range(start + 1..).next().copied().unwrap_or(run.end);
                KrillaGlyph::new(
                    GlyphId::new(glyph.glyph_id),
                    self.scaled(position.x_advance),
                    self.scaled(position.x_offset),
                    self.scaled(position.y_offset),
                    self.scaled(position.y_advance),
                    start..end,
                    None,
                )
            })
            .collect();
        let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
        Run { font: self.embedded.clone(), glyphs, width }
    }

    #[expect(clippy::cast_precision_loss, reason = "a font has a few thousand units to the em")]
    fn scaled(&self, units: i32) -> f32 {
        units as f32 / self.embedded.units_per_em()
    }
}

/// The parts of a line from left to right. Each has one direction and one script, as shaping needs.
fn parts(text: &str) -> Vec<(Range<usize>, Direction)> {
    if text.is_empty() {
        return Vec::new();
    }
    let (levels, one_way_runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let mut runs = Vec::new();
    for run in one_way_runs {
        let is_leftward = levels[run.start].is_rtl();
        let parts = split_by_script(text, run).into_iter();
        if is_leftward {
            runs.extend(parts.rev().map(|part| (part, Direction::RightToLeft)));
        } else {
            runs.extend(parts.map(|part| (part, Direction::LeftToRight)));
        }
    }
    runs
}

/// Spaces, digits and accents belong to no script, so they stay with the letters before them.
fn split_by_script(text: &str, run: Range<usize>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = run.start;
    let mut current = None;
    for (offset, character) in text[run.clone()].char_indices() {
        let script = character.script();
        if matches!(script, Script::Common | Script::Inherited) {
            continue;
        }
        if current.replace(script).is_some_and(|before| before != script) {
            parts.push(start..run.start + offset);
            start = run.start + offset;
        }
    }
    parts.push(start..run.end);
    parts
}

fn refuse_missing(text: &str, line: &Line) -> Result<()> {
    let mut missing = Vec::new();
    for glyph in line.runs.iter().flat_map(Run::missing) {
        for character in text[glyph.text_range.clone()].chars() {
            let name = format!("{character} (U+{:04X})", u32::from(character));
            if !missing.contains(&name) {
                missing.push(name);
            }
        }
    }
    ensure!(
        missing.is_empty(),
        "cannot print \"{}\": the font lacks {}; change the text, or print with a --font that has it",
        kata_console::terminal::one_line(text),
        missing.join(", ")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn font() -> Font<'static> {
        Font::new(None, dejavu::sans_condensed::regular()).unwrap()
    }

    fn from_left_to_right(text: &str) -> String {
        let line = font().line(text).unwrap();
        line.runs
            .iter()
            .flat_map(|run| &run.glyphs)
            .map(|glyph| &text[glyph.text_range.clone()])
            .collect()
    }

    #[test]
    fn hebrew_runs_leftward_and_its_numbers_do_not() {
        let backwards = |word: &str| word.chars().rev().collect::<String>();
        let word = "בינגו";
        assert_eq!(
            from_left_to_right(&format!("Game 1: {word}")),
            format!("Game 1: {}", backwards(word))
        );
        assert_eq!(from_left_to_right(&format!("{word} 75")), format!("75 {}", backwards(word)));
    }

    #[test]
    fn an_arabic_letter_changes_its_shape_to_join_its_neighbours() {
        let line = font().line("ببب").unwrap();
        let shapes: BTreeSet<GlyphId> =
            line.runs[0].glyphs.iter().map(|glyph| glyph.glyph_id).collect();
        assert_eq!(shapes.len(), 3);
    }

    #[test]
    fn words_that_the_users_font_lacks_come_from_the_built_in_one() {
        // The serif font has no Hebrew.
        let users = dejavu::serif::regular();
        let mut font = Font::new(Some(users), dejavu::sans_condensed::regular()).unwrap();
        let line = font.line("Bingo בינגו").unwrap();
        assert_eq!(line.runs[0].font, font.files[0].embedded);
        assert_eq!(line.runs[1].font, font.files[1].embedded);
    }

    #[test]
    fn each_script_is_shaped_apart() {
        let text = "Game 1: दिवाली 2";
        let parts: Vec<&str> = parts(text).into_iter().map(|(run, _)| &text[run]).collect();
        assert_eq!(parts, ["Game 1: ", "दिवाली 2"]);
    }
}
