//! Where chance comes from, and a scripted source for tests.

use thiserror::Error;

use crate::{Damage, DamageRange};

/// Decides how much damage a hit does, within a range.
pub trait RandomSource {
    /// Draws a value from `range`. A value outside it counts as the nearer end.
    fn draw(&mut self, range: DamageRange) -> Damage;
}

impl<S: RandomSource + ?Sized> RandomSource for &mut S {
    fn draw(&mut self, range: DamageRange) -> Damage {
        (**self).draw(range)
    }
}

impl<S: RandomSource + ?Sized> RandomSource for Box<S> {
    fn draw(&mut self, range: DamageRange) -> Damage {
        (**self).draw(range)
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
