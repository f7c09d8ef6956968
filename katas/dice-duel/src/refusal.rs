//! Why a battle refuses an action.

use thiserror::Error;

use crate::{Face, HeroId};

/// Why an action was refused. A refused action changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The battle has its outcome.
    #[error("the battle is over")]
    BattleOver,
    /// A turn has one roll.
    #[error("the dice have been rolled this turn already")]
    AlreadyRolled,
    /// A turn must start with a roll.
    #[error("the dice must be rolled first")]
    NotRolled,
    /// A turn has three throws at most.
    #[error("there have been three throws; use an ability or pass")]
    NoThrowsLeft,
    /// A reroll names no die.
    #[error("a reroll needs at least one die")]
    NoPositions,
    /// A reroll names a die that is not there.
    #[error("there is no die at position {position}; they run from 0 to 4")]
    #[non_exhaustive]
    UnknownPosition {
        /// The position.
        position: usize,
    },
    /// A reroll names a die twice.
    #[error("position {position} is named twice")]
    #[non_exhaustive]
    RepeatedPosition {
        /// The position.
        position: usize,
    },
    /// There is not one face for each die that is thrown.
    #[error("the throw needs {expected} faces, not {found}")]
    #[non_exhaustive]
    FaceCount {
        /// How many dice are thrown.
        expected: usize,
        /// How many faces were given.
        found: usize,
    },
    /// The hero that was passed in is not that fighter's.
    #[error("the fighter's hero is {expected}, not {found}")]
    #[non_exhaustive]
    WrongHero {
        /// The fighter's hero.
        expected: HeroId,
        /// The one that was passed in.
        found: HeroId,
    },
    /// The hero's health or poison is not what the battle was played with.
    /// [`Battle::rebalance`](crate::Battle::rebalance) makes the battle fit.
    #[error("the battle was not set up for the health or the poison of {id}")]
    #[non_exhaustive]
    Rebalanced {
        /// The hero's id.
        id: HeroId,
    },
    /// The hero has no such ability.
    #[error("the hero has no ability {id:?}")]
    #[non_exhaustive]
    UnknownAbility {
        /// The id that was asked for.
        id: String,
    },
    /// The dice meet no tier of the ability.
    #[error("the dice do not meet {id}")]
    #[non_exhaustive]
    NotMet {
        /// The ability's id.
        id: String,
    },
}

impl Refusal {
    pub(crate) fn check_face_count(faces: &[Face], expected: usize) -> Result<(), Self> {
        let found = faces.len();
        if found == expected { Ok(()) } else { Err(Self::FaceCount { expected, found }) }
    }
}
