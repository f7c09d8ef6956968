//! One card on paper.

use anyhow::Result;
use bingo::{Card, Cell, Variant};

use super::area::{Area, as_f32};
use super::document::{BLACK, Colour, GREY, Page, TextStyle, WHITE};
use super::prize::PrintedPrize;
use crate::Words;

/// One for each game in turn, as halls use coloured paper. All are dark enough to print in grey.
const COLOURS: [Colour; 10] = [
    [0.10, 0.25, 0.55],
    [0.70, 0.12, 0.15],
    [0.08, 0.42, 0.24],
    [0.75, 0.35, 0.00],
    [0.42, 0.20, 0.58],
    [0.00, 0.42, 0.48],
    [0.72, 0.15, 0.45],
    [0.40, 0.27, 0.15],
    [0.38, 0.43, 0.05],
    [0.25, 0.28, 0.33],
];

/// The height of the row of letters, in rows of numbers.
const LETTERS: f32 = 0.62;

/// More prizes than fill these are counted, so that the numbers stay large.
const MOST_PRIZE_ROWS: usize = 3;

/// What is printed around every card of a game.
pub struct Labels<'a> {
    pub title: &'a str,
    pub game: String,
    pub prizes: Vec<PrintedPrize>,
    pub words: &'a Words,
    pub mark: String,
    pub colour: Colour,
}

pub fn colour(game: usize) -> Colour {
    COLOURS[game % COLOURS.len()]
}

/// Where the parts of a card go in its share of a page.
pub struct CardLayout {
    head: Area,
    letters: Area,
    grid: Area,
    foot: Area,
    prizes: Area,
    prize_rows: usize,
    prizes_in_a_row: usize,
    /// The size of the numbers.
    pub size: f32,
}

impl CardLayout {
    pub fn new(variant: &Variant, slot: Area, prizes: usize) -> Self {
        let scale = (slot.width.min(slot.height * 1.2) / 260.0).clamp(0.72, 1.8);
        let room = slot.inset(11.0, 8.0 * scale);
        let head = 24.0 * scale;
        let line = 17.0 * scale;
        let prizes_in_a_row = (2..=8)
            .take_while(|&count| as_f32(count) * 86.0 * scale <= room.width)
            .last()
            .unwrap_or(1)
            .min(prizes.max(1));
        let prize_rows = prizes.div_ceil(prizes_in_a_row).min(MOST_PRIZE_ROWS);
        let foot = line + as_f32(prize_rows) * 24.0 * scale;
        let letters = if variant.letter(0).is_some() { LETTERS } else { 0.0 };
        let rows = as_f32(variant.rows()) + letters;
        let columns = as_f32(variant.columns());
        let width = room.width / columns;
        let height = (room.height - head - foot) / rows;
        let widest = if variant.strip() > 1 { 2.0 } else { 1.5 };
        let (width, height) = (width.min(height * widest), height.min(width * 1.12));

        // A narrow card still needs room for its labels.
        let mut all = room.centred(
            (width * columns)
                .max(room.width.min(200.0_f32.max(86.0 * scale * as_f32(prizes_in_a_row)))),
            height * rows + head + foot,
        );
        let head = all.take_top(head);
        let mut foot = all.take_bottom(foot);
        let prizes = foot.take_bottom(foot.height - line);
        let mut grid = all.centred(width * columns, all.height);
        let digits = if variant.balls().all(|ball| ball.number() < 100) { 2.0 } else { 3.0 };
        let size = (0.72 * height).min(1.18 * width / digits);
        Self {
            head,
            letters: grid.take_top(letters * height),
            grid,
            foot,
            prizes,
            prize_rows,
            prizes_in_a_row,
            size,
        }
    }

    pub fn draw(&self, page: &mut Page, card: &Card, id: &str, labels: &Labels) -> Result<()> {
        self.draw_labels(page, id, labels)?;
        let variant = card.variant();
        let rows = variant.rows();
        let columns = variant.columns();
        let thickness = (self.size / 18.0).clamp(1.0, 2.5);
        if variant.letter(0).is_some() {
            page.fill(self.letters, labels.colour);
            page.grid(self.letters, 1, 1, thickness);
            let style = TextStyle::bold(self.letters.height * 0.8).coloured(WHITE).centred();
            for (column, area) in self.letters.cells(1, columns).enumerate() {
                page.text(&String::from_iter(variant.letter(column)), area, style)?;
            }
        }
        let tint = labels.colour.map(|part| 0.87 + 0.13 * part);
        for (index, area) in self.grid.cells(rows, columns).enumerate() {
            let cell = Cell::new(index / columns, index % columns);
            if let Some(ball) = card.number(cell) {
                match labels.words.word(ball.number()) {
                    Some(word) => page.fitted(
                        word,
                        area.inset(area.width * 0.06, area.height * 0.06),
                        TextStyle::bold(self.size * 0.5).centred(),
                    )?,
                    None => {
                        page.text(&ball.to_string(), area, TextStyle::bold(self.size).centred())?
                    }
                }
                continue;
            }
            page.fill(area, tint);
            if variant.is_free(cell) {
                let style = TextStyle::bold(self.size * 0.5).coloured(labels.colour).centred();
                page.text("FREE", area.inset(area.width * 0.1, 0.0), style)?;
            }
        }
        page.grid(self.grid, rows, columns, thickness);
        Ok(())
    }

    fn draw_labels(&self, page: &mut Page, id: &str, labels: &Labels) -> Result<()> {
        let large = self.head.height * 0.62;
        let small = (self.foot.height * 0.58).max(8.0);
        let number = if id.bytes().all(|byte| byte.is_ascii_digit()) {
            format!("No. {id}")
        } else {
            id.to_owned()
        };
        let lines = [
            (
                self.head,
                labels.title,
                TextStyle::bold(large).coloured(labels.colour),
                number,
                TextStyle::bold(large).coloured(BLACK),
            ),
            (
                self.foot,
                &labels.game,
                TextStyle::bold(small),
                format!("Deck {}", labels.mark),
                TextStyle::regular(small).coloured(GREY),
            ),
        ];
        for (mut area, left, left_style, right, right_style) in lines {
            let width = page.width(&right, right_style)?.min(area.width / 2.0);
            page.text(&right, area.take_right(width), right_style.right())?;
            area.take_right(8.0);
            page.heading(left, area, left_style)?;
        }
        self.draw_prizes(page, labels, small * 0.92)
    }

    fn draw_prizes(&self, page: &mut Page, labels: &Labels, size: f32) -> Result<()> {
        let room = self.prize_rows * self.prizes_in_a_row;
        let drawn = if labels.prizes.len() > room { room - 1 } else { labels.prizes.len() };
        let mut slots = self
            .prizes
            .cells(self.prize_rows, self.prizes_in_a_row)
            .map(|slot| slot.inset(0.0, 1.0));
        for (prize, slot) in labels.prizes[..drawn].iter().zip(slots.by_ref()) {
            prize.draw(page, slot, labels.colour, size)?;
        }
        match slots.next().filter(|_| drawn < labels.prizes.len()) {
            Some(slot) => page.fitted(
                &format!("and {} more", labels.prizes.len() - drawn),
                slot,
                TextStyle::regular(size),
            ),
            None => Ok(()),
        }
    }
}
