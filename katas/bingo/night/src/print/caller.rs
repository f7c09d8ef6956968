//! The caller's sheet: every ball to cross off, and room for the calls in order and the winners.

use anyhow::{Result, ensure};
use bingo::Variant;

use super::area::{Area, as_f32};
use super::card::Labels;
use super::document::{GREY, PALE, Page, TextStyle, WHITE};
use super::prize::PrintedPrize;
use crate::names;

pub struct CallerSheet<'a> {
    pub variant: &'a Variant,
    pub labels: &'a Labels<'a>,
    pub prizes: &'a [PrintedPrize],
    /// A line for each thing that the caller must know.
    pub rules: Vec<&'static str>,
    /// The balls that the draw leaves out.
    pub skipped: &'a [u8],
    pub commitment: Option<&'a str>,
}

impl CallerSheet<'_> {
    pub fn draw(&self, page: &mut Page, mut area: Area) -> Result<()> {
        let labels = self.labels;
        page.heading(
            labels.title,
            area.take_top(32.0),
            TextStyle::bold(22.0).coloured(labels.colour),
        )?;
        let mut line = area.take_top(24.0);
        let about = format!("Caller's sheet, deck {}", labels.mark);
        page.text(&about, line.take_right(190.0), TextStyle::regular(12.0).coloured(GREY).right())?;
        page.heading(&labels.game, line, TextStyle::bold(14.0))?;
        for rule in &self.rules {
            page.text(rule, area.take_top(16.0), TextStyle::regular(10.0))?;
        }
        if let Some(hash) = self.commitment {
            let style = TextStyle::regular(10.0);
            page.text(
                &format!("Closing hash: {}", "_".repeat(100)),
                area.take_bottom(24.0),
                style,
            )?;
            page.text(
                &format!("Commitment: {}", names::spaced(hash)),
                area.take_bottom(20.0),
                style,
            )?;
        }
        self.draw_prizes(
            page,
            area.take_bottom(28.0 + (38.0 * as_f32(self.prizes.len())).min(240.0)),
        )?;
        if !labels.words.is_empty() {
            return self.draw_words(page, area);
        }
        self.draw_balls(page, area.take_top(area.height * 0.5))?;
        self.draw_order(page, area)
    }

    fn draw_words(&self, page: &mut Page, mut area: Area) -> Result<()> {
        section(page, &mut area, "Beside each word, write the number of its call")?;
        let mut words: Vec<&String> = self.labels.words.all().iter().collect();
        let unprintable: Vec<&str> = words
            .iter()
            .filter(|word| page.width(word, TextStyle::bold(1.0)).is_err())
            .map(|word| word.as_str())
            .collect();
        ensure!(
            unprintable.is_empty(),
            "the font lacks letters of: {}; change those words, or print with a --font that has them",
            unprintable.join("; ")
        );
        words.sort_by_key(|word| word.to_lowercase());
        let columns = words.len().div_ceil(26).clamp(3, 6);
        let rows = words.len().div_ceil(columns);
        let down_each_column = area.cells(1, columns).flat_map(|column| column.cells(rows, 1));
        for (word, mut cell) in words.iter().zip(down_each_column) {
            page.fill(cell.take_left(24.0), PALE);
            page.fitted(word, cell.inset(4.0, 1.0), TextStyle::bold(13.0))?;
        }
        page.grid(area, rows, columns, 1.2);
        Ok(())
    }

    /// A row for each letter, or else rows of ten.
    fn draw_balls(&self, page: &mut Page, mut area: Area) -> Result<()> {
        section(page, &mut area, "Cross off each ball")?;
        let balls = self.variant.balls().count();
        let ranges = self.variant.column_ranges();
        let is_lettered = self.variant.letter(0).is_some()
            && ranges.iter().all(|range| range.len() * 5 == balls)
            && balls <= 100;
        let columns = if is_lettered { balls / 5 } else { row_length(balls) };
        let rows = balls.div_ceil(columns);
        if is_lettered {
            let width = area.width / as_f32(columns + 1);
            let numbers = area.take_right(area.width - width);
            page.fill(area, self.labels.colour);
            for (row, cell) in area.cells(rows, 1).enumerate() {
                let style = TextStyle::bold(20.0).coloured(WHITE).centred();
                page.text(&String::from_iter(self.variant.letter(row)), cell, style)?;
            }
            page.grid(area, rows, 1, 1.2);
            area = numbers;
        }
        let size = (area.height / as_f32(rows) * 0.62)
            .min(area.width / as_f32(columns) * if balls < 100 { 0.58 } else { 0.42 });
        for (ball, cell) in self.variant.balls().zip(area.cells(rows, columns)) {
            if self.skipped.contains(&ball.number()) {
                page.fill(cell, PALE);
            } else {
                page.text(&ball.to_string(), cell, TextStyle::bold(size).centred())?;
            }
        }
        page.grid(area, rows, columns, 1.2);
        Ok(())
    }

    fn draw_order(&self, page: &mut Page, mut area: Area) -> Result<()> {
        section(page, &mut area, "Write the calls in order")?;
        let balls = self.variant.balls().count();
        let columns = row_length(balls);
        let rows = balls.div_ceil(columns);
        for (call, mut cell) in (1..=balls).zip(area.cells(rows, columns)) {
            page.text(
                &call.to_string(),
                cell.take_top(9.0).inset(2.0, 0.0),
                TextStyle::regular(6.0).coloured(GREY),
            )?;
        }
        page.grid(area, rows, columns, 1.2);
        Ok(())
    }

    fn draw_prizes(&self, page: &mut Page, mut area: Area) -> Result<()> {
        section(page, &mut area, "Write each prize's winning cards")?;
        for (prize, mut row) in self.prizes.iter().zip(area.cells(self.prizes.len(), 1)) {
            row.take_right(row.width / 2.0);
            prize.draw(page, row.inset(6.0, row.height * 0.1), self.labels.colour, 12.0)?;
        }
        page.grid(area, self.prizes.len(), 2, 1.2);
        Ok(())
    }
}

fn section(page: &mut Page, area: &mut Area, heading: &str) -> Result<()> {
    area.take_top(10.0);
    page.text(heading, area.take_top(18.0), TextStyle::regular(10.0).coloured(GREY))
}

fn row_length(balls: usize) -> usize {
    if balls <= 100 { 10 } else { 20 }
}
