//! The `--seed` of every program.

use anyhow::{Result, anyhow};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use sha2::{Digest, Sha256};

use crate::terminal::tell;

#[derive(Debug, clap::Args)]
pub struct SeedArg {
    /// Any text; the same seed gives the same result [default: a new one, which is reported]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
}

/// Text that decides every random choice of a run.
#[derive(Clone)]
pub struct Seed(String);

impl SeedArg {
    /// Whether the user gave either this seed or no seed.
    pub fn allows(&self, text: &str) -> bool {
        self.seed.as_deref().is_none_or(|given| given == text)
    }

    /// The user's seed, if they gave one.
    pub fn given(&self) -> Option<Seed> {
        self.seed.as_deref().map(Seed::new)
    }

    /// The user's seed, or one from the system, which is reported.
    pub fn settle(&self) -> Result<Seed> {
        self.settle_to("repeat this")
    }

    /// Like `settle`, for a command whose seed decides only part of its result.
    pub fn settle_to(&self, repeat: &str) -> Result<Seed> {
        if let Some(seed) = self.given() {
            return Ok(seed);
        }
        let seed = Seed::random()?;
        tell(&format!("To {repeat}, add --seed {}", seed.text()));
        Ok(seed)
    }
}

impl Seed {
    /// A new seed from the system.
    pub fn random() -> Result<Self> {
        let word = getrandom::u64()
            .map_err(|error| anyhow!("the system gave no seed ({error}); give --seed"))?;
        Ok(Self(format!("{word:016x}")))
    }

    pub fn new(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// One of the seed's independent streams: `ChaCha8`, keyed by the SHA-256 of the text as UTF-8.
    /// People keep seeds in place of decks, so this never changes.
    pub fn rng(&self, stream: u64) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::from_seed(Sha256::digest(&self.0).into());
        rng.set_stream(stream);
        rng
    }
}
