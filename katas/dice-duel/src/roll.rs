//! The dice of one turn.

use thiserror::Error;

use crate::{Face, Hand, Refusal};

/// The dice after one, two or three throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    hand: Hand,
    throws: u8,
}

/// No turn has so many throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a turn has 1 to 3 throws, not {0}")]
pub struct InvalidRollError(u8);

impl InvalidRollError {
    /// The number of throws that was refused.
    pub fn throws(self) -> u8 {
        self.0
    }
}

impl Roll {
    /// The most throws in a turn.
    pub const MAX_THROWS: u8 = 3;

    /// The dice after so many throws.
    ///
    /// # Errors
    ///
    /// If they are not 1 to 3.
    pub fn new(hand: Hand, throws: u8) -> Result<Self, InvalidRollError> {
        Ok(Self { hand, throws: Self::checked_throws(throws)? })
    }

    pub(crate) fn checked_throws(throws: u8) -> Result<u8, InvalidRollError> {
        (1..=Self::MAX_THROWS).contains(&throws).then_some(throws).ok_or(InvalidRollError(throws))
    }

    pub(crate) fn first(hand: Hand) -> Self {
        Self { hand, throws: 1 }
    }

    /// What the dice show.
    pub fn hand(self) -> Hand {
        self.hand
    }

    /// How many throws there have been.
    pub fn throws(self) -> u8 {
        self.throws
    }

    /// How many more there may be.
    pub fn rerolls_left(self) -> u8 {
        Self::MAX_THROWS - self.throws
    }

    /// Checks that the dice at these positions may be thrown again.
    pub(crate) fn check_reroll(self, positions: &[usize]) -> Result<(), Refusal> {
        if self.rerolls_left() == 0 {
            return Err(Refusal::NoThrowsLeft);
        } else if positions.is_empty() {
            return Err(Refusal::NoPositions);
        }
        for (index, &position) in positions.iter().enumerate() {
            if position >= Hand::DICE {
                return Err(Refusal::UnknownPosition { position });
            } else if positions[..index].contains(&position) {
                return Err(Refusal::RepeatedPosition { position });
            }
        }
        Ok(())
    }

    pub(crate) fn reroll(self, positions: &[usize], faces: &[Face]) -> Result<Self, Refusal> {
        self.check_reroll(positions)?;
        Refusal::check_face_count(faces, positions.len())?;
        let mut hand = self.hand.faces();
        for (&position, &face) in positions.iter().zip(faces) {
            hand[position] = face;
        }
        Ok(Self { hand: Hand::new(hand), throws: self.throws + 1 })
    }
}
