//! The odds for many independent cards.
//!
//! Cards share one draw, so `1 − (1 − p)ⁿ` is wrong: a draw that is rich in one column helps them
//! all. They are independent once the number of calls from each column is fixed, so this sums over
//! every such state: 16⁵ of them for `us75`.

use super::{NotExactError, unions};
use crate::Pattern;
use crate::cell::Mask;
use crate::counting::{choose, to_f64};

const MAX_STATES: usize = 4_000_000;

/// When the first of many cards wins, exact but for floating-point rounding.
///
/// The cards are taken to be independent. A [`Deck`](crate::Deck) never repeats a set of numbers,
/// which shifts its odds: slightly, unless it holds a good part of the variant's
/// [`number_sets`](crate::Variant::number_sets).
#[derive(Clone, Debug, PartialEq)]
pub struct HallOdds {
    within: Vec<f64>,
    shared: f64,
    mean_winners: f64,
}

/// Balls that are interchangeable in the odds: those of one column range, or those on no card.
struct Group {
    balls: usize,
    cells: Mask,
}

impl HallOdds {
    /// The odds for so many cards. The work is the same for any number.
    ///
    /// # Errors
    ///
    /// If there are no cards, they are tickets or come in strips, or the work is past the limit.
    pub fn new(pattern: &Pattern, cards: u64) -> Result<Self, NotExactError> {
        let variant = pattern.variant();
        if cards == 0 {
            return Err(NotExactError::NoCards);
        } else if variant.strip() > 1 {
            return Err(NotExactError::Strips);
        } else if variant.numbers_per_row().is_some() {
            return Err(NotExactError::Blanks);
        }

        let pools = variant.pools().iter();
        let mut groups: Vec<Group> = pools
            .map(|pool| Group {
                balls: pool.balls.len(),
                cells: pool.cells.iter().copied().collect(),
            })
            .collect();
        let unused =
            variant.ball_range().len() - groups.iter().map(|group| group.balls).sum::<usize>();
        if unused > 0 {
            groups.push(Group { balls: unused, cells: Mask::default() });
        }
        if groups.iter().map(|group| to_f64(group.balls + 1)).product::<f64>() > to_f64(MAX_STATES)
        {
            return Err(NotExactError::TooMuchWork);
        }
        #[expect(clippy::cast_precision_loss, reason = "the odds are in floating point")]
        Ok(Self::sum(&groups, &chances_for_one_card(pattern, &groups)?, cards as f64))
    }

    /// Sums over the states, given the chance in each that one card has `won`.
    fn sum(groups: &[Group], won: &[f64], cards: f64) -> Self {
        let sets: Vec<Vec<f64>> = groups
            .iter()
            .map(|group| (0..=group.balls).map(|k| choose(group.balls, k)).collect())
            .collect();
        let balls: usize = groups.iter().map(|group| group.balls).sum();
        // For each number of calls: the sets of balls, and among them those in which a card has
        // won.
        let mut counts = vec![(0.0, 0.0); balls + 1];
        let draws: Vec<f64> =
            (0..=balls).map(|calls| choose(balls, calls) * to_f64(calls)).collect();
        // For each state, the chance that no card other than a given one has won.
        let mut no_other_won = Vec::with_capacity(won.len());
        // For one given card: the chance that it wins alone, and the chance that it is a winner.
        let mut alone = 0.0;
        let mut winners = 0.0;

        let mut called = vec![0; groups.len()];
        for (state, &chance) in won.iter().enumerate() {
            let calls: usize = called.iter().sum();
            let weight: f64 = sets.iter().zip(&called).map(|(sets, &k)| sets[k]).product();
            let log_not_won = (-chance).ln_1p().max(f64::MIN);
            counts[calls].0 += weight;
            counts[calls].1 -= weight * (cards * log_not_won).exp_m1();
            no_other_won.push(((cards - 1.0) * log_not_won).exp());

            // Each group from which the last ball can have come.
            let mut stride = 1;
            for (group, &k) in groups.iter().zip(&called) {
                if k > 0 {
                    let wins_now =
                        weight * to_f64(k) / draws[calls] * (chance - won[state - stride]);
                    alone += wins_now * no_other_won[state];
                    winners += wins_now * no_other_won[state - stride];
                }
                stride *= group.balls + 1;
            }
            next_state(groups, &mut called);
        }
        Self {
            within: counts.iter().map(|(all, won)| won / all).collect(),
            shared: (1.0 - cards * alone).clamp(0.0, 1.0),
            mean_winners: (cards * winners).clamp(1.0, cards),
        }
    }

    /// The chance that some card has won after so many calls.
    pub fn within(&self, calls: usize) -> f64 {
        self.within.get(calls).copied().unwrap_or(1.0)
    }

    /// How many calls a game takes on average.
    pub fn mean_calls(&self) -> f64 {
        self.within.iter().map(|won| 1.0 - won).sum()
    }

    /// The chance that two or more cards win on the same call.
    pub fn shared(&self) -> f64 {
        self.shared
    }

    /// How many cards share the prize on average.
    pub fn mean_winners(&self) -> f64 {
        self.mean_winners
    }
}

/// Moves to the next state, by adding one to a mixed-radix number that has a digit for each group.
fn next_state(groups: &[Group], called: &mut [usize]) {
    for (group, digit) in groups.iter().zip(called) {
        *digit = if *digit == group.balls { 0 } else { *digit + 1 };
        if *digit > 0 {
            return;
        }
    }
}

/// The chance that one card has won in each state. A state's index has a digit for each group, the
/// first one lowest.
fn chances_for_one_card(pattern: &Pattern, groups: &[Group]) -> Result<Vec<f64>, NotExactError> {
    // To begin with, the digits are how many cells a union has in each group.
    let mut table = vec![0.0; groups.iter().map(|group| group.cells.len() + 1).product()];
    #[expect(clippy::cast_precision_loss, reason = "the odds are in floating point")]
    for (union, coefficient) in unions(pattern)? {
        let digit =
            |index, group: &Group| index * (group.cells.len() + 1) + (union & group.cells).len();
        table[groups.iter().rev().fold(0, digit)] += coefficient as f64;
    }

    // One digit at a time, they become how many of the group's balls have been called.
    let mut stride = 1;
    for group in groups {
        let old_radix = group.cells.len() + 1;
        let new_radix = group.balls + 1;
        let mut next = vec![0.0; table.len() / old_radix * new_radix];
        for (from, to) in table.chunks(stride * old_radix).zip(next.chunks_mut(stride * new_radix))
        {
            for (called, to) in to.chunks_mut(stride).enumerate() {
                let mut all_called = 1.0;
                for (cells, from) in from.chunks(stride).enumerate().take(called + 1) {
                    to.iter_mut().zip(from).for_each(|(to, from)| *to += from * all_called);
                    all_called *= to_f64(called - cells) / to_f64(group.balls - cells);
                }
            }
        }
        table = next;
        stride *= new_radix;
    }
    Ok(table.into_iter().map(|chance| chance.clamp(0.0, 1.0)).collect())
}
