//! Cards and shapes as text.

use std::fmt::Write;

use anstyle::Style;
use bingo::{Card, Cell, Draw, Shape};
use bingo_night::Words;
use kata_console::terminal::{GOOD, HEADING, QUIET, one_line};
use textwrap::core::display_width;

pub const LETTERS: [char; 5] = ['B', 'I', 'N', 'G', 'O'];

/// A card's lines of text. Called numbers are in brackets, and those of `winning` shapes stand out.
pub fn card(card: &Card, draw: &Draw, winning: &[Shape]) -> Vec<String> {
    let variant = card.variant();
    let width = if variant.column_ranges().iter().all(|range| *range.end() < 100) { 2 } else { 3 };
    let mut lines = Vec::new();
    if variant.letter(0).is_some() {
        lines.push(LETTERS.map(|letter| format!(" {letter:>width$} ")).concat());
    }
    for (row, numbers) in card.rows().enumerate() {
        let mut line = String::new();
        for (column, number) in numbers.iter().enumerate() {
            let cell = Cell::new(row, column);
            let wins = winning.iter().any(|shape| shape.cells().any(|part| part == cell));
            let marked: Style = if wins { GOOD.bold().invert() } else { HEADING };
            _ = match number {
                Some(ball) if draw.call_of(*ball).is_some() => {
                    write!(line, "{marked}[{ball:width$}]{marked:#}")
                }
                Some(ball) => write!(line, " {ball:width$} "),
                None if variant.is_free(cell) => {
                    write!(line, "{marked}[{:*>width$}]{marked:#}", "")
                }
                None => write!(line, " {QUIET}{:>width$}{QUIET:#} ", "."),
            };
        }
        lines.push(line);
    }
    lines
}

/// The same for a card of words, with no styles.
pub fn words(card: &Card, words: &Words, draw: &Draw) -> Vec<String> {
    let variant = card.variant();
    let text = |cell: Cell| match card.number(cell) {
        Some(ball) if draw.call_of(ball).is_some() => {
            format!("[{}]", one_line(&words.in_cell(ball)))
        }
        Some(ball) => format!(" {} ", one_line(&words.in_cell(ball))),
        None => if variant.is_free(cell) { " FREE " } else { " . " }.to_owned(),
    };
    let padded = |row: usize, column: usize| {
        let widths = (0..variant.rows()).map(|row| display_width(&text(Cell::new(row, column))));
        let own = text(Cell::new(row, column));
        format!("{own}{:1$}", "", widths.max().unwrap_or(0) - display_width(&own))
    };
    let line = |row: usize| {
        (0..variant.columns()).map(|column| padded(row, column)).collect::<Vec<_>>().join("|")
    };
    (0..variant.rows()).map(|row| line(row).trim_end().to_owned()).collect()
}

pub fn shape(shape: &Shape) -> Vec<String> {
    let mark = |c: char| {
        if c == 'X' { format!("{HEADING}X{HEADING:#}") } else { format!("{QUIET}.{QUIET:#}") }
    };
    shape
        .to_string()
        .split('/')
        .map(|row| row.chars().map(mark).collect::<Vec<_>>().join(" "))
        .collect()
}

/// Pictures of equal height in bands, each with as many side by side as fit the width.
pub fn bands(pictures: &[Vec<String>], width: usize) -> Vec<Vec<String>> {
    const GAP: usize = 3;
    let widest = pictures.iter().flatten().map(|line| display_width(line)).max().unwrap_or(0);
    let padded = |line: &str| format!("{line}{:1$}", "", widest + GAP - display_width(line));
    let band = |pictures: &[Vec<String>]| {
        let line =
            |row: usize| pictures.iter().map(|lines| padded(&lines[row])).collect::<String>();
        (0..pictures[0].len()).map(|row| line(row).trim_end().to_owned()).collect()
    };
    pictures.chunks(((width + GAP) / (widest + GAP)).max(1)).map(band).collect()
}

/// The same as text, with a blank line after each band.
pub fn gallery(pictures: &[Vec<String>], width: usize) -> String {
    bands(pictures, width).iter().map(|band| band.join("\n") + "\n\n").collect()
}
