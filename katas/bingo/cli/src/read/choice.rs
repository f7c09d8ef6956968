//! Working out a file's variant, and how many fields stand before its cells.

use anyhow::{Result, bail};
use bingo::Variant;

use super::cells::piece::{Piece, Pieces};
use super::layouts::blocks::find_cards;
use super::layouts::contents::Contents;
use super::settings::{Layout, Settings};
use crate::variant::NamedVariant;

/// How many fields after a line's first number are tried as the start of the cells. Labels, such as
/// an id, may be numbers too.
const MOST_EXTRA_MARGIN: usize = 8;

/// One way to read a file.
pub struct Reading {
    pub named_variant: NamedVariant,
    /// How many fields stand before the cells in each line.
    pub margin: usize,
    /// Advice to show if there are faulty cards, such as another variant to try.
    pub hint: Option<String>,
}

/// How a reading did on the start of the file.
struct Trial {
    reading: Reading,
    cards: usize,
    faulty: usize,
    score: i64,
}

impl Trial {
    fn is_legal(&self) -> bool {
        self.cards > 0 && self.faulty == 0
    }

    fn rank(&self) -> (bool, i64) {
        (self.is_legal(), self.score)
    }
}

/// The best reading of a file's first pieces.
pub fn choose(
    sample: &[Piece],
    name: &str,
    given: Option<NamedVariant>,
    layout: Option<Layout>,
) -> Result<Reading> {
    // Ignore `--layout rows` and `--layout columns` here. A wrong one should be reported as faulty
    // cards, and should not stop the variant from being found.
    let layout = layout.filter(|&layout| layout == Layout::SideBySide);
    let given = given.map(|named_variant| best_margin(sample, &named_variant, layout));
    if let Some(given) = given.as_ref().filter(|given| given.is_legal()) {
        return Ok(Reading {
            named_variant: given.reading.named_variant.clone(),
            margin: given.reading.margin,
            hint: None,
        });
    }
    let mut trials: Vec<Trial> = NamedVariant::built_in()
        .map(|named_variant| best_margin(sample, &named_variant, layout))
        .collect();
    let legal: Vec<&str> = trials
        .iter()
        .filter(|trial| trial.is_legal())
        .map(|trial| trial.reading.named_variant.name.as_str())
        .collect();
    if legal.len() > 1 && given.is_none() {
        bail!("the cards in {name} could be {}; say which with --variant", legal.join(" or "));
    }
    let side_by_side_line = (legal.is_empty() && layout.is_none())
        .then(|| {
            line_of_cards_side_by_side(
                sample,
                given.as_ref().map(|given| &given.reading.named_variant),
            )
        })
        .flatten();
    trials.sort_by_key(|trial| std::cmp::Reverse(trial.rank()));
    let best = trials.swap_remove(0);
    let guess = &best.reading.named_variant.name;
    let chosen = given.as_ref().unwrap_or(&best);
    let all_faulty = chosen.faulty == chosen.cards;
    let hint = match (side_by_side_line, &given) {
        (Some(line), _) if all_faulty => bail!(
            "{name} has cards side by side, as on line {line}; read them with --layout side-by-side"
        ),
        (Some(_), _) => Some("If they stand side by side, add --layout side-by-side.".to_owned()),
        (None, Some(given)) => (all_faulty && best.score > given.score.max(0))
            .then(|| format!("They look like {guess}.")),
        (None, None) if best.score > 0 || best.cards == 0 => {
            let is_weak = usize::try_from(best.score).is_ok_and(|score| {
                score < best.cards * best.reading.named_variant.variant.numbers()
            });
            (all_faulty && is_weak)
                .then(|| format!("If they are not {guess}, say what they are with --variant."))
        }
        (None, None) => bail!(
            "the cards in {name} fit no built-in variant; say which they are with --variant, and their faults will be listed"
        ),
    };
    Ok(Reading { hint, ..given.unwrap_or(best).reading })
}

/// The first line on which two legal cards start, if most cards are legal when read side by side.
fn line_of_cards_side_by_side(sample: &[Piece], given: Option<&NamedVariant>) -> Option<usize> {
    given.cloned().into_iter().chain(NamedVariant::built_in()).find_map(|named_variant| {
        let cards = try_reading(sample, &named_variant.variant, 0, Some(Layout::SideBySide)).cards;
        let legal = cards.iter().filter(|found| found.candidate.card.is_ok());
        let mut lines: Vec<usize> = legal.map(|found| found.line).collect();
        lines.sort_unstable();
        let shared = lines.windows(2).find(|pair| pair[0] == pair[1])?;
        (2 * lines.len() > cards.len()).then_some(shared[0])
    })
}

/// The cards that this reading finds in the sample. An error gives no cards here, and is reported
/// later, when the whole file is read.
fn try_reading(
    sample: &[Piece],
    variant: &Variant,
    margin: usize,
    layout: Option<Layout>,
) -> Contents {
    let pieces: Pieces = &|take| sample.iter().cloned().try_for_each(take);
    find_cards(pieces, variant, margin, Settings { layout, ..Settings::default() })
        .unwrap_or_default()
}

fn best_margin(sample: &[Piece], named_variant: &NamedVariant, layout: Option<Layout>) -> Trial {
    let indent = |piece: &Piece| match piece {
        Piece::Line(fields) => fields.iter().position(|field| field.number().is_some()),
        _ => None,
    };
    let widest = sample.iter().filter_map(indent).min().unwrap_or(0).min(100) + MOST_EXTRA_MARGIN;
    let trial = |margin: usize| {
        let found = try_reading(sample, &named_variant.variant, margin, layout);
        let faulty = found.cards.iter().filter(|card| card.candidate.card.is_err()).count();
        Trial {
            reading: Reading { named_variant: named_variant.clone(), margin, hint: None },
            cards: found.cards.len(),
            faulty,
            score: found.score,
        }
    };
    (1..=widest).map(trial).fold(trial(0), |best, next| {
        if next.score > 0 && next.rank() > best.rank() { next } else { best }
    })
}
