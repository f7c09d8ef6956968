//! A number that can be called.

use std::fmt;
use std::ops::RangeInclusive;

use thiserror::Error;

/// A number that can be called. It comes from a [`Caller`](crate::Caller), a
/// [`Card`](crate::Card) or [`Variant::ball`](crate::Variant::ball).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ball(pub(crate) u8);

impl Ball {
    /// No variant has a higher number, so the values above it are free to mean "no ball".
    pub(crate) const HIGHEST: u8 = 250;

    /// The ball for `number`, if `range` has one.
    pub(crate) fn within(range: &RangeInclusive<u8>, number: i32) -> Option<Self> {
        u8::try_from(number).ok().filter(|number| range.contains(number)).map(Self)
    }

    /// The ball for a called number, or an error if the number is not among the `balls`.
    #[inline]
    pub(crate) fn called(
        balls: &RangeInclusive<u8>,
        number: i32,
    ) -> Result<Self, NumberOutOfRangeError> {
        Self::within(balls, number)
            .ok_or_else(|| NumberOutOfRangeError { number, balls: balls.clone() })
    }

    /// The number on the ball.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl From<Ball> for i32 {
    fn from(ball: Ball) -> Self {
        ball.0.into()
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number was called that is on none of the game's balls.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("called number must be between {} and {}", balls.start(), balls.end())]
pub struct NumberOutOfRangeError {
    number: i32,
    balls: RangeInclusive<u8>,
}

impl NumberOutOfRangeError {
    /// The number that was refused.
    pub fn number(&self) -> i32 {
        self.number
    }
}
