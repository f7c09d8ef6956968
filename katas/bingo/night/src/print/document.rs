//! A PDF, and the few things that are drawn on its pages.

use anyhow::Result;
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use super::area::{Area, real};
use super::font::Font;

/// Red, green and blue, from 0 to 1.
pub type Colour = [f32; 3];

pub const BLACK: Colour = [0.0; 3];
pub const GREY: Colour = [0.35; 3];
pub const PALE: Colour = [0.9; 3];
pub const WHITE: Colour = [1.0; 3];

/// 12 mm, which is more than any common printer leaves blank.
pub const MARGIN: f32 = 34.0;

const FONT_NAMES: [Name; 2] = [Name(b"R"), Name(b"B")];
const TREE: Ref = Ref::new(1);
const FONT_IDS: [Ref; 2] = [Ref::new(2), Ref::new(3)];

pub struct Document<'a> {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    /// Regular, then bold.
    fonts: [Font<'a>; 2],
}

pub struct Page<'d, 'a> {
    content: Content,
    fonts: &'d mut [Font<'a>; 2],
    height: f32,
}

/// How text is set in its area. It is made smaller if it would not fit.
#[derive(Clone, Copy)]
pub struct Type {
    size: f32,
    is_bold: bool,
    colour: Colour,
    /// How much of the spare width is on the left.
    align: f32,
}

impl Type {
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
        let [regular, bold] = built_in.map(|own| Font::new(font.unwrap_or(own)));
        Ok(Self { pdf: Pdf::new(), next: Ref::new(4), pages: Vec::new(), fonts: [regular?, bold?] })
    }

    /// Adds a page, and has `draw` fill the area inside its margins.
    pub fn page(
        &mut self,
        [width, height]: [f32; 2],
        draw: impl FnOnce(&mut Page, Area) -> Result<()>,
    ) -> Result<()> {
        let mut page = Page { content: Content::new(), fonts: &mut self.fonts, height };
        draw(&mut page, Area { x: 0.0, y: 0.0, width, height }.inset(MARGIN, MARGIN))?;
        let (id, content) = (self.next.bump(), self.next.bump());
        self.pdf.stream(content, &deflated(&page.content.finish())).filter(Filter::FlateDecode);
        let mut about = self.pdf.page(id);
        about.parent(TREE).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        about.resources().fonts().pairs(FONT_NAMES.into_iter().zip(FONT_IDS));
        self.pages.push(id);
        Ok(())
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    pub fn finish(mut self, title: &str) -> Result<Vec<u8>> {
        for (font, id) in self.fonts.iter().zip(FONT_IDS) {
            font.embed(&mut self.pdf, id, &mut self.next)?;
        }
        self.pdf.pages(TREE).count(i32::try_from(self.pages.len())?).kids(self.pages);
        self.pdf.catalog(self.next.bump()).pages(TREE);
        self.pdf.document_info(self.next.bump()).title(TextStr(title)).producer(TextStr("bingo"));
        Ok(self.pdf.finish())
    }
}

impl Page<'_, '_> {
    pub fn fill(&mut self, area: Area, [red, green, blue]: Colour) {
        self.content.set_fill_rgb(red, green, blue);
        self.trace(area).fill_nonzero();
    }

    /// A frame, and thinner lines between its rows and columns.
    pub fn grid(&mut self, area: Area, rows: usize, columns: usize, thickness: f32) {
        self.content.set_stroke_gray(0.0).set_line_width(rounded(thickness));
        self.trace(area).stroke();
        self.content.set_line_width(rounded(thickness / 2.5));
        self.divide(area, rows, columns);
    }

    /// Dashed lines between the rows and columns of an area.
    pub fn cut_lines(&mut self, area: Area, rows: usize, columns: usize) {
        self.content
            .save_state()
            .set_stroke_gray(0.5)
            .set_line_width(0.5)
            .set_dash_pattern([5.0, 4.0], 0.0);
        self.divide(area, rows, columns);
        self.content.restore_state();
    }

    fn divide(&mut self, area: Area, rows: usize, columns: usize) {
        let across = area.cells(rows, 1).skip(1).map(|row| [row.x, row.y, row.right(), row.y]);
        let down = area
            .cells(1, columns)
            .skip(1)
            .map(|column| [column.x, column.y, column.x, column.bottom()]);
        for [x, y, to_x, to_y] in across.chain(down) {
            self.content.move_to(rounded(x), rounded(self.height - y));
            self.content.line_to(rounded(to_x), rounded(self.height - to_y)).stroke();
        }
    }

    fn trace(&mut self, area: Area) -> &mut Content {
        let [x, y, width, height] =
            [area.x, self.height - area.bottom(), area.width, area.height].map(rounded);
        self.content.rect(x, y, width, height)
    }

    pub fn width(&mut self, text: &str, set: Type) -> Result<f32> {
        Ok(self.fonts[usize::from(set.is_bold)].run(text)?.width * set.size)
    }

    /// One line, in the middle of the area's height.
    pub fn text(&mut self, text: &str, area: Area, set: Type) -> Result<()> {
        let font = &mut self.fonts[usize::from(set.is_bold)];
        let run = font.run(text)?;
        let size = set.size.min(area.width / run.width.max(0.01));
        let x = area.x + set.align * (area.width - size * run.width);
        let y = self.height - area.y - f32::midpoint(area.height, size * font.height());
        let [red, green, blue] = set.colour;
        self.content.set_fill_rgb(red, green, blue).begin_text();
        self.content.set_font(FONT_NAMES[usize::from(set.is_bold)], rounded(size));
        self.content.next_line(rounded(x), rounded(y)).show(Str(&run.bytes)).end_text();
        Ok(())
    }

    /// The same, on two lines if it would be too small on one.
    pub fn heading(&mut self, text: &str, area: Area, set: Type) -> Result<()> {
        let spaces = text.match_indices(' ').map(|(index, _)| index);
        let middle = spaces.min_by_key(|index| index.abs_diff(text.len() / 2));
        let is_long = self.width(text, set)? * 0.55 > area.width;
        let Some(middle) = middle.filter(|_| is_long) else { return self.text(text, area, set) };
        let lines = [&text[..middle], &text[middle + 1..]];
        let widest = self.width(lines[0], set)?.max(self.width(lines[1], set)?);
        let size = (area.height / real(lines.len()) * 0.85).min(set.size * area.width / widest);
        lines
            .iter()
            .zip(area.cells(2, 1))
            .try_for_each(|(line, area)| self.text(line, area, Type { size, ..set }))
    }
}

/// To a hundredth of a point, which keeps the file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3)
}
