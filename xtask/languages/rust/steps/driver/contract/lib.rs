//! The kata's requests and answers, and the protocol that carries them. Nothing here needs editing.

mod contract;
pub mod protocol;

use std::io;

pub use contract::*;
pub use protocol::Refusal;

/// Answers requests with `driver` until the input ends.
pub fn serve(driver: &dyn Driver) -> io::Result<()> {
    let complain = |line: usize, reason: &str| eprintln!("bad request on line {line}: {reason}");
    protocol::serve(io::stdin().lock(), io::stdout(), complain, |line| answer(driver, line))
}
