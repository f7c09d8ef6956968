//! A hero's id.

use std::fmt;

use thiserror::Error;

/// The id by which a battle refers to a hero: 1 to 32 small letters, digits and dashes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HeroId(pub(super) String);

/// Text cannot be a hero's id.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("an id is 1 to 32 small letters, digits and dashes, not {0:?}")]
pub struct InvalidHeroIdError(String);

impl InvalidHeroIdError {
    /// The text that was refused.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl HeroId {
    /// The id that is this text.
    ///
    /// # Errors
    ///
    /// If it cannot be one.
    pub fn new(text: &str) -> Result<Self, InvalidHeroIdError> {
        if is_id(text) {
            Ok(Self(text.to_owned()))
        } else {
            Err(InvalidHeroIdError(text.to_owned()))
        }
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for HeroId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(super) fn is_id(text: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    (1..=32).contains(&text.len()) && text.chars().all(is_plain)
}
