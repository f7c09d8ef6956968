//! A player's commands. Applying one throws the dice that it needs and updates the battle.

use std::array;

use crate::{Battle, Dice, Exchange, Face, Hand, Hero, Refusal};

/// What a player asks to do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Throw all five dice, to start the turn.
    Roll,
    /// Throw again the dice at these positions, from 0.
    Reroll(Vec<usize>),
    /// Use the ability with this id.
    Use(String),
    /// End the turn with no ability.
    Pass,
}

impl Command {
    /// Throws the dice that the command needs, and applies it. An ability gives its exchange.
    ///
    /// # Errors
    ///
    /// If the battle refuses it. Then no die is thrown, and nothing changes.
    pub fn apply(
        &self,
        battle: &mut Battle,
        heroes: [&Hero; 2],
        dice: &mut (impl Dice + ?Sized),
    ) -> Result<Option<Exchange>, Refusal> {
        match self {
            Self::Roll => {
                battle.check_can_roll()?;
                battle.roll(Hand::new(array::from_fn(|_| dice.throw())))?;
            }
            Self::Reroll(positions) => {
                battle.current_roll()?.check_reroll(positions)?;
                battle.reroll(positions, &throw(dice, positions.len()))?;
            }
            Self::Use(ability) => {
                let defence = throw(dice, battle.defence_dice(heroes, ability)?);
                return battle.activate(heroes, ability, &defence).map(Some);
            }
            Self::Pass => battle.pass()?,
        }
        Ok(None)
    }
}

fn throw(dice: &mut (impl Dice + ?Sized), count: usize) -> Vec<Face> {
    (0..count).map(|_| dice.throw()).collect()
}
