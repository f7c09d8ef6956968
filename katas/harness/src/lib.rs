#![doc = include_str!("../README.md")]

mod answer;
mod driver;
mod kata;
pub mod protocol;
mod scenario;
mod seed;
#[cfg(feature = "testing")]
pub mod testing;
mod verdict;

pub use answer::{Answer, Miss, require};
pub use driver::{Breakdown, Driver, Exchange, InProcess};
pub use kata::{Kata, Step};
pub use scenario::{Check, Scenario};
pub use seed::seeds;
pub use verdict::{Evidence, Outcome, Verdict};
