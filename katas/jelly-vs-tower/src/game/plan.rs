//! Orders that are settled before the game.

use thiserror::Error;

use crate::{Game, Order, OrderError, RandomSource, Round, Stage};

/// Orders for a stage, to be carried out in turn.
///
/// Each waits for the one before it, for its round, and for the gold. So a plan serves whatever the
/// dice do.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan<'stage> {
    stage: &'stage Stage,
    steps: Vec<(u32, Order)>,
}

/// Some orders of a plan could not be carried out with any amount of gold.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", .0.iter().map(|(index, why)| format!("order {index}: {why}")).collect::<Vec<_>>().join("; "))]
pub struct InvalidPlanError(Vec<(usize, OrderError)>);

impl InvalidPlanError {
    /// The index of each such order, and why.
    pub fn faults(&self) -> &[(usize, OrderError)] {
        &self.0
    }
}

impl<'stage> Plan<'stage> {
    /// A plan of these orders, each with the first round before which it may be given.
    ///
    /// # Errors
    ///
    /// With every order that its slot would not be ready for.
    pub fn new(
        stage: &'stage Stage,
        steps: impl IntoIterator<Item = (u32, Order)>,
    ) -> Result<Self, InvalidPlanError> {
        let steps: Vec<(u32, Order)> = steps.into_iter().collect();
        let (mut posts, mut faults) = (vec![None; stage.map().slots().len()], Vec::new());
        for (index, &(_, order)) in steps.iter().enumerate() {
            match order.outcome(stage, &posts) {
                Ok((post, _)) => posts[order.slot()] = Some(post),
                Err(why) => faults.push((index, why)),
            }
        }
        if faults.is_empty() { Ok(Self { stage, steps }) } else { Err(InvalidPlanError(faults)) }
    }

    /// The orders, each with its first round.
    pub fn steps(&self) -> &[(u32, Order)] {
        &self.steps
    }

    /// A new game that follows this plan.
    pub fn start(&self) -> PlannedGame<'_> {
        PlannedGame { game: Game::new(self.stage), waiting: &self.steps, obeyed: Vec::new() }
    }
}

/// A game that takes its orders from a [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedGame<'plan> {
    game: Game<'plan>,
    waiting: &'plan [(u32, Order)],
    obeyed: Vec<(u32, Order)>,
}

impl<'plan> PlannedGame<'plan> {
    /// Carries out the orders that are due and plays a round, unless the game is over.
    pub fn round(&mut self, source: &mut (impl RandomSource + ?Sized)) -> Option<Round> {
        let round = self.game.rounds_played() + 1;
        while let [(due, order), later @ ..] = self.waiting
            && *due <= round
            && self.game.obey(*order).is_ok()
        {
            self.obeyed.push((round, *order));
            self.waiting = later;
        }
        self.game.round(source).ok()
    }

    /// Plays to the end.
    pub fn finish(mut self, source: &mut (impl RandomSource + ?Sized)) -> Self {
        while self.round(source).is_some() {}
        self
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game<'plan> {
        &self.game
    }

    /// The orders carried out so far, each with the round that it came before.
    pub fn obeyed(&self) -> &[(u32, Order)] {
        &self.obeyed
    }
}
