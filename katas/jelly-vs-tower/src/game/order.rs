//! What a player can do between rounds.

use thiserror::Error;

use super::post::Post;
use crate::{Color, Level, Priority, Stage};

/// What a player can do to a slot, which is given by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Builds a level 1 tower of this colour.
    Build(usize, Color),
    /// Raises the tower by one level.
    Upgrade(usize),
    /// Changes the tower's priority, which is free.
    Aim(usize, Priority),
    /// Clears the slot, for the tower's [`refund`](Stage::refund).
    Sell(usize),
}

/// A game that has ended cannot be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the game is over")]
#[non_exhaustive]
pub struct FinishedError;

/// Why an order was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum OrderError {
    /// The game is over.
    #[error(transparent)]
    Finished(#[from] FinishedError),
    /// The map has no such slot.
    #[error("there is no such slot; the map has {slots}")]
    #[non_exhaustive]
    NoSlot {
        /// How many it has.
        slots: usize,
    },
    /// The slot has a tower already.
    #[error("the slot has a tower already")]
    Taken,
    /// The slot has no tower.
    #[error("the slot has no tower")]
    Empty,
    /// The tower is at level 4.
    #[error("the tower is at level 4 already")]
    TopLevel,
    /// Every wave has begun, so none can be sent.
    #[error("every wave has begun")]
    NoWaveLeft,
    /// A wave cannot be sent until all of the one before it has entered the road.
    #[error("the wave before it is still entering")]
    WaveEntering,
    /// There is too little gold.
    #[error("that costs {cost} gold, and there is {gold}")]
    #[non_exhaustive]
    TooDear {
        /// What it costs.
        cost: u32,
        /// What there is.
        gold: u64,
    },
}

impl Order {
    /// The index of the slot that it is for.
    pub fn slot(self) -> usize {
        let (Self::Build(slot, _) | Self::Upgrade(slot) | Self::Aim(slot, _) | Self::Sell(slot)) =
            self;
        slot
    }

    /// What would stand on the slot after this order, and what that would cost.
    pub(super) fn outcome(
        self,
        stage: &Stage,
        posts: &[Option<Post>],
    ) -> Result<(Option<Post>, u32), OrderError> {
        let current = posts.get(self.slot()).ok_or(OrderError::NoSlot { slots: posts.len() })?;
        match (self, current.clone()) {
            (Self::Build(slot, color), None) => {
                Ok((Some(Post::new(slot, color, stage.tower_health())), stage.cost(Level::One)))
            }
            (Self::Build(..), Some(_)) => Err(OrderError::Taken),
            (_, None) => Err(OrderError::Empty),
            (Self::Upgrade(_), Some(mut post)) => {
                let level = post.tower.upgrade().ok_or(OrderError::TopLevel)?;
                Ok((Some(post), stage.cost(level)))
            }
            (Self::Aim(_, priority), Some(mut post)) => {
                post.tower.aim(priority);
                Ok((Some(post), 0))
            }
            (Self::Sell(_), Some(_)) => Ok((None, 0)),
        }
    }
}
