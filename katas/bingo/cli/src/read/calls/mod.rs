//! Calls, as they are typed, listed or logged.

mod call;
mod columns;
mod lines;
mod times;

use anyhow::{Result, ensure};
use bingo::{CallError, Draw, Variant};
use kata_console::words::first_few;

use self::call::{Call, Listed, calls_in};
use super::cells::json;
use super::layouts::grid::holds;
use super::limits::LISTED;
use crate::grid::LETTERS;

pub struct Calls {
    pub draw: Draw,
    pub warnings: Vec<String>,
    /// The draw if every number is a call. It is set only if the reader guessed that some numbers
    /// were the calls' numbering.
    pub unnumbered: Option<Draw>,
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
    let listed = if let Some(json) = json::plain(text) {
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
    let mut draw = Draw::empty(variant);
    let mut faults = Vec::new();
    // A bad call is left out of the draw, so keep each good call's position in the text.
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
            Some(letter) if !holds(variant, column, number) => {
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
