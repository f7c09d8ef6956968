//! A deck of words as text, CSV or JSON.

use std::io::{self, Write};

use bingo::{Card, Cell, Deck};
use bingo_night::{Words, spreadsheet_text};
use kata_console::output::compact_json;

use crate::deck_form::Kind;
use crate::grid;

pub fn write(
    out: &mut dyn Write,
    kind: Kind,
    header: &str,
    deck: &Deck,
    words: &Words,
) -> io::Result<()> {
    // Without a byte order mark, Excel garbles accents.
    let mark = if kind == Kind::Csv && !words.all().concat().is_ascii() { "\u{feff}" } else { "" };
    write!(out, "{mark}{header}")?;
    let cards = (1_usize..).zip(deck.cards());
    match kind {
        Kind::Text => {
            for (id, card) in cards {
                let lines = grid::words(&card, words, &bingo::Draw::empty(deck.variant()));
                writeln!(out, "{}No. {id}\n{}", if id == 1 { "" } else { "\n" }, lines.join("\n"))?;
            }
            Ok(())
        }
        Kind::Json => {
            for (id, card) in cards {
                let grid = compact_json(&words.grid(&card))?;
                write!(
                    out,
                    "{}\n  {{\"id\": \"{id}\", \"grid\": {grid}}}",
                    if id == 1 { "" } else { "," }
                )?;
            }
            writeln!(out, "\n]}}")
        }
        Kind::Csv => {
            writeln!(out)?;
            let mut table = csv::Writer::from_writer(out);
            for (id, card) in cards {
                table.write_record([id.to_string()].into_iter().chain(cells(&card, words)))?;
            }
            table.flush()
        }
    }
}

fn cells(card: &Card, words: &Words) -> impl Iterator<Item = String> {
    let columns = card.variant().columns();
    card.rows().flatten().enumerate().map(move |(index, ball)| match ball {
        Some(ball) => spreadsheet_text(&words.in_cell(*ball)),
        None if card.variant().is_free(Cell::new(index / columns, index % columns)) => {
            "FREE".to_owned()
        }
        None => String::new(),
    })
}
