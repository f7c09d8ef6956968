//! A second solution, on plain integers, that can be left unfinished or given one fault.

use std::collections::HashMap;

use dice_duel_suite::contract::{
    Answer, BattleAnswer, BySymbol, Command, Driver, DuelRequest, Error, HeroSpec, Outcome,
    StoredRequest, TierSpec, TurnsRequest,
};
use kata_harness::protocol::Refusal;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    NoFloor,
    NoCap,
    Limit(usize),
    LimitBeforeResult,
    PlaysOn,
    FourThrows,
    RollResetsThrows,
    RefusalCountsAsThrow,
    RepeatsAllowed,
    SparesIgnored,
    PositionsSorted,
    PassesUnrolled,
    ExactSymbols,
    AnySymbol,
    StraightCountsDifferent,
    FirstTier,
    AnyHero,
    UseHealsNobody,
    PreventionHeals,
    DamageThenHeal,
    HealThenDamage,
    AttackersSymbols,
    DefendsNoDamage,
    AttackerWinsTies,
    AllDefendable,
    UltimateOnAnyFive,
    UltimateOnSymbols,
    OneBattle,
    UnknownIdStarts,
    ChangesInPlace,
    SavesRefusals,
    ForgetsThrows,
}
use Fault::*;

pub struct Solution {
    pub fault: Option<Fault>,
    pub steps_built: usize,
}

#[derive(Clone)]
struct State {
    health: [i32; 2],
    turns: usize,
    dice: Vec<i32>,
    throws: u8,
}

const START: State = State { health: [50; 2], turns: 0, dice: Vec::new(), throws: 0 };

fn require(condition: bool, error: Error) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(error) }
}

fn symbol(hero: &HeroSpec, face: i32) -> &String {
    &hero.faces[usize::try_from(face - 1).unwrap()]
}

impl Solution {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn outcome(&self, state: &State) -> Outcome {
        let limit = if let Some(Limit(turns)) = self.fault { turns } else { 200 };
        match state.health.map(|health| health <= 0) {
            _ if self.has(LimitBeforeResult) && state.turns >= limit => Outcome::Draw,
            [true, true] if !self.has(AttackerWinsTies) => Outcome::Draw,
            [_, true] => Outcome::FirstWins,
            [true, _] => Outcome::SecondWins,
            _ if state.turns >= limit => Outcome::Draw,
            _ => Outcome::Playing,
        }
    }

    /// Each change is the damage and the healing: of the mover, and then of the other.
    fn end_turn(&self, state: &mut State, changes: [(i32, i32); 2]) {
        let clamp = |health: i32| {
            health.clamp(
                if self.has(NoFloor) { -99 } else { 0 },
                if self.has(NoCap) { 99 } else { 50 },
            )
        };
        for (offset, (damage, heal)) in changes.into_iter().enumerate() {
            let health = &mut state.health[(state.turns + offset) % 2];
            *health = clamp(match self.fault {
                Some(DamageThenHeal) => clamp(*health - damage) + heal,
                Some(HealThenDamage) => clamp(*health + heal) - damage,
                _ => *health - damage + heal,
            });
        }
        *state = State { health: state.health, turns: state.turns + 1, ..START };
    }

    fn meets(&self, hero: &HeroSpec, tier: &TierSpec, dice: &[i32]) -> bool {
        let count =
            |is: &dyn Fn(i32) -> bool| dice.iter().map(|&face| i32::from(is(face))).sum::<i32>();
        let has = |(wanted, &least): (&String, &i32)| {
            let shown = count(&|face| symbol(hero, face) == wanted);
            shown == least || shown > least && !self.has(ExactSymbols)
        };
        let different = (1..=6).map(|face| i32::from(dice.contains(&face))).sum::<i32>();
        let runs = (1..=6).any(|low| (low..low + tier.straight).all(|face| dice.contains(&face)));
        (tier.symbols.iter().all(has) || self.has(AnySymbol) && tier.symbols.iter().any(has))
            && (runs || self.has(StraightCountsDifferent) && different >= tier.straight)
            && dice.iter().any(|&one| count(&|face| face == one) >= tier.alike)
    }

    fn offers(&self, hero: &HeroSpec, dice: &[i32]) -> Vec<(String, usize, TierSpec)> {
        let mut offers = Vec::new();
        for ability in &hero.abilities {
            let mut met =
                ability.tiers.iter().enumerate().filter(|(_, tier)| self.meets(hero, tier, dice));
            let tier = if self.has(FirstTier) { met.next() } else { met.next_back() };
            offers.extend(tier.map(|(index, tier)| (ability.id.clone(), index, tier.clone())));
        }
        let counts = |&face: &i32| match self.fault {
            Some(UltimateOnAnyFive) => face == dice[0],
            Some(UltimateOnSymbols) => symbol(hero, face) == symbol(hero, 6),
            _ => face == 6,
        };
        if self.steps_built >= 6 && dice.len() == 5 && dice.iter().all(counts) {
            let mut tier = TierSpec::default();
            tier.damage = hero.ultimate.damage;
            tier.undefendable = true;
            offers.push((hero.ultimate.id.clone(), 0, tier));
        }
        offers
    }

