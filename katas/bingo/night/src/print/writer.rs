//! Laying cards and caller's sheets out on pages.

use anyhow::{Result, ensure};
use bingo::{Card, Variant};
use kata_console::words::grouped;

use super::area::Area;
use super::caller::CallerSheet;
use super::card::{CardLayout, Labels};
use super::document::{Document, MARGIN};
use super::options::{CallerSheets, Options, Paper};

/// The most cards in one PDF.
pub const MOST_CARDS: usize = 100_000;

pub struct Printed {
    pub pdf: Vec<u8>,
    pub pages: usize,
}

/// Adds pages to a document, laid out for one variant.
pub struct PageWriter<'a> {
    document: Document<'a>,
    pub caller_sheets: CallerSheets,
    upright: [f32; 2],
    sheet: PageLayout,
}

/// A page's size, and its rows and columns of cards.
#[derive(Clone, Copy)]
struct PageLayout {
    size: [f32; 2],
    rows: usize,
    columns: usize,
}

impl<'a> PageWriter<'a> {
    /// Unless the user has chosen, a page holds a strip or the `usual` number of cards.
    pub fn new(
        variant: &Variant,
        cards: usize,
        usual: usize,
        options: &'a Options,
    ) -> Result<Self> {
        ensure!(
            cards <= MOST_CARDS || options.caller_sheets == Some(CallerSheets::Only),
            "a PDF holds up to {} cards, not {}",
            grouped(MOST_CARDS),
            grouped(cards)
        );
        let upright = match options.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        let strip = Some(variant.strip()).filter(|strip| (2..=8).contains(strip));
        let per_page = options.per_page.or(strip).unwrap_or(usual);
        ensure!((1..=8).contains(&per_page), "a page holds 1 to 8 cards");
        let sheet = if variant.has_blanks() && strip == Some(per_page) {
            PageLayout { size: upright, rows: per_page, columns: 1 }
        } else {
            PageLayout::best(variant, upright, per_page)
        };
        Ok(Self {
            document: Document::new(options.font.as_deref())?,
            caller_sheets: options.caller_sheets.unwrap_or(CallerSheets::Last),
            upright,
            sheet,
        })
    }

    pub fn per_page(&self) -> usize {
        self.sheet.rows * self.sheet.columns
    }

    pub fn cards(&mut self, cards: &[(String, Card, &Labels)]) -> Result<()> {
        if self.caller_sheets == CallerSheets::Only {
            return Ok(());
        }
        let PageLayout { size, rows, columns } = self.sheet;
        self.document.page(size, |page, area| {
            page.cut_lines(area, rows, columns);
            let mut slots = cards.iter().zip(area.cells(rows, columns));
            slots.try_for_each(|((id, card, labels), slot)| {
                CardLayout::new(card.variant(), slot, labels.prizes.len())
                    .draw(page, card, id, labels)
            })
        })
    }

    pub fn caller_sheet(&mut self, sheet: &CallerSheet) -> Result<()> {
        if self.caller_sheets == CallerSheets::None {
            return Ok(());
        }
        self.document.page(self.upright, |page, area| sheet.draw(page, area))
    }

    pub fn finish(self, title: &str) -> Result<Printed> {
        let pages = self.document.pages();
        ensure!(pages > 0, "there is nothing to print");
        Ok(Printed { pdf: self.document.finish(title)?, pages })
    }
}

impl PageLayout {
    /// The arrangement with the largest numbers. The page is turned on its side only for a clear gain.
    fn best(variant: &Variant, [width, height]: [f32; 2], cards: usize) -> Self {
        let grids = (1..=cards).filter(|&rows| cards.is_multiple_of(rows));
        let sheets = grids.flat_map(|rows| {
            [[width, height], [height, width]].map(|size| Self {
                size,
                rows,
                columns: cards / rows,
            })
        });
        let number_size = |&Self { size: [width, height], rows, columns }: &Self| {
            let area = Area { x: 0.0, y: 0.0, width, height }.inset(MARGIN, MARGIN);
            let size = area
                .cells(rows, columns)
                .next()
                .map_or(0.0, |slot| CardLayout::new(variant, slot, 0).size);
            size * if width < height { 1.1 } else { 1.0 }
        };
        sheets
            .max_by(|a, b| number_size(a).total_cmp(&number_size(b)))
            .expect("one row is an arrangement")
    }
}
