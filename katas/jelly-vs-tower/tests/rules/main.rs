//! What the scenario suite cannot see: typed errors, direct attacks, dead towers, stalemates and
//! properties.

mod arena;
mod combat;
mod faults;
mod game;
mod gate;
mod plans;
mod properties;
mod random;
mod scenery;
mod selling_and_sending;
mod strikes;

use jelly_vs_tower::{
    Color, Group, Health, Jelly, Level, Point, Roll, ScriptedSource, StageSetup, Tower, Wave,
};

fn tower(id: &str, color: Color, level: i32) -> Tower {
    Tower::new(id, color, Level::new(level).unwrap(), Health::new(10).unwrap())
}

fn jelly(id: &str, color: Color, health: i32) -> Jelly {
    Jelly::new(id, color, Health::new(health).unwrap())
}

fn highest() -> ScriptedSource {
    ScriptedSource::new([Roll::Max]).unwrap()
}

/// A road whose gate is 400 along it, a slot that reaches from 120 to 280, and one that reaches none.
fn setup(waves: impl IntoIterator<Item = Wave>) -> StageSetup {
    let mut setup = StageSetup::default();
    setup.map.road = vec![Point::new(0.0, 300.0), Point::new(400.0, 300.0)];
    setup.map.slots = vec![Point::new(200.0, 240.0), Point::new(700.0, 100.0)];
    setup.waves = waves.into_iter().collect();
    setup
}

/// A wave of blue jellies that are worth 7 gold each.
fn wave(count: u32, points: i32, speed: f64) -> Wave {
    let mut group = Group::new(Color::Blue, Health::new(points).unwrap(), speed);
    group.count = count;
    group.reward = 7;
    Wave::new([group])
}

fn lowest() -> ScriptedSource {
    ScriptedSource::new([Roll::Min]).unwrap()
}
