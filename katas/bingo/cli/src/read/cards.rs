//! Reads a file of cards, and returns either all its cards or all its faults.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use bingo::{Draw, Pattern};
use kata_console::files;
use kata_console::terminal::{one_line, warn};

use super::ambiguity::{self, Ambiguity};
use super::cells::source::Source;
use super::choice::choose;
use super::entries::{Entry, entries, warnings};
use super::layouts::blocks::find_cards;
use super::limits::MEGABYTES;
use super::settings::{Layout, Settings};
use crate::variant::NamedVariant;

pub struct Cards {
    pub named_variant: NamedVariant,
    pub entries: Vec<Entry>,
    pub warnings: Vec<String>,
    name: String,
    ambiguities: Vec<Ambiguity>,
}

impl Cards {
    /// Whether the file has one reading, and nothing in it needs a warning.
    pub(super) fn is_beyond_doubt(&self) -> bool {
        self.ambiguities.is_empty() && self.warnings.is_empty()
    }

    /// Refuses the file if another reading gives a different result for one of the patterns, or if
    /// a card would win before the first ball. Without a `draw`, every possible draw counts. If the
    /// file is accepted, prints its warnings.
    pub fn accept(&self, patterns: &[Pattern], draw: Option<&Draw>) -> Result<()> {
        for ambiguity in &self.ambiguities {
            ensure!(
                !patterns.iter().any(|pattern| ambiguity.matters(&self.entries, pattern, draw)),
                "{} can be read in two ways, which give different results: {}",
                self.name,
                ambiguity.advice
            );
        }
        for pattern in patterns {
            if let Some(entry) =
                self.entries.iter().find(|entry| !pattern.needs_a_call(&entry.card))
            {
                bail!(
                    "{}, line {}: {} has no number in a shape of {pattern}, so it would win before the first ball",
                    self.name,
                    entry.line,
                    one_line(&entry.name())
                );
            }
        }
        self.warnings.iter().for_each(|warning| warn(warning));
        Ok(())
    }
}

pub fn card_file(path: &Path, given: Option<NamedVariant>, settings: Settings) -> Result<Cards> {
    cards(&files::text(path, MEGABYTES)?, &files::name(path), given, settings)
}

/// Reads the text of the file called `name`, as the `given` variant or else the one that fits.
pub fn cards(
    text: &str,
    name: &str,
    mut given: Option<NamedVariant>,
    mut settings: Settings,
) -> Result<Cards> {
    let cannot_read = || format!("cannot read {name}");
    let source = Source::new(text, given.as_ref().map(|named_variant| &named_variant.variant));
    ensure!(
        !source.is_json() || settings.layout != Some(Layout::SideBySide),
        "{name} is JSON, where cards do not stand side by side; leave out --layout"
    );
    if let Some(variant) = source.dealt_for().with_context(cannot_read)? {
        settings.layout = Some(Layout::Rows);
        given = Some(given.map_or_else(|| built_in(&variant, name), Ok)?);
    }

    let sample = source.sample(settings).with_context(cannot_read)?;
    let reading = choose(&sample, name, given, settings.layout)?;
    let variant = &reading.named_variant.variant;
    let find = |settings| {
        find_cards(&|take| source.read(settings, take), variant, reading.margin, settings)
    };
    // Settings that give a faulty card are not the ones that were meant.
    let read_with = |other: Settings| {
        let (entries, _) = entries(find(other).ok()?, name, &reading, other.names).ok()?;
        Some(entries)
    };

    let contents = find(settings).with_context(cannot_read)?;
    let other_settings = ambiguity::other_settings(&contents, variant, settings, source.is_json());
    let sorted = ambiguity::sorted(&contents, variant).filter(|_| settings.layout.is_none());
    let (entries, skipped) = entries(contents, name, &reading, settings.names)?;

    let mut ambiguities = Vec::new();
    for (other, advice) in other_settings {
        ambiguities.extend(read_with(other).map(|other| Ambiguity { advice, other: Some(other) }));
    }
    ambiguities.extend(sorted);
    ambiguities.extend(ambiguity::id_column(&entries, settings, read_with));

    let warnings = warnings(&entries, &skipped, name);
    Ok(Cards {
        named_variant: reading.named_variant,
        entries,
        warnings,
        name: name.to_owned(),
        ambiguities,
    })
}

/// The variant that the file called `name` says it was dealt for.
fn built_in(variant: &str, name: &str) -> Result<NamedVariant> {
    NamedVariant::built_in().find(|named_variant| named_variant.name == variant).with_context(
        || format!("{name} was dealt for the variant {variant:?}; give its file with --variant"),
    )
}
