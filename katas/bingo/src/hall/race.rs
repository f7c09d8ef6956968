//! Checking all of a hall's cards for one pattern.

use super::kernel::{BLOCK, JOB, Job, Lookup, Program, Rule, Scores};
use super::lanes::LANES;
use super::{Hall, twelve_lines};
use crate::cell::Mask;
use crate::draw::{BallTable, NEVER};
use crate::{Draw, Pattern, Shape};

/// The cards of a [`Hall`] and a pattern, ready to judge draws.
#[derive(Clone, Debug)]
pub struct Race<'hall> {
    hall: &'hall Hall,
    program: Program,
}

/// When a prize was won, and by which cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub(super) call: u8,
    cards: Vec<usize>,
}

impl Award {
    /// The winning call, counted from 1.
    pub fn call(&self) -> usize {
        self.call.into()
    }

    /// The indices in the hall of the cards that share the prize, from 0 and rising. There is at
    /// least one.
    pub fn indices(&self) -> &[usize] {
        &self.cards
    }
}

impl<'hall> Race<'hall> {
    pub(super) fn new(hall: &'hall Hall, pattern: &Pattern) -> Self {
        let ranges = hall.variant.column_ranges();
        let free = hall.variant.free();
        let lookups = |shape: &Shape| {
            let mut lookups = Vec::new();
            for (cell, range) in (0..).zip(ranges.iter().cycle()).take(hall.variant.cell_count()) {
                if shape.cells.without(free).has(cell.into()) {
                    let offsets = (0..=range.end() - range.start()).step_by(16);
                    lookups.extend(offsets.map(|from| Lookup {
                        cell,
                        from,
                        ball: range.start() + from,
                    }));
                }
            }
            lookups
        };
        let shapes: Vec<_> = pattern.shapes().iter().map(lookups).collect();
        let is_wide = ranges.iter().any(|range| range.len() > 16);
        let twelve_lines = twelve_lines::lowest_balls(pattern).filter(|_| !is_wide);
        let cells = hall.variant.cell_count();
        let is_large = hall.size_in_bytes() > 400_000;
        Self { hall, program: Program { shapes, cells, is_large, is_wide, twelve_lines } }
    }

    /// The first call on which any card wins, with all that do.
    pub fn first_win(&self, draw: &Draw) -> Option<Award> {
        self.first_win_from(0, draw.table())
    }

    /// The same, for a prize that cannot be won before the call on which it `opens`.
    pub(crate) fn first_win_from(&self, opens: u8, call_of: &BallTable) -> Option<Award> {
        let mut win = Award { call: NEVER - 1, cards: Vec::with_capacity(4) };
        let mut calls = Scores::NONE;
        for (first, job) in self.jobs(Rule::HighestOfLeaders, call_of, opens) {
            self.hall.instructions.run(&job, &mut calls);
            if calls.lowest < win.call {
                win.call = calls.lowest;
                win.cards.clear();
            }
            if calls.lowest == win.call {
                for (start, &leaders) in (0..job.cards).step_by(LANES).zip(&calls.leaders) {
                    for lane in
                        Mask::from(leaders).iter().take_while(|lane| start + lane < job.cards)
                    {
                        win.cards.push(first + start + lane);
                    }
                }
            }
        }
        (!win.cards.is_empty()).then_some(win)
    }

    /// For each card in order, the call on which it has the pattern, if it has.
    pub fn won_at(&self, draw: &Draw) -> impl Iterator<Item = Option<usize>> + use<> {
        let calls = self.scores(Rule::Highest, draw.table());
        calls.into_iter().map(|call| (call != NEVER).then_some(call.into()))
    }

    /// For each card in order, the fewest numbers that it still needs.
    pub fn needs(&self, draw: &Draw) -> impl Iterator<Item = usize> + use<> {
        self.scores(Rule::Sum, &draw.uncalled()).into_iter().map(usize::from)
    }

    /// How many cards have not won, and need just one more number.
    pub fn one_away(&self, draw: &Draw) -> usize {
        self.needs(draw).filter(|&numbers| numbers == 1).count()
    }

    fn scores(&self, rule: Rule, table: &BallTable) -> Vec<u8> {
        let mut all = Vec::with_capacity(self.hall.len);
        let mut scores = Scores::NONE;
        for (_, job) in self.jobs(rule, table, 0) {
            self.hall.instructions.run(&job, &mut scores);
            all.extend(&scores.each.as_flattened()[..job.cards]);
        }
        all
    }

    /// Splits the hall into jobs, and gives each with the index of its first card.
    fn jobs<'a>(
        &'a self,
        rule: Rule,
        table: &'a BallTable,
        floor: u8,
    ) -> impl Iterator<Item = (usize, Job<'a>)> {
        let len = self.hall.len;
        let program = &self.program;
        (0..len).step_by(JOB).map(move |start| {
            let bytes = &self.hall.bytes[start / BLOCK * program.cells..];
            (start, Job { program, rule, table, floor, cards: JOB.min(len - start), bytes })
        })
    }
}
