//! The steps: each one's rule, hints and scenarios.
//!
//! No hero has defence dice before the defence step. No throw shows five sixes before the step for
//! ultimates.

pub(crate) mod combat;
pub(crate) mod dice;
pub(crate) mod saving;
pub(crate) mod turns;
