//! A tower that has been built on a slot, and how it fires.

use super::target::Sighting;
use crate::map::geometry::TOLERANCE;
use crate::{Color, Damage, Health, Level, Point, Priority, RandomSource, Stage, Tower, Walker};

/// A tower on its slot, and what it has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub(super) tower: Tower,
    slot: usize,
    kills: u32,
    damage: u64,
}

/// One attack.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// The slot of the tower that fired.
    pub slot: usize,
    /// The [`Walker::index`] of the jelly that it hit.
    pub jelly: usize,
    /// Where that jelly was.
    pub position: Point,
    /// The damage rolled. It can be 0, or more than the jelly had health.
    pub damage: Damage,
    /// Whether the jelly died of it.
    pub killed: bool,
    /// The damage that the jelly struck back for.
    pub strike: Damage,
    /// Whether the tower died of that.
    pub destroyed: bool,
}

impl Post {
    pub(super) fn new(slot: usize, color: Color, health: Health) -> Self {
        let tower = Tower::new(format!("t{}", slot + 1), color, Level::One, health);
        Self { tower, slot, kills: 0, damage: 0 }
    }

    /// Shoots at the best living jelly in range, if there is one.
    pub(super) fn fire(
        &mut self,
        stage: &Stage,
        walkers: &mut [Walker],
        source: &mut (impl RandomSource + ?Sized),
    ) -> Option<Shot> {
        let centre = stage.map().slots()[self.slot];
        let reach = stage.range(self.tower.level()) + TOLERANCE;
        let in_range = walkers.iter_mut().filter(|walker| {
            centre.squared_distance(walker.position()) <= reach * reach && walker.jelly.is_alive()
        });
        let target = self.priority().pick(in_range.map(|walker| {
            let distance = centre.distance(walker.position());
            let sighting = Sighting::new(walker.progress(), distance, walker.jelly.health());
            (walker, sighting)
        }))?;

        let health = target.jelly.health();
        let damage = self.tower.hit(&mut target.jelly, source);
        self.tower.take_damage(target.jelly.strike());
        let killed = !target.jelly.is_alive();
        self.kills += u32::from(killed);
        self.damage += u64::from(health - target.jelly.health());
        Some(Shot {
            slot: self.slot,
            jelly: target.index(),
            position: target.position(),
            damage,
            killed,
            strike: target.jelly.strike(),
            destroyed: !self.tower.is_alive(),
        })
    }

    /// The tower. Its id is `t1` on the first slot.
    pub fn tower(&self) -> &Tower {
        &self.tower
    }

    /// The index of its slot.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// How it picks its target.
    pub fn priority(&self) -> Priority {
        self.tower.priority()
    }

    /// How many jellies have died of its hits.
    pub fn kills(&self) -> u32 {
        self.kills
    }

    /// How much health its hits have taken.
    pub fn damage(&self) -> u64 {
        self.damage
    }
}
