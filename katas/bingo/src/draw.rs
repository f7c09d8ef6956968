//! The calls of one game.

use std::fmt;
use std::ops::RangeInclusive;

use rand::Rng;
use thiserror::Error;

use crate::{Ball, Caller, NumberOutOfRangeError, Variant};

/// A byte for each ball, indexed by its number. It is padded with zeros, so that a hall can read
/// sixteen bytes at once starting at any ball.
pub(crate) type BallTable = [u8; 272];

/// The call number of a ball that has not been called. It is greater than any real one.
pub(crate) const NEVER: u8 = u8::MAX;

const BALLS: usize = Ball::HIGHEST as usize + 1;

/// The balls called so far, in order and none twice. Calls count from 1.
///
/// A draw can judge the cards of any variant. A ball that they do not have marks nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Draw {
    balls: RangeInclusive<u8>,
    calls: [Ball; 256],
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
        // It is faster to record all the calls first, and to check them together afterwards.
        let mut draw = Self::empty(variant);
        let mut count = 0;
        let mut not_a_byte = None;
        // More calls than there are balls must include a bad one, so the rest need not be read.
        for (index, number) in calls.into_iter().map(Into::into).take(BALLS + 1).enumerate() {
            let Ok(number) = u8::try_from(number) else {
                not_a_byte = Some(number);
                break;
            };
            draw.calls[index] = Ball(number);
            count += 1;
        }
        draw.count = count;
        draw.fill_table();
        if not_a_byte.is_some() || draw.different_balls() != count {
            return draw.check_each_call(variant, not_a_byte);
        }
        Ok(draw)
    }

    /// Records each ball's call number. It reads eight balls before it writes their entries,
    /// because some processors delay a read until they know the address of every earlier write.
    #[inline]
    fn fill_table(&mut self) {
        let (eights, rest) = self.calls[..self.count.into()].as_chunks::<8>();
        let mut call = 0;
        let mut record = |ball: Ball| {
            call += 1;
            self.call_of[usize::from(ball.0)] = call;
        };
        for &eight in eights {
            eight.into_iter().for_each(&mut record);
        }
        rest.iter().copied().for_each(record);
    }

    /// How many different balls of the variant have been called.
    #[inline]
    fn different_balls(&self) -> u8 {
        let calls = &self.call_of[(*self.balls.start()).into()..=(*self.balls.end()).into()];
        calls.iter().map(|&call| u8::from(call != NEVER)).sum()
    }

    /// Makes the recorded calls again one at a time, to find the first that is wrong.
    #[cold]
    fn check_each_call(
        &self,
        variant: &Variant,
        not_a_byte: Option<i32>,
    ) -> Result<Self, CallError> {
        let mut draw = Self::empty(variant);
        for number in self.calls().iter().map(|&ball| ball.into()).chain(not_a_byte) {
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
