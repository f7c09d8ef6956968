//! The calls of one game.

use std::fmt;
use std::ops::RangeInclusive;

use rand::Rng;
use thiserror::Error;

use crate::shuffle::shuffled;
use crate::{Ball, NumberOutOfRangeError, Variant};

/// A byte for each ball's number. It ends in zeros, so that sixteen can be read from any ball on.
pub(crate) type BallTable = [u8; 272];

/// Stands for the call of a ball that has not been called, and is later than any.
pub(crate) const NEVER: u8 = u8::MAX;

const BALLS: usize = Ball::HIGHEST as usize + 1;

/// The balls called so far, in order and none twice. Calls count from 1.
#[derive(Clone, PartialEq, Eq)]
pub struct Draw {
    balls: RangeInclusive<u8>,
    calls: [Ball; BALLS],
    count: u8,
    call_of: BallTable,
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
        let mut call_of = [0; _];
        call_of[..BALLS].fill(NEVER);
        Self { balls: variant.ball_range(), calls: [Ball(0); _], count: 0, call_of }
    }

    /// Every ball, in the order in which a [`Caller`](crate::Caller) would give them.
    #[inline]
    pub fn random(variant: &Variant, rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut draw = Self::empty(variant);
        let calls = &mut draw.calls[..draw.balls.len()];
        for (call, number) in calls.iter_mut().zip(*draw.balls.start()..) {
            *call = Ball(number);
        }
        let mut count = 0;
        for ball in shuffled(calls, rng) {
            count += 1;
            draw.call_of[usize::from(ball.0)] = count;
        }
        draw.count = count;
        draw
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
        let count = self.count;
        self.calls[usize::from(count)] = ball;
        self.call_of[usize::from(ball.0)] = count + 1;
        self.count = count + 1;
        Ok(ball)
    }

    /// The balls in the order in which they were called.
    pub fn calls(&self) -> &[Ball] {
        &self.calls[..self.count.into()]
    }

    /// The call on which a ball came, if it has.
    #[inline]
    pub fn call_of(&self, ball: Ball) -> Option<usize> {
        Some(self.call_of[usize::from(ball.0)]).filter(|&call| call != NEVER).map(usize::from)
    }

    /// Each ball's call, or [`NEVER`].
    pub(crate) fn table(&self) -> &BallTable {
        &self.call_of
    }

    /// For each ball, 1 if it has not been called and otherwise 0.
    pub(crate) fn uncalled(&self) -> BallTable {
        self.call_of.map(|call| (call == NEVER).into())
    }
}

impl fmt::Debug for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.calls().iter().map(|ball| ball.0)).finish()
    }
}
