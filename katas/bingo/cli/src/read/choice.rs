//! Working out a file's variant, and how many fields stand before its cells.

use anyhow::{Result, bail};
use bingo::Variant;

use super::blocks::{Findings, gather};
use super::settings::{Layout, Settings};
use super::{Piece, Pieces};
use crate::kind::Kind;

/// How many fields may stand before the first number of a card, beyond those that hold no number.
const MARGIN: usize = 8;

/// One way to read a file.
pub struct Reading {
    pub kind: Kind,
    pub margin: usize,
    /// What to add to a list of faulty cards.
    pub doubt: Option<String>,
}

struct Trial {
    reading: Reading,
    cards: usize,
    faulty: usize,
    fit: i64,
}

impl Trial {
    fn is_clean(&self) -> bool {
        self.cards > 0 && self.faulty == 0
    }

    fn rank(&self) -> (bool, i64) {
        (self.is_clean(), self.fit)
    }
}

/// The best reading of a file's first pieces.
pub fn choose(
    sample: &[Piece],
    name: &str,
    told: Option<Kind>,
    layout: Option<Layout>,
) -> Result<Reading> {
    // A wrong choice of rows or columns is to show as faults, and not to hide the variant.
    let layout = layout.filter(|&layout| layout == Layout::SideBySide);
    let told = told.map(|kind| best_margin(sample, &kind, layout));
    if let Some(told) = told.as_ref().filter(|told| told.is_clean()) {
        return Ok(Reading {
            kind: told.reading.kind.clone(),
            margin: told.reading.margin,
            doubt: None,
        });
    }
    let mut trials: Vec<Trial> =
        Kind::built_in().map(|kind| best_margin(sample, &kind, layout)).collect();
    let clean: Vec<&str> = trials
        .iter()
        .filter(|trial| trial.is_clean())
        .map(|trial| trial.reading.kind.name.as_str())
        .collect();
    if clean.len() > 1 && told.is_none() {
        bail!("the cards in {name} could be {}; say which with --variant", clean.join(" or "));
    }
    let abreast = (clean.is_empty() && layout.is_none())
        .then(|| side_by_side(sample, told.as_ref().map(|told| &told.reading.kind)))
        .flatten();
    trials.sort_by_key(|trial| std::cmp::Reverse(trial.rank()));
    let best = trials.swap_remove(0);
    let guess = &best.reading.kind.name;
    let chosen = told.as_ref().unwrap_or(&best);
    let all_faulty = chosen.faulty == chosen.cards;
    let doubt = match (abreast, &told) {
        (Some(line), _) if all_faulty => bail!(
            "{name} has cards side by side, as on line {line}; read them with --layout side-by-side"
        ),
        (Some(_), _) => Some("If they stand side by side, add --layout side-by-side.".to_owned()),
        (None, Some(told)) => {
            (all_faulty && best.fit > told.fit.max(0)).then(|| format!("They look like {guess}."))
        }
        (None, None) if best.fit > 0 || best.cards == 0 => {
            let is_weak = usize::try_from(best.fit)
                .is_ok_and(|fit| fit < best.cards * best.reading.kind.variant.numbers());
            (all_faulty && is_weak)
                .then(|| format!("If they are not {guess}, say what they are with --variant."))
        }
        (None, None) => bail!(
            "the cards in {name} fit no built-in variant; say which they are with --variant, and their faults will be listed"
        ),
    };
    Ok(Reading { doubt, ..told.unwrap_or(best).reading })
}

/// The first line on which two legal cards start, if most cards are legal when read side by side.
fn side_by_side(sample: &[Piece], told: Option<&Kind>) -> Option<usize> {
    told.cloned().into_iter().chain(Kind::built_in()).find_map(|kind| {
        let cards = try_reading(sample, &kind.variant, 0, Some(Layout::SideBySide)).cards;
        let legal = cards.iter().filter(|found| found.verdict.card.is_ok());
        let mut lines: Vec<usize> = legal.map(|found| found.line).collect();
        lines.sort_unstable();
        let shared = lines.windows(2).find(|pair| pair[0] == pair[1])?;
        (2 * lines.len() > cards.len()).then_some(shared[0])
    })
}

/// What cannot be read at all has no cards here. The error comes when the whole file is read.
fn try_reading(
    sample: &[Piece],
    variant: &Variant,
    margin: usize,
    layout: Option<Layout>,
) -> Findings {
    let pieces: Pieces = &|take| sample.iter().cloned().try_for_each(take);
    gather(pieces, variant, margin, Settings { layout, ..Settings::default() }).unwrap_or_default()
}

fn best_margin(sample: &[Piece], kind: &Kind, layout: Option<Layout>) -> Trial {
    let indent = |piece: &Piece| match piece {
        Piece::Line(fields) => fields.iter().position(|field| field.number().is_some()),
        _ => None,
    };
    let widest = sample.iter().filter_map(indent).min().unwrap_or(0).min(100) + MARGIN;
    let trial = |margin: usize| {
        let found = try_reading(sample, &kind.variant, margin, layout);
        let faulty = found.cards.iter().filter(|card| card.verdict.card.is_err()).count();
        Trial {
            reading: Reading { kind: kind.clone(), margin, doubt: None },
            cards: found.cards.len(),
            faulty,
            fit: found.fit,
        }
    };
    (1..=widest).map(trial).fold(trial(0), |best, next| {
        if next.fit > 0 && next.rank() > best.rank() { next } else { best }
    })
}
