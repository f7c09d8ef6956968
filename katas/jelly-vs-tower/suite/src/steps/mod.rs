//! The steps: each one's rule, hints and scenarios.
//!
//! Before the arena step, a fight has one tower and one jelly. Before the step with real dice, its
//! rolls are scripted.

pub(crate) mod arena;
pub(crate) mod chance;
pub(crate) mod gate;
pub(crate) mod hitting;
pub(crate) mod refusals;
pub(crate) mod road;
pub(crate) mod table;
pub(crate) mod targeting;

use crate::builder::{JellyBuilder, TowerBuilder};
use crate::contract::Color;

fn tower(color: Color) -> TowerBuilder {
    TowerBuilder::new(color)
}

fn jelly(color: Color) -> JellyBuilder {
    JellyBuilder::new(color)
}
