//! The random source for real play.

use rand::Rng;

use crate::random::Sealed;
use crate::{Damage, DamageRange, RandomSource};

const BYTES: usize = 256;

/// Uniform draws from any `rand` generator, with no bias.
#[derive(Clone, Debug)]
pub struct RngSource<R> {
    rng: R,
    /// A draw takes one byte, where `rand` would spend four.
    bytes: [u8; BYTES],
    used: usize,
}

impl<R: Rng> RngSource<R> {
    /// A source that draws from `rng`.
    pub fn new(rng: R) -> Self {
        Self { rng, bytes: [0; BYTES], used: BYTES }
    }

    /// The rare draw that finds no byte, or one that must be passed over.
    #[cold]
    fn draw_again(&mut self, range: DamageRange) -> Damage {
        if self.used == BYTES {
            self.rng.fill_bytes(&mut self.bytes);
            self.used = 0;
        } else {
            self.used += 1;
        }
        self.draw(range)
    }
}

impl<R: Rng> RandomSource for RngSource<R> {
    #[inline]
    fn draw(&mut self, range: DamageRange) -> Damage {
        let Some(damage) = self.bytes.get(self.used).and_then(|&byte| range.for_byte(byte)) else {
            return self.draw_again(range);
        };
        self.used += usize::from(!range.is_fixed());
        damage
    }

    /// A fixed value uses up no byte, so there is no need to ask first.
    #[inline]
    fn roll(&mut self, range: DamageRange, _: Sealed) -> Damage {
        self.draw(range)
    }
}
