//! Calls as they are written, before they are checked against a variant.

use anyhow::{Result, ensure};

use crate::read::cells::field::{
    Field, split_at_dashes, split_letter, whole_number, without_marks, words,
};

/// The names that a column of calls may have, the most reliable first.
pub const COLUMNS: [&str; 6] = ["ball", "number", "num", "value", "drawn", "call"];

/// The calls that a text holds.
pub struct Listed {
    pub calls: Vec<Call>,
    /// The other reading, in which every number is a call. It is set only if the reader guessed
    /// that some numbers were the calls' numbering.
    pub unnumbered: Option<Vec<Call>>,
}

impl From<Vec<Call>> for Listed {
    fn from(calls: Vec<Call>) -> Self {
        Self { calls, unnumbered: None }
    }
}

/// One call as it was written: a number, perhaps after the letter of this column.
#[derive(Clone)]
pub struct Call {
    pub line: usize,
    pub letter: Option<usize>,
    pub number: Result<i32, String>,
}

/// Puts calls in the order of their numbering, which must run from 0 or 1 with no gap.
pub fn in_order(mut numbered: Vec<(i32, Call)>) -> Result<Vec<Call>> {
    numbered.sort_by_key(|&(place, _)| place);
    let first = numbered.first().map_or(1, |&(place, _)| i32::from(place != 0));
    for (expected, (place, call)) in (first..).zip(&numbered) {
        ensure!(
            *place == expected,
            "the calls are numbered, and line {} is call {place} where call {expected} should be",
            call.line
        );
    }
    Ok(numbered.into_iter().map(|(_, call)| call).collect())
}

/// Whether numbers count up from 0 or 1.
pub fn counts_up(numbers: impl Iterator<Item = Option<i32>>) -> bool {
    let numbers: Vec<Option<i32>> = numbers.collect();
    (0..=1).any(|first| numbers.iter().zip(first..).all(|(&number, place)| number == Some(place)))
}

/// The calls in some fields. A letter and its number may be separate words, as in `B 7`.
pub fn calls_in(fields: &[Field]) -> Vec<Call> {
    let mut calls: Vec<Call> = Vec::new();
    let mut follows_letter = false;
    for field in fields {
        let parts: Vec<&str> = match whole_number(&field.text) {
            Some(_) => vec![&field.text],
            None => words(&field.text)
                .flat_map(|word| split_at_dashes(word, 3))
                .map(without_marks)
                .collect(),
        };
        for word in parts
            .into_iter()
            .filter(|word| word.contains(char::is_alphanumeric) || word.contains('?'))
        {
            let (letter, digits) =
                split_letter(word).map_or((None, word), |(column, rest)| (Some(column), rest));
            let number = whole_number(digits)
                .ok_or_else(|| format!("{} is not a number", Field::label(0, word).quoted()));
            match (calls.last_mut(), &number) {
                (Some(last), Ok(number)) if follows_letter && letter.is_none() => {
                    last.number = Ok(number.saturating_abs())
                }
                _ => calls.push(Call { line: field.line, letter, number }),
            }
            follows_letter = letter.is_some() && digits.is_empty();
        }
    }
    calls
}
