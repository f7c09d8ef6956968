//! Gathering rows into cards, and noting the text around them.

use std::mem::take;

use anyhow::{Result, ensure};
use bingo::{Deck, Variant};
use kata_console::words::counted;

use super::arrange::best_candidate;
use super::contents::{Contents, FoundCard, TextBetween};
use super::fault::Fault;
use super::lines::{Line, LineReader, Row};
use super::{deck, side_by_side};
use crate::read::cells::field::{Field, digit_runs, joined};
use crate::read::cells::piece::{Piece, Pieces};
use crate::read::settings::{Layout, Settings};

/// The rows of one card.
#[derive(Default)]
struct Block {
    above: TextBetween,
    rows: Vec<Row>,
    is_json: bool,
}

/// Finds the cards among the pieces of a file. Their cells start after `margin` fields.
pub fn find_cards(
    pieces: Pieces,
    variant: &Variant,
    margin: usize,
    settings: Settings,
) -> Result<Contents> {
    let is_side_by_side = settings.layout == Some(Layout::SideBySide);
    let mut finder = CardFinder::new(variant, if is_side_by_side { 0 } else { margin }, settings);
    let mut take = |piece| {
        finder.take(piece);
        finder.check_limits()
    };
    if is_side_by_side {
        side_by_side::read(pieces, variant, &mut take)?;
    } else {
        pieces(&mut take)?;
    }
    Ok(finder.finish())
}

struct CardFinder {
    variant: Variant,
    layout: Option<Layout>,
    line_reader: LineReader,
    contents: Contents,
    above: TextBetween,
    /// How many pieces of text there have been.
    texts: usize,
    follows_row: bool,
    /// Rows that were followed by a blank line, but are too few for a card. More may follow.
    waiting: Block,
    /// The rows read since the last blank line.
    open: Block,
}

impl CardFinder {
    fn new(variant: &Variant, margin: usize, settings: Settings) -> Self {
        Self {
            variant: variant.clone(),
            layout: settings.layout,
            line_reader: LineReader::new(variant, margin, settings.ids.unwrap_or_default()),
            contents: Contents::default(),
            above: TextBetween::default(),
            texts: 0,
            follows_row: false,
            waiting: Block::default(),
            open: Block::default(),
        }
    }

    /// Refuses more cards than a deck has, or more text than so many could need.
    fn check_limits(&self) -> Result<()> {
        let most = Deck::MAX_CARDS;
        ensure!(self.contents.cards.len() <= most, "it has more than {}", counted(most, "card"));
        ensure!(self.texts <= 5 * most, "it has more than {} of text", counted(5 * most, "line"));
        Ok(())
    }

    fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Blank => {
                self.join_rows();
                self.follows_row = false;
                self.above.touches_next = false;
            }
            Piece::Line(fields) => match self.line_reader.line(&fields) {
                Line::Row(row) => {
                    for row in deck::split(&self.variant, row) {
                        self.row(row);
                    }
                }
                Line::Text(text) | Line::Header(Some(text)) => self.text(text),
                Line::Header(None) => self.end_card(),
            },
            Piece::Comment(text) => self.text(text),
            Piece::Grid { name, rows } => self.grid(name, rows),
            Piece::Numbered { name, lists } => self.numbered(name, lists),
            Piece::Skipped(text) => {
                self.texts += 1;
                self.contents.skipped.push(text);
            }
        }
    }

    fn finish(mut self) -> Contents {
        self.end_card();
        Contents { end: self.above, has_header: self.line_reader.has_header(), ..self.contents }
    }

    fn text(&mut self, text: Field) {
        self.texts += 1;
        self.end_card();
        let numbers = digit_runs(&text.text).count();
        if numbers >= 5 || (numbers >= 3 && !text.text.contains(char::is_alphabetic)) {
            return self.contents.skipped.push(text);
        }
        self.above.touches_last |= take(&mut self.follows_row);
        self.above.is_split |= !self.above.texts.is_empty() && !self.above.touches_next;
        self.above.touches_next = true;
        self.above.texts.push(text);
    }

    fn row(&mut self, row: Row) {
        self.follows_row = true;
        let is_renamed = |rows: &[Row]| {
            let name = |row: &Row| joined(&row.labels);
            matches!(rows, [.., a, b] if !row.labels.is_empty() && name(a) == name(b) && name(b) != name(&row))
        };
        let is_whole = row.is_whole;
        if is_whole || is_renamed(&self.open.rows) {
            self.end_card();
        }
        if self.open.rows.is_empty() {
            self.open.above = take(&mut self.above);
        }
        self.open.rows.push(row);
        if is_whole || self.open.rows.len() == self.variant.rows() {
            for block in [take(&mut self.waiting), take(&mut self.open)] {
                self.add_card(block, None);
            }
        }
    }

    fn grid(&mut self, name: Option<String>, rows: Vec<Vec<Field>>) {
        self.end_card();
        let rows = rows.into_iter().map(|fields| self.line_reader.row(fields));
        let rows: Vec<Row> = rows.flat_map(|row| deck::split(&self.variant, row)).collect();
        let height = self.variant.rows();
        let width = self.variant.columns();
        let are_columns = rows.len() == width && rows.iter().all(|row| row.cells.len() <= height);
        let size = match rows.len() {
            count if are_columns => count,
            _ if rows.iter().any(|row| row.is_whole) => 1,
            count if count % height == 0 => height,
            count => count,
        };
        let name = name.filter(|_| size == rows.len());
        for rows in rows.chunks(size) {
            let block = Block { above: TextBetween::default(), rows: rows.to_vec(), is_json: true };
            self.add_card(block, name.clone());
        }
    }

    fn numbered(&mut self, name: Option<String>, mut lists: Vec<(usize, Vec<Field>)>) {
        let are_cards =
            lists.iter().any(|(_, fields)| self.line_reader.row(fields.clone()).is_whole);
        if are_cards {
            for (key, fields) in lists {
                self.grid(Some(key.to_string()), vec![fields]);
            }
        } else {
            lists.sort_by_key(|(key, _)| *key);
            self.grid(name, lists.into_iter().map(|(_, fields)| fields).collect());
        }
    }

    /// At a blank line, joins the open rows to those that wait, if a card has room for both.
    fn join_rows(&mut self) {
        let open = take(&mut self.open);
        if self.waiting.rows.is_empty() {
            self.waiting = open;
            return;
        }
        if self.waiting.rows.len() + open.rows.len() > self.variant.rows() {
            let short = std::mem::replace(&mut self.waiting, open);
            return self.add_card(short, None);
        }
        self.waiting.rows.extend(open.rows);
        if self.waiting.rows.len() == self.variant.rows() {
            let whole = take(&mut self.waiting);
            self.add_card(whole, None);
        }
    }

    /// Ends the current card, even if it is short.
    fn end_card(&mut self) {
        self.join_rows();
        let rest = take(&mut self.waiting);
        self.add_card(rest, None);
    }

    fn add_card(&mut self, Block { above, rows, is_json }: Block, name: Option<String>) {
        let Some(first) = rows.first() else { return };
        let knows_places = self.line_reader.knows_places();
        let layout = self.layout.filter(|_| !knows_places);
        let mut candidate = best_candidate(&self.variant, &rows, layout);
        candidate.is_sorted &= !knows_places;
        // Lines with names of their own, such as `B:` and `I:`, are as likely to be columns.
        let names_lines = joined(&first.labels) != joined(&rows[rows.len() - 1].labels);
        let is_as_printed = knows_places || !(is_json || first.is_whole || names_lines);
        let label = label(&rows).unwrap_or_else(|| {
            candidate.add_fault(Fault {
                line: first.line,
                text: "its rows have different names".to_owned(),
            });
            joined(&first.labels)
        });
        self.contents.score += candidate.score() - 3 * i64::from(first.is_off_margin);
        let label = name.or(Some(label)).filter(|label| !label.is_empty());
        self.contents.cards.push(FoundCard {
            line: first.line,
            label,
            above,
            is_one_line: first.is_whole,
            is_as_printed,
            candidate,
        });
    }
}

/// A card's label: the text that the labels of all its rows share. Labels that name the row, such
/// as row numbers, are left out. Any other difference between them is a fault.
fn label(rows: &[Row]) -> Option<String> {
    let mut parts = Vec::new();
    for place in (0..rows.iter().map(|row| row.labels.len()).max()?).rev() {
        let column: Vec<&Field> =
            rows.iter().filter_map(|row| row.labels.iter().nth_back(place)).collect();
        let names_row =
            |(index, field): (usize, &&Field)| match (column[0].number(), field.number()) {
                (Some(first), Some(number)) => {
                    usize::try_from(i64::from(number) - i64::from(first)) == Ok(index)
                }
                _ => {
                    field.is_text()
                        && column[..index].iter().all(|earlier| earlier.text != field.text)
                }
            };
        if column.iter().all(|field| field.text == column[0].text) {
            parts.extend(rows[0].labels.iter().nth_back(place));
        } else if column.len() < rows.len() || !column.iter().enumerate().all(names_row) {
            return None;
        }
    }
    Some(joined(parts))
}
