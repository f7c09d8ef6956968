//! Gathering rows into cards, and noting the text around them.

use std::mem::take;

use anyhow::{Result, ensure};
use bingo::{Deck, Variant};
use kata_console::words::counted;

use super::fault::Fault;
use super::field::{Field, digit_runs, joined};
use super::layout::{self, Verdict};
use super::settings::{Layout, Settings};
use super::sheet::{Line, Row, Sheet};
use super::{Piece, Pieces, deck, side_by_side};

/// What stood in a file as one card, good or faulty.
pub struct Found {
    pub line: usize,
    /// The id that its own rows give.
    pub label: Option<String>,
    /// The text between the card before and this one.
    pub above: Above,
    pub is_one_line: bool,
    /// Whether the file shows it as it is printed, so that its lines cannot be its columns.
    pub is_drawn: bool,
    pub verdict: Verdict,
}

#[derive(Default)]
pub struct Above {
    pub texts: Vec<Field>,
    /// Whether no blank line parts the first text from the card before.
    pub touches_last: bool,
    /// Whether none parts the last text from the next card.
    pub touches_next: bool,
    /// Whether a blank line stands between two of the texts.
    pub is_split: bool,
}

/// All that a file held.
#[derive(Default)]
pub struct Findings {
    pub cards: Vec<Found>,
    /// The text after the last card.
    pub end: Above,
    pub skipped: Vec<Field>,
    /// Whether a header names the cells.
    pub has_header: bool,
    /// How well the variant and margin suit the file.
    pub fit: i64,
}

#[derive(Default)]
struct Block {
    above: Above,
    rows: Vec<Row>,
    is_json: bool,
}

/// Finds the cards among the pieces of a file. Their cells start after `margin` fields.
pub fn gather(
    pieces: Pieces,
    variant: &Variant,
    margin: usize,
    settings: Settings,
) -> Result<Findings> {
    let is_side_by_side = settings.layout == Some(Layout::SideBySide);
    let mut gatherer = Gatherer::new(variant, if is_side_by_side { 0 } else { margin }, settings);
    let mut take = |piece| {
        gatherer.take(piece);
        gatherer.check_limits()
    };
    if is_side_by_side {
        side_by_side::read(pieces, variant, &mut take)?;
    } else {
        pieces(&mut take)?;
    }
    Ok(gatherer.finish())
}

struct Gatherer {
    variant: Variant,
    layout: Option<Layout>,
    sheet: Sheet,
    findings: Findings,
    above: Above,
    texts: usize,
    follows_row: bool,
    /// Too few rows for a card, which a blank line has ended. More may follow.
    waiting: Block,
    /// The rows since then.
    open: Block,
}

impl Gatherer {
    fn new(variant: &Variant, margin: usize, settings: Settings) -> Self {
        Self {
            variant: variant.clone(),
            layout: settings.layout,
            sheet: Sheet::new(variant, margin, settings.ids.unwrap_or_default()),
            findings: Findings::default(),
            above: Above::default(),
            texts: 0,
            follows_row: false,
            waiting: Block::default(),
            open: Block::default(),
        }
    }

    /// Refuses more cards than a deck has, or more text than so many could need.
    fn check_limits(&self) -> Result<()> {
        let most = Deck::MAX_CARDS;
        ensure!(self.findings.cards.len() <= most, "it has more than {}", counted(most, "card"));
        ensure!(self.texts <= 5 * most, "it has more than {} of text", counted(5 * most, "line"));
        Ok(())
    }

    fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Blank => {
                self.pause();
                (self.follows_row, self.above.touches_next) = (false, false);
            }
            Piece::Line(fields) => match self.sheet.line(&fields) {
                Line::Row(row) => {
                    for row in deck::split(&self.variant, row) {
                        self.row(row);
                    }
                }
                Line::Text(text) | Line::Header(Some(text)) => self.text(text),
                Line::Header(None) => self.close(),
            },
            Piece::Comment(text) => self.text(text),
            Piece::Grid { name, rows } => self.grid(name, rows),
            Piece::Numbered { name, lists } => self.numbered(name, lists),
            Piece::Stray(text) => {
                self.texts += 1;
                self.findings.skipped.push(text);
            }
        }
    }

    fn finish(mut self) -> Findings {
        self.close();
        Findings { end: self.above, has_header: self.sheet.has_header(), ..self.findings }
    }

    fn text(&mut self, text: Field) {
        self.texts += 1;
        self.close();
        let numbers = digit_runs(&text.text).count();
        if numbers >= 5 || (numbers >= 3 && !text.text.contains(char::is_alphabetic)) {
            return self.findings.skipped.push(text);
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
            self.close();
        }
        if self.open.rows.is_empty() {
            self.open.above = take(&mut self.above);
        }
        self.open.rows.push(row);
        if is_whole || self.open.rows.len() == self.variant.rows() {
            for block in [take(&mut self.waiting), take(&mut self.open)] {
                self.judge(block, None);
            }
        }
    }

    fn grid(&mut self, name: Option<String>, rows: Vec<Vec<Field>>) {
        self.close();
        let rows = rows.into_iter().map(|fields| self.sheet.row(fields));
        let rows: Vec<Row> = rows.flat_map(|row| deck::split(&self.variant, row)).collect();
        let (height, width) = (self.variant.rows(), self.variant.columns());
        let are_columns = rows.len() == width && rows.iter().all(|row| row.cells.len() <= height);
        let size = match rows.len() {
            count if are_columns => count,
            _ if rows.iter().any(|row| row.is_whole) => 1,
            count if count % height == 0 => height,
            count => count,
        };
        let name = name.filter(|_| size == rows.len());
        for rows in rows.chunks(size) {
            let block = Block { above: Above::default(), rows: rows.to_vec(), is_json: true };
            self.judge(block, name.clone());
        }
    }

    fn numbered(&mut self, name: Option<String>, mut lists: Vec<(usize, Vec<Field>)>) {
        let are_cards = lists.iter().any(|(_, fields)| self.sheet.row(fields.clone()).is_whole);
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
    fn pause(&mut self) {
        let open = take(&mut self.open);
        if self.waiting.rows.is_empty() {
            self.waiting = open;
            return;
        }
        if self.waiting.rows.len() + open.rows.len() > self.variant.rows() {
            let short = std::mem::replace(&mut self.waiting, open);
            return self.judge(short, None);
        }
        self.waiting.rows.extend(open.rows);
        if self.waiting.rows.len() == self.variant.rows() {
            let whole = take(&mut self.waiting);
            self.judge(whole, None);
        }
    }

    /// Ends the card in hand, even if it is short.
    fn close(&mut self) {
        self.pause();
        let rest = take(&mut self.waiting);
        self.judge(rest, None);
    }

    fn judge(&mut self, Block { above, rows, is_json }: Block, name: Option<String>) {
        let Some(first) = rows.first() else { return };
        let knows_places = self.sheet.knows_places();
        let layout = self.layout.filter(|_| !knows_places);
        let mut verdict = layout::judge(&self.variant, &rows, layout);
        verdict.is_sorted &= !knows_places;
        // Lines with names of their own, such as `B:` and `I:`, are as likely to be columns.
        let names_lines = joined(&first.labels) != joined(&rows[rows.len() - 1].labels);
        let is_drawn = knows_places || !(is_json || first.is_whole || names_lines);
        let label = label(&rows).unwrap_or_else(|| {
            verdict
                .add(Fault { line: first.line, text: "its rows have different names".to_owned() });
            joined(&first.labels)
        });
        self.findings.fit += verdict.fit() - 3 * i64::from(first.is_off_margin);
        let label = name.or(Some(label)).filter(|label| !label.is_empty());
        self.findings.cards.push(Found {
            line: first.line,
            label,
            above,
            is_one_line: first.is_whole,
            is_drawn,
            verdict,
        });
    }
}

/// What the labels of a card's rows agree on. Those that name each row differently are no part of
/// it, and any others are a fault.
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
