//! The calls of one game.

use std::fmt;
use std::ops::RangeInclusive;

use rand::Rng;
use thiserror::Error;

use crate::{Ball, Caller, NumberOutOfRangeError, Variant};

const BALLS: usize = Ball::HIGHEST as usize + 1;

/// The balls called so far, in order and none twice. Calls count from 1.
///
/// A draw can judge the cards of any variant. A ball that they do not have marks nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Draw {
    balls: RangeInclusive<u8>,
    calls: [Ball; BALLS],
    count: u8,
    /// By the ball's number: its call, or 0.
    call_of: [u8; BALLS],
}

/// A number cannot be called.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CallError {
    /// No ball has that number.
    #[error(transparent)]
    OutOfRange(#[from] NumberOutOfRangeError),
    /// The ball has been called before.
    #[error("{ball} was call {call} already")]
    #[non_exhaustive]
    Repeated {
        /// The ball.
        ball: Ball,
        /// When it was called.
        call: usize,
    },
}

impl Draw {
    /// A draw with these calls, given as [`Ball`]s or integers.
    ///
    /// # Errors
    ///
    /// At the first number that is repeated, or that the variant has no ball for.
    #[inline]
    pub fn new(
        variant: &Variant,
        calls: impl IntoIterator<Item = impl Into<i32>>,
    ) -> Result<Self, CallError> {
        let mut draw = Self::empty(variant);
        for number in calls {
            draw.call(number)?;
        }
        Ok(draw)
    }

    /// A draw in which nothing has been called yet.
    #[inline]
    pub fn empty(variant: &Variant) -> Self {
        Self { balls: variant.ball_range(), calls: [Ball(0); _], count: 0, call_of: [0; _] }
    }

    /// Every ball, in the order in which a [`Caller`] would give them.
    pub fn random(variant: &Variant, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self::new(variant, Caller::new(variant, rng)).expect("a caller gives each ball once")
    }

    /// Adds a call.
    ///
    /// # Errors
    ///
    /// If the number is repeated, or the variant has no ball for it. The draw stays as it was.
    #[inline]
    pub fn call(&mut self, number: impl Into<i32>) -> Result<Ball, CallError> {
        let ball = Ball::called(&self.balls, number.into())?;
        if let Some(call) = self.call_of(ball) {
            return Err(CallError::Repeated { ball, call });
        }
        self.calls[usize::from(self.count)] = ball;
        self.count += 1;
        self.call_of[usize::from(ball.0)] = self.count;
        Ok(ball)
    }

    /// The balls in the order in which they were called.
    pub fn calls(&self) -> &[Ball] {
        &self.calls[..self.count.into()]
    }

    /// The call on which a ball came, if it has.
    #[inline]
    pub fn call_of(&self, ball: Ball) -> Option<usize> {
        Some(self.call_of[usize::from(ball.0)]).filter(|&call| call > 0).map(usize::from)
    }
}

impl fmt::Debug for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.calls().iter().map(|ball| ball.0)).finish()
    }
}
