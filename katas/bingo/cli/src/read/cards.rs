//! A file of cards: all of them, or everything that is wrong.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bingo::{Card, Draw, Pattern};
use kata_console::files;
use kata_console::terminal::{one_line, warn};
use kata_console::words::{counted, first_few, grouped};

use super::blocks::{Findings, gather};
use super::choice::{Reading, choose};
use super::doubts::{self, Doubt};
use super::fault::Fault;
use super::field::shortened;
use super::settings::{IdColumn, Layout, Settings, Side};
use super::{LISTED, Piece, json, names, table};
use crate::kind::Kind;

/// How many pieces of a file decide how it is read.
const SAMPLE: usize = 600;

/// A million cards as indented JSON take about half of this.
const MEGABYTES: u64 = 1000;

pub struct Cards {
    pub kind: Kind,
    pub entries: Vec<Entry>,
    pub warnings: Vec<String>,
    name: String,
    doubts: Vec<Doubt>,
}

impl Cards {
    /// Refuses the file if another way to read it gives another result for one of the patterns:
    /// after these calls, or else after any. If not, tells the user of the warnings.
    pub fn accept(&self, patterns: &[Pattern], draw: Option<&Draw>) -> Result<()> {
        for doubt in &self.doubts {
            ensure!(
                !patterns.iter().any(|pattern| doubt.matters(&self.entries, pattern, draw)),
                "{} can be read in two ways, which give different results: {}",
                self.name,
                doubt.advice
            );
        }
        self.warnings.iter().for_each(|warning| warn(warning));
        Ok(())
    }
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

pub fn card_file(path: &Path, told: Option<Kind>, settings: Settings) -> Result<Cards> {
    cards(&files::text(path, MEGABYTES)?, &files::name(path), told, settings)
}

/// Reads the text of the file called `name`, as the variant that it was `told` or the one that fits.
pub fn cards(text: &str, name: &str, told: Option<Kind>, mut settings: Settings) -> Result<Cards> {
    let json = json::strict(text);
    let told_variant = told.as_ref().map(|kind| kind.variant.clone());
    let each_piece = |ids: Option<IdColumn>, take: &mut dyn FnMut(Piece) -> Result<()>| match &json
    {
        Some(json) => json::read(json, ids.unwrap_or_default(), take),
        None => table::read_cards(text, told_variant.as_ref(), take),
    };
    ensure!(
        json.is_none() || settings.layout != Some(Layout::SideBySide),
        "{name} is JSON, where cards do not stand side by side; leave out --layout"
    );
    let dealt = json.as_deref().map_or(Ok(None), json::dealt_for);
    let dealt = dealt.with_context(|| format!("cannot read {name}"))?;
    if dealt.is_some() {
        settings.layout = Some(Layout::Rows);
    }
    let told = match dealt {
        Some(dealt) if told.is_none() => {
            Some(Kind::built_in().find(|kind| kind.name == dealt).with_context(|| {
                format!("{name} was dealt for the variant {dealt:?}; give its file with --variant")
            })?)
        }
        _ => told,
    };
    let mut sample = Vec::new();
    // A full sample stops the reading as an error would.
    let sampled = each_piece(settings.ids, &mut |piece| {
        sample.push(piece);
        ensure!(sample.len() < SAMPLE);
        Ok(())
    });
    if sample.len() < SAMPLE {
        sampled.with_context(|| format!("cannot read {name}"))?;
    }
    let reading = choose(&sample, name, told, settings.layout)?;
    let variant = &reading.kind.variant;
    let find = |settings: Settings| {
        gather(&|take| each_piece(settings.ids, take), variant, reading.margin, settings)
            .with_context(|| format!("cannot read {name}"))
    };

    let findings = find(settings)?;
    let others = doubts::other_settings(&findings, variant, settings, json.is_some());
    let sorted = doubts::sorted(&findings, variant).filter(|_| settings.layout.is_none());
    let mut cards = conclude(findings, name, &reading, settings.names)?;
    for (other, advice) in others {
        // A reading that gives a faulty card is not the one that was meant.
        if let Ok(other) =
            find(other).and_then(|found| conclude(found, name, &reading, other.names))
        {
            cards.doubts.push(Doubt { advice, other: Some(other.entries) });
        }
    }
    cards.doubts.extend(sorted);

    let first_repeat =
        |cards: &Cards| Some(repeats(&cards.entries, |entry| &entry.id).next()?.0.id.clone());
    if settings.ids.is_none()
        && let Some(id) = first_repeat(&cards)
        && let Ok(found) = find(Settings { ids: Some(IdColumn::RowKey), ..settings })
        && let Ok(other) = conclude(found, name, &reading, settings.names)
        && first_repeat(&other).is_none()
    {
        let advice = format!(
            "several cards have the number {}, and each has a key of its own; say which is the id with --ids printed or --ids row-key",
            one_line(&shortened(&id))
        );
        cards.doubts.push(Doubt { advice, other: Some(other.entries) });
    }
    Ok(cards)
}

fn conclude(
    mut findings: Findings,
    name: &str,
    reading: &Reading,
    side: Option<Side>,
) -> Result<Cards> {
    ensure!(!findings.cards.is_empty(), "{name} has no cards");
    let side = side.or_else(|| names::side(&findings).ok()).unwrap_or(Side::Above);
    names::label_cards(&mut findings, side);
    // Cards that stand side by side were gathered from top to bottom.
    findings.cards.sort_by_key(|found| found.line);
    let ids: Vec<String> = (1_usize..)
        .zip(&mut findings.cards)
        .map(|(place, found)| found.label.take().unwrap_or_else(|| place.to_string()))
        .collect();
    refuse_faults(&findings, &ids, name, reading)?;

    findings.skipped.sort_by_key(|text| text.line);
    let mut warnings = first_few(&findings.skipped, LISTED, "skipped line", |text| {
        format!("line {} is not a card, and was skipped: {}", text.line, shortened(&text.text))
    });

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
    warnings.extend(first_few(
        repeats(&entries, numbers),
        LISTED,
        "repeated card",
        |(again, first)| format!("{} has the same numbers as {}", place(again), place(first)),
    ));
    let same_ids = repeats(&entries, |entry| &entry.id);
    warnings.extend(first_few(same_ids, LISTED, "repeated id", |(again, first)| {
        if again.line == first.line {
            return format!("line {} has two cards with the same id: {}", again.line, again.id);
        }
        format!("line {} has the same id as line {}: {}", again.line, first.line, again.id)
    }));
    let warnings =
        warnings.iter().map(|warning| format!("{name}: {}", one_line(warning))).collect();
    Ok(Cards {
        kind: reading.kind.clone(),
        entries,
        warnings,
        name: name.to_owned(),
        doubts: Vec::new(),
    })
}

fn refuse_faults(findings: &Findings, ids: &[String], name: &str, reading: &Reading) -> Result<()> {
    let faulty = findings.cards.iter().zip(ids);
    let faulty = faulty.filter_map(|(found, id)| Some((id, found.verdict.card.as_ref().err()?)));
    let count = faulty.clone().count();
    if count == 0 {
        return Ok(());
    }
    let list = first_few(faulty, LISTED, "faulty card", |(id, faults)| describe(id, faults));
    let doubt = reading.doubt.as_ref().map(|doubt| format!("\n{doubt}")).unwrap_or_default();
    bail!(
        "{name} has {}, of {} read as {}\n  {}{doubt}",
        counted(count, "faulty card"),
        grouped(ids.len()),
        reading.kind.name,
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
