//! The dice duel kata: its brief, steps and scenarios. It is not public API.
//!
//! ```
//! use kata_harness::{InProcess, Verdict};
//!
//! let kata = dice_duel_suite::kata();
//! let scenario = &kata.steps()[0].scenarios()[0];
//! assert_eq!(scenario.run(&mut InProcess::new(kata.reference().unwrap())).verdict, Verdict::Pass);
//! ```
#![doc(hidden)]

mod builder;
pub mod contract;
mod drawing;
mod reference;
mod steps;

use kata_harness::{Kata, protocol, starters};

/// The dice duel kata.
pub fn kata() -> Kata {
    let summary = "Model a battle that cannot go wrong, with heroes as data";
    let reference = |line: &str| contract::answer(&reference::Reference, line);
    Kata::new("dice-duel", summary, include_str!("../brief.md"))
        .with_reference(reference)
        .step(steps::turns::turns())
        .step(steps::dice::roll())
        .step(steps::dice::abilities())
        .step(steps::combat::damage())
        .step(steps::combat::defence())
        .step(steps::combat::ultimates())
        .step(steps::saving::saving())
        .with_starters(include_str!("contract.rs"), starters!("dice_duel"))
}
