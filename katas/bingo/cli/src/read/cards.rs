//! A file of cards: all of them, or everything that is wrong.

use std::collections::HashMap;
use std::fmt::Write;
use std::hash::Hash;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bingo::{Card, Variant};
use kata_console::files;
use kata_console::terminal::{one_line, warn};
use kata_console::words::{counted, grouped};

use super::blocks::{Findings, Found, Gatherer};
use super::choice::{Reading, choose};
use super::field::shortened;
use super::warnings::first_few;
use super::{Piece, json, names, table};
use crate::kind::Kind;

/// How many pieces of a file decide how it is read.
const SAMPLE: usize = 600;

/// A million cards as indented JSON take about half of this.
const MEGABYTES: u64 = 1000;

pub struct Cards {
    pub kind: Kind,
    pub entries: Vec<Entry>,
    pub warnings: Vec<String>,
}

/// A card, as a file gave it.
pub struct Entry {
    pub id: String,
    pub line: usize,
    pub card: Card,
    /// If not, the file had only the card's numbers, and its layout is made up.
    pub has_rows: bool,
}

impl Entry {
    /// What to call the card in a sentence.
    pub fn name(&self) -> String {
        names::name(&self.id)
    }
}

/// Reads a file, and tells the user of anything doubtful in it.
pub fn card_file(path: &Path, told: Option<Kind>) -> Result<Cards> {
    let file = cards(&files::text(path, MEGABYTES)?, &files::name(path), told)?;
    file.warnings.iter().for_each(|warning| warn(warning));
    Ok(file)
}

/// Reads the text of the file called `name`, as the variant that it was `told` or the one that fits.
pub fn cards(text: &str, name: &str, told: Option<Kind>) -> Result<Cards> {
    let json = json::strict(text);
    let each_piece = |take: &mut dyn FnMut(Piece) -> Result<()>| match &json {
        Some(json) => json::read(json, take),
        None => table::read(text, take),
    };
    let told = match json
        .as_deref()
        .map(json::dealt_for)
        .transpose()
        .with_context(|| format!("cannot read {name}"))?
        .flatten()
    {
        Some(dealt) if told.is_none() => {
            Some(Kind::built_in().find(|kind| kind.name == dealt).with_context(|| {
                format!("{name} was dealt for the variant {dealt:?}; give its file with --variant")
            })?)
        }
        _ => told,
    };
    let mut sample = Vec::new();
    // A full sample stops the reading as an error would.
    let sampled = each_piece(&mut |piece| {
        sample.push(piece);
        ensure!(sample.len() < SAMPLE);
        Ok(())
    });
    if sample.len() < SAMPLE {
        sampled.with_context(|| format!("cannot read {name}"))?;
    }
    let reading = choose(&sample, name, told)?;

    let mut gatherer = Gatherer::new(&reading.kind.variant, reading.margin);
    each_piece(&mut |piece| {
        gatherer.take(piece);
        gatherer.check_limits()
    })
    .with_context(|| format!("cannot read {name}"))?;
    let mut findings = gatherer.finish();
    if json.is_none() && may_be_abreast(text, &findings, &reading.kind.variant) {
        findings.doubts.push("each line was read as one card; if the cards stand side by side, put each under the last".to_owned());
    }
    conclude(findings, name, reading)
}

/// Three cards of three rows, side by side, are also three cards of one line. Wide gaps hint at it.
fn may_be_abreast(text: &str, findings: &Findings, variant: &Variant) -> bool {
    let has_gaps = |found: &Found| {
        text.lines().nth(found.line - 1).is_some_and(|line| line.trim().contains("  "))
    };
    variant.numbers() == variant.rows() * variant.columns()
        && variant.rows() > 1
        && findings.cards.len().is_multiple_of(variant.rows())
        && findings.cards.iter().all(|found| found.is_one_line && found.label.is_none())
        && findings.cards.first().is_some_and(has_gaps)
}

