//! A night on the terminal.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use bingo_night::{Check, Done, Event, Night, PrizeStatus, State, Status};
use kata_console::output::{Format, exit_code, print, write_json};
use kata_console::terminal::{BAD, GOOD, HEADING, QUIET, VerdictOutput, one_line, paragraph, warn};
use kata_console::words::{counted, grouped};
use serde_json::{Value, json};

use crate::grid;

pub fn status(state: &State, format: Format) -> Result<()> {
    let status = state.status()?;
    print(|out| match format {
        Format::Json => write_json(out, &status),
        Format::Text => write_status(out, state, &status),
    })
}

pub fn look(state: &State, id: &str, format: Format) -> Result<()> {
    let check = state.check(id, None)?;
    print(|out| match format {
        Format::Json => write_json(out, &check),
        Format::Text => write_check(out, state, &check),
    })
}

pub fn log(night: &Night, format: Format) -> Result<()> {
    let state = night.state();
    print(|out| match format {
        Format::Json => write_json(out, &json!({ "events": state.record().collect::<Vec<_>>() })),
        Format::Text => state.record().try_for_each(|entry| {
            let at = one_line(&format!("{:.19}", entry.at.replace('T', " ")));
            let what = one_line(&state.describe(entry));
            writeln!(out, "{QUIET}{at}  game {}{QUIET:#}  {what}", entry.game)
        }),
    })
}

/// Says what came of an action. The status is 1 for a claim that was refused.
pub fn done(night: &Night, done: &Done, format: Format) -> Result<ExitCode> {
    let state = night.state();
    let mut out = VerdictOutput::default();
    let transcript = done.ended().and_then(|game| {
        let failed =
            |error| warn(&format!("{error:#}; `bingo game transcript` can write it elsewhere"));
        night.export(game).map_err(failed).ok().map(|path| path.display().to_string())
    });
    match format {
        Format::Json => write_json(&mut out, &as_json(state, done, transcript.as_deref())?)?,
        Format::Text => write_done(&mut out, state, done, transcript.as_deref())?,
    }
    out.flush()?;
    Ok(exit_code(done.check.as_ref().is_none_or(|check| check.good)))
}

/// An action's result as JSON: the fields that all actions have, and those of this action.
fn as_json(state: &State, done: &Done, transcript: Option<&str>) -> Result<Value> {
    let status = state.status()?;
    let mut json = serde_json::to_value(&done.check)?;
    for entry in &done.events {
        match &entry.event {
            Event::Drawn { number } | Event::Typed { number } => {
                json = json!({ "number": number, "call": status.calls.len(), "word": status.words.word(*number), "nickname": status.nickname })
            }
            Event::Ended { closing } => {
                json = json!({ "closing": closing, "transcript": transcript })
            }
            _ => {}
        }
    }
    if let Some(selection) = &done.to_print {
        json["to_print"] = json!(selection);
    }
    json["events"] = json!(done.events);
    json["said"] = json!(done.said);
    json["status"] = json!(status);
    Ok(json)
}

fn write_done(
    out: &mut dyn Write,
    state: &State,
    done: &Done,
    transcript: Option<&str>,
) -> Result<()> {
    let status = state.status()?;
    for (entry, said) in done.events.iter().zip(&done.said) {
        match (&entry.event, &done.check) {
            (Event::Drawn { number } | Event::Typed { number }, _) => {
                let nickname =
                    status.nickname.as_ref().map(|name| format!("  {name}")).unwrap_or_default();
                let ball = one_line(&(state.books().called(*number) + &nickname));
                let near = if status.one_away > 0 {
                    format!("; {} one away", counted(status.one_away, "card"))
                } else {
                    String::new()
                };
                writeln!(
                    out,
                    "{HEADING}{ball}{HEADING:#}  {QUIET}(call {}{near}){QUIET:#}",
                    status.calls.len()
                )?;
            }
            (Event::Awarded { prize, .. }, Some(check)) => {
                if check.good_for.first() == Some(prize) {
                    write_check(out, state, check)?;
                    writeln!(out)?;
                }
                writeln!(out, "Prize {}", prize_line(*prize, &status.prizes[prize - 1]))?;
                if check.good_for.last() == Some(prize) {
                    writeln!(out, "Others can share it until you close it or call the next ball.")?;
                }
            }
            (Event::Backdated { prize, .. }, _) => {
                writeln!(out, "{}", one_line(said))?;
                writeln!(out, "Prize {}", prize_line(*prize, &status.prizes[prize - 1]))?;
            }
            (_, Some(check)) => {
                write_check(out, state, check)?;
                if check.reason == Some("already-won") {
                    writeln!(out, "This claim is refused: a card wins each prize once.")?;
                }
            }
            (Event::Ended { closing }, _) => {
                writeln!(out, "{said}")?;
                write_prizes(out, &state.prizes(entry.game - 1), &[])?;
                writeln!(out, "Closing hash\n  {}", one_line(closing))?;
                transcript
                    .iter()
                    .try_for_each(|path| writeln!(out, "Transcript\n  {}", one_line(path)))?;
            }
            (Event::BooksAdded { commitment, .. } | Event::GameAdded { commitment, .. }, _) => {
                writeln!(out, "{}\nCommitment to the addition\n  {commitment}", one_line(said))?;
            }
            (Event::Started, _) => {
                if done.events.len() > 1 {
                    writeln!(out)?;
                }
                write_status(out, state, &status)?;
            }
            _ => writeln!(out, "{}", one_line(said))?,
        }
    }
    Ok(done.said[done.events.len()..]
        .iter()
        .try_for_each(|note| writeln!(out, "{}", one_line(note)))?)
}

