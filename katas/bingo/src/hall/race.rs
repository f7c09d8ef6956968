//! Checking all of a hall's cards for one pattern.

use std::collections::HashSet;

use super::counting::Counting;
use super::each_card::{Needs, WonAt};
use super::first_win::Search;
use super::plan::Plan;
use super::{Award, Hall};
use crate::{Ball, Draw, Pattern};

/// The cards of a [`Hall`] and a pattern, ready to judge draws.
#[derive(Clone, Debug)]
pub struct Race<'hall> {
    hall: &'hall Hall,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Sets(Plan),
    Counting(Counting),
}

impl<'hall> Race<'hall> {
    pub(super) fn new(hall: &'hall Hall, pattern: &Pattern) -> Self {
        let method = match pattern.by_ticket {
            None => Method::Sets(Plan::new(pattern, &hall.sets)),
            Some(by_ticket) => Method::Counting(Counting::new(hall, by_ticket)),
        };
        Self { hall, method }
    }

    /// The first call on which any card wins, with all that do.
    pub fn first_win(&self, draw: &Draw) -> Option<Award> {
        self.first_win_from(0, draw.calls())
    }

    /// The same, for a prize that cannot be won before the call on which it `opens`.
    pub(crate) fn first_win_from(&self, opens: usize, calls: &[Ball]) -> Option<Award> {
        match &self.method {
            Method::Sets(plan) => self.hall.run(&Search { hall: self.hall, plan, calls, opens }),
            Method::Counting(counting) => counting.first_win(opens, calls),
        }
    }

    /// The same, among the cards that are not `barred`.
    pub(super) fn first_win_without(
        &self,
        barred: &HashSet<usize>,
        opens: usize,
        draw: &Draw,
    ) -> Option<Award> {
        let others = self.won_at(draw).enumerate().filter(|(card, _)| !barred.contains(card));
        let won: Vec<(usize, usize)> =
            others.filter_map(|(card, call)| Some((call?.max(opens), card))).collect();
        let &(call, _) = won.iter().min()?;
        Some(Award {
            call,
            cards: won.iter().filter(|won| won.0 == call).map(|won| won.1).collect(),
        })
    }

    /// For each card in order, the call on which it has the pattern, if it has.
    pub fn won_at(&self, draw: &Draw) -> impl Iterator<Item = Option<usize>> + use<> {
        let calls = draw.calls();
        let won_at = match &self.method {
            Method::Sets(plan) => self.hall.run(&WonAt { hall: self.hall, plan, calls }),
            Method::Counting(counting) => counting.won_at(calls),
        };
        won_at.into_iter()
    }

    /// For each card in order, the fewest numbers that it still needs.
    pub fn needs(&self, draw: &Draw) -> impl Iterator<Item = usize> + use<> {
        let calls = draw.calls();
        let needs = match &self.method {
            Method::Sets(plan) => self.hall.run(&Needs { hall: self.hall, plan, calls }),
            Method::Counting(counting) => counting.needs(calls),
        };
        needs.into_iter()
    }

    /// How many cards have not won, and need just one more number.
    pub fn one_away(&self, draw: &Draw) -> usize {
        self.needs(draw).filter(|&numbers| numbers == 1).count()
    }
}
