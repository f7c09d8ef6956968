//! A hero's abilities, the dice that they require, and the hero's defence.

use crate::{Effect, Face, Hand};

/// What five dice must show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Requirement {
    /// At least so many of each of these symbols.
    Symbols(Vec<(String, u8)>),
    /// At least so many numbers in sequence: four or five.
    Straight(u8),
    /// At least so many equal numbers.
    Alike(u8),
    /// Three of one number and two of another.
    FullHouse,
    /// Five sixes, as for an ultimate.
    Sixes,
}

impl Requirement {
    /// `symbols` are those on the faces, from 1 to 6.
    pub(super) fn is_met(&self, hand: Hand, symbols: &[String]) -> bool {
        let showing = |symbol: &String| {
            hand.faces().iter().filter(|face| symbols[face.index()] == *symbol).count()
        };
        match self {
            Self::Symbols(wanted) => {
                wanted.iter().all(|(symbol, count)| showing(symbol) >= (*count).into())
            }
            Self::Straight(length) => hand.longest_straight() >= (*length).into(),
            Self::Alike(count) => hand.most_alike() >= (*count).into(),
            Self::FullHouse => hand.is_full_house(),
            Self::Sixes => hand.count(Face::Six) == Hand::DICE,
        }
    }
}

/// A requirement, and what meeting it does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tier {
    /// What the dice must show.
    pub requirement: Requirement,
    /// What happens.
    pub effect: Effect,
}

impl Tier {
    /// A tier with this requirement and effect.
    pub fn new(requirement: Requirement, effect: Effect) -> Self {
        Self { requirement, effect }
    }
}

/// Something that a hero can do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ability {
    /// The name that a command uses for it.
    pub id: String,
    /// Of those that the dice meet, the last applies.
    pub tiers: Vec<Tier>,
}

impl Ability {
    /// An ability with these tiers.
    pub fn new(id: impl Into<String>, tiers: impl IntoIterator<Item = Tier>) -> Self {
        Self { id: id.into(), tiers: tiers.into_iter().collect() }
    }

    /// An ultimate: undefendable, on five sixes.
    pub fn ultimate(id: impl Into<String>, effect: Effect) -> Self {
        Self::new(id, [Tier::new(Requirement::Sixes, Effect { undefendable: true, ..effect })])
    }
}

/// A hero's defence dice, and what each die does by its symbol. Start from `default()`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Defence {
    /// How many are thrown: up to five.
    pub dice: u8,
    /// The damage that a symbol prevents.
    pub prevent: Vec<(String, u8)>,
    /// What a symbol heals.
    pub heal: Vec<(String, u8)>,
    /// The damage that a symbol deals to the attacker.
    pub hit_back: Vec<(String, u8)>,
}

impl Defence {
    pub(crate) fn dice_against(&self, effect: Effect) -> usize {
        if effect.allows_defence() { self.dice.into() } else { 0 }
    }
}
