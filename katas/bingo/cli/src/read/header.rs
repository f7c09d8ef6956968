//! What the names of columns, or the keys of an object, say about their values.

use super::field::{digit_runs, lettered};
use crate::grid::LETTERS;

/// Words for an id, the surest first.
const IDS: [&str; 14] = [
    "id", "serial", "card", "ticket", "no", "nr", "number", "name", "player", "buyer", "owner",
    "holder", "title", "label",
];

/// Which of these names are cells, in reading order: `B` to `O`, `B1`, `r1c1`, or `n1` and so on.
pub fn cells(names: &[&str]) -> Option<Vec<usize>> {
    let letter =
        |name: &str| lettered(name).filter(|(_, rest)| rest.is_empty()).map(|(column, _)| column);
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
    let is_bingo = chosen.clone().all(|index| lettered(names[index]).is_some());
    in_order(chosen.map(|index| (place(names[index], is_bingo), index)).collect())
}

/// Which of these names is most surely an id.
pub fn id(names: &[&str]) -> Option<usize> {
    let has = |name: &str, word: &str| {
        let parts = name.replace("Id", " id").replace("Name", " name").replace("Number", " number");
        parts.split(|c: char| !c.is_alphanumeric()).any(|part| part.eq_ignore_ascii_case(word))
    };
    IDS.iter().find_map(|word| names.iter().position(|name| has(name, word)))
}

/// What a numbered name shares with its fellows. Names of one letter are all of a kind.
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
        (row, None) if is_bingo => (row, lettered(&name).map_or(0, |(column, _)| column)),
        (row, None) => (row, name.as_bytes()[0].into()),
    }
}

/// Nothing if two names have one place, as when cards stand side by side.
fn in_order(mut places: Vec<((usize, usize), usize)>) -> Option<Vec<usize>> {
    places.sort_unstable();
    places.is_sorted_by(|a, b| a.0 < b.0).then(|| places.iter().map(|&(_, index)| index).collect())
}
