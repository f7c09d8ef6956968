//! Where chance comes from: a generator in play, a script in tests.

use rand::Rng;
use thiserror::Error;

use crate::{Damage, DamageRange};

/// Decides how much damage a hit does, within a range.
pub trait RandomSource {
    /// Draws a value from `range`. A value outside it counts as the nearer end.
    fn draw(&mut self, range: DamageRange) -> Damage;
}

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

/// What a [`ScriptedSource`] makes of one draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Roll {
    /// The low end of the range.
    Min,
    /// The high end of the range.
    Max,
}

/// Draws that follow a script, which starts again when it runs out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptedSource {
    rolls: Vec<Roll>,
    next: usize,
}

impl ScriptedSource {
    /// A source that follows these rolls.
    ///
    /// # Errors
    ///
    /// If there are none.
    pub fn new(rolls: impl IntoIterator<Item = Roll>) -> Result<Self, EmptyScriptError> {
        let rolls: Vec<Roll> = rolls.into_iter().collect();
        if rolls.is_empty() { Err(EmptyScriptError) } else { Ok(Self { rolls, next: 0 }) }
    }
}

impl RandomSource for ScriptedSource {
    fn draw(&mut self, range: DamageRange) -> Damage {
        let roll = self.rolls[self.next];
        self.next = (self.next + 1) % self.rolls.len();
        match roll {
            Roll::Min => range.low(),
            Roll::Max => range.high(),
        }
    }
}

/// A script had no rolls in it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("a script needs at least one roll")]
#[non_exhaustive]
pub struct EmptyScriptError;
