//! Picks the cells of a strip that hold numbers, a ticket at a time.
//!
//! What can follow a ticket depends only on how many numbers each column has left, and columns with
//! equally many are interchangeable. So the columns are kept sorted by that count, which leaves
//! `uk90` under two hundred states, each with its choices weighed in advance.
//!
//! A *selection* says how many numbers one ticket takes from each column. An *arrangement* says
//! which rows of each column hold them. A *position* is a column's index in the sorted order.
//!
//! A seed's tickets must never change, and they depend on the order of the choices and of the
//! arithmetic on their weights.

use std::collections::HashMap;

use rand::Rng;

use super::search::Search;
use crate::cell::Mask;
use crate::counting::{choose, to_f64};
use crate::kata::layout::Layout;
use crate::kata::shuffle::below;

/// Every state that can arise while a strip is dealt, with the choices in each.
pub(super) struct Planner {
    rows: usize,
    strip: usize,
    /// The columns, sorted by their numbers of balls.
    columns: Vec<u8>,
    /// A state is listed after every state that can follow it, so dealing starts at the last.
    states: Vec<State>,
    /// For each sorted selection, all its arrangements.
    arrangements: Vec<Vec<u64>>,
}

/// The numbers that are left in each column.
struct State {
    /// For each position, how many columns from there on have the same count of numbers left.
    tied_columns: Vec<u8>,
    choices: Vec<Choice>,
    /// For each choice, how many ways to finish the strip begin with it or an earlier one.
    cumulative_ways: Vec<f64>,
    /// One row for each choice, with an entry for each position.
    positions: Vec<Positions>,
}

/// How many numbers the next ticket takes from each column.
struct Choice {
    /// An index into the planner's `arrangements`.
    arrangements: usize,
    /// An index into the planner's `states`.
    next_state: usize,
}

/// A column's position in the chosen arrangement, and in the next state.
#[derive(Clone, Copy)]
struct Positions {
    in_arrangement: u8,
    in_next_state: u8,
}

impl Planner {
    /// `None` if the variant has no tickets, or too many arrangements.
    pub(super) fn new(layout: &Layout) -> Option<Self> {
        let sizes: Vec<usize> = layout.column_ranges.iter().map(ExactSizeIterator::len).collect();
        let mut columns: Vec<u8> = (0..).take(sizes.len()).collect();
        columns.sort_by_key(|&column| sizes[usize::from(column)]);
        let Layout { rows, strip, .. } = *layout;
        let mut builder = PlannerBuilder {
            search: Search::new(rows, layout.numbers_per_row?),
            planner: Self { rows, strip, columns, states: Vec::new(), arrangements: Vec::new() },
            states: HashMap::new(),
            arrangements: HashMap::new(),
        };
        builder.state(sorted(&sizes).0, strip)?;
        Some(builder.planner)
    }

    /// Picks the cells that hold numbers. The byte at `column * strip + ticket` has a bit for each
    /// filled row. Every such byte stands for at least one ball, so 256 bytes are enough.
    pub(super) fn plan(&self, rng: &mut (impl Rng + ?Sized)) -> [u8; 256] {
        let mut plan = [0; 256];
        let mut columns = [0; Mask::CELLS];
        columns[..self.columns.len()].copy_from_slice(&self.columns);
        let mut state = &self.states[self.states.len() - 1];
        for ticket in 0..self.strip {
            // Shuffle the columns that are interchangeable.
            for (position, &tied_columns) in state.tied_columns.iter().enumerate() {
                columns.swap(position, position + below(tied_columns.into(), rng));
            }
            let (choice, positions) = state.pick(rng);
            let arrangements = &self.arrangements[choice.arrangements];
            let arrangement = arrangements[below(arrangements.len(), rng)];
            let before = columns;
            for (&column, moved_to) in before.iter().zip(positions) {
                let from_column = arrangement >> (usize::from(moved_to.in_arrangement) * self.rows);
                plan[usize::from(column) * self.strip + ticket] =
                    from_column.to_le_bytes()[0] & u8::MAX >> (8 - self.rows);
                columns[usize::from(moved_to.in_next_state)] = column;
            }
            state = &self.states[choice.next_state];
        }
        plan
    }
}

impl State {
    /// How many ways there are to finish the strip.
    fn total(&self) -> f64 {
        self.cumulative_ways.last().copied().unwrap_or(1.0)
    }

    /// A random choice, each as likely as its share of the ways.
    fn pick(&self, rng: &mut (impl Rng + ?Sized)) -> (&Choice, &[Positions]) {
        let target = random_fraction(rng) * self.total();
        let index = self.cumulative_ways[..self.cumulative_ways.len() - 1]
            .partition_point(|&ways| ways <= target);
        let width = self.tied_columns.len();
        (&self.choices[index], &self.positions[index * width..][..width])
    }
}

/// Builds a planner, and remembers the index of each state and arrangement list that it has added.
struct PlannerBuilder {
    search: Search,
    planner: Planner,
    states: HashMap<Vec<usize>, usize>,
    arrangements: HashMap<Vec<usize>, usize>,
}

