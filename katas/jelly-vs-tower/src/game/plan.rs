//! Orders that are decided before the game.

use std::sync::Arc;

use thiserror::Error;

use super::queue::Queue;
use crate::{FinishedError, Game, Order, OrderError, RandomSource, Round, Stage};

/// Orders for a stage, to be carried out in turn.
///
/// Each waits for the one before it, for its round, and for the gold. So one plan can be followed
/// however the damage rolls turn out.
///
/// Where jellies strike back, a second build on a slot is set aside until the tower there has been
/// destroyed. So are the slot's later orders, and other slots go on. Any other order for a tower that
/// has been destroyed is dropped.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    stage: Stage,
    steps: Arc<[Step]>,
    early_waves: Arc<[u32]>,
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
    /// With every order that its slot would not be ready for. Where jellies strike back, a slot
    /// may be built on again at any time.
    pub fn new(
        stage: &Stage,
        steps: impl IntoIterator<Item = Step>,
    ) -> Result<Self, InvalidPlanError> {
        let steps: Arc<[Step]> = steps.into_iter().collect();
        let mut posts = vec![None; stage.map().slots().len()];
        let mut faults = Vec::new();
        let has_strikes = stage.has_strikes();
        for (step, Step { order, .. }) in steps.iter().enumerate() {
            if let (Order::Build(..), Some(post)) = (order, posts.get_mut(order.slot()))
                && has_strikes
            {
                *post = None;
            }
            match order.outcome(stage, &posts) {
                Ok((post, _)) => posts[order.slot()] = post,
                Err(why) => faults.push(PlanFault { step, why }),
            }
        }
        if faults.is_empty() {
            Ok(Self { stage: stage.clone(), steps, early_waves: Arc::default() })
        } else {
            Err(InvalidPlanError(faults))
        }
    }

    /// The same plan, which also [sends the next wave](Game::send_wave) before each of these rounds.
    /// That waits for no order.
    ///
    /// # Errors
    ///
    /// With every round before which no wave could be sent. A fault's `step` is that round's index.
    pub fn with_early_waves(
        self,
        rounds: impl IntoIterator<Item = u32>,
    ) -> Result<Self, InvalidPlanError> {
        let mut rounds: Vec<(usize, u32)> =
            rounds.into_iter().map(|round| round.max(1)).enumerate().collect();
        rounds.sort_by_key(|&(_, round)| round);
        let mut queue = Queue::new(&self.stage);
        let mut faults = Vec::new();
        for &(step, round) in &rounds {
            while queue.take_due(round - 1).is_some() {}
            faults.extend(queue.send_wave(round).err().map(|why| PlanFault { step, why }));
        }
        let early_waves = rounds.into_iter().map(|(_, round)| round).collect();
        if faults.is_empty() {
            Ok(Self { early_waves, ..self })
        } else {
            Err(InvalidPlanError(faults))
        }
    }

    /// The rounds before which it sends a wave, in order.
    pub fn early_waves(&self) -> &[u32] {
        &self.early_waves
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// A new game that follows this plan.
    pub fn start(&self) -> PlannedGame {
        PlannedGame {
            game: Game::new(&self.stage),
            early_waves: self.early_waves.clone(),
            waiting: self.steps.to_vec(),
            obeyed: Vec::new(),
            dropped: Vec::new(),
        }
    }
}

/// A game that takes its orders from a [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub struct PlannedGame {
    game: Game,
    early_waves: Arc<[u32]>,
    waiting: Vec<Step>,
    obeyed: Vec<Step>,
    dropped: Vec<Step>,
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
        self.give_orders(round);
        if self.early_waves.binary_search(&round).is_ok() {
            // The plan was checked, so this fails only if the game is over.
            _ = self.game.send_wave();
        }
        self.game.round(source)
    }

    fn give_orders(&mut self, round: u32) {
        let mut slots_set_aside = Vec::new();
        let mut index = 0;
        while let Some(&Step { round: due, order }) = self.waiting.get(index) {
            if slots_set_aside.contains(&order.slot()) {
                index += 1;
                continue;
            }
            if due > round {
                return;
            }
            match self.game.obey(order) {
                Ok(()) => self.obeyed.push(Step { round, order }),
                Err(OrderError::TooDear { .. } | OrderError::Finished(_)) => return,
                Err(OrderError::Taken) => {
                    slots_set_aside.push(order.slot());
                    continue;
                }
                Err(_) => self.dropped.push(Step { round, order }),
            }
            self.waiting.remove(index);
        }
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

    /// The orders whose tower had been destroyed, each with the round before which it was dropped.
    pub fn dropped(&self) -> &[Step] {
        &self.dropped
    }

    /// The orders whose turn has not come.
    pub fn waiting(&self) -> &[Step] {
        &self.waiting
    }
}
