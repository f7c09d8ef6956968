//! Other ways to read a file of cards, and whether they change the result.

use std::collections::BTreeSet;

use bingo::{Ball, Card, Cell, Draw, Pattern, Shape, Variant};
use kata_console::terminal::one_line;
use kata_console::words::shortened;

use super::cells::field::digit_runs;
use super::entries::{Entry, repeated_id};
use super::layouts::contents::{Contents, FoundCard};
use super::names;
use super::settings::{IdColumn, Layout, Settings, Side};

/// A second legal way to read a file.
pub struct Ambiguity {
    /// The two readings, and the options that choose between them.
    pub advice: String,
    /// The cards as the other reading gives them. There are none if the numbers were sorted, since
    /// they could then have stood anywhere.
    pub other: Option<Vec<Entry>>,
}

impl Ambiguity {
    /// Whether the other reading gives another result: after this `draw` if there is one, and
    /// otherwise after any possible draw.
    pub fn matters(&self, entries: &[Entry], pattern: &Pattern, draw: Option<&Draw>) -> bool {
        let Some(other) = &self.other else { return !ignores_places(pattern) };
        let result = |card: &Card| {
            let standing = pattern.standing(card, draw?).ok()?;
            Some((standing.won_at(), standing.needs().to_vec()))
        };
        let play_alike = |one: &Card, other: &Card| {
            one == other
                || draw.is_some() && result(one) == result(other)
                || winning_sets(pattern, one) == winning_sets(pattern, other)
        };
        let are_alike = |(one, other): (&Entry, &Entry)| {
            one.id == other.id && play_alike(&one.card, &other.card)
        };
        entries.len() != other.len() || !entries.iter().zip(other).all(are_alike)
    }
}

/// Whether a win takes every number or any numbers, so that their places do not matter.
pub fn ignores_places(pattern: &Pattern) -> bool {
    let variant = pattern.variant();
    let cells = (0..variant.rows())
        .flat_map(|row| (0..variant.columns()).map(move |column| Cell::new(row, column)));
    let mut needed = cells.filter(|&cell| !variant.is_free(cell));
    pattern.takes_any_numbers()
        || needed
            .all(|cell| pattern.shapes().iter().all(|shape| shape.cells().any(|own| own == cell)))
}

/// Each set of numbers with which a card wins.
fn winning_sets(pattern: &Pattern, card: &Card) -> BTreeSet<BTreeSet<u8>> {
    let numbers = |shape: &Shape| {
        shape.cells().filter_map(|cell| card.number(cell)).map(Ball::number).collect()
    };
    if pattern.takes_any_numbers() {
        return [card.rows().flatten().flatten().map(|ball| ball.number()).collect()].into();
    }
    pattern.shapes_on(card, &Draw::empty(card.variant())).iter().map(numbers).collect()
}

/// The settings that may also be meant, each with its advice. They need not give legal cards.
pub fn other_settings(
    contents: &Contents,
    variant: &Variant,
    settings: Settings,
    is_json: bool,
) -> Vec<(Settings, String)> {
    let mut others = Vec::new();
    if settings.layout.is_none() {
        let with = |layout| Settings { layout: Some(layout), ..settings };
        if let Some(line) = may_be_side_by_side(contents, variant).filter(|_| !is_json) {
            let advice = format!(
                "line {line} may be one card or a row of several; say which with --layout rows or --layout side-by-side"
            );
            others.push((with(Layout::SideBySide), advice));
        }
        if let Some(line) = may_be_columns(contents, variant) {
            let advice = format!(
                "the card on line {line} may be listed by rows or by columns; say which with --layout rows or --layout columns"
            );
            others.push((with(Layout::Columns), advice));
        }
    }
    if settings.names.is_none()
        && let Err(line) = names::side(contents)
    {
        let advice = format!(
            "line {line} may name the card before it or the one after it; say where names stand with --names above or --names below"
        );
        others.push((Settings { names: Some(Side::Below), ..settings }, advice));
    }
    others
}

/// Reports an ambiguity if a card's numbers are in rising order, unless that is likely to be
/// chance. Such a list may have been sorted, which loses the layout.
pub fn sorted(contents: &Contents, variant: &Variant) -> Option<Ambiguity> {
    let is_sorted = |found: &&FoundCard| found.candidate.is_sorted;
    let line = contents.cards.iter().find(is_sorted)?.line;
    // One 3×3 card in 216 rises by chance.
    let is_chance = variant.numbers() <= 9 && !contents.cards.iter().all(|card| is_sorted(&card));
    let advice = format!(
        "the numbers on line {line} are in rising order; if they were sorted, only --pattern full-house can be played, and if they stand so on the card, say how with --layout columns or --layout rows"
    );
    (!is_chance).then_some(Ambiguity { advice, other: None })
}

/// Reports an ambiguity if the printed card numbers repeat but the database's row keys do not.
/// Either column could then be the ids.
pub fn id_column(
    entries: &[Entry],
    settings: Settings,
    read_with: impl Fn(Settings) -> Option<Vec<Entry>>,
) -> Option<Ambiguity> {
    if settings.ids.is_some() {
        return None;
    }
    let id = repeated_id(entries)?;
    let by_row_key = read_with(Settings { ids: Some(IdColumn::RowKey), ..settings })?;
    let advice = format!(
        "several cards have the number {}, and each has a key of its own; say which is the id with --ids printed or --ids row-key",
        one_line(&shortened(id))
    );
    repeated_id(&by_row_key).is_none().then_some(Ambiguity { advice, other: Some(by_row_key) })
}

/// The first line of a file that may hold cards side by side. Three cards of three rows, side by
/// side, also read as three cards of one line each. With four cards side by side, the first card's
/// row reads as a label.
fn may_be_side_by_side(contents: &Contents, variant: &Variant) -> Option<usize> {
    let lines = contents.cards.iter().filter(|found| found.is_one_line);
    // One number alone is an id, even where a row has only one.
    let is_row = |label: &str| digit_runs(label).count() >= variant.columns().max(2);
    let has_no_name = |found: &FoundCard| found.label.as_deref().is_none_or(is_row);
    let first = lines.clone().next()?.line;
    let fits = !contents.has_header
        && (variant.rows() == 1 || lines.clone().any(|found| found.line != first))
        && lines.clone().count().is_multiple_of(variant.rows())
        && lines.clone().all(has_no_name);
    fits.then_some(first)
}

/// The line of a card that may be written column by column. This is possible only where columns
/// share a range, because otherwise the ranges show which way the card is written.
fn may_be_columns(contents: &Contents, variant: &Variant) -> Option<usize> {
    let ranges = variant.column_ranges();
    let share_a_range = (1..ranges.len()).any(|column| ranges[..column].contains(&ranges[column]));
    contents
        .cards
        .iter()
        .find(|found| share_a_range && !found.is_as_printed)
        .map(|found| found.line)
}
