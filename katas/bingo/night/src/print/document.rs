//! A PDF, and the few things that are drawn on its pages.

use anyhow::{Context, Result, anyhow};
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;

use super::area::{Area, as_f32};
use super::font::Font;

/// Red, green and blue, from 0 to 1.
pub type Colour = [f32; 3];

pub const BLACK: Colour = [0.0; 3];
pub const GREY: Colour = [0.35; 3];
pub const PALE: Colour = [0.9; 3];
pub const WHITE: Colour = [1.0; 3];

/// 12 mm, which is more than any common printer leaves blank.
pub const MARGIN: f32 = 34.0;

pub struct Document<'a> {
    pdf: krilla::Document,
    pages: usize,
    /// Regular, then bold.
    fonts: [Font<'a>; 2],
}

pub struct Page<'d, 'a> {
    surface: Surface<'d>,
    fonts: &'d mut [Font<'a>; 2],
}

/// How text is set in its area. It is made smaller if it would not fit.
#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f32,
    is_bold: bool,
    colour: Colour,
    /// The share of the spare width that is on the left of the text.
    align: f32,
}

impl TextStyle {
    pub fn regular(size: f32) -> Self {
        Self { size, is_bold: false, colour: BLACK, align: 0.0 }
    }

    pub fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::regular(size) }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }
}

impl<'a> Document<'a> {
    pub fn new(font: Option<&'a [u8]>) -> Result<Self> {
        let built_in = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let [regular, bold] = built_in.map(|own| Font::new(font, own));
        Ok(Self { pdf: krilla::Document::new(), pages: 0, fonts: [regular?, bold?] })
    }

    /// Adds a page, and has `draw` fill the area inside its margins.
    pub fn page(
        &mut self,
        [width, height]: [f32; 2],
        draw: impl FnOnce(&mut Page, Area) -> Result<()>,
    ) -> Result<()> {
        self.pages += 1;
        let size = PageSettings::from_wh(width, height).context("the page has no size")?;
        let mut paper = self.pdf.start_page_with(size);
        let mut page = Page { surface: paper.surface(), fonts: &mut self.fonts };
        draw(&mut page, Area { x: 0.0, y: 0.0, width, height }.inset(MARGIN, MARGIN))
    }

    pub fn pages(&self) -> usize {
        self.pages
    }

    pub fn finish(mut self, title: &str) -> Result<Vec<u8>> {
        self.pdf.set_metadata(Metadata::new().title(title.to_owned()).producer("bingo".to_owned()));
        self.pdf.finish().map_err(|error| anyhow!("the font cannot be put in a PDF ({error})"))
    }
}

