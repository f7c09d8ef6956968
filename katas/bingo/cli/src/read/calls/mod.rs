//! Calls, as they are typed, listed or logged.

mod columns;
mod lines;
mod times;

use anyhow::{Result, ensure};
use bingo::{CallError, Draw, Variant};
use kata_console::words::first_few;

use super::field::{Field, lettered, undashed, unwrapped, whole, words};
use super::{LISTED, json, ticket};
use crate::grid::LETTERS;

/// What a column of calls may be named, the surest first.
const COLUMNS: [&str; 6] = ["ball", "number", "num", "value", "drawn", "call"];

pub struct Calls {
    pub draw: Draw,
    pub warnings: Vec<String>,
    /// The draw if every number is a call, where some were taken to count the calls by a guess.
    pub unnumbered: Option<Draw>,
}

/// The calls that a text holds.
struct Listed {
    calls: Vec<Call>,
    /// Every number as a call, where some were taken to count the calls by a guess.
    unnumbered: Option<Vec<Call>>,
}

impl From<Vec<Call>> for Listed {
    fn from(calls: Vec<Call>) -> Self {
        Self { calls, unnumbered: None }
    }
}

/// One call as it was written: a number, perhaps after the letter of this column.
#[derive(Clone)]
struct Call {
    line: usize,
    letter: Option<usize>,
    number: Result<i32, String>,
}

/// Reads calls in order. A file may start with titles, but typed calls are all calls.
/// The user may have said whether lines of two numbers `are_numbered` calls.
pub fn calls(
    text: &str,
    variant: &Variant,
    is_file: bool,
    are_numbered: Option<bool>,
) -> Result<Calls> {
    let mut warnings = Vec::new();
    let listed = if let Some(json) = json::strict(text) {
        Listed::from(match json::calls(&json)? {
            (header, lines) if header.is_empty() => {
                lines.iter().flat_map(|line| calls_in(line)).collect()
            }
            (header, lines) => columns::read(&header, &lines)?,
        })
    } else {
        lines::read(text, is_file, are_numbered, &mut warnings)?
    };
    if is_file && listed.calls.is_empty() {
        warnings.push("the file of calls has no calls".to_owned());
    }
    let unnumbered = listed.unnumbered.and_then(|calls| draw(&calls, variant, is_file).ok());
    Ok(Calls { draw: draw(&listed.calls, variant, is_file)?, warnings, unnumbered })
}

fn draw(calls: &[Call], variant: &Variant, is_file: bool) -> Result<Draw> {
    let (mut draw, mut faults) = (Draw::empty(variant), Vec::new());
    // A bad call has a place in the text but none in the draw.
    let mut places = Vec::new();
    for (place, call) in (1..).zip(calls) {
        match record(&mut draw, variant, call, &places) {
            Ok(()) => places.push(place),
            Err(fault) => faults.push((call.line, place, fault)),
        }
    }
    let faults = first_few(faults, LISTED, "bad call", |(line, place, fault)| {
        let line = if is_file { format!("line {line}, ") } else { String::new() };
        format!("{line}call {place}: {fault}")
    });
    ensure!(faults.is_empty(), "\n  {}", faults.join("\n  "));
    Ok(draw)
}

fn record(draw: &mut Draw, variant: &Variant, call: &Call, places: &[usize]) -> Result<(), String> {
    let number = call.number.clone()?;
    if let Some(column) = call.letter {
        match variant.letter(column) {
            None => {
                return Err(format!(
                    "{}{number} has a letter, and these cards have no letters",
                    LETTERS[column]
                ));
            }
            Some(letter) if !ticket::holds(variant, column, number) => {
                return Err(format!("{number} is not in column {letter}"));
            }
            Some(_) => {}
        }
    }
    draw.call(number).map(drop).map_err(|error| {
        if let CallError::Repeated { call, .. } = error {
            return format!("{number} was call {} already", places[call - 1]);
        }
        let ends = [variant.balls().next(), variant.balls().last()]
            .map(|ball| ball.map_or(0, bingo::Ball::number));
        format!("there is no ball {number}; they run from {} to {}", ends[0], ends[1])
    })
}

/// Puts calls in the order of their numbering, which must run from 0 or 1 with no gap.
fn in_order(mut numbered: Vec<(i32, Call)>) -> Result<Vec<Call>> {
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
fn counts(numbers: impl Iterator<Item = Option<i32>>) -> bool {
    let numbers: Vec<Option<i32>> = numbers.collect();
    (0..=1).any(|first| numbers.iter().zip(first..).all(|(&number, place)| number == Some(place)))
}

fn calls_in(fields: &[Field]) -> Vec<Call> {
    let mut calls: Vec<Call> = Vec::new();
    let mut follows_letter = false;
    for field in fields {
        let parts: Vec<&str> = match whole(&field.text) {
            Some(_) => vec![&field.text],
            None => words(&field.text).flat_map(|word| undashed(word, 3)).map(unwrapped).collect(),
        };
        for word in parts
            .into_iter()
            .filter(|word| word.contains(char::is_alphanumeric) || word.contains('?'))
        {
            let (letter, digits) =
                lettered(word).map_or((None, word), |(column, rest)| (Some(column), rest));
            let number = whole(digits)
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
