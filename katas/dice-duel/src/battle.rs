//! A battle, which cannot reach an illegal state.

use thiserror::Error;

use crate::{
    BattleId, Effect, Exchange, Face, Guard, Hand, Health, Hero, HeroId, Outcome, Poison, Refusal,
    Roll, Side,
};

/// Two fighters, their health, and the dice of the current turn.
///
/// It holds only its heroes' ids. Methods that need the heroes take them, in the order of the
/// sides. Every action returns a [`Refusal`] and changes nothing if the battle is over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Battle {
    id: BattleId,
    heroes: [HeroId; 2],
    health: [Health; 2],
    poison: [Option<Poison>; 2],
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
    /// A fighter has lost health, or is poisoned, before anyone has acted.
    #[error("a fighter is hurt before the first turn has been played")]
    HurtAtTheStart,
    /// Dice are in play after the end.
    #[error("dice have been rolled in a battle that is over")]
    RolledAfterTheEnd,
}

impl Battle {
    /// After so many turns with no result, a battle is a draw.
    pub const MAX_TURNS: u8 = 200;

    /// A new battle of two heroes who have the usual 50 health. The first-named starts.
    pub fn new(heroes: [HeroId; 2]) -> Self {
        let health = [Health::FULL; 2];
        Self {
            id: BattleId::default(),
            heroes,
            health,
            poison: [None; 2],
            turns_played: 0,
            roll: None,
        }
    }

    /// A new battle, in which each hero starts with their own health.
    pub fn between(heroes: [&Hero; 2]) -> Self {
        Self { health: heroes.map(Hero::health), ..Self::new(heroes.map(|hero| hero.id().clone())) }
    }

    /// The same battle under this id.
    pub fn with_id(self, id: BattleId) -> Self {
        Self { id, ..self }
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
        let battle = Self { health, turns_played, roll, ..Self::new(heroes) };
        if turns_played > Self::MAX_TURNS {
            Err(ImpossibleBattleError::TooManyTurns { turns: turns_played })
        } else if turns_played == 0 && health != health.map(Health::full) {
            Err(ImpossibleBattleError::HurtAtTheStart)
        } else if battle.outcome().is_some() && roll.is_some() {
            Err(ImpossibleBattleError::RolledAfterTheEnd)
        } else {
            Ok(battle)
        }
    }

    /// Gives a resumed battle its fighters' poison, as it was saved.
    ///
    /// # Errors
    ///
    /// If one is poisoned before the first turn has been played.
    pub fn with_poison(self, poison: [Option<Poison>; 2]) -> Result<Self, ImpossibleBattleError> {
        if self.turns_played == 0 && poison != [None; 2] {
            return Err(ImpossibleBattleError::HurtAtTheStart);
        }
        Ok(Self { poison, ..self })
    }

    /// Makes the battle fit heroes who have been changed since it began. A fighter keeps their points
    /// up to their new full health, and is cured of a poison that the other hero no longer has.
    ///
    /// # Errors
    ///
    /// For the wrong heroes.
    pub fn rebalance(&mut self, heroes: [&Hero; 2]) -> Result<(), Refusal> {
        self.check_ids(heroes)?;
        for side in Side::ALL {
            let full = heroes[side.index()].health();
            let health = &mut self.health[side.index()];
            let kept = full.with_points(health.points().into()).ok();
            *health = kept.filter(|_| self.turns_played > 0).unwrap_or(full);
            if !self.fits_poison_of(side.other(), heroes) {
                self.poison[side.index()] = None;
            }
        }
        Ok(())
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
        self.end_turn(Effect::default(), Guard::default());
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
        self.end_turn(effect, guard);
        Ok(Exchange { effect, defence: defence.to_vec(), guard })
    }

    fn effect(&self, heroes: [&Hero; 2], ability: &str) -> Result<Effect, Refusal> {
        let hand = self.current_roll()?.hand();
        self.check_heroes(heroes)?;
        heroes[self.mover().index()].effect(ability, hand)
    }

    fn end_turn(&mut self, effect: Effect, guard: Guard) {
        let mover = self.mover();
        let health = mover.own_first(self.health);
        let poison = mover.own_first(self.poison);
        self.health = mover.own_first(guard.health_after(effect, poison[0], health));
        self.poison = mover.own_first(effect.poison_after(poison));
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
        self.check_ids(heroes)?;
        for side in Side::ALL {
            let hero = heroes[side.index()];
            if self.health[side.index()].full() != hero.health()
                || !self.fits_poison_of(side, heroes)
            {
                return Err(Refusal::Rebalanced { id: hero.id().clone() });
            }
        }
        Ok(())
    }

    /// Whether this side's hero could have given the other fighter the poison that they have.
    fn fits_poison_of(&self, side: Side, heroes: [&Hero; 2]) -> bool {
        let poison = self.poison[side.other().index()];
        poison.is_none_or(|poison| heroes[side.index()].poisons().any(|one| one == poison))
    }

    fn check_ids(&self, heroes: [&Hero; 2]) -> Result<(), Refusal> {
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

    /// The id under which it is stored.
    pub fn id(&self) -> &BattleId {
        &self.id
    }

    /// The heroes' ids.
    pub fn heroes(&self) -> &[HeroId; 2] {
        &self.heroes
    }

    /// The fighters' health.
    pub fn health(&self) -> [Health; 2] {
        self.health
    }

    /// The poison that each fighter has.
    pub fn poison(&self) -> [Option<Poison>; 2] {
        self.poison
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
