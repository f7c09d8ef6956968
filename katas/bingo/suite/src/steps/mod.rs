//! The steps: each one's rule, hints and scenarios.
//!
//! A check of something random carries a bound on the chance that it fails a correct solution.
//! The bounds add up to less than one in a billion.

pub(crate) mod calling;
pub(crate) mod dealing;
pub(crate) mod hall;
pub(crate) mod marking;
pub(crate) mod patterns;
pub(crate) mod tickets;
pub(crate) mod winning;