fn conclude(mut findings: Findings, name: &str, reading: Reading) -> Result<Cards> {
    ensure!(!findings.cards.is_empty(), "{name} has no cards");
    let ids = names::ids(&mut findings);
    refuse_faults(&findings, &ids, name, &reading)?;

    findings.skipped.sort_by_key(|text| text.line);
    let mut warnings = first_few(findings.skipped.iter(), "skipped line", |text| {
        format!("line {} is not a card, and was skipped: {}", text.line, shortened(&text.text))
    });
    warnings.extend(
        findings.spaced.map(|line| format!("the card on line {line} was read across a blank line")),
    );
    warnings.append(&mut findings.doubts);
    if findings.cards.iter().all(|found| found.verdict.is_sorted) {
        warnings.push("each card's numbers are in rising order; if they were sorted, only a full house can be checked truly".to_owned());
    }

    let entries = findings.cards.into_iter().zip(ids).filter_map(|(found, id)| {
        Some(Entry {
            id,
            line: found.line,
            has_rows: found.verdict.has_rows,
            card: found.verdict.card.ok()?,
        })
    });
    let entries: Vec<Entry> = entries.collect();
    let place = |entry: &Entry| format!("{} (line {})", entry.name(), entry.line);
    warnings.extend(first_few(repeats(&entries, numbers), "repeated card", |(again, first)| {
        format!("{} has the same numbers as {}", place(again), place(first))
    }));
    let same_ids = repeats(&entries, |entry| &entry.id);
    warnings.extend(first_few(same_ids, "repeated id", |(again, first)| {
        format!("line {} has the same id as line {}: {}", again.line, first.line, again.id)
    }));
    let warnings =
        warnings.iter().map(|warning| format!("{name}: {}", one_line(warning))).collect();
    Ok(Cards { kind: reading.kind, entries, warnings })
}

fn refuse_faults(findings: &Findings, ids: &[String], name: &str, reading: &Reading) -> Result<()> {
    let (mut list, mut count) = (String::new(), 0);
    for (found, id) in findings.cards.iter().zip(ids) {
        let Err(faults) = &found.verdict.card else { continue };
        count += 1;
        write!(
            list,
            "\n  line {}, {}: {}",
            faults[0].line,
            one_line(&names::name(&shortened(id))),
            faults[0].text
        )?;
        for fault in &faults[1..] {
            let place = if fault.line == faults[0].line {
                String::new()
            } else {
                format!(" (line {})", fault.line)
            };
            write!(list, "; {}{place}", fault.text)?;
        }
    }
    if count == 0 {
        return Ok(());
    }
    let doubt = reading
        .doubt
        .as_ref()
        .filter(|_| count == ids.len())
        .map(|doubt| format!("\n{doubt}"))
        .unwrap_or_default();
    bail!(
        "{name} has {}, of {} read as {}{list}{doubt}",
        counted(count, "faulty card"),
        grouped(ids.len()),
        reading.kind.name
    )
}

/// A bit for each number on the card.
fn numbers(entry: &Entry) -> [u64; 4] {
    let mut set = [0; 4];
    for ball in entry.card.rows().flatten().flatten() {
        set[usize::from(ball.number() / 64)] |= 1 << (ball.number() % 64);
    }
    set
}

/// Each entry whose key an earlier one has, with the first that has it.
fn repeats<'a, Key: Eq + Hash>(
    entries: &'a [Entry],
    key: impl Fn(&'a Entry) -> Key,
) -> impl Iterator<Item = (&'a Entry, &'a Entry)> {
    let mut firsts: HashMap<Key, &Entry> = HashMap::with_capacity(entries.len());
    entries.iter().filter_map(move |entry| {
        let first = *firsts.entry(key(entry)).or_insert(entry);
        (!std::ptr::eq(first, entry)).then_some((entry, first))
    })
}
