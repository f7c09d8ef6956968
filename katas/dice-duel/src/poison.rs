//! Poison, the one effect that outlasts a turn.

use thiserror::Error;

/// Damage that a fighter takes at the end of each of their next turns. Nothing prevents it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Poison {
    damage: u8,
    turns: u8,
}

/// A poison did no damage, or lasted no turn or too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a poison does at least 1 damage for 1 to {most} turns, not {damage} for {turns}", most = Poison::MAX_TURNS)]
pub struct InvalidPoisonError {
    damage: u8,
    turns: u8,
}

impl Poison {
    /// No fighter has more turns than this.
    pub const MAX_TURNS: u8 = 100;

    /// So much damage in each of so many turns.
    ///
    /// # Errors
    ///
    /// If the damage is 0, or the turns are not 1 to 100.
    pub fn new(damage: u8, turns: u8) -> Result<Self, InvalidPoisonError> {
        if damage > 0 && (1..=Self::MAX_TURNS).contains(&turns) {
            Ok(Self { damage, turns })
        } else {
            Err(InvalidPoisonError { damage, turns })
        }
    }

    /// The damage in each turn.
    pub fn damage(self) -> u8 {
        self.damage
    }

    /// How many turns are left.
    pub fn turns(self) -> u8 {
        self.turns
    }

    /// What is left of it after a turn.
    pub(crate) fn after_a_turn(self) -> Option<Self> {
        Self::new(self.damage, self.turns - 1).ok()
    }
}
