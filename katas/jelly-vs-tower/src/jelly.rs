//! A jelly, which takes damage until it dies.

use crate::{Color, Damage, Health, Id};

/// A jelly. It takes damage, and deals none unless it is given a [`strike`](Self::with_strike).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jelly {
    id: Id,
    color: Color,
    /// `None` once it is dead.
    health: Option<Health>,
    strike: Damage,
}

impl Jelly {
    /// A living jelly.
    pub fn new(id: impl Into<Id>, color: Color, health: Health) -> Self {
        Self { id: id.into(), color, health: Some(health), strike: Damage::new(0) }
    }

    /// The same jelly, but it strikes back for this damage at each tower whose hit it survives.
    pub fn with_strike(self, strike: Damage) -> Self {
        Self { strike, ..self }
    }

    /// The jelly's name.
    pub fn id(&self) -> &Id {
        &self.id
    }

    /// The jelly's colour.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The points of health left: 0 once it is dead.
    pub fn health(&self) -> u32 {
        self.health.map_or(0, Health::points)
    }

    /// The damage that it does to a tower that has just hit it: 0 once it is dead.
    pub fn strike(&self) -> Damage {
        if self.is_alive() { self.strike } else { Damage::new(0) }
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
