//! What the names of columns, or the keys of an object, say about their values.

use super::field::{digit_runs, split_letter};
use crate::grid::LETTERS;
use crate::read::settings::IdColumn;

/// What a card may be called.
const CARDS: [&str; 2] = ["card", "ticket"];

const NUMBERS: [&str; 4] = ["number", "num", "no", "nr"];

/// Words that mark a name for a card, the most reliable first.
const NAMES: [&str; 7] = ["name", "player", "buyer", "owner", "holder", "title", "label"];

/// What a column or a key may hold, from the best id for a card to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Id {
    /// `card_number`, `ticket`
    CardNumber,
    /// `book_no`, which several cards may share
    BookNumber,
    /// `number`
    Number,
    /// `card_id`
    CardKey,
    /// `id`
    RowKey,
    /// `serial`, `serial_no`
    Serial,
    /// `no`, which may only count the lines
    LineNumber,
    /// The word at this place in `NAMES`
    Name(usize),
    /// `card_code`, `table_no`
    Other,
    /// `player_id`
    ForeignKey,
}

/// Which of these names are cells, in reading order: `B` to `O`, `B1`, `r1c1`, or `n1` and so on.
pub fn cells(names: &[&str]) -> Option<Vec<usize>> {
    let letter = |name: &str| {
        split_letter(name).filter(|(_, rest)| rest.is_empty()).map(|(column, _)| column)
    };
    let letters: Vec<_> =
        (0..).zip(names).filter_map(|(index, name)| Some(((0, letter(name)?), index))).collect();
    if letters.len() >= LETTERS.len() {
        return in_order(letters);
    }

    let kinds: Vec<Option<String>> = names.iter().map(|name| kind(name)).collect();
    let count = |kind: &&Option<String>| kinds.iter().filter(|other| other == kind).count();
    let usual = kinds.iter().filter(|kind| kind.is_some()).take(100).max_by_key(count)?;
    if count(&usual) < 3 && usual.as_deref() != Some("rc") {
        return None;
    }
    let chosen = (0..names.len()).filter(|&index| kinds[index] == *usual);
    let is_bingo = chosen.clone().all(|index| split_letter(names[index]).is_some());
    in_order(chosen.map(|index| (place(names[index], is_bingo), index)).collect())
}

/// Whether names of cells give a row and a column, as `B1` and `r1c1` do and `n1` does not.
pub fn are_places(names: &[&str]) -> bool {
    let initial = |name: &str| name.chars().next().map(|letter| letter.to_ascii_lowercase());
    names.iter().any(|name| digit_runs(name).count() > 1 || initial(name) != initial(names[0]))
}

/// The index of the name that is most likely to be the card's id.
pub fn id(names: &[&str], wanted: IdColumn) -> Option<usize> {
    best_id(names, wanted).map(|(_, index)| index)
}

/// Like `id`, but only for a number or key of the card itself, which needs no other label.
pub fn own_id(names: &[&str], wanted: IdColumn) -> Option<usize> {
    best_id(names, wanted).filter(|(id, _)| *id <= Id::Serial).map(|(_, index)| index)
}

/// Whether this is the name of the number that is printed on a card.
pub fn is_card_number(name: &str) -> bool {
    id_in(name) == Some(Id::CardNumber)
}

fn best_id(names: &[&str], wanted: IdColumn) -> Option<(Id, usize)> {
    let ids = names.iter().enumerate().filter_map(|(index, name)| Some((id_in(name)?, index)));
    ids.filter(|(id, _)| wanted == IdColumn::Printed || *id >= Id::CardKey).min()
}

fn id_in(name: &str) -> Option<Id> {
    let words = words_in(name);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let has = |wanted: &&str| words.contains(wanted);
    Some(match words[..] {
        ["book"] => Id::BookNumber,
        [.., "book", number] if NUMBERS.contains(&number) => Id::BookNumber,
        [card] if CARDS.contains(&card) => Id::CardNumber,
        [.., card, number] if CARDS.contains(&card) && NUMBERS.contains(&number) => Id::CardNumber,
        ["number"] => Id::Number,
        [.., card, "id"] if CARDS.contains(&card) => Id::CardKey,
        ["id"] => Id::RowKey,
        _ if has(&"serial") => Id::Serial,
        _ if has(&"id") => Id::ForeignKey,
        [number] if NUMBERS.contains(&number) => Id::LineNumber,
        _ => match NAMES.iter().position(has) {
            Some(place) => Id::Name(place),
            None => CARDS.iter().chain(&NUMBERS).any(has).then_some(Id::Other)?,
        },
    })
}

/// The words of `card_number`, `Card Number` or `cardNumber`, in lower case.
fn words_in(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.chars().collect();
    let is_one_word = |a: &char, b: &char| {
        a.is_alphanumeric() && b.is_alphanumeric() && !(a.is_lowercase() && b.is_uppercase())
    };
    let words = characters.chunk_by(is_one_word).filter(|word| word[0].is_alphanumeric());
    words.map(|word| String::from_iter(word).to_lowercase()).collect()
}

/// The letters of a numbered name, such as `cell` for `cell7`. All single letters count as the same.
fn kind(name: &str) -> Option<String> {
    digit_runs(name).next().filter(|_| name.starts_with(char::is_alphabetic))?;
    let letters: String = name.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    Some(if letters.len() == 1 { String::new() } else { letters })
}

/// A row and a column to sort by.
fn place(name: &str, is_bingo: bool) -> (usize, usize) {
    let name = name.to_lowercase();
    let mut numbers = digit_runs(&name).map(|run| run.parse().unwrap_or(usize::MAX));
    match (numbers.next().unwrap_or(0), numbers.next()) {
        (column, Some(row)) if name.starts_with('c') && name.contains('r') => (row, column),
        (row, Some(column)) => (row, column),
        (row, None) if is_bingo => (row, split_letter(&name).map_or(0, |(column, _)| column)),
        (row, None) => (row, name.as_bytes()[0].into()),
    }
}

/// The names' indices, sorted by their places on the card. `None` if two names have the same place,
/// as when cards stand side by side.
fn in_order(mut places: Vec<((usize, usize), usize)>) -> Option<Vec<usize>> {
    places.sort_unstable();
    places.is_sorted_by(|a, b| a.0 < b.0).then(|| places.iter().map(|&(_, index)| index).collect())
}
