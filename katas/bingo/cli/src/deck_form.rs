//! The three forms in which `bingo cards` writes a deck. `read::own_deck` reads them by the same pieces.

use std::io::{self, Write};

use bingo::{Ball, Cell, Deck, Variant};
use kata_console::output::compact_json;

use crate::grid::LETTERS;

/// The version of the JSON form.
pub const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Each card under its number.
    Text,
    /// A row for each card, under a header that names each cell's place.
    Csv,
    /// One document, with a card on each line.
    Json,
}

/// All of a file but its numbers.
pub struct DeckForm {
    kind: Kind,
    strip: usize,
    after_id: String,
    /// In reading order.
    pub cells: Vec<CellForm>,
    pub after_card: &'static str,
    pub ending: &'static str,
}

pub struct CellForm {
    pub before: &'static str,
    /// What stands for a cell with no number.
    pub blank: &'static str,
    /// A shorter value has spaces before it.
    pub width: usize,
}

impl DeckForm {
    pub fn new(kind: Kind, variant: &Variant) -> Self {
        let width = if cells(variant).any(|cell| variant.is_free(cell)) { 5 } else { 4 };
        let cell_form = |cell: Cell| {
            let is_free = variant.is_free(cell);
            let (before, blank, width) = match (kind, cell.row, cell.column) {
                (Kind::Text, _, column) => {
                    (if column == 0 { "\n" } else { "" }, if is_free { "FREE" } else { "." }, width)
                }
                (Kind::Csv, ..) => (",", if is_free { "FREE" } else { "" }, 0),
                (Kind::Json, 0, 0) => ("[[", "null", 0),
                (Kind::Json, _, 0) => ("],[", "null", 0),
                (Kind::Json, ..) => (",", "null", 0),
            };
            CellForm { before, blank, width }
        };
        let letters = LETTERS.map(|letter| format!("{letter:>width$}")).concat();
        let (after_id, after_card, ending) = match kind {
            Kind::Text if variant.letter(0).is_some() => (format!("\n{letters}"), "\n", ""),
            Kind::Text => (String::new(), "\n", ""),
            Kind::Csv => (String::new(), "", "\n"),
            Kind::Json => ("\", \"grid\": ".to_owned(), "]]}", "\n]}\n"),
        };
        let cells = cells(variant).map(cell_form).collect();
        Self { kind, strip: variant.strip(), after_id, cells, after_card, ending }
    }

    /// Adds what comes before the cells of the card with this number.
    pub fn open_card(&self, number: usize, out: &mut Vec<u8>) {
        let is_first = number == 1;
        let before_id = match self.kind {
            Kind::Text => {
                out.extend((!is_first).then_some(b'\n'));
                if self.strip > 1 && number % self.strip == 1 {
                    out.extend(format!("Strip {}\n\n", number / self.strip + 1).bytes());
                }
                "No. "
            }
            Kind::Csv => "\n",
            Kind::Json if is_first => "\n  {\"id\": \"",
            Kind::Json => ",\n  {\"id\": \"",
        };
        for piece in [before_id, itoa::Buffer::new().format(number), &self.after_id] {
            out.extend_from_slice(piece.as_bytes());
        }
    }

    /// Adds a card's cells, but not what follows them.
    pub fn add_cells(&self, numbers: impl Iterator<Item = Option<u8>>, out: &mut Vec<u8>) {
        let mut digits = itoa::Buffer::new();
        for (form, number) in self.cells.iter().zip(numbers) {
            let value = number.map_or(form.blank, |number| digits.format(number));
            out.extend(form.before.bytes());
            out.resize(out.len() + form.width.saturating_sub(value.len()), b' ');
            out.extend(value.bytes());
        }
    }
}

fn cells(variant: &Variant) -> impl Iterator<Item = Cell> {
    (0..variant.rows())
        .flat_map(|row| (0..variant.columns()).map(move |column| Cell::new(row, column)))
}

pub fn csv_header(variant: &Variant) -> String {
    let name = |Cell { row, column }| match variant.letter(column) {
        Some(letter) => format!(",{letter}{}", row + 1),
        None => format!(",r{}c{}", row + 1, column + 1),
    };
    ["id".to_owned()].into_iter().chain(cells(variant).map(name)).collect()
}

pub fn json_header(variant: &str, seed: &str) -> io::Result<String> {
    let [variant, seed] = [compact_json(&variant)?, compact_json(&seed)?];
    Ok(format!("{{\"version\": {VERSION}, \"variant\": {variant}, \"seed\": {seed}, \"cards\": ["))
}

pub fn write(out: &mut dyn Write, kind: Kind, header: &str, deck: &Deck) -> io::Result<()> {
    let form = DeckForm::new(kind, deck.variant());
    out.write_all(header.as_bytes())?;
    let mut text = Vec::new();
    for (number, card) in (1..).zip(deck.cards()) {
        text.clear();
        form.open_card(number, &mut text);
        form.add_cells(card.rows().flatten().map(|cell| cell.map(Ball::number)), &mut text);
        text.extend_from_slice(form.after_card.as_bytes());
        out.write_all(&text)?;
    }
    out.write_all(form.ending.as_bytes())
}
