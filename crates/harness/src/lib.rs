#![doc = include_str!("../README.md")]
#![doc(hidden)]

mod answer;
mod data;
mod difference;
mod driver;
mod example;
mod kata;
pub mod protocol;
mod scenario;
mod seed;
mod solution;
mod starter;
#[cfg(feature = "testing")]
pub mod testing;
mod verdict;

pub use answer::{Answer, Miss, require};
pub use data::Data;
pub use difference::Tolerance;
pub use driver::{Driver, DriverFailure, Exchange, InProcess};
pub use example::Example;
pub use kata::{Kata, Step};
pub use scenario::{Check, Scenario};
pub use seed::seeds;
pub use solution::Solution;
pub use starter::Starter;
pub use verdict::{Evidence, Outcome, Verdict};

/// The source of [`protocol`], which a Rust attempt compiles beside its kata's contract.
pub const PROTOCOL_SOURCE: &str = include_str!("protocol.rs");
