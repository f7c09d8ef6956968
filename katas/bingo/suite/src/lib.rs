//! The bingo kata: its brief, steps and scenarios. It is not public API.
//!
//! ```
//! use kata_harness::{InProcess, Verdict};
//!
//! let kata = bingo_suite::kata();
//! let scenario = &kata.steps()[0].scenarios()[0];
//! assert_eq!(scenario.run(&mut InProcess::new(kata.reference().unwrap())).verdict, Verdict::Pass);
//! ```
#![doc(hidden)]

mod builder;
pub mod contract;
mod drawing;
mod lines;
mod reference;
mod steps;

use kata_harness::{Kata, protocol, starters};

/// The bingo kata.
pub fn kata() -> Kata {
    let summary = "Mark a card, find its winning line, call numbers and deal cards";
    let reference = |line: &str| contract::answer(&reference::Reference, line);
    Kata::new("bingo", summary, include_str!("../brief.md"))
        .with_reference(reference)
        .step(steps::marking::marks())
        .step(steps::marking::range())
        .step(steps::winning::rows())
        .step(steps::winning::columns())
        .step(steps::winning::diagonals())
        .step(steps::winning::first_line())
        .step(steps::calling::caller())
        .step(steps::dealing::new_cards())
        .step(steps::hall::game_loop())
        .step(steps::patterns::patterns())
        .step(steps::tickets::ticket())
        .step(steps::tickets::strip())
        .with_starters(include_str!("contract.rs"), starters!("bingo"))
}
