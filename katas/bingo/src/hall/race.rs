//! Checking all of a hall's cards for one pattern.

use super::each_card::{Needs, WonAt};
use super::first_win::Search;
use super::plan::Plan;
use super::{Award, Hall};
use crate::{Ball, Draw, Pattern};

/// The cards of a [`Hall`] and a pattern, ready to judge draws.
#[derive(Clone, Debug)]
pub struct Race<'hall> {
    hall: &'hall Hall,
    plan: Plan,
}

impl<'hall> Race<'hall> {
    pub(super) fn new(hall: &'hall Hall, pattern: &Pattern) -> Self {
        Self { hall, plan: Plan::new(pattern, &hall.sets) }
    }

    /// The first call on which any card wins, with all that do.
    pub fn first_win(&self, draw: &Draw) -> Option<Award> {
        self.first_win_from(0, draw.calls())
    }

    /// The same, for a prize that cannot be won before the call on which it `opens`.
    pub(crate) fn first_win_from(&self, opens: usize, calls: &[Ball]) -> Option<Award> {
        self.hall.run(&Search { hall: self.hall, plan: &self.plan, calls, opens })
    }

    /// For each card in order, the call on which it has the pattern, if it has.
    pub fn won_at(&self, draw: &Draw) -> impl Iterator<Item = Option<usize>> + use<> {
        self.hall.run(&WonAt { hall: self.hall, plan: &self.plan, calls: draw.calls() }).into_iter()
    }

    /// For each card in order, the fewest numbers that it still needs.
    pub fn needs(&self, draw: &Draw) -> impl Iterator<Item = usize> + use<> {
        self.hall.run(&Needs { hall: self.hall, plan: &self.plan, calls: draw.calls() }).into_iter()
    }

    /// How many cards have not won, and need just one more number.
    pub fn one_away(&self, draw: &Draw) -> usize {
        self.needs(draw).filter(|&numbers| numbers == 1).count()
    }
}
