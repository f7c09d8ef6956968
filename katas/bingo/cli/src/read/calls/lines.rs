//! Calls in lines of text, which may have titles, labels and numbering.

use anyhow::{Context, Result, anyhow, bail, ensure};
use kata_console::words::first_few;

use super::call::{COLUMNS, Call, Listed, calls_in, counts_up, in_order};
use super::{columns, times};
use crate::read::cells::field::{
    Field, digit_runs, joined, shortened, split_label, split_letter, whole_number, without_marks,
    words,
};
use crate::read::cells::piece::Piece;
use crate::read::cells::table;
use crate::read::limits::LISTED;

pub fn read(
    text: &str,
    is_file: bool,
    are_numbered: Option<bool>,
    warnings: &mut Vec<String>,
) -> Result<Listed> {
    let mut lines = Vec::new();
    let mut skipped = Vec::new();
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
    let mut headings: Vec<Field> =
        titles.iter().map(|title| Field::label(title[0].line, &joined(title))).collect();

    headings.iter().chain(&skipped).try_for_each(refuse_newest_first)?;

    let is_header = |header: &&Vec<Field>| {
        header.len() > 1 && !lines.is_empty() && lines.iter().all(|line| line.len() <= header.len())
    };
    let listed = match titles.last().filter(is_header) {
        Some(header) => columns::read(header, lines)?.into(),
        None => listed(lines, are_numbered, &mut headings)?,
    };
    headings.iter().try_for_each(refuse_call_in_title)?;
    skipped.append(&mut headings);
    skipped.retain(|text| digit_runs(&text.text).next().is_some());
    if let Some(Field { line, text, .. }) = skipped.first() {
        ensure!(
            !listed.calls.is_empty(),
            "line {line} is not a list of calls: {}",
            shortened(text)
        );
    }
    warnings.extend(first_few(&skipped, LISTED, "skipped line", |Field { line, text, .. }| {
        format!("line {line} has text that was not taken for calls: {}", shortened(text))
    }));
    Ok(listed)
}

fn refuse_newest_first(title: &Field) -> Result<()> {
    let text = title.text.to_lowercase();
    ensure!(
        !["newest first", "latest first", "recent first"].iter().any(|words| text.contains(words)),
        "line {} says that the newest call comes first; list the calls from first to last, without that line",
        title.line
    );
    Ok(())
}

/// A number in a title may be anything, but `B7` and `first ball 7` are likely to be calls.
fn refuse_call_in_title(title: &Field) -> Result<()> {
    let is_call = |word: &&str| {
        split_letter(without_marks(word)).is_some()
            && Field::new(title.line, word).number().is_some()
    };
    let words: Vec<&str> = words(&title.text).collect();
    let is_named = |pair: &&[&str]| {
        ["call", "ball"].iter().any(|name| pair[0].eq_ignore_ascii_case(name))
            && whole_number(pair[1]).is_some()
    };
    let named_call = words.windows(2).find(is_named).map(|pair| pair[1]);
    match words.iter().copied().find(is_call).or(named_call) {
        Some(call) => bail!(
            "line {} has the call {call} in a title; put it among the calls, or start the line with \"# \"",
            title.line
        ),
        None => Ok(()),
    }
}

