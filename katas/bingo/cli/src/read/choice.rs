//! Working out a file's variant, and how many fields stand before its cells.

use anyhow::{Result, bail};
use bingo::Variant;

use super::Piece;
use super::blocks::Gatherer;
use super::field::{Field, spread};
use super::ticket::holds;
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
    let variants = || Kind::built_in().map(|kind| kind.variant);
    if clean.is_empty()
        && let Some(line) = variants().find_map(|variant| abreast(sample, &variant))
    {
        bail!("{name} has cards side by side, as on line {line}; put each under the last");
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

/// The first of some lines that each hold a row of several cards, and cannot be a whole one.
fn abreast(sample: &[Piece], variant: &Variant) -> Option<usize> {
    let width = variant.columns();
    let mut lines = sample.iter().filter_map(|piece| {
        let Piece::Line(fields) = piece else { return None };
        let numbers: Vec<i32> = spread(fields.clone()).iter().filter_map(Field::number).collect();
        let cards = numbers.len() / width;
        let is_in_place = |(index, &number): (usize, &i32)| holds(variant, index % width, number);
        let are_rows =
            numbers.len().is_multiple_of(width) && numbers.iter().enumerate().all(is_in_place);
        let is_whole = numbers.len() == variant.numbers();
        let has_holes =
            fields.iter().skip_while(|field| field.number().is_none()).any(Field::is_gap);
        (are_rows && cards > 1 && (!is_whole || has_holes)).then_some(fields[0].line)
    });
    lines.next().filter(|_| lines.count() + 2 >= variant.rows().max(4))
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