impl Page<'_, '_> {
    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.fill_all([area], colour);
    }

    pub fn fill_all(&mut self, areas: impl IntoIterator<Item = Area>, colour: Colour) {
        self.fill_with(colour);
        self.draw(outlines(areas));
    }

    /// A frame, and thinner lines between its rows and columns.
    pub fn grid(&mut self, area: Area, rows: usize, columns: usize, thickness: f32) {
        self.stroke_with(Stroke { width: thickness, ..Stroke::default() });
        self.draw(outlines([area]));
        self.stroke_with(Stroke { width: thickness / 2.5, ..Stroke::default() });
        self.draw(dividers(area, rows, columns));
    }

    /// Dashed lines between the rows and columns of an area.
    pub fn cut_lines(&mut self, area: Area, rows: usize, columns: usize) {
        let dash = Some(StrokeDash { array: vec![5.0, 4.0], offset: 0.0 });
        self.stroke_with(Stroke { paint: paint([0.5; 3]), width: 0.5, dash, ..Stroke::default() });
        self.draw(dividers(area, rows, columns));
    }

    pub fn width(&mut self, text: &str, style: TextStyle) -> Result<f32> {
        Ok(self.fonts[usize::from(style.is_bold)].line(text)?.width * style.size)
    }

    /// One line, in the middle of the area's height.
    pub fn text(&mut self, text: &str, area: Area, style: TextStyle) -> Result<()> {
        self.fill_with(style.colour);
        let font = &mut self.fonts[usize::from(style.is_bold)];
        let line = font.line(text)?;
        let size = style.size.min(area.width / line.width.max(0.01));
        let mut x = area.x + style.align * (area.width - size * line.width);
        let baseline = area.y + f32::midpoint(area.height, size * font.height());
        for run in &line.runs {
            let start = Point::from_xy(rounded(x), rounded(baseline));
            self.surface.draw_glyphs(
                start,
                &run.glyphs,
                run.font.clone(),
                text,
                rounded(size),
                false,
            );
            x += size * run.width;
        }
        Ok(())
    }

    /// Like `text`, but on two lines if it would be too small on one.
    pub fn heading(&mut self, text: &str, area: Area, style: TextStyle) -> Result<()> {
        let spaces = text.match_indices(' ').map(|(index, _)| index);
        let middle = spaces.min_by_key(|index| index.abs_diff(text.len() / 2));
        let is_long = self.width(text, style)? * 0.55 > area.width;
        let Some(middle) = middle.filter(|_| is_long) else { return self.text(text, area, style) };
        let lines = [&text[..middle], &text[middle + 1..]];
        let widest = self.width(lines[0], style)?.max(self.width(lines[1], style)?);
        let size = (area.height / 2.0 * 0.85).min(style.size * area.width / widest);
        for (line, area) in lines.iter().zip(area.cells(2, 1)) {
            self.text(line, area, TextStyle { size, ..style })?;
        }
        Ok(())
    }

    /// Like `text`, on as many lines as give the largest letters.
    pub fn fitted(&mut self, text: &str, area: Area, style: TextStyle) -> Result<()> {
        const LINE: f32 = 1.15;
        let unit = TextStyle { size: 1.0, ..style };
        let words = text.split(' ').map(|word| Ok((word, self.width(word, unit)?)));
        let words: Vec<(&str, f32)> = words.collect::<Result<_>>()?;
        let space = self.width(" ", unit)?;
        let widest = words.iter().map(|(_, width)| *width).fold(0.01, f32::max);
        let mut size = style.size.min(area.width / widest).min(area.height / LINE);
        let lines = loop {
            let lines = wrapped(&words, space, area.width / size);
            if as_f32(lines.len()) * LINE * size <= area.height + 0.01 {
                break lines;
            }
            size *= 0.94;
        };
        let block = area.centred(area.width, as_f32(lines.len()) * LINE * size);
        lines
            .iter()
            .zip(block.cells(lines.len(), 1))
            .try_for_each(|(line, area)| self.text(line, area, TextStyle { size, ..style }))
    }

    fn fill_with(&mut self, colour: Colour) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
    }

    fn stroke_with(&mut self, stroke: Stroke) {
        self.surface.set_fill(None);
        self.surface.set_stroke(Some(stroke));
    }

    fn draw(&mut self, path: PathBuilder) {
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }
}

/// Words with their widths, as lines that are each as full as `room` allows.
fn wrapped(words: &[(&str, f32)], space: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0.0;
    for &(word, width) in words {
        used += space + width;
        if let Some(line) = lines.last_mut().filter(|_| used <= room) {
            line.extend([" ", word]);
        } else {
            lines.push(word.to_owned());
            used = width;
        }
    }
    lines
}

fn outlines(areas: impl IntoIterator<Item = Area>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for area in areas {
        let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()].map(rounded);
        if let Some(rectangle) = Rect::from_ltrb(left, top, right, bottom) {
            path.push_rect(rectangle);
        }
    }
    path
}

/// The lines between an area's rows and columns.
fn dividers(area: Area, rows: usize, columns: usize) -> PathBuilder {
    let across = area.cells(rows, 1).skip(1).map(|row| [row.x, row.y, row.right(), row.y]);
    let down = area
        .cells(1, columns)
        .skip(1)
        .map(|column| [column.x, column.y, column.x, column.bottom()]);
    let mut path = PathBuilder::new();
    for [x, y, to_x, to_y] in across.chain(down) {
        path.move_to(rounded(x), rounded(y));
        path.line_to(rounded(to_x), rounded(to_y));
    }
    path
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "each part is from 0 to 1"
)]
fn paint(colour: Colour) -> Paint {
    let [red, green, blue] = colour.map(|part| (part * 255.0).round() as u8);
    rgb::Color::new(red, green, blue).into()
}

/// To a hundredth of a point, which keeps the file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
