//! A die's faces, and the `Dice` trait that supplies all randomness.

use std::fmt;

use rand::{Rng, RngExt};
use thiserror::Error;

/// What a die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Face {
    One = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
}

/// A number was not 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a die shows 1 to 6, not {0}")]
pub struct InvalidFaceError(i32);

impl InvalidFaceError {
    /// The number that was refused.
    pub fn number(self) -> i32 {
        self.0
    }
}

impl Face {
    /// Every face, from the lowest.
    pub const ALL: [Self; 6] =
        [Self::One, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six];

    /// The face with this number.
    ///
    /// # Errors
    ///
    /// If the number is not 1 to 6.
    pub fn new(number: i32) -> Result<Self, InvalidFaceError> {
        let has_number = |face: &Self| i32::from(face.number()) == number;
        Self::ALL.into_iter().find(has_number).ok_or(InvalidFaceError(number))
    }

    /// The face's number.
    pub fn number(self) -> u8 {
        self as u8
    }

    pub(crate) fn index(self) -> usize {
        self as usize - 1
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A source of die throws: random in real play, or scripted in a test.
pub trait Dice {
    /// Throws one die.
    fn throw(&mut self) -> Face;
}

impl<D: Dice + ?Sized> Dice for &mut D {
    fn throw(&mut self) -> Face {
        (**self).throw()
    }
}

impl<D: Dice + ?Sized> Dice for Box<D> {
    fn throw(&mut self) -> Face {
        (**self).throw()
    }
}

/// Fair dice, from any `rand` generator.
#[derive(Clone, Debug)]
pub struct RngDice<R>(R);

impl<R: Rng> RngDice<R> {
    /// Dice that draw from `rng`.
    pub fn new(rng: R) -> Self {
        Self(rng)
    }
}

impl<R: Rng> Dice for RngDice<R> {
    fn throw(&mut self) -> Face {
        Face::ALL[usize::from(self.0.random_range(0..6_u8))]
    }
}

/// Dice for tests. They follow a script, and a throw past its end panics, to fail the test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptedDice(std::collections::VecDeque<Face>);

impl ScriptedDice {
    /// Dice that show these numbers in turn.
    ///
    /// # Errors
    ///
    /// If one is not 1 to 6.
    pub fn new(numbers: impl IntoIterator<Item = i32>) -> Result<Self, InvalidFaceError> {
        numbers.into_iter().map(Face::new).collect::<Result<_, _>>().map(Self)
    }
}

impl Dice for ScriptedDice {
    fn throw(&mut self) -> Face {
        self.0.pop_front().expect("the script has a face for every throw")
    }
}
