//! What the scenario suite cannot see: typed errors, direct attacks, dead towers, stalemates and
//! properties.

mod arena;
mod combat;
mod properties;
mod random;

use jelly_vs_tower::{Color, Health, Jelly, Level, Roll, ScriptedSource, Tower};

fn tower(id: &str, color: Color, level: i32) -> Tower {
    Tower::new(id, color, Level::new(level).unwrap(), Health::new(10).unwrap())
}

fn jelly(id: &str, color: Color, health: i32) -> Jelly {
    Jelly::new(id, color, Health::new(health).unwrap())
}

fn highest() -> ScriptedSource {
    ScriptedSource::new([Roll::Max]).unwrap()
}
