//! Picks the cells of a strip that hold numbers, a ticket at a time.
//!
//! What can follow a ticket depends only on how many numbers each column has left, and columns with
//! equally many are interchangeable. So the columns are kept sorted by that count, which leaves
//! `uk90` under two hundred states, each with its choices weighed in advance.
//!
//! A seed's tickets must never change, and they depend on the order of the choices and of the
//! arithmetic on their weights.

use std::collections::HashMap;

use rand::Rng;

use super::search::Search;
use crate::Variant;
use crate::cell::Mask;
use crate::counting::{choose, real};
use crate::shuffle::below;

/// Every choice that dealing a strip can meet.
pub(crate) struct Planner {
    rows: usize,
    strip: usize,
    /// The columns, sorted by their numbers of balls.
    columns: Vec<u8>,
    /// Each comes after all that it leads to, so the last is the start.
    states: Vec<State>,
    /// For each sorted list of column counts, its layouts.
    layouts: Vec<Vec<u64>>,
}

/// The numbers that are left in each column.
struct State {
    /// For each place, how many from there on have as many numbers left.
    equals: Vec<u8>,
    choices: Vec<Choice>,
    /// For each choice, how many ways to finish the strip begin with it or an earlier one.
    ways: Vec<f64>,
    /// For each choice, a route for each place.
    routes: Vec<Route>,
}

/// How many numbers the next ticket takes from each column.
struct Choice {
    layouts: usize,
    next_state: usize,
}

/// Where a column goes when a choice is made.
#[derive(Clone, Copy)]
struct Route {
    in_layout: u8,
    in_next_state: u8,
}

impl Planner {
    /// `None` if the variant has no tickets, or too many layouts.
    pub(crate) fn new(variant: &Variant) -> Option<Self> {
        let sizes: Vec<usize> =
            variant.column_ranges().iter().map(ExactSizeIterator::len).collect();
        let mut columns: Vec<u8> = (0..).take(sizes.len()).collect();
        columns.sort_by_key(|&column| sizes[usize::from(column)]);
        let (rows, strip) = (variant.rows(), variant.strip());
        let mut survey = Survey {
            search: Search::new(rows, variant.numbers_per_row()?),
            planner: Self { rows, strip, columns, states: Vec::new(), layouts: Vec::new() },
            states: HashMap::new(),
            layouts: HashMap::new(),
        };
        survey.state(sorted(&sizes).0, strip)?;
        Some(survey.planner)
    }

    /// The rows that hold numbers, as bits: for the first column of each ticket, then the second,
    /// and so on. Each holds a ball, so they number less than 256.
    pub(super) fn plan(&self, rng: &mut (impl Rng + ?Sized)) -> [u8; 256] {
        let mut plan = [0; 256];
        let mut columns = [0; Mask::CELLS];
        columns[..self.columns.len()].copy_from_slice(&self.columns);
        let mut state = &self.states[self.states.len() - 1];
        for ticket in 0..self.strip {
            for (place, &equals) in state.equals.iter().enumerate() {
                columns.swap(place, place + below(equals.into(), rng));
            }
            let (choice, routes) = state.pick(rng);
            let layouts = &self.layouts[choice.layouts];
            let layout = layouts[below(layouts.len(), rng)];
            let before = columns;
            for (&column, route) in before.iter().zip(routes) {
                let from_column = layout >> (usize::from(route.in_layout) * self.rows);
                plan[usize::from(column) * self.strip + ticket] =
                    from_column.to_le_bytes()[0] & u8::MAX >> (8 - self.rows);
                columns[usize::from(route.in_next_state)] = column;
            }
            state = &self.states[choice.next_state];
        }
        plan
    }
}

impl State {
    fn total(&self) -> f64 {
        self.ways.last().copied().unwrap_or(1.0)
    }

    fn pick(&self, rng: &mut (impl Rng + ?Sized)) -> (&Choice, &[Route]) {
        let way = fraction(rng) * self.total();
        let index = self.ways[..self.ways.len() - 1].partition_point(|&ways| ways <= way);
        let width = self.equals.len();
        (&self.choices[index], &self.routes[index * width..][..width])
    }
}

/// A planner that is being worked out, with the indices of what it has so far.
struct Survey {
    search: Search,
    planner: Planner,
    states: HashMap<Vec<usize>, usize>,
    layouts: HashMap<Vec<usize>, usize>,
}

