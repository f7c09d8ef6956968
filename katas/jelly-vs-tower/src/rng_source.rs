//! The random source for real play.

use rand::{Rng, RngExt};

use crate::{Damage, DamageRange, RandomSource};

/// Uniform draws from any `rand` generator.
#[derive(Clone, Debug)]
pub struct RngSource<R> {
    rng: R,
}

impl<R: Rng> RngSource<R> {
    /// A source that draws from `rng`.
    pub fn new(rng: R) -> Self {
        Self { rng }
    }
}

impl<R: Rng> RandomSource for RngSource<R> {
    fn draw(&mut self, range: DamageRange) -> Damage {
        Damage::new(self.rng.random_range(range.low().points()..=range.high().points()))
    }
}
