//! Calls in lines of text, which may have titles, labels and numbering.

use anyhow::{Result, bail, ensure};

use super::{COLUMNS, Call, calls_in, columns, counts, in_order};
use crate::read::field::{
    Field, digit_runs, joined, labelled, lettered, shortened, unwrapped, whole,
};
use crate::read::warnings::first_few;
use crate::read::{Piece, table};

pub fn read(text: &str, is_file: bool, warnings: &mut Vec<String>) -> Result<Vec<Call>> {
    let (mut lines, mut skipped): (Vec<Vec<Field>>, Vec<Field>) = Default::default();
    table::read(text, &mut |piece| {
        match piece {
            Piece::Line(fields) => lines.push(fields),
            Piece::Comment(comment) => skipped.push(comment),
            _ => {}
        }
        Ok(())
    })?;
    let titles = lines.iter().take_while(|fields| is_file && is_title(fields)).count();
    let (titles, lines) = lines.split_at(titles);
    skipped.extend(titles.iter().map(|title| Field::label(title[0].line, &joined(title))));

    let is_header = |header: &&Vec<Field>| {
        header.len() > 1 && !lines.is_empty() && lines.iter().all(|line| line.len() <= header.len())
    };
    let calls = match titles.last().filter(is_header) {
        Some(header) => columns::read(header, lines)?,
        None => listed(lines, &mut skipped, warnings)?,
    };
    skipped.retain(|text| digit_runs(&text.text).next().is_some());
    if let Some(Field { line, text, .. }) = skipped.first() {
        ensure!(!calls.is_empty(), "line {line} is not a list of calls: {}", shortened(text));
    }
    warnings.extend(first_few(skipped.iter(), "skipped line", |Field { line, text, .. }| {
        format!("line {line} has text that was not taken for calls: {}", shortened(text))
    }));
    Ok(calls)
}

fn listed(
    lines: &[Vec<Field>],
    skipped: &mut Vec<Field>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Call>> {
    let (mut calls, mut places): (Vec<Vec<Call>>, Vec<Option<i32>>) = Default::default();
    for (index, fields) in lines.iter().enumerate() {
        let (place, line) = match (numbered(fields), headed(fields).filter(|_| index == 0)) {
            (Some((place, call)), _) => (Some(place), vec![call]),
            (None, Some((heading, line))) => {
                skipped.push(heading);
                (None, line)
            }
            (None, None) => (None, untimed(fields)),
        };
        places.push(place);
        calls.push(line);
    }
    if places.iter().any(Option::is_some) {
        if let Some(index) = places.iter().position(Option::is_none) {
            bail!("the calls are numbered, and line {} is not", lines[index][0].line);
        }
        return in_order(places.into_iter().flatten().zip(calls.into_iter().flatten()).collect());
    }

    let pairs: Option<Vec<i32>> = calls
        .iter()
        .map(|line| {
            line.first()
                .filter(|first| line.len() == 2 && first.letter.is_none())?
                .number
                .clone()
                .ok()
        })
        .collect();
    let Some(places) = pairs.filter(|places| look_like_a_count(places)) else {
        return Ok(calls.into_iter().flatten().collect());
    };
    warnings.push("the first number of each line was taken to count the calls".to_owned());
    in_order(places.into_iter().zip(calls.into_iter().filter_map(|mut line| line.pop())).collect())
}

/// Whether numbers count up or down, perhaps with a few left out.
fn look_like_a_count(places: &[i32]) -> bool {
    let mut rising = places.to_vec();
    rising.sort_unstable();
    let is_dense = rising.len() > 2 && rising.is_sorted_by(|a, b| b.abs_diff(*a) <= 2);
    rising.len() > 1 && (is_dense || counts(rising.into_iter().map(Some)))
}

fn is_title(fields: &[Field]) -> bool {
    let calls = calls_in(fields);
    let numbers = calls.iter().filter(|call| call.number.is_ok()).count();
    calls.first().is_some_and(|call| call.number.is_err())
        && 2 * numbers <= calls.len()
        && starts_with_word(&joined(fields))
        && numbered(fields).is_none()
        && headed(fields).is_none()
}

/// Whether text starts with neither a call nor a mistyped one, such as `B7x`.
fn starts_with_word(text: &str) -> bool {
    let rest = lettered(unwrapped(text)).map_or(unwrapped(text), |(_, rest)| rest);
    rest.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
}

fn names_calls(label: &str) -> bool {
    COLUMNS.iter().any(|word| label.to_lowercase().contains(word))
}

/// The place and the call of `3. B7`, `3) B7` or `Call 3: B7`.
fn numbered(fields: &[Field]) -> Option<(i32, Call)> {
    let text = joined(fields);
    let (label, rest) =
        labelled(&text).or_else(|| text.split_once(". ")).or_else(|| text.split_once(") "))?;
    let [call] = calls_in(&[Field::new(fields[0].line, rest)]).try_into().ok()?;
    let [place] = digit_runs(label).collect::<Vec<_>>()[..] else { return None };
    (names_calls(label) || whole(label).is_some()).then_some((place.parse().ok()?, call))
}

/// The heading and the calls of `Friday: 7 22 41`.
fn headed(fields: &[Field]) -> Option<(Field, Vec<Call>)> {
    let (text, line) = (joined(fields), fields[0].line);
    let (label, rest) = labelled(&text)?;
    let calls = calls_in(&[Field::new(line, rest)]);
    let is_list = calls.iter().filter(|call| call.number.is_ok()).count() > 2;
    (starts_with_word(label) && (names_calls(label) || is_list))
        .then(|| (Field::label(line, label), calls))
}

/// A line's calls, without the time of day that a log puts before one.
fn untimed(fields: &[Field]) -> Vec<Call> {
    let text = joined(fields);
    let is_time = |word: &str| {
        word.contains(':')
            && word.split(':').all(|part| part.len() == 2 && part.parse::<u8>().is_ok())
    };
    let after_time = text.split_once(' ').filter(|(first, _)| is_time(unwrapped(first)));
    let calls = after_time.map(|(_, rest)| calls_in(&[Field::new(fields[0].line, rest)]));
    calls.filter(|calls| calls.len() == 1).unwrap_or_else(|| calls_in(fields))
}
