//! The random source for real play.

use rand::Rng;

use crate::{Damage, DamageRange, RandomSource};

/// Uniform draws from any `rand` generator.
#[derive(Clone, Debug)]
pub struct RngSource<R> {
    rng: R,
    /// Throws of a die with [`DamageRange::FACES`] faces, made ahead of time.
    throws: Vec<u8>,
}

impl<R: Rng> RngSource<R> {
    /// A source that draws from `rng`.
    pub fn new(rng: R) -> Self {
        Self { rng, throws: Vec::new() }
    }

    /// A byte is a throw, unless it is too high for the die. `rand` would spend four on each.
    #[cold]
    fn throw_more(&mut self) {
        let mut bytes = [0; 256];
        self.rng.fill_bytes(&mut bytes);
        // As `retain` would do, but with no branch for the processor to guess wrong.
        let mut kept = 0;
        for index in 0..bytes.len() {
            let byte = bytes[index];
            bytes[kept] = byte;
            kept += usize::from(byte < DamageRange::FACES);
        }
        self.throws.extend_from_slice(&bytes[..kept]);
    }
}

impl<R: Rng> RandomSource for RngSource<R> {
    #[inline]
    fn draw(&mut self, range: DamageRange) -> Damage {
        loop {
            match self.throws.pop() {
                Some(face) => return range.on_face(face),
                None => self.throw_more(),
            }
        }
    }
}
