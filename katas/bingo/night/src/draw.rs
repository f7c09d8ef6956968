//! A game's secret, and the order of balls that follows from it.

use anyhow::{Result, anyhow};
use bingo::{Ball, Caller, Variant};
use kata_console::seed::Seed;

/// So many bytes from the system, as hexadecimal digits. Nothing else can be worked out from them.
pub fn secret<const BYTES: usize>() -> Result<String> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow!("the system gave no random bytes ({error})"))?;
    Ok(hex::encode(bytes))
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