impl Survey {
    fn state(&mut self, left: Vec<usize>, tickets: usize) -> Option<usize> {
        if let Some(&known) = self.states.get(&left) {
            return Some(known);
        }
        let runs = left.chunk_by(|a, b| a == b);
        let equals = runs.flat_map(|run| (1..=byte(run.len())).rev()).collect();
        let mut state = State { equals, choices: Vec::new(), ways: Vec::new(), routes: Vec::new() };

        let later = (self.planner.strip > 1).then(|| tickets.saturating_sub(1));
        let takes = if tickets == 0 { Vec::new() } else { self.search.takes(&left, later)? };
        let mut ways = 0.0;
        for take in takes {
            let rest: Vec<usize> = left.iter().zip(&take).map(|(left, take)| left - take).collect();
            let ((counts, in_layout), (rest, in_next_state)) = (sorted(&take), sorted(&rest));
            let choice = Choice {
                layouts: self.layouts(counts)?,
                next_state: self.state(rest, tickets - 1)?,
            };
            ways += sets(&left, &take)
                * real(self.planner.layouts[choice.layouts].len())
                * self.planner.states[choice.next_state].total();
            if ways.is_infinite() {
                return None;
            }
            state.ways.push(ways);
            state.choices.push(choice);
            let routes = in_layout.into_iter().zip(in_next_state);
            state.routes.extend(
                routes.map(|(in_layout, in_next_state)| Route { in_layout, in_next_state }),
            );
        }
        self.states.insert(left, self.planner.states.len());
        self.planner.states.push(state);
        Some(self.planner.states.len() - 1)
    }

    fn layouts(&mut self, counts: Vec<usize>) -> Option<usize> {
        if let Some(&known) = self.layouts.get(&counts) {
            return Some(known);
        }
        self.planner.layouts.push(self.search.layouts(&counts)?);
        self.layouts.insert(counts, self.planner.layouts.len() - 1);
        Some(self.planner.layouts.len() - 1)
    }
}

/// A uniform multiple of 2⁻⁵³ below 1, from two words.
fn fraction(rng: &mut (impl Rng + ?Sized)) -> f64 {
    const WORDS: f64 = 4_294_967_296.0;
    let (high, low) = (rng.next_u32(), rng.next_u32() >> 11 << 11);
    (f64::from(high) + f64::from(low) / WORDS) / WORDS
}

/// How many sets of numbers a take stands for, in all its orders among interchangeable columns.
fn sets(left: &[usize], take: &[usize]) -> f64 {
    let (mut sets, mut interchangeable, mut alike) = (1.0, 0.0, 0.0);
    for i in 0..left.len() {
        let is_tied = i > 0 && left[i] == left[i - 1];
        interchangeable = if is_tied { interchangeable + 1.0 } else { 1.0 };
        alike = if is_tied && take[i] == take[i - 1] { alike + 1.0 } else { 1.0 };
        sets = sets * choose(left[i], take[i]) * interchangeable / alike;
    }
    sets
}

/// The counts in rising order, and the place to which each has gone.
fn sorted(counts: &[usize]) -> (Vec<usize>, Vec<u8>) {
    let place = |i: usize| (0..counts.len()).filter(|&j| (counts[j], j) < (counts[i], i)).count();
    let mut sorted = counts.to_vec();
    sorted.sort_unstable();
    (sorted, (0..counts.len()).map(place).map(byte).collect())
}

fn byte(place: usize) -> u8 {
    u8::try_from(place).expect("a card has at most 64 columns")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::VariantBuilder;

    const TICKETS: u64 = 3_669_688_706_217_187_500;

    #[test]
    fn uk90_has_the_known_numbers_of_layouts_and_tickets() {
        let mut search = Search::new(3, 5);
        let (mut layouts, mut tickets) = (0, 0);
        // Totals that all differ, so that every order of a take is listed.
        for take in search.takes(&[3, 4, 5, 6, 7, 8, 9, 10, 11], None).unwrap() {
            let count = search.layouts(&take).unwrap().len() as u64;
            let sets = |(size, k): (u64, usize)| {
                [size, size * (size - 1) / 2, size * (size - 1) * (size - 2) / 6][k - 1]
            };
            let sizes = [9, 10, 10, 10, 10, 10, 10, 10, 11];
            layouts += count;
            tickets += count * sizes.into_iter().zip(take).map(sets).product::<u64>();
            search = Search::new(3, 5);
        }
        assert_eq!((layouts, tickets), (735_210, TICKETS));
    }

    #[test]
    #[expect(clippy::cast_precision_loss)]
    fn the_weights_of_a_lone_ticket_count_every_ticket() {
        let uk90 = Variant::uk90();
        let ranges = uk90.column_ranges().iter().map(|r| (*r.start()).into()..=(*r.end()).into());
        let lone = VariantBuilder::new(3, 9, 1..=90).column_ranges(ranges).numbers_per_row(5);
        let total = lone.build().unwrap().planner().unwrap().states.last().unwrap().total();
        assert!((total / TICKETS as f64 - 1.0).abs() < 1e-14);
    }
}