fn write_status(out: &mut dyn Write, state: &State, status: &Status) -> io::Result<()> {
    let label = one_line(&status.label);
    writeln!(
        out,
        "{HEADING}{label}{HEADING:#} ({} of {}, deck {}, claims {})",
        status.game, status.games, status.deck, status.rule
    )?;
    write_prizes(out, &status.prizes, &status.open_prizes)?;
    write!(out, "{} in play", counted(status.in_play, "card"))?;
    if status.one_away > 0 {
        write!(out, ", {} one away", grouped(status.one_away))?;
    }
    if status.calls.is_empty() {
        writeln!(out, "; no ball has been called")?;
    } else {
        let calls: Vec<String> =
            status.calls.iter().map(|&number| one_line(&state.books().called(number))).collect();
        let gap = if status.words.is_empty() { " " } else { "; " };
        writeln!(out, "; {}\n{}", counted(calls.len(), "call"), paragraph(&calls.join(gap), "  "))?;
    }
    if !status.skipped.is_empty() {
        let runs = status.skipped.chunk_by(|a, b| a + 1 == *b);
        let runs: Vec<String> =
            runs.map(|run| format!("{} to {}", run[0], run[run.len() - 1])).collect();
        writeln!(out, "Not called in this game: {}", runs.join(", "))?;
    }
    writeln!(out, "Commitment\n  {}", one_line(&status.commitment))?;
    status
        .addition
        .iter()
        .try_for_each(|hash| writeln!(out, "With the added cards\n  {}", one_line(hash)))?;
    status.phrase.iter().try_for_each(|phrase| writeln!(out, "Phrase\n  {}", one_line(phrase)))?;
    status.closing.iter().try_for_each(|hash| {
        writeln!(out, "The game has ended. Closing hash\n  {}", one_line(hash))
    })
}

pub fn write_prizes(out: &mut dyn Write, prizes: &[PrizeStatus], open: &[usize]) -> io::Result<()> {
    (1..).zip(prizes).try_for_each(|(number, prize)| {
        let now = if open.contains(&number) { "  <- open" } else { "" };
        writeln!(out, "  {}{GOOD}{now}{GOOD:#}", prize_line(number, prize))
    })
}

pub fn prize_line(number: usize, prize: &PrizeStatus) -> String {
    let outcome = prize.outcome.as_ref().map(|outcome| format!(": {outcome}")).unwrap_or_default();
    one_line(&format!("{number}. {}{outcome}", prize.title))
}

fn write_check(out: &mut dyn Write, state: &State, check: &Check) -> io::Result<()> {
    writeln!(out, "No. {}, deck {}", one_line(&check.id), check.deck)?;
    let words = &state.books().words;
    let lines = if words.is_empty() {
        grid::card(&check.card, state.draw(), &check.shapes)
    } else {
        grid::words(&check.card, words, state.draw())
    };
    writeln!(out, "{}\n", lines.join("\n"))?;
    let style = if check.good { GOOD.bold() } else { BAD };
    writeln!(out, "{style}{}{style:#}", one_line(&check.verdict))?;
    check.note.iter().try_for_each(|note| writeln!(out, "{note}"))
}
