//! A deck as a file. `check` reads each of these forms back.

use std::io::{self, Write};

use bingo::{Card, Cell, Deck};
use bingo_night::grid;
use compact_str::{CompactString, ToCompactString};
use kata_console::output::compact_json;

use crate::grid::LETTERS;

/// The version of the JSON form.
pub const VERSION: u32 = 1;

/// Each card under its number, with `.` for a blank.
pub fn text(out: &mut dyn Write, deck: &Deck) -> io::Result<()> {
    let variant = deck.variant();
    let width = if deck.card(1).is_some_and(|card| cells(&card, ".").any(|cell| cell == "FREE")) {
        5
    } else {
        4
    };
    for (index, card) in deck.cards().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        if variant.strip() > 1 && index % variant.strip() == 0 {
            writeln!(out, "Strip {}\n", index / variant.strip() + 1)?;
        }
        writeln!(out, "No. {}", index + 1)?;
        if variant.letter(0).is_some() {
            writeln!(out, "{}", LETTERS.map(|letter| format!("{letter:>width$}")).concat())?;
        }
        for (place, cell) in (1..).zip(cells(&card, ".")) {
            write!(
                out,
                "{cell:>width$}{}",
                if place % variant.columns() == 0 { "\n" } else { "" }
            )?;
        }
    }
    Ok(())
}

/// A row for each card, under a header that names each cell's place.
pub fn csv(out: &mut dyn Write, deck: &Deck) -> io::Result<()> {
    let variant = deck.variant();
    write!(out, "id")?;
    for row in 1..=variant.rows() {
        for column in 0..variant.columns() {
            match variant.letter(column) {
                Some(letter) => write!(out, ",{letter}{row}")?,
                None => write!(out, ",r{row}c{}", column + 1)?,
            }
        }
    }
    for (number, card) in (1..).zip(deck.cards()) {
        write!(out, "\n{number}")?;
        cells(&card, "").try_for_each(|cell| write!(out, ",{cell}"))?;
    }
    writeln!(out)
}

/// One document, with a card on each line.
pub fn json(out: &mut dyn Write, deck: &Deck, variant: &str, seed: &str) -> io::Result<()> {
    let variant = compact_json(&variant)?;
    let seed = compact_json(&seed)?;
    write!(
        out,
        "{{\"version\": {VERSION}, \"variant\": {variant}, \"seed\": {seed}, \"cards\": ["
    )?;
    for (number, card) in (1..).zip(deck.cards()) {
        let comma = if number > 1 { "," } else { "" };
        write!(
            out,
            "{comma}\n  {{\"id\": \"{number}\", \"grid\": {}}}",
            compact_json(&grid(&card))?
        )?;
    }
    writeln!(out, "\n]}}")
}

fn cells(card: &Card, blank: &'static str) -> impl Iterator<Item = CompactString> {
    let width = card.variant().columns();
    card.rows().flatten().enumerate().map(move |(index, cell)| match cell {
        Some(ball) => ball.number().to_compact_string(),
        None if card.variant().is_free(Cell::new(index / width, index % width)) => "FREE".into(),
        None => blank.into(),
    })
}
