//! An attack and its defence, which take effect at the same time.

use crate::{Face, Health, Poison};

/// What an ability does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// The damage to the other fighter.
    pub damage: u8,
    /// The healing of its user.
    pub heal: u8,
    /// Whether the damage allows no defence.
    pub undefendable: bool,
    /// The poison that the other fighter gets, whatever their defence. It replaces any that they have.
    pub poison: Option<Poison>,
}

impl Effect {
    /// So much ordinary damage, and so much healing.
    pub fn new(damage: u8, heal: u8) -> Self {
        Self { damage, heal, undefendable: false, poison: None }
    }

    /// Whether the defender throws their defence dice.
    pub(crate) fn allows_defence(self) -> bool {
        self.damage > 0 && !self.undefendable
    }

    /// The attacker's poison and the defender's, after a turn that ends with this effect.
    pub(crate) fn poison_after(
        self,
        [attacker, defender]: [Option<Poison>; 2],
    ) -> [Option<Poison>; 2] {
        [attacker.and_then(Poison::after_a_turn), self.poison.or(defender)]
    }
}

/// What a throw of defence dice adds up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Guard {
    /// The damage that it prevents. In an [`Exchange`], that is no more than there was.
    pub prevent: u16,
    /// The healing of the defender.
    pub heal: u16,
    /// The damage to the attacker, which cannot be prevented.
    pub hit_back: u16,
}

impl Guard {
    /// The attacker's health and the defender's, after this guard has met an effect. The attacker's
    /// own `poison` does its damage at the same time.
    #[inline]
    pub(crate) fn health_after(
        self,
        effect: Effect,
        poison: Option<Poison>,
        [attacker, defender]: [Health; 2],
    ) -> [Health; 2] {
        let damage = u16::from(effect.damage).saturating_sub(self.prevent);
        let to_attacker = self.hit_back + u16::from(poison.map_or(0, Poison::damage));
        [attacker.after(to_attacker, effect.heal.into()), defender.after(damage, self.heal)]
    }
}

/// What came of using an ability.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exchange {
    /// What the ability did.
    pub effect: Effect,
    /// The defence dice: none, if no defence was allowed.
    pub defence: Vec<Face>,
    /// What they did.
    pub guard: Guard,
}
