//! Orders that are decided before the game.

use std::sync::Arc;

use thiserror::Error;

use crate::{FinishedError, Game, Order, OrderError, RandomSource, Round, Stage};

/// Orders for a stage, to be carried out in turn.
///
/// Each waits for the one before it, for its round, and for the gold. So one plan can be followed
/// however the damage rolls turn out.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    stage: Stage,
    steps: Arc<[Step]>,
}

/// An order, and when it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The order is given just before this round. In a plan it may wait longer, for gold.
    pub round: u32,
    /// The order.
    pub order: Order,
}

impl Step {
    /// An order for before this round.
    pub fn new(round: u32, order: Order) -> Self {
        Self { round, order }
    }
}

/// Some orders of a plan could not be carried out with any amount of gold.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", .0.iter().map(PlanFault::to_string).collect::<Vec<_>>().join("; "))]
pub struct InvalidPlanError(Vec<PlanFault>);

/// An order that could not be carried out with any amount of gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("order {step}: {why}")]
#[non_exhaustive]
pub struct PlanFault {
    /// The index of its step.
    pub step: usize,
    /// Why it would be refused.
    pub why: OrderError,
}

impl InvalidPlanError {
    /// Everything that is wrong. There is at least one fault.
    pub fn faults(&self) -> &[PlanFault] {
        &self.0
    }
}

impl Plan {
    /// A plan of these steps.
    ///
    /// # Errors
    ///
    /// With every order that its slot would not be ready for.
    pub fn new(
        stage: &Stage,
        steps: impl IntoIterator<Item = Step>,
    ) -> Result<Self, InvalidPlanError> {
        let steps: Arc<[Step]> = steps.into_iter().collect();
        let mut posts = vec![None; stage.map().slots().len()];
        let mut faults = Vec::new();
        for (step, Step { order, .. }) in steps.iter().enumerate() {
            match order.outcome(stage, &posts) {
                Ok((post, _)) => posts[order.slot()] = Some(post),
                Err(why) => faults.push(PlanFault { step, why }),
            }
        }
        if faults.is_empty() {
            Ok(Self { stage: stage.clone(), steps })
        } else {
            Err(InvalidPlanError(faults))
        }
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// A new game that follows this plan.
    pub fn start(&self) -> PlannedGame {
        PlannedGame { game: Game::new(&self.stage), steps: self.steps.clone(), obeyed: Vec::new() }
    }
}

/// A game that takes its orders from a [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedGame {
    game: Game,
    steps: Arc<[Step]>,
    obeyed: Vec<Step>,
}

impl PlannedGame {
    /// Carries out the orders that are due and plays a round.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn round(
        &mut self,
        source: &mut (impl RandomSource + ?Sized),
    ) -> Result<Round, FinishedError> {
        let round = self.game.rounds_played() + 1;
        while let Some(step) = self.steps.get(self.obeyed.len())
            && step.round <= round
            && self.game.obey(step.order).is_ok()
        {
            self.obeyed.push(Step { round, ..*step });
        }
        self.game.round(source)
    }

    /// Plays to the end.
    pub fn finish(mut self, source: &mut (impl RandomSource + ?Sized)) -> Self {
        while self.round(source).is_ok() {}
        self
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The orders carried out so far, each with the round that it came before.
    pub fn obeyed(&self) -> &[Step] {
        &self.obeyed
    }
}
