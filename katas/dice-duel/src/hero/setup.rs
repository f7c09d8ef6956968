//! An unchecked description of a hero, and everything that can be wrong with it.

use std::collections::HashSet;

use thiserror::Error;

use super::id::is_id;
use super::{Ability, Defence, Requirement};
use crate::{Hand, Health};

/// With more, solving a pairing could take minutes.
const MAX_ABILITIES: usize = 20;
const MAX_TIERS: usize = 10;

/// A description of a [`Hero`](crate::Hero), which may be faulty. Start from `default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeroSetup {
    /// The hero's id.
    pub id: String,
    /// What the hero starts with, which is also the most: 50 by default. See [`Health::full_at`].
    pub health: Health,
    /// The symbols on the faces, from 1 to 6.
    pub symbols: Vec<String>,
    /// Up to 20 abilities of up to 10 tiers. One must be an [`ultimate`](Ability::ultimate).
    pub abilities: Vec<Ability>,
    /// The defence.
    pub defence: Defence,
}

/// A description does not make a hero.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", .0.iter().map(HeroFault::to_string).collect::<Vec<_>>().join("; "))]
pub struct InvalidHeroError(Vec<HeroFault>);

impl InvalidHeroError {
    /// Everything that is wrong. There is at least one fault.
    pub fn faults(&self) -> &[HeroFault] {
        &self.0
    }
}

/// One thing that is wrong with a hero. `ability` and `tier` are indices.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum HeroFault {
    #[error("an id is 1 to 32 small letters, digits and dashes, not {id:?}")]
    #[non_exhaustive]
    BadId { ability: Option<usize>, id: String },
    #[error("the id {id:?} is used twice")]
    #[non_exhaustive]
    RepeatedId { ability: usize, id: String },
    #[error("a die has six faces, not {found}")]
    #[non_exhaustive]
    FaceCount { found: usize },
    #[error("a hero has at most {MAX_ABILITIES} abilities with its ultimate, not {found}")]
    #[non_exhaustive]
    AbilityCount { found: usize },
    #[error("an ability has 1 to {MAX_TIERS} tiers, not {found}")]
    #[non_exhaustive]
    TierCount { ability: usize, found: usize },
    #[error("no face has the symbol {symbol:?}")]
    #[non_exhaustive]
    UnknownSymbol { ability: usize, tier: usize, symbol: String },
    #[error("five dice cannot meet this requirement, which takes {dice}")]
    #[non_exhaustive]
    TooManyDice { ability: usize, tier: usize, dice: usize },
    #[error("this requirement, or a part of it, takes no dice")]
    #[non_exhaustive]
    NoDice { ability: usize, tier: usize },
    #[error("the symbol {symbol:?} is listed twice")]
    #[non_exhaustive]
    RepeatedSymbol { ability: Option<usize>, symbol: String },
    #[error("a straight is of 4 or 5, not {length}")]
    #[non_exhaustive]
    ShortStraight { ability: usize, tier: usize, length: u8 },
    #[error("there is no ultimate: undefendable damage on five sixes")]
    NoUltimate,
    #[error("a defence has at most five dice, not {found}")]
    #[non_exhaustive]
    DefenceDice { found: u8 },
    #[error("no face has the symbol {symbol:?}")]
    #[non_exhaustive]
    UnknownDefenceSymbol { symbol: String },
}

/// The first symbol that is listed a second time.
fn repeated(amounts: &[(String, u8)]) -> Option<String> {
    let mut seen = HashSet::new();
    amounts.iter().map(|(symbol, _)| symbol).find(|&symbol| !seen.insert(symbol)).cloned()
}

impl HeroSetup {
    pub(super) fn check(&self) -> Result<(), InvalidHeroError> {
        let mut faults = Vec::new();
        if !is_id(&self.id) {
            faults.push(HeroFault::BadId { ability: None, id: self.id.clone() });
        }
        if self.symbols.len() != 6 {
            faults.push(HeroFault::FaceCount { found: self.symbols.len() });
        }
        if self.abilities.len() > MAX_ABILITIES {
            faults.push(HeroFault::AbilityCount { found: self.abilities.len() });
        }
        for ability in 0..self.abilities.len().min(MAX_ABILITIES) {
            self.check_ability(ability, &mut faults);
        }
        let mut last_tiers = self.abilities.iter().filter_map(|ability| ability.tiers.last());
        if !last_tiers
            .any(|tier| tier.requirement == Requirement::Sixes && tier.effect.undefendable)
        {
            faults.push(HeroFault::NoUltimate);
        }

        let Defence { dice, prevent, heal, hit_back } = &self.defence;
        if usize::from(*dice) > Hand::DICE {
            faults.push(HeroFault::DefenceDice { found: *dice });
        }
        let unknown =
            [prevent, heal, hit_back].into_iter().flat_map(|amounts| self.unknown(amounts));
        faults.extend(unknown.map(|symbol| HeroFault::UnknownDefenceSymbol { symbol }));
        let repeats = [prevent, heal, hit_back].into_iter().filter_map(|amounts| repeated(amounts));
        faults.extend(repeats.map(|symbol| HeroFault::RepeatedSymbol { ability: None, symbol }));
        if faults.is_empty() { Ok(()) } else { Err(InvalidHeroError(faults)) }
    }

    fn check_ability(&self, ability: usize, faults: &mut Vec<HeroFault>) {
        let Ability { id, tiers } = &self.abilities[ability];
        if !is_id(id) {
            faults.push(HeroFault::BadId { ability: Some(ability), id: id.clone() });
        } else if self.abilities[..ability].iter().any(|earlier| earlier.id == *id) {
            faults.push(HeroFault::RepeatedId { ability, id: id.clone() });
        }
        if !(1..=MAX_TIERS).contains(&tiers.len()) {
            faults.push(HeroFault::TierCount { ability, found: tiers.len() });
        }
        for (tier, requirement) in tiers.iter().map(|tier| &tier.requirement).enumerate() {
            let dice = match requirement {
                Requirement::Symbols(wanted) => {
                    let unknown = self.unknown(wanted);
                    faults.extend(unknown.map(|symbol| HeroFault::UnknownSymbol {
                        ability,
                        tier,
                        symbol,
                    }));
                    faults.extend(repeated(wanted).map(|symbol| HeroFault::RepeatedSymbol {
                        ability: Some(ability),
                        symbol,
                    }));
                    let counts = wanted.iter().map(|&(_, count)| usize::from(count));
                    if counts.clone().any(|count| count == 0) { 0 } else { counts.sum() }
                }
                &Requirement::Straight(length @ ..4) => {
                    faults.push(HeroFault::ShortStraight { ability, tier, length });
                    continue;
                }
                &(Requirement::Straight(dice) | Requirement::Alike(dice)) => dice.into(),
                Requirement::FullHouse | Requirement::Sixes => Hand::DICE,
            };
            if dice == 0 {
                faults.push(HeroFault::NoDice { ability, tier });
            } else if dice > Hand::DICE {
                faults.push(HeroFault::TooManyDice { ability, tier, dice });
            }
        }
    }

    /// The listed symbols that are on none of the faces.
    fn unknown(&self, amounts: &[(String, u8)]) -> impl Iterator<Item = String> {
        let symbols = amounts.iter().map(|(symbol, _)| symbol);
        symbols.filter(|symbol| !self.symbols.contains(symbol)).cloned()
    }
}
