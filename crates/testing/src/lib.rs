//! Runs the katas' programs in tests: plainly, in a terminal and in a browser.
#![doc(hidden)]

pub mod browser;
mod damage;
mod json;
pub mod manual;
mod run;
mod terminal;

use std::thread;
use std::time::Duration;

pub use damage::{check_accepted, damaged};
pub use json::assert_has;
pub use run::Run;
pub use terminal::Terminal;

/// Waits for something, for far longer than it should take.
pub fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..12_000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    })
}