    fn reroll(
        &self,
        state: &mut State,
        mut positions: Vec<i32>,
        faces: &[i32],
    ) -> Result<(), Error> {
        require(state.throws < 3 + u8::from(self.has(FourThrows)), Error::NoThrowsLeft)?;
        state.throws += u8::from(self.has(RefusalCountsAsThrow));
        let known = (0..5).filter(|position| positions.contains(position)).count();
        let are_known = positions.iter().all(|position| (0..5).contains(position));
        require(
            known > 0 && are_known && (known == positions.len() || self.has(RepeatsAllowed)),
            Error::BadPositions,
        )?;
        require(
            faces.len() == positions.len() || self.has(SparesIgnored) && faces.len() > known,
            Error::WrongFaceCount,
        )?;
        if self.has(PositionsSorted) {
            positions.sort_unstable();
        }
        for (&position, &face) in positions.iter().zip(faces) {
            state.dice[usize::try_from(position).unwrap()] = face;
        }
        state.throws += u8::from(!self.has(RefusalCountsAsThrow));
        Ok(())
    }

    fn apply(
        &self,
        state: &mut State,
        heroes: &[HeroSpec; 2],
        command: Command,
    ) -> Result<(), Error> {
        require(self.outcome(state) == Outcome::Playing, Error::BattleOver)?;
        let mover = &heroes[state.turns % 2];
        let other = &heroes[1 - state.turns % 2];
        match command {
            Command::Roll { faces } => {
                let is_first = state.throws == 0;
                state.throws =
                    if is_first || self.has(RollResetsThrows) { 1 } else { state.throws };
                require(is_first, Error::AlreadyRolled)?;
                state.dice = faces.into();
            }
            Command::Pass if state.throws > 0 || self.has(PassesUnrolled) => {
                self.end_turn(state, [(0, 0); 2])
            }
            Command::Reroll { positions, faces } if state.throws > 0 => {
                self.reroll(state, positions, &faces)?
            }
            Command::Use { hero, ability, faces } if state.throws > 0 => {
                require(hero == mover.id || self.has(AnyHero), Error::WrongHero)?;
                let offer =
                    self.offers(mover, &state.dice).into_iter().find(|offer| offer.0 == ability);
                let tier = offer.ok_or(Error::NotOffered)?.2;
                let breaks = tier.undefendable && self.steps_built >= 6 && !self.has(AllDefendable);
                let defends = self.steps_built >= 5
                    && !breaks
                    && (tier.damage > 0 || self.has(DefendsNoDamage));
                require(
                    i32::try_from(faces.len()) == Ok(i32::from(defends) * other.defence.dice),
                    Error::WrongFaceCount,
                )?;
                let dice_of = if self.has(AttackersSymbols) { mover } else { other };
                let sum = |amounts: &BySymbol| {
                    faces.iter().filter_map(|&face| amounts.get(symbol(dice_of, face))).sum::<i32>()
                };
                let damage = (tier.damage - sum(&other.defence.prevent))
                    .max(if self.has(PreventionHeals) { -99 } else { 0 });
                let heal = if self.has(UseHealsNobody) { 0 } else { tier.heal };
                self.end_turn(
                    state,
                    [(sum(&other.defence.hit_back), heal), (damage, sum(&other.defence.heal))],
                );
            }
            _ => return Err(Error::NotRolled),
        }
        Ok(())
    }
}

impl Driver for Solution {
    fn turns(&self, request: TurnsRequest) -> Answer<BattleAnswer> {
        let mut state = START;
        for turn in request.turns {
            require(
                self.outcome(&state) == Outcome::Playing || self.has(PlaysOn),
                Error::BattleOver,
            )?;
            self.end_turn(&mut state, [(0, turn.heal), (turn.damage, 0)]);
        }
        let answer = BattleAnswer::default().health(state.health).mover(state.turns % 2);
        (self.steps_built > 0).then(|| answer.outcome(self.outcome(&state))).ok_or(Refusal::NotYet)
    }

    fn stored(&self, request: StoredRequest) -> Answer<BattleAnswer> {
        let key = |id: String| if self.has(OneBattle) { String::new() } else { id };
        let mut battles: HashMap<_, _> =
            request.battles.into_iter().map(|id| (key(id), START)).collect();
        let refused = request.messages.into_iter().filter_map(|message| {
            let id = key(message.battle);
            if self.has(UnknownIdStarts) {
                battles.entry(id.clone()).or_insert(START);
            }
            let Some(stored) = battles.get_mut(&id) else { return Some(Error::NoBattle) };
            let mut state = stored.clone();
            let applied = self.apply(&mut state, &request.heroes, message.command);
            if self.has(ForgetsThrows) {
                state.throws = state.throws.min(1);
            }
            if applied.is_ok() && (!message.save_fails || self.has(ChangesInPlace)) {
                *stored = state;
            }
            let saved = require(!message.save_fails, Error::NotSaved);
            if self.has(SavesRefusals) { saved.and(applied) } else { applied.and(saved) }.err()
        });
        let answer = BattleAnswer::default().refused(refused.collect());
        let State { health, turns, dice, .. } = battles[&key(request.show)].clone();
        (self.steps_built >= 7)
            .then(|| answer.health(health).mover(turns % 2).dice(dice))
            .ok_or(Refusal::NotYet)
    }

    fn duel(&self, request: DuelRequest) -> Answer<BattleAnswer> {
        let mut state = START;
        let refused = request
            .commands
            .into_iter()
            .filter_map(|command| self.apply(&mut state, &request.heroes, command).err());
        let answer = BattleAnswer::default()
            .refused(refused.collect())
            .dice(state.dice.clone())
            .mover(state.turns % 2);
        let offers = self
            .offers(&request.heroes[state.turns % 2], &state.dice)
            .into_iter()
            .map(|(id, tier, _)| (id, tier));
        match self.steps_built {
            0 | 1 => Err(Refusal::NotYet),
            2 => Ok(answer),
            3 => Ok(answer.offers(offers)),
            _ => Ok(answer.offers(offers).health(state.health).outcome(self.outcome(&state))),
        }
    }
}
