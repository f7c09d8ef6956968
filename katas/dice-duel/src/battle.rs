//! A battle, which cannot reach an illegal state.

use thiserror::Error;

use crate::{Effect, Exchange, Face, Hand, Health, Hero, HeroId, Refusal, Roll};

/// One of the two fighters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The one who starts.
    First,
    /// The other.
    Second,
}

impl Side {
    /// Both sides, in the order in which they play.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    /// 0 or 1: this side's place in any pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// Reorders a pair so that this side's item is first. Doing it twice gives the original order.
    pub(crate) fn own_first<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self == Self::First { [first, second] } else { [second, first] }
    }
}

/// How a battle ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side alone has health left.
    Won(Side),
    /// Both reached 0 health at once, or the turns ran out.
    Draw,
}

/// Two fighters, their health, and the dice of the current turn.
///
/// It holds only its heroes' ids. Methods that need the heroes take them, in the order of the
/// sides. Every action returns a [`Refusal`] and changes nothing if the battle is over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Battle {
    heroes: [HeroId; 2],
    health: [Health; 2],
    turns_played: u8,
    roll: Option<Roll>,
}

/// No play leads to such a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ImpossibleBattleError {
    /// It has gone on too long.
    #[error("a battle has at most {most} turns, not {turns}", most = Battle::MAX_TURNS)]
    #[non_exhaustive]
    TooManyTurns {
        /// How many were given.
        turns: u8,
    },
    /// A fighter has lost health before anyone has acted.
    #[error("a fighter is hurt before the first turn has been played")]
    HurtAtTheStart,
    /// Dice are in play after the end.
    #[error("dice have been rolled in a battle that is over")]
    RolledAfterTheEnd,
}

impl Battle {
    /// After so many turns with no result, a battle is a draw.
    pub const MAX_TURNS: u8 = 200;

    /// A new battle, which the first-named hero starts.
    pub fn new(heroes: [HeroId; 2]) -> Self {
        Self { heroes, health: [Health::FULL; 2], turns_played: 0, roll: None }
    }

    /// A battle from its parts, as they were saved.
    ///
    /// # Errors
    ///
    /// If they contradict each other, whoever the heroes are.
    pub fn resume(
        heroes: [HeroId; 2],
        health: [Health; 2],
        turns_played: u8,
        roll: Option<Roll>,
    ) -> Result<Self, ImpossibleBattleError> {
        let battle = Self { heroes, health, turns_played, roll };
        if turns_played > Self::MAX_TURNS {
            Err(ImpossibleBattleError::TooManyTurns { turns: turns_played })
        } else if turns_played == 0 && health != [Health::FULL; 2] {
            Err(ImpossibleBattleError::HurtAtTheStart)
        } else if battle.outcome().is_some() && roll.is_some() {
            Err(ImpossibleBattleError::RolledAfterTheEnd)
        } else {
            Ok(battle)
        }
    }

    /// Takes the turn's first throw.
    ///
    /// # Errors
    ///
    /// If there has been one.
    pub fn roll(&mut self, hand: Hand) -> Result<(), Refusal> {
        self.check_can_roll()?;
        self.roll = Some(Roll::first(hand));
        Ok(())
    }

    /// Gives the dice at these positions new faces. Any die may be thrown again, kept before or
    /// not.
    ///
    /// # Errors
    ///
    /// Before the roll, after three throws, or unless different dice get one face each.
    pub fn reroll(&mut self, positions: &[usize], faces: &[Face]) -> Result<(), Refusal> {
        self.roll = Some(self.current_roll()?.reroll(positions, faces)?);
        Ok(())
    }

    /// Ends the turn with no ability.
    ///
    /// # Errors
    ///
    /// Before the roll.
    pub fn pass(&mut self) -> Result<(), Refusal> {
        self.current_roll()?;
        self.end_turn();
        Ok(())
    }

    /// How many defence dice must be thrown against an ability.
    ///
    /// # Errors
    ///
    /// Before the roll, for the wrong heroes, or unless the dice meet such an ability.
    pub fn defence_dice(&self, heroes: [&Hero; 2], ability: &str) -> Result<usize, Refusal> {
        let effect = self.effect(heroes, ability)?;
        Ok(heroes[self.mover().other().index()].defence().dice_against(effect))
    }

    /// Uses an ability against these faces of the defence dice, and ends the turn.
    ///
    /// # Errors
    ///
    /// As for [`defence_dice`](Self::defence_dice), or if the faces are not that many.
    pub fn activate(
        &mut self,
        heroes: [&Hero; 2],
        ability: &str,
        defence: &[Face],
    ) -> Result<Exchange, Refusal> {
        let mover = self.mover();
        let effect = self.effect(heroes, ability)?;
        let defender = heroes[mover.other().index()];
        Refusal::check_face_count(defence, defender.defence().dice_against(effect))?;
        let mut guard = defender.guard(defence);
        guard.prevent = guard.prevent.min(effect.damage.into());
        let attacker_first = mover.own_first(self.health);
        self.health = mover.own_first(guard.health_after(effect, attacker_first));
        self.end_turn();
        Ok(Exchange { effect, defence: defence.to_vec(), guard })
    }

    fn effect(&self, heroes: [&Hero; 2], ability: &str) -> Result<Effect, Refusal> {
        let hand = self.current_roll()?.hand();
        self.check_heroes(heroes)?;
        heroes[self.mover().index()].effect(ability, hand)
    }

    fn end_turn(&mut self) {
        self.turns_played += 1;
        self.roll = None;
    }

    pub(crate) fn check_not_over(&self) -> Result<(), Refusal> {
        self.outcome().map_or(Ok(()), |_| Err(Refusal::BattleOver))
    }

    pub(crate) fn check_can_roll(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        self.roll.map_or(Ok(()), |_| Err(Refusal::AlreadyRolled))
    }

    pub(crate) fn current_roll(&self) -> Result<Roll, Refusal> {
        self.check_not_over()?;
        self.roll.ok_or(Refusal::NotRolled)
    }

    pub(crate) fn check_heroes(&self, heroes: [&Hero; 2]) -> Result<(), Refusal> {
        match self.heroes.iter().zip(heroes).find(|(id, hero)| *id != hero.id()) {
            Some((id, hero)) => {
                Err(Refusal::WrongHero { expected: id.clone(), found: hero.id().clone() })
            }
            None => Ok(()),
        }
    }

    /// How the battle has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.health.map(Health::is_zero) {
            [true, true] => Some(Outcome::Draw),
            [false, true] => Some(Outcome::Won(Side::First)),
            [true, false] => Some(Outcome::Won(Side::Second)),
            [false, false] => (self.turns_played == Self::MAX_TURNS).then_some(Outcome::Draw),
        }
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Side {
        if self.turns_played.is_multiple_of(2) { Side::First } else { Side::Second }
    }

    /// The heroes' ids.
    pub fn heroes(&self) -> &[HeroId; 2] {
        &self.heroes
    }

    /// The fighters' health.
    pub fn health(&self) -> [Health; 2] {
        self.health
    }

    /// How many turns have ended.
    pub fn turns_played(&self) -> u8 {
        self.turns_played
    }

    /// The turn's dice, once they have been rolled.
    pub fn dice(&self) -> Option<Roll> {
        self.roll
    }
}
