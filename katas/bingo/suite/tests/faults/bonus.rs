//! The second solution's bonus steps.

use std::array;

use bingo_suite::contract::{Grid, Pattern, Strip, Ticket};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::solution::Fault::*;
use crate::solution::{LINES, Solution};

fn marks(card: &Grid, calls: &[i32]) -> Vec<bool> {
    card.as_flattened().iter().map(|cell| cell.is_none_or(|n| calls.contains(&n))).collect()
}

impl Solution {
    pub fn race(&self, cards: &[Grid], calls: &[i32]) -> (usize, Vec<usize>) {
        let known = if self.has(GameKnowsOnlyRows) { 5 } else { 12 };
        let winners = |called: usize| {
            let mut winners = Vec::new();
            for (index, card) in cards.iter().enumerate() {
                let marks = marks(card, &calls[..called]);
                let full =
                    LINES[..known].iter().filter(|line| line.iter().all(|&cell| marks[cell]));
                winners.extend(
                    full.take(if self.has(WinsForEachLine) { 12 } else { 1 }).map(|_| index),
                );
            }
            winners.truncate(if self.has(OneWinner) { 1 } else { usize::MAX });
            winners
        };
        let first = (0..=calls.len()).find(|&called| !winners(called).is_empty());
        match (self.fault, first) {
            (Some(PlaysOn), _) | (None, None) => (calls.len(), winners(calls.len())),
            (Some(CountsFromZero), Some(called)) => (called - 1, winners(called)),
            (Some(MissesLastCall), Some(called)) if called == calls.len() => (called, vec![]),
            (Some(ForgetsUnwonCalls), None) => (0, vec![]),
            (_, first) => (first.unwrap_or(calls.len()), winners(first.unwrap_or(0))),
        }
    }

    pub fn has_pattern(&self, card: &Grid, calls: &[i32], pattern: Pattern) -> bool {
        let marks = marks(card, calls);
        let full = |cells: &[usize]| {
            cells.iter().all(|&cell| marks[cell] || self.has(PatternSkipsCell(cell)))
        };
        let lines: Vec<usize> = (0..12).filter(|&line| full(&LINES[line])).collect();
        let stamp = |&corner: &usize| {
            !self.has(StampForgotten(corner)) && full(&[corner, corner + 1, corner + 5, corner + 6])
        };
        match pattern {
            _ if self.has(AnyLineWillDo) && !lines.is_empty() => true,
            Pattern::FourCorners if self.has(CornersAndNoMore) => {
                full(&[0, 4, 20, 24]) && calls.len() == 4
            }
            Pattern::FourCorners => full(&[0, 4, 20, 24]),
            Pattern::X if self.has(EitherDiagonal) => full(&LINES[10]) || full(&LINES[11]),
            Pattern::X => full(&LINES[10]) && full(&LINES[11]),
            Pattern::PostageStamp if self.has(StampOnAnEdge) => [0, 1, 3, 15, 18].iter().any(stamp),
            Pattern::PostageStamp => [0, 3, 15, 18].iter().any(stamp),
            Pattern::TwoLines if self.has(LinesMayNotCross) => {
                lines.windows(2).any(|pair| pair[0] / 5 == pair[1] / 5)
            }
            Pattern::TwoLines if self.has(ExactlyTwoLines) => lines.len() == 2,
            Pattern::TwoLines => lines.len() >= 2,
            Pattern::Blackout => full(&array::from_fn::<_, 25, _>(|cell| cell)),
        }
    }

    fn pool(&self, column: usize, rng: &mut SmallRng) -> Vec<i32> {
        let home = |number: i32| {
            if self.has(ColumnsOfTen) { (number - 1) / 10 } else { (number / 10).min(8) }
        };
        let mut pool: Vec<i32> = (1..=90)
            .filter(|&n| usize::try_from(home(n)) == Ok(column) && !self.has(NeverOnATicket(n)))
            .collect();
        pool.shuffle(rng);
        pool
    }

    fn lay_out(&self, mut columns: [Vec<i32>; 9], rng: &mut SmallRng) -> Ticket {
        if !self.has(ColumnsUnsorted) {
            for numbers in &mut columns {
                numbers.sort_unstable();
            }
        }
        loop {
            let mut ticket = [[None; 9]; 3];
            for (column, numbers) in columns.iter().enumerate() {
                let mut rows = [0, 1, 2];
                if !(self.has(FirstColumnFromTheTop) && column == 0) {
                    rows.shuffle(rng);
                }
                rows[..numbers.len()].sort_unstable();
                rows.iter().zip(numbers).for_each(|(&row, &n)| ticket[row][column] = Some(n));
            }
            if self.has(RowsUneven) || ticket.iter().all(|row| row.iter().flatten().count() == 5) {
                return ticket;
            }
        }
    }

    pub fn deal_ticket(&self, rng: &mut SmallRng) -> Ticket {
        let mut sizes = [usize::from(!self.has(ColumnsMayBeEmpty)); 9];
        while sizes.iter().sum::<usize>() < 15 {
            let size = &mut sizes[rng.random_range(0..9)];
            *size = (*size + 1).min(if self.has(NoColumnOfThree) { 2 } else { 3 });
        }
        self.lay_out(array::from_fn(|column| self.pool(column, rng)[..sizes[column]].to_vec()), rng)
    }

    pub fn deal_strip(&self, rng: &mut SmallRng) -> Strip {
        if self.has(SixLooseTickets) {
            return array::from_fn(|_| self.deal_ticket(rng));
        }
        'deal: loop {
            let mut hands: [[Vec<i32>; 9]; 6] = Default::default();
            for column in 0..9 {
                let mut pool = self.pool(column, rng);
                if self.has(LowestGoFirst) {
                    pool.sort_unstable();
                }
                for (index, number) in pool.into_iter().enumerate() {
                    let has_room = |&hand: &usize| {
                        hands[hand][column].len() < 3
                            && hands[hand].iter().map(|held| held.len().max(1)).sum::<usize>() < 15
                    };
                    let open: Vec<usize> =
                        if index < 6 { vec![index] } else { (0..6).filter(has_room).collect() };
                    let Some(&hand) = open.choose(rng) else { continue 'deal };
                    hands[hand][column].push(number);
                }
            }
            return hands.map(|columns| self.lay_out(columns, rng));
        }
    }
}
