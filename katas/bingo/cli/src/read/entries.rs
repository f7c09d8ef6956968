//! The cards of a file with their ids, or the list of their faults.

use std::collections::HashMap;
use std::hash::Hash;

use anyhow::{Result, bail, ensure};
use bingo::Card;
use kata_console::terminal::one_line;
use kata_console::words::{counted, first_few, grouped, shortened};

use super::cells::field::Field;
use super::choice::Reading;
use super::layouts::contents::Contents;
use super::layouts::fault::Fault;
use super::limits::LISTED;
use super::names;
use super::settings::Side;

/// A card, as a file gave it.
pub struct Entry {
    pub id: String,
    pub line: usize,
    pub card: Card,
    /// Whether the file gave the card's rows. If not, it gave only the numbers, and the layout is
    /// invented.
    pub has_rows: bool,
}

impl Entry {
    /// What to call the card in a sentence.
    pub fn name(&self) -> String {
        names::name(&self.id)
    }
}

/// The cards of the file called `name`, if none is faulty, and the text that was skipped.
pub fn entries(
    mut contents: Contents,
    name: &str,
    reading: &Reading,
    side: Option<Side>,
) -> Result<(Vec<Entry>, Vec<Field>)> {
    ensure!(!contents.cards.is_empty(), "{name} has no cards");
    let side = side.or_else(|| names::side(&contents).ok()).unwrap_or(Side::Above);
    names::label_cards(&mut contents, side);
    // Cards that stand side by side were gathered from top to bottom.
    contents.cards.sort_by_key(|found| found.line);
    contents.skipped.sort_by_key(|text| text.line);
    let ids: Vec<String> = (1_usize..)
        .zip(&mut contents.cards)
        .map(|(place, found)| found.label.take().unwrap_or_else(|| place.to_string()))
        .collect();
    refuse_faults(&contents, &ids, name, reading)?;

    let entries = contents.cards.into_iter().zip(ids).filter_map(|(found, id)| {
        let has_rows = found.candidate.has_rows;
        Some(Entry { id, line: found.line, has_rows, card: found.candidate.card.ok()? })
    });
    Ok((entries.collect(), contents.skipped))
}

/// Warnings of skipped text, and of cards with the same numbers or the same id.
pub fn warnings(entries: &[Entry], skipped: &[Field], name: &str) -> Vec<String> {
    let mut warnings = first_few(skipped, LISTED, "skipped line", |text| {
        format!("line {} is not a card, and was skipped: {}", text.line, shortened(&text.text))
    });
    let place = |entry: &Entry| format!("{} (line {})", entry.name(), entry.line);
    let same_numbers = repeats(entries, |entry| number_set(&entry.card));
    warnings.extend(first_few(same_numbers, LISTED, "repeated card", |(again, first)| {
        format!("{} has the same numbers as {}", place(again), place(first))
    }));
    let same_ids = repeats(entries, |entry| &entry.id);
    warnings.extend(first_few(same_ids, LISTED, "repeated id", |(again, first)| {
        if again.line == first.line {
            return format!("line {} has two cards with the same id: {}", again.line, again.id);
        }
        format!("line {} has the same id as line {}: {}", again.line, first.line, again.id)
    }));
    warnings.iter().map(|warning| format!("{name}: {}", one_line(warning))).collect()
}

/// The first id that two cards share.
pub fn repeated_id(entries: &[Entry]) -> Option<&str> {
    let (again, _) = repeats(entries, |entry| &entry.id).next()?;
    Some(&again.id)
}

fn refuse_faults(contents: &Contents, ids: &[String], name: &str, reading: &Reading) -> Result<()> {
    let faulty = contents.cards.iter().zip(ids);
    let faulty = faulty.filter_map(|(found, id)| Some((id, found.candidate.card.as_ref().err()?)));
    let count = faulty.clone().count();
    if count == 0 {
        return Ok(());
    }
    let list = first_few(faulty, LISTED, "faulty card", |(id, faults)| describe(id, faults));
    let hint = reading.hint.as_ref().map(|hint| format!("\n{hint}")).unwrap_or_default();
    bail!(
        "{name} has {}, of {} read as {}\n  {}{hint}",
        counted(count, "faulty card"),
        grouped(ids.len()),
        reading.named_variant.name,
        list.join("\n  ")
    )
}

/// A card's faults, on one line.
fn describe(id: &str, faults: &[Fault]) -> String {
    let line = faults[0].line;
    let texts = first_few(faults, LISTED, "fault", |fault| {
        if fault.line == line {
            fault.text.clone()
        } else {
            format!("{} (line {})", fault.text, fault.line)
        }
    });
    format!("line {line}, {}: {}", one_line(&names::name(&shortened(id))), texts.join("; "))
}

/// A bit for each number on the card.
fn number_set(card: &Card) -> [u64; 4] {
    let mut set = [0; 4];
    for ball in card.rows().flatten().flatten() {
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