impl PlannerBuilder {
    /// The index of the state with so many numbers `left` for so many `tickets`. Adds it if new.
    fn state(&mut self, left: Vec<usize>, tickets: usize) -> Option<usize> {
        if let Some(&known) = self.states.get(&left) {
            return Some(known);
        }
        let runs = left.chunk_by(|a, b| a == b);
        let tied_columns = runs.flat_map(|run| (1..=byte(run.len())).rev()).collect();
        let mut state = State {
            tied_columns,
            choices: Vec::new(),
            cumulative_ways: Vec::new(),
            positions: Vec::new(),
        };

        let later = (self.planner.strip > 1).then(|| tickets.saturating_sub(1));
        let selections =
            if tickets == 0 { Vec::new() } else { self.search.selections(&left, later)? };
        let mut cumulative_ways = 0.0;
        for selection in selections {
            let rest: Vec<usize> =
                left.iter().zip(&selection).map(|(left, taken)| left - taken).collect();
            let (counts, in_arrangement) = sorted(&selection);
            let (rest, in_next_state) = sorted(&rest);
            let choice = Choice {
                arrangements: self.arrangements(counts)?,
                next_state: self.state(rest, tickets - 1)?,
            };
            cumulative_ways += count_number_sets(&left, &selection)
                * to_f64(self.planner.arrangements[choice.arrangements].len())
                * self.planner.states[choice.next_state].total();
            if cumulative_ways.is_infinite() {
                return None;
            }
            state.cumulative_ways.push(cumulative_ways);
            state.choices.push(choice);
            let positions = in_arrangement.into_iter().zip(in_next_state);
            state.positions.extend(positions.map(|(in_arrangement, in_next_state)| Positions {
                in_arrangement,
                in_next_state,
            }));
        }
        self.states.insert(left, self.planner.states.len());
        self.planner.states.push(state);
        Some(self.planner.states.len() - 1)
    }

    fn arrangements(&mut self, counts: Vec<usize>) -> Option<usize> {
        if let Some(&known) = self.arrangements.get(&counts) {
            return Some(known);
        }
        self.planner.arrangements.push(self.search.arrangements(&counts)?);
        self.arrangements.insert(counts, self.planner.arrangements.len() - 1);
        Some(self.planner.arrangements.len() - 1)
    }
}

/// A uniform multiple of 2⁻⁵³ below 1, from two words.
fn random_fraction(rng: &mut (impl Rng + ?Sized)) -> f64 {
    const WORDS: f64 = 4_294_967_296.0;
    let high = rng.next_u32();
    // An `f64` has 53 bits of precision, so only 21 bits of the second word are used.
    let low = rng.next_u32() >> 11 << 11;
    (f64::from(high) + f64::from(low) / WORDS) / WORDS
}

/// How many sets of numbers a selection stands for, in all its orders among interchangeable
/// columns.
fn count_number_sets(left: &[usize], selection: &[usize]) -> f64 {
    let mut sets = 1.0;
    let mut interchangeable = 0.0;
    let mut alike = 0.0;
    for i in 0..left.len() {
        let is_tied = i > 0 && left[i] == left[i - 1];
        interchangeable = if is_tied { interchangeable + 1.0 } else { 1.0 };
        alike = if is_tied && selection[i] == selection[i - 1] { alike + 1.0 } else { 1.0 };
        sets = sets * choose(left[i], selection[i]) * interchangeable / alike;
    }
    sets
}

/// The counts in rising order, and the new position of each.
fn sorted(counts: &[usize]) -> (Vec<usize>, Vec<u8>) {
    let position =
        |i: usize| (0..counts.len()).filter(|&j| (counts[j], j) < (counts[i], i)).count();
    let mut sorted = counts.to_vec();
    sorted.sort_unstable();
    (sorted, (0..counts.len()).map(position).map(byte).collect())
}

fn byte(position: usize) -> u8 {
    u8::try_from(position).expect("a card has at most 64 columns")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ticket::TicketRules;
    use crate::{Variant, VariantBuilder};

    const TICKETS: u64 = 3_669_688_706_217_187_500;

    #[test]
    fn uk90_has_the_known_numbers_of_arrangements_and_tickets() {
        let mut search = Search::new(3, 5);
        let mut arrangements = 0;
        let mut tickets = 0;
        // Totals that all differ, so that every order of a selection is listed.
        for selection in search.selections(&[3, 4, 5, 6, 7, 8, 9, 10, 11], None).unwrap() {
            let count = search.arrangements(&selection).unwrap().len() as u64;
            let sets = |(size, k): (u64, usize)| {
                [size, size * (size - 1) / 2, size * (size - 1) * (size - 2) / 6][k - 1]
            };
            let sizes = [9, 10, 10, 10, 10, 10, 10, 10, 11];
            arrangements += count;
            tickets += count * sizes.into_iter().zip(selection).map(sets).product::<u64>();
            search = Search::new(3, 5);
        }
        assert_eq!((arrangements, tickets), (735_210, TICKETS));
    }

    #[test]
    #[expect(clippy::cast_precision_loss)]
    fn the_weights_of_a_lone_ticket_count_every_ticket() {
        let uk90 = Variant::uk90();
        let ranges = uk90.column_ranges().iter().map(|r| (*r.start()).into()..=(*r.end()).into());
        let lone = VariantBuilder::new(3, 9, 1..=90).column_ranges(ranges).numbers_per_row(5);
        let lone = lone.build().unwrap();
        let planner = TicketRules::of(&lone).unwrap().planner().unwrap();
        let total = planner.states.last().unwrap().total();
        assert!((total / TICKETS as f64 - 1.0).abs() < 1e-14);
    }
}
