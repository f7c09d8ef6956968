//! The steps: each one's rule, hints and scenarios.
//!
//! Until its own step, no hero has defence dice, and no throw shows five sixes.

pub(crate) mod combat;
pub(crate) mod dice;
pub(crate) mod turns;
