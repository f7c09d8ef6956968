//! A room: one page on which a coach sees every learner's verdicts.
//!
//! A learner's session has a `link`, which sends `message`s. The `server` adds them to the `store`,
//! which keeps the `roster` that the `view` draws.

mod link;
mod message;
#[cfg(feature = "full")]
mod roster;
#[cfg(feature = "full")]
pub mod server;
#[cfg(feature = "full")]
mod store;
#[cfg(feature = "full")]
mod view;

use anyhow::{Result, anyhow};

pub use link::{Link, LinkStatus, RoomUrl};
pub use message::{MAX_SHARED_BYTES, Shared};

/// Random text that cannot be guessed.
fn new_secret() -> Result<String> {
    Ok(crate::history::digest(&random_bytes()?))
}

fn random_bytes() -> Result<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow!("the system gave no random bytes: {error}"))?;
    Ok(bytes)
}
