//! The Jelly vs Tower kata: its brief, steps and scenarios. It is not public API.
//!
//! ```
//! use kata_harness::{InProcess, Verdict};
//!
//! let kata = jelly_vs_tower_suite::kata();
//! let scenario = &kata.steps()[0].scenarios()[0];
//! assert_eq!(scenario.run(&mut InProcess::new(kata.reference().unwrap())).verdict, Verdict::Pass);
//! ```
#![doc(hidden)]

mod builder;
pub mod contract;
mod defence;
mod drawing;
mod reference;
mod steps;

use kata_harness::{Kata, protocol, starters};

/// The Jelly vs Tower kata.
pub fn kata() -> Kata {
    let summary = "Roll damage from a table, script the dice and fight in an arena";
    let reference = |line: &str| contract::answer(&reference::Reference, line);
    Kata::new("jelly-vs-tower", summary, include_str!("../brief.md"))
        .with_reference(reference)
        .step(steps::hitting::hits())
        .step(steps::hitting::health())
        .step(steps::table::other_color())
        .step(steps::table::own_color())
        .step(steps::table::blue_red_tower())
        .step(steps::table::blue_red_jelly())
        .step(steps::arena::arena())
        .step(steps::chance::real_dice())
        .step(steps::refusals::refusals())
        .step(steps::targeting::targeting())
        .step(steps::road::movement())
        .step(steps::road::upgrades())
        .step(steps::road::kill_counts())
        .step(steps::gate::gate())
        .with_starters(include_str!("contract.rs"), starters!("jelly_vs_tower"))
}
