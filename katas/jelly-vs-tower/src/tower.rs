//! A tower, and its attack on a jelly.

use thiserror::Error;

use crate::{Color, Damage, Health, Id, Jelly, Level, Priority, RandomSource, table};

/// A tower, which attacks jellies for as long as it lives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tower {
    id: Id,
    color: Color,
    level: Level,
    priority: Priority,
    /// `None` once it is dead.
    health: Option<Health>,
}

impl Tower {
    /// A living tower, which aims at the first jelly.
    pub fn new(id: impl Into<Id>, color: Color, level: Level, health: Health) -> Self {
        Self { id: id.into(), color, level, priority: Priority::First, health: Some(health) }
    }

    /// Rolls damage against a jelly and deals it. Returns the roll, even where the jelly had less
    /// health than that. In an arena or a game, the tower then takes the jelly's
    /// [`strike`](Jelly::strike).
    ///
    /// # Errors
    ///
    /// If the tower or the jelly is dead. Nothing is drawn from `source` then.
    pub fn attack(
        &self,
        jelly: &mut Jelly,
        source: &mut (impl RandomSource + ?Sized),
    ) -> Result<Damage, AttackError> {
        if !self.is_alive() {
            return Err(AttackError::DeadTower(self.id.clone()));
        }
        if !jelly.is_alive() {
            return Err(AttackError::DeadJelly(jelly.id().clone()));
        }
        Ok(self.hit(jelly, source))
    }

    /// Like `attack`, for callers that already know that the tower and the jelly are alive.
    pub(crate) fn hit(
        &self,
        jelly: &mut Jelly,
        source: &mut (impl RandomSource + ?Sized),
    ) -> Damage {
        let damage = table::roll_damage(self.color, self.level, jelly.color(), source);
        jelly.take_damage(damage);
        damage
    }

    /// Raises the tower by one level and returns that level, unless it is at the highest.
    pub fn upgrade(&mut self) -> Option<Level> {
        self.level = self.level.next()?;
        Some(self.level)
    }

    /// Changes which jelly it picks.
    pub fn aim(&mut self, priority: Priority) {
        self.priority = priority;
    }

    /// Which jelly it picks.
    pub fn priority(&self) -> Priority {
        self.priority
    }

    /// The tower's name.
    pub fn id(&self) -> &Id {
        &self.id
    }

    /// The tower's colour.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The tower's level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The points of health left: 0 once it is dead.
    pub fn health(&self) -> u32 {
        self.health.map_or(0, Health::points)
    }

    /// Whether it has any health left.
    pub fn is_alive(&self) -> bool {
        self.health.is_some()
    }

    /// Lowers its health, to 0 at the least.
    pub fn take_damage(&mut self, damage: Damage) {
        self.health = self.health.and_then(|health| health.after(damage));
    }
}

/// Why an attack did not happen.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum AttackError {
    /// The tower with this id is dead.
    #[error("tower {:?} is dead and cannot fire", .0.as_str())]
    DeadTower(Id),
    /// The jelly with this id is dead.
    #[error("jelly {:?} is already dead", .0.as_str())]
    DeadJelly(Id),
}
