//! Calls, as they are typed, listed or logged.

use anyhow::{Result, bail, ensure};
use bingo::{CallError, Draw, Variant};

use super::field::{
    Field, digit_runs, joined, labelled, lettered, shortened, undashed, unwrapped, whole, words,
};
use super::{Piece, json, table, ticket};
use crate::grid::{LETTERS, letter};

/// What a column of calls may be named, the surest first.
const COLUMNS: [&str; 6] = ["ball", "number", "num", "value", "drawn", "call"];

/// Past this many bad calls, the text is something else.
const LISTED: usize = 100;

pub struct Calls {
    pub draw: Draw,
    pub warnings: Vec<String>,
}

/// One call as it was written: a number, perhaps after the letter of this column.
struct Call {
    line: usize,
    letter: Option<usize>,
    number: Result<i32, String>,
}

/// Reads calls in order. A file may start with titles, but typed calls are all calls.
pub fn calls(text: &str, variant: &Variant, is_file: bool) -> Result<Calls> {
    let mut warnings = Vec::new();
    let calls = if let Some(json) = json::strict(text) {
        json::calls(&json)?.iter().flat_map(|field| calls_in(std::slice::from_ref(field))).collect()
    } else {
        from_lines(text, is_file, &mut warnings)?
    };

    let (mut draw, mut faults) = (Draw::empty(variant), Vec::new());
    // A bad call has a place in the text but none in the draw.
    let mut places = Vec::new();
    for (place, call) in (1..).zip(&calls) {
        match record(&mut draw, variant, call, &places) {
            Ok(()) => places.push(place),
            Err(fault) if is_file => {
                faults.push(format!("\n  line {}, call {place}: {fault}", call.line))
            }
            Err(fault) => faults.push(format!("\n  call {place}: {fault}")),
        }
    }
    let more =
        faults.len().checked_sub(LISTED + 1).map(|more| format!("\n  and {} more", more + 1));
    faults.truncate(LISTED);
    ensure!(faults.is_empty(), "{}{}", faults.concat(), more.unwrap_or_default());
    if is_file && calls.is_empty() {
        warnings.push("the file of calls has no calls".to_owned());
    }
    Ok(Calls { draw, warnings })
}

fn record(draw: &mut Draw, variant: &Variant, call: &Call, places: &[usize]) -> Result<(), String> {
    let number = call.number.clone()?;
    if let Some(column) = call.letter {
        match letter(variant, column) {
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

fn from_lines(text: &str, is_file: bool, warnings: &mut Vec<String>) -> Result<Vec<Call>> {
    let mut lines: Vec<Vec<Field>> = Vec::new();
    table::read(text, &mut |piece| {
        if let Piece::Line(fields) = piece {
            lines.push(fields);
        }
        Ok(())
    })?;
    let titles = lines.iter().take_while(|fields| is_file && is_title(fields)).count();
    let (titles, lines) = lines.split_at(titles);
    for title in titles.iter().filter(|fields| digit_runs(&joined(*fields)).next().is_some()) {
        warnings.push(format!(
            "line {} holds no calls, and was skipped: {}",
            title[0].line,
            shortened(&joined(title))
        ));
    }
    if let Some(header) = titles.last().filter(|header| {
        header.len() > 1 && !lines.is_empty() && lines.iter().all(|line| line.len() <= header.len())
    }) {
        return from_table(header, lines);
    }

    let mut calls: Vec<Vec<Call>> = Vec::new();
    for (index, fields) in lines.iter().enumerate() {
        calls.push(after_label(fields, index + 1).unwrap_or_else(|| calls_in(fields)));
    }
    if calls.len() > 1
        && calls.iter().all(|line| line.len() == 2)
        && counts(calls.iter().map(|line| line[0].number.clone().ok()))
    {
        warnings.push("the first number of each line was taken to count the calls".to_owned());
        return Ok(calls.into_iter().filter_map(|mut line| line.pop()).collect());
    }
    Ok(calls.into_iter().flatten().collect())
}

/// The calls in the one column that holds them, with their letters if those have a column too.
fn from_table(header: &[Field], lines: &[Vec<Field>]) -> Result<Vec<Call>> {
    let cell = |line: &[Field], column: usize| {
        line.get(column).cloned().unwrap_or_else(|| Field::new(line[0].line, ""))
    };
    let numbers = |column: usize| lines.iter().map(move |line| cell(line, column).number());
    let open: Vec<usize> =
        (0..header.len()).filter(|&column| lines.len() < 2 || !counts(numbers(column))).collect();
    let named = |word: &str| -> Vec<usize> {
        open.iter()
            .copied()
            .filter(|&column| header[column].text.to_lowercase().contains(word))
            .collect()
    };
    let numeric = open
        .iter()
        .copied()
        .filter(|&column| numbers(column).any(|number| number.is_some()))
        .collect();
    let [column] =
        COLUMNS.map(named).into_iter().find(|columns| !columns.is_empty()).unwrap_or(numeric)[..]
    else {
        bail!(
            "line {} heads a table, and it is not clear which column has the calls in order; name it \"ball\"",
            header[0].line
        );
    };
    let columns = [named("letter"), vec![column]].concat();
    Ok(lines
        .iter()
        .flat_map(|line| {
            calls_in(&columns.iter().map(|&column| cell(line, column)).collect::<Vec<_>>())
        })
        .collect())
}

/// Whether numbers count up from 0 or 1.
fn counts(numbers: impl Iterator<Item = Option<i32>>) -> bool {
    let numbers: Vec<Option<i32>> = numbers.collect();
    (0..=1).any(|first| numbers.iter().zip(first..).all(|(&number, place)| number == Some(place)))
}

fn is_title(fields: &[Field]) -> bool {
    let calls = calls_in(fields);
    let numbers = calls.iter().filter(|call| call.number.is_ok()).count();
    calls.first().is_some_and(|call| call.number.is_err())
        && 2 * numbers <= calls.len()
        && starts_with_word(&joined(fields))
        && after_label(fields, 1).is_none()
}

/// Whether text starts with neither a call nor a mistyped one, such as `B7x`.
fn starts_with_word(text: &str) -> bool {
    let rest = lettered(unwrapped(text)).map_or(unwrapped(text), |(_, rest)| rest);
    rest.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
}

/// The calls after `Calls:` on the first line, or after the `3.` or `Call 3:` of the third.
fn after_label(fields: &[Field], place: usize) -> Option<Vec<Call>> {
    let text = joined(fields);
    let (label, rest) =
        labelled(&text).or_else(|| text.split_once(". ")).or_else(|| text.split_once(") "))?;
    let calls = calls_in(&[Field::new(fields[0].line, rest)]);
    let names_calls = COLUMNS.iter().any(|word| label.to_lowercase().contains(word));
    let is_count = calls.len() == 1
        && digit_runs(label).eq([place.to_string()])
        && (names_calls || whole(label).is_some());
    let is_list = calls.iter().filter(|call| call.number.is_ok()).count() > 2;
    let is_heading = place == 1
        && starts_with_word(label)
        && labelled(&text).is_some()
        && (names_calls || is_list);
    (is_count || is_heading).then_some(calls)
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
