//! A game's secret, and the order of balls that follows from it.

use anyhow::{Result, anyhow};
use bingo::{Ball, Caller, Variant};
use kata_console::seed::Seed;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::names::{LONGEST_REMARK, TextError, tidy};

/// Random bytes from the system, which are fit for secrets.
pub fn random<const BYTES: usize>() -> Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow!("the system gave no random bytes ({error})"))?;
    Ok(bytes)
}

/// Random bytes as hexadecimal digits.
pub fn secret<const BYTES: usize>() -> Result<String> {
    random::<BYTES>().map(hex::encode)
}

/// A seed that nobody can know beforehand.
pub fn secret_seed() -> Result<Seed> {
    Ok(Seed::new(&secret::<32>()?))
}

/// Every ball in its turn. Transcripts depend on this, so it never changes.
pub fn order(
    variant: &Variant,
    seed: &str,
    phrase: Option<&str>,
) -> impl Iterator<Item = Ball> + use<> {
    let text = phrase.map_or_else(|| seed.to_owned(), |phrase| format!("{seed} {phrase}"));
    Caller::new(variant, &mut Seed::new(&text).rng(1))
}

/// A phrase as plain words of a to z and 0 to 9. If text that looks the same could differ, the host could
/// try one spelling after another until a friend won.
pub fn plain_phrase(typed: &str) -> Result<String, TextError> {
    let bare = typed.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_combining_mark(c));
    let words: String =
        bare.filter(|c| c.is_alphanumeric() || c.is_whitespace() || *c == '-').collect();
    if let Some(other) = words.chars().find(|c| c.is_alphanumeric() && !c.is_ascii()) {
        return Err(TextError::LetterInPhrase(other));
    }
    tidy("the phrase", &words.replace('-', " "), LONGEST_REMARK)
}
