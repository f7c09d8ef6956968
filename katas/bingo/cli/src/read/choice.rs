//! Working out a file's variant, and how many fields stand before its cells.

use anyhow::{Result, bail};

use super::Piece;
use super::blocks::Gatherer;
use crate::kind::Kind;

/// How many fields may stand before the first number of a card, beyond those that hold no number.
const MARGIN: usize = 8;

/// One way to read a file.
pub struct Reading {
    pub kind: Kind,
    pub margin: usize,
    /// What to add if every card turns out to be faulty.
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
pub fn choose(sample: &[Piece], name: &str, told: Option<Kind>) -> Result<Reading> {
    let told = told.map(|kind| best_margin(sample, &kind));
    if let Some(told) = told.as_ref().filter(|told| told.is_clean()) {
        return Ok(Reading {
            kind: told.reading.kind.clone(),
            margin: told.reading.margin,
            doubt: None,
        });
    }
    let mut trials: Vec<Trial> = Kind::built_in().map(|kind| best_margin(sample, &kind)).collect();
    let clean: Vec<&str> = trials
        .iter()
        .filter(|trial| trial.is_clean())
        .map(|trial| trial.reading.kind.name.as_str())
        .collect();
    if clean.len() > 1 && told.is_none() {
        bail!("the cards in {name} could be {}; say which with --variant", clean.join(" or "));
    }
    trials.sort_by_key(|trial| std::cmp::Reverse(trial.rank()));
    let best = trials.swap_remove(0);
    let guess = &best.reading.kind.name;
    match told {
        Some(told) => {
            let doubt = (best.fit > told.fit.max(0)).then(|| format!("They look like {guess}."));
            Ok(Reading { doubt, ..told.reading })
        }
        None if best.fit > 0 || best.cards == 0 => {
            let is_weak = usize::try_from(best.fit)
                .is_ok_and(|fit| fit < best.cards * best.reading.kind.variant.numbers());
            let doubt = is_weak
                .then(|| format!("If they are not {guess}, say what they are with --variant."));
            Ok(Reading { doubt, ..best.reading })
        }
        None => bail!(
            "the cards in {name} fit no built-in variant; say which they are with --variant, and their faults will be listed"
        ),
    }
}

fn best_margin(sample: &[Piece], kind: &Kind) -> Trial {
    let indent = |piece: &Piece| match piece {
        Piece::Line(fields) => fields.iter().position(|field| field.number().is_some()),
        _ => None,
    };
    let widest = sample.iter().filter_map(indent).min().unwrap_or(0).min(100) + MARGIN;
    let trial = |margin: usize| {
        let mut gatherer = Gatherer::new(&kind.variant, margin);
        for piece in sample {
            gatherer.take(piece.clone());
        }
        let found = gatherer.finish();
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
