//! A hero's symbols, abilities and defence. A hero is data, and no battle changes it.

mod ability;
mod id;
mod setup;

use std::iter;

pub use self::ability::{Ability, Defence, Requirement, Tier};
pub use self::id::{HeroId, InvalidHeroIdError};
pub use self::setup::{HeroFault, HeroSetup, InvalidHeroError};
use crate::{Effect, Face, Guard, Hand, Health, Poison, Refusal};

/// A hero that has no faults, and never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    id: HeroId,
    health: Health,
    symbols: Vec<String>,
    abilities: Vec<Ability>,
    defence: Defence,
}

impl Hero {
    /// The hero that `setup` describes.
    ///
    /// # Errors
    ///
    /// With every fault in the description.
    pub fn new(setup: HeroSetup) -> Result<Self, InvalidHeroError> {
        setup.check()?;
        let HeroSetup { id, health, symbols, abilities, defence } = setup;
        Ok(Self { id: HeroId(id), health: health.full(), symbols, abilities, defence })
    }

    /// The hero's id.
    pub fn id(&self) -> &HeroId {
        &self.id
    }

    /// The hero's full health.
    pub fn health(&self) -> Health {
        self.health
    }

    /// Each poison that the hero's opponent can have, at each of its turns. Some may come twice.
    pub(crate) fn poisons(&self) -> impl Iterator<Item = Poison> {
        let tiers = self.abilities.iter().flat_map(|ability| &ability.tiers);
        tiers.flat_map(|tier| iter::successors(tier.effect.poison, |poison| poison.after_a_turn()))
    }

    /// The symbol on a face of the hero's dice.
    pub fn symbol(&self, face: Face) -> &str {
        &self.symbols[face.index()]
    }

    /// The abilities, the ultimate among them.
    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    /// The defence.
    pub fn defence(&self) -> &Defence {
        &self.defence
    }

    /// Whether the hero's dice meet a requirement.
    pub fn meets(&self, requirement: &Requirement, hand: Hand) -> bool {
        requirement.is_met(hand, &self.symbols)
    }

    /// Each ability that the dice meet.
    pub fn offers(&self, hand: Hand) -> impl Iterator<Item = Offer<'_>> {
        self.abilities.iter().filter_map(move |ability| self.offer(ability, hand))
    }

    pub(crate) fn effect(&self, id: &str, hand: Hand) -> Result<Effect, Refusal> {
        let ability = self.abilities.iter().find(|ability| ability.id == id);
        let ability = ability.ok_or_else(|| Refusal::UnknownAbility { id: id.to_owned() })?;
        let offer = self.offer(ability, hand);
        offer.map(Offer::effect).ok_or_else(|| Refusal::NotMet { id: id.to_owned() })
    }

    fn offer<'a>(&self, ability: &'a Ability, hand: Hand) -> Option<Offer<'a>> {
        let tier = ability.tiers.iter().rposition(|tier| self.meets(&tier.requirement, hand))?;
        Some(Offer { ability, tier })
    }

    /// What the hero's defence dice do when they show these faces.
    pub(crate) fn guard(&self, faces: &[Face]) -> Guard {
        let total = |amounts: &[(String, u8)]| {
            let amount_for =
                |face: &Face| amounts.iter().find(|(symbol, _)| symbol == self.symbol(*face));
            faces.iter().filter_map(amount_for).map(|&(_, amount)| u16::from(amount)).sum()
        };
        let Defence { prevent, heal, hit_back, .. } = &self.defence;
        Guard { prevent: total(prevent), heal: total(heal), hit_back: total(hit_back) }
    }
}

/// An ability that the dice meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer<'hero> {
    ability: &'hero Ability,
    tier: usize,
}

impl<'hero> Offer<'hero> {
    /// The ability.
    pub fn ability(self) -> &'hero Ability {
        self.ability
    }

    /// The index of the tier that applies: the last that the dice meet.
    pub fn tier(self) -> usize {
        self.tier
    }

    /// What that tier does.
    pub fn effect(self) -> Effect {
        self.ability.tiers[self.tier].effect
    }
}