fn listed(
    lines: &[Vec<Field>],
    are_numbered: Option<bool>,
    headings: &mut Vec<Field>,
) -> Result<Listed> {
    let mut calls = Vec::new();
    let mut places = Vec::new();
    for (index, fields) in lines.iter().enumerate() {
        let (place, line) = match (numbered(fields), split_heading(fields).filter(|_| index == 0)) {
            (Some((place, call)), _) => (Some(place), vec![call]),
            (None, Some((heading, line))) => {
                headings.push(heading);
                (None, line)
            }
            (None, None) => (None, without_time(fields)),
        };
        places.push(place);
        calls.push(line);
    }
    if places.iter().any(Option::is_some) {
        if let Some(index) = places.iter().position(Option::is_none) {
            bail!("the calls are numbered, and line {} is not", lines[index][0].line);
        }
        let numbered = places.into_iter().flatten().zip(calls.into_iter().flatten());
        return Ok(in_order(numbered.collect())?.into());
    }
    let counted_side = (0..2).find(|&side| {
        let places: Option<Vec<i32>> = calls.iter().map(|pair| place(pair, side)).collect();
        places.is_some_and(|places| look_like_a_count(&places))
    });
    if !are_numbered.unwrap_or(counted_side.is_some()) {
        times::must_rise(lines.iter().map(|fields| &fields[0]))?;
        return Ok(calls.concat().into());
    }

    let side = counted_side.unwrap_or(0);
    let mut numbered = Vec::new();
    for (pair, fields) in calls.iter().zip(lines) {
        let place = place(pair, side).with_context(|| {
            format!("line {} is not a call's place and its ball", fields[0].line)
        })?;
        numbered.push((place, pair[1 - side].clone()));
    }
    let all = calls.concat();
    let is_guess = are_numbered.is_none() && all.iter().all(|call| call.letter.is_none());
    let advice = if is_guess { "; if every number is a ball, add --numbered-calls no" } else { "" };
    let calls = in_order(numbered).map_err(|error| anyhow!("{error}{advice}"))?;
    Ok(Listed { calls, unnumbered: is_guess.then_some(all) })
}

/// The number on one side of a line of two, if it could be the other one's place among the calls.
fn place(line: &[Call], side: usize) -> Option<i32> {
    line.get(side).filter(|call| line.len() == 2 && call.letter.is_none())?.number.clone().ok()
}

/// Whether numbers count up or down, perhaps with a few left out.
fn look_like_a_count(places: &[i32]) -> bool {
    let mut rising = places.to_vec();
    rising.sort_unstable();
    let is_dense = rising.len() > 2 && rising.is_sorted_by(|a, b| b.abs_diff(*a) <= 2);
    rising.len() > 1 && (is_dense || counts_up(rising.into_iter().map(Some)))
}

fn is_title(fields: &[Field]) -> bool {
    let calls = calls_in(fields);
    let numbers = calls.iter().filter(|call| call.number.is_ok()).count();
    calls.first().is_some_and(|call| call.number.is_err())
        && 2 * numbers <= calls.len()
        && starts_with_word(&joined(fields))
        && numbered(fields).is_none()
        && split_heading(fields).is_none()
}

/// Whether text starts with neither a call nor a mistyped one, such as `B7x`.
fn starts_with_word(text: &str) -> bool {
    let rest = split_letter(without_marks(text)).map_or(without_marks(text), |(_, rest)| rest);
    rest.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_alphabetic)
}

fn names_calls(label: &str) -> bool {
    COLUMNS.iter().any(|word| label.to_lowercase().contains(word))
}

/// The place and the call of `3. B7`, `3) B7` or `Call 3: B7`.
fn numbered(fields: &[Field]) -> Option<(i32, Call)> {
    let text = joined(fields);
    let (label, rest) =
        split_label(&text).or_else(|| text.split_once(". ")).or_else(|| text.split_once(") "))?;
    let [call] = calls_in(&[Field::new(fields[0].line, rest)]).try_into().ok()?;
    let [place] = digit_runs(label).collect::<Vec<_>>()[..] else { return None };
    (names_calls(label) || whole_number(label).is_some()).then_some((place.parse().ok()?, call))
}

/// The heading and the calls of `Friday: 7 22 41`.
fn split_heading(fields: &[Field]) -> Option<(Field, Vec<Call>)> {
    let text = joined(fields);
    let line = fields[0].line;
    let (label, rest) = split_label(&text)?;
    let calls = calls_in(&[Field::new(line, rest)]);
    let is_list = calls.iter().filter(|call| call.number.is_ok()).count() > 2;
    (starts_with_word(label) && (names_calls(label) || is_list))
        .then(|| (Field::label(line, label), calls))
}

/// A line's calls, without the time of day that a log puts before one.
fn without_time(fields: &[Field]) -> Vec<Call> {
    let text = joined(fields);
    let is_time = |word: &str| {
        word.contains(':')
            && word.split(':').all(|part| part.len() == 2 && part.parse::<u8>().is_ok())
    };
    let after_time = text.split_once(' ').filter(|(first, _)| is_time(without_marks(first)));
    let calls = after_time.map(|(_, rest)| calls_in(&[Field::new(fields[0].line, rest)]));
    calls.filter(|calls| calls.len() == 1).unwrap_or_else(|| calls_in(fields))
}
