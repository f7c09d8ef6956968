//! A second solution, on plain integers, that can be left unfinished or given one fault.

use std::collections::HashSet;

use jelly_vs_tower_suite::contract::Color::{self, Blue, BlueRed, Red};
use jelly_vs_tower_suite::contract::{
    Answer, DefendAnswer, DefendRequest, Driver, Error, FightAnswer, FightRequest, GateAnswer,
    GateRequest, Hit, JellySpec, Roll, Survivor, TargetAnswer, TargetRequest, TowerSpec,
};
use kata_harness::protocol::Refusal;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::game::{self, Slip};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    RoundsFromZero,
    OneRoundTooMany,
    AtLeastOneRound,
    LogsHealthLost,
    AliveAtZero,
    DeadAtOne,
    HealthIsAByte,
    KeepsHittingTheDead,
    /// The low and high ends of a cell are off by this much.
    CellOff((Color, i32, Color), (i32, i32)),
    ZeroNotLogged,
    StopsAtStalemate,
    FirstRollOnly,
    LastRollSticks,
    ScriptRestartsEachRound,
    KeepsBlue,
    KeepsRed,
    KeepsLower,
    AddsBoth,
    DrawsOnce,
    SkipsSecondAfterMax,
    FixedValuesDraw,
    PlainFixedValuesDraw,
    ScriptPerTower,
    TargetsWeakest,
    TargetsStrongest,
    TargetsLast,
    SkipsTheUnhurtable,
    TargetChosenOnceARound,
    TowersSortedById,
    TowersSortedByLevel,
    AliveSortedById,
    SwapRemovesTheDead,
    DamageSpillsOver,
    TopLeftOut,
    OneOverTheTop,
    OnlyTheEnds,
    RoundsAFraction,
    Cycles,
    SameSeedAlways,
    RealDiceDrawOnce,
    RolledAgainForTheLog,
    Levels(i32, i32),
    LevelIsAByte,
    ChecksOnlyTheFirst,
    ChecksOnlyTheLast,
    ChecksNothingWithoutTowers,
    ChecksNothingWithoutJellies,
    GeneratorPerTower,
    ChecksNothingWithoutRounds,
    TowerHealthUnchecked,
    JellyHealthUnchecked,
    ZeroHealthAllowed,
    NegativeHealthAllowed,
    IdsCheckedByKind,
    IdsCheckedInNeighbours,
    IdsIgnoreCase,
    Game(Slip),
}
use Fault::*;

pub struct Solution {
    pub fault: Option<Fault>,
    pub steps_built: usize,
    pub salt: u64,
}

impl Default for Solution {
    fn default() -> Self {
        Self { fault: None, steps_built: usize::MAX, salt: 0 }
    }
}

struct Dice {
    rolls: Option<Vec<Roll>>,
    drawn: usize,
    rng: SmallRng,
}

fn range(tower: &TowerSpec, jelly: Color) -> (i32, i32) {
    match (tower.color, tower.level) {
        (BlueRed, 1) => (2, 2),
        (BlueRed, level) => (2 * level - 2, 2 * level),
        (color, level) if color != jelly => (level.saturating_sub(1), level.saturating_sub(1)),
        (_, 1) => (2, 5),
        (_, 2) => (5, 9),
        (_, 3) => (9, 12),
        _ => (12, 15),
    }
}

impl Solution {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn game(&self, step: usize) -> Answer<game::Game> {
        let slip = if let Some(Game(slip)) = self.fault { Some(slip) } else { None };
        let game = game::Game { slip, steps_built: self.steps_built };
        if self.steps_built < step { Err(Refusal::NotYet) } else { Ok(game) }
    }

    /// The step that brings the last of the rules that a request needs.
    fn step_needed(request: &FightRequest) -> usize {
        let ([tower], [jelly]) = (&request.towers[..], &request.jellies[..]) else { return 7 };
        match (tower.color, jelly.color) {
            _ if request.rolls.is_none() => 8,
            (_, BlueRed) => 6,
            (BlueRed, _) if tower.level == 1 => 1,
            (BlueRed, _) => 5,
            _ if tower.color == jelly.color => 4,
            _ => 3,
        }
    }

    fn validate(&self, request: &FightRequest) -> Result<(), Error> {
        let checked = if self.has(ChecksOnlyTheFirst) { 1 } else { usize::MAX };
        let skipped =
            |length: usize| if self.has(ChecksOnlyTheLast) { length.saturating_sub(1) } else { 0 };
        let towers = request.towers.iter().take(checked).skip(skipped(request.towers.len()));
        let jellies = request.jellies.iter().take(checked).skip(skipped(request.jellies.len()));
        let good_level = |tower: &TowerSpec| match self.fault {
            Some(Levels(low, high)) => (low..=high).contains(&tower.level),
            Some(LevelIsAByte) => (1..=4).contains(&(tower.level & 255)),
            _ => (1..=4).contains(&tower.level),
        };
        let good_health = |health: i32| {
            health > 0
                || self.has(if health == 0 { ZeroHealthAllowed } else { NegativeHealthAllowed })
        };
        if !towers.clone().all(good_level) {
            return Err(Error::InvalidLevel);
        }
        if !(towers
            .clone()
            .all(|tower| good_health(tower.health) || self.has(TowerHealthUnchecked))
            && jellies
                .clone()
                .all(|jelly| good_health(jelly.health) || self.has(JellyHealthUnchecked)))
        {
            return Err(Error::InvalidHealth);
        }
        let kind = if self.has(IdsCheckedByKind) { "jelly " } else { "" };
        let ids = towers
            .map(|tower| tower.id.clone())
            .chain(jellies.map(|jelly| format!("{kind}{}", jelly.id)));
        let ids: Vec<String> =
            ids.map(|id| if self.has(IdsIgnoreCase) { id.to_lowercase() } else { id }).collect();
        let repeated = if self.has(IdsCheckedInNeighbours) {
            ids.windows(2).any(|pair| pair[0] == pair[1])
        } else {
            ids.iter().collect::<HashSet<_>>().len() < ids.len()
        };
        if repeated { Err(Error::DuplicateId) } else { Ok(()) }
    }

    fn draw(&self, dice: &mut Dice, (low, high): (i32, i32)) -> i32 {
        if low == high && !self.has(FixedValuesDraw) {
            return low;
        }
        dice.drawn += 1;
        let turn = dice.drawn - 1;
        let rng = &mut dice.rng;
        let Some(rolls) = &dice.rolls else {
            return match self.fault {
                Some(TopLeftOut) => rng.random_range(low..high),
                Some(OneOverTheTop) => rng.random_range(low..=high + 1),
                Some(OnlyTheEnds) => [low, high][rng.random_range(0..2)],
                Some(RoundsAFraction) => low + rng.random_range(1..=2 * (high - low)) / 2,
                Some(Cycles) => (low..=high).cycle().nth(turn).unwrap(),
                _ => rng.random_range(low..=high),
            };
        };
        let index = match self.fault {
            Some(FirstRollOnly) => 0,
            Some(LastRollSticks) => turn.min(rolls.len() - 1),
            _ => turn % rolls.len(),
        };
        if rolls[index] == Roll::Min { low } else { high }
    }

    fn damage(&self, dice: &mut Dice, tower: &TowerSpec, jelly: Color) -> i32 {
        let blue = range(tower, Blue);
        let red = range(tower, Red);
        if let Some(CellOff(cell, by)) = self.fault
            && cell == (tower.color, tower.level, jelly)
        {
            let (low, high) = if jelly == BlueRed { blue.max(red) } else { range(tower, jelly) };
            return self.draw(dice, (low + by.0, high + by.1));
        }
        if jelly != BlueRed {
            let (low, high) = range(tower, jelly);
            dice.drawn += usize::from(low == high && self.has(PlainFixedValuesDraw));
            return self.draw(dice, (low, high));
        }
        if self.has(DrawsOnce) || self.has(RealDiceDrawOnce) && dice.rolls.is_none() {
            return self.draw(dice, blue.max(red));
        }
        let first = self.draw(dice, blue);
        if self.has(SkipsSecondAfterMax) && first >= red.1 {
            return first;
        }
        let second = self.draw(dice, red);
        match self.fault {
            Some(KeepsBlue) => first,
            Some(KeepsRed) => second,
            Some(KeepsLower) => first.min(second),
            Some(AddsBoth) => first + second,
            _ => first.max(second),
        }
    }

    fn target(&self, tower: &TowerSpec, jellies: &[JellySpec]) -> usize {
        let indices = 0..jellies.len();
        match self.fault {
            Some(TargetsWeakest) => indices.min_by_key(|&i| jellies[i].health),
            Some(TargetsStrongest) => indices.max_by_key(|&i| jellies[i].health),
            Some(TargetsLast) => indices.last(),
            Some(SkipsTheUnhurtable) => jellies
                .iter()
                .position(|jelly| jelly.color == BlueRed || range(tower, jelly.color).1 > 0),
            _ => None,
        }
        .unwrap_or(0)
    }

    fn remove_dead(&self, jellies: &mut Vec<JellySpec>) {
        let least = match self.fault {
            Some(AliveAtZero) => 0,
            Some(DeadAtOne) => 2,
            _ => 1,
        };
        while let Some(dead) = jellies.iter().position(|jelly| jelly.health < least) {
            let dead = if self.has(SwapRemovesTheDead) {
                jellies.swap_remove(dead)
            } else {
                jellies.remove(dead)
            };
            if let (true, Some(next)) = (self.has(DamageSpillsOver), jellies.first_mut()) {
                next.health += dead.health;
            }
        }
    }
}

impl Driver for Solution {
    fn target(&self, request: TargetRequest) -> Answer<TargetAnswer> {
        Ok(self.game(10)?.target(&request))
    }

    fn defend(&self, request: DefendRequest) -> Answer<DefendAnswer> {
        let rolls = Some(request.rolls.clone());
        let mut dice = Dice { rolls, drawn: 0, rng: SmallRng::seed_from_u64(0) };
        self.game(11)?.defend(request, |tower, jelly| {
            let tower = serde_json::json!({"id": "", "color": tower.color, "level": tower.level, "health": 1});
            self.damage(&mut dice, &serde_json::from_value(tower).unwrap(), jelly)
        })
    }

    fn gate(&self, request: GateRequest) -> Answer<GateAnswer> {
        self.game(14)?.gate(&request)
    }

    fn fight(&self, request: FightRequest) -> Answer<FightAnswer> {
        if self.steps_built < Self::step_needed(&request) {
            return Err(Refusal::NotYet);
        }
        let unchecked = match self.fault {
            Some(ChecksNothingWithoutRounds) => request.rounds == 0,
            Some(ChecksNothingWithoutTowers) => request.towers.is_empty(),
            Some(ChecksNothingWithoutJellies) => request.jellies.is_empty(),
            _ => self.steps_built < 9,
        };
        if !unchecked {
            self.validate(&request)?;
        }
        let FightRequest { mut towers, mut jellies, mut rounds, rolls, seed, .. } = request;
        match self.fault {
            Some(TowersSortedById) => towers.sort_by_key(|tower| tower.id.clone()),
            Some(TowersSortedByLevel) => towers.sort_by_key(|tower| tower.level),
            Some(HealthIsAByte) => jellies[0].health &= 255,
            Some(OneRoundTooMany) => rounds += 1,
            Some(AtLeastOneRound) => rounds = rounds.max(1),
            _ => {}
        }
        let seed = seed.filter(|_| !self.has(SameSeedAlways)).unwrap_or(0) + (self.salt << 32);
        let new_dice =
            || Dice { rolls: rolls.clone(), drawn: 0, rng: SmallRng::seed_from_u64(seed) };
        let mut all_dice: Vec<Dice> = towers.iter().map(|_| new_dice()).collect();

        let mut log = Vec::new();
        for round in 1..=rounds {
            for (index, tower) in towers.iter().enumerate() {
                let has_its_own =
                    self.has(if rolls.is_some() { ScriptPerTower } else { GeneratorPerTower });
                let dice = &mut all_dice[if has_its_own { index } else { 0 }];
                if index == 0 && self.has(ScriptRestartsEachRound) {
                    dice.drawn = 0;
                }
                let target = self.target(tower, &jellies);
                let Some(jelly) = jellies.get_mut(target) else { break };
                let damage = self.damage(dice, tower, jelly.color);
                let logged = match self.fault {
                    Some(LogsHealthLost) => damage.min(jelly.health),
                    Some(RolledAgainForTheLog) if rolls.is_none() => {
                        self.damage(dice, tower, jelly.color)
                    }
                    _ => damage,
                };
                if damage != 0
                    || !(self.has(ZeroNotLogged) || self.has(StopsAtStalemate) && round > 1)
                {
                    log.push(Hit::new(
                        round - u32::from(self.has(RoundsFromZero)),
                        &tower.id,
                        &jelly.id,
                        logged,
                    ));
                }
                jelly.health -= damage;
                if !self.has(TargetChosenOnceARound) && !self.has(KeepsHittingTheDead) {
                    self.remove_dead(&mut jellies);
                }
            }
            if !self.has(KeepsHittingTheDead) || round == rounds {
                self.remove_dead(&mut jellies);
            }
        }

        if self.has(AliveSortedById) {
            jellies.sort_by_key(|jelly| jelly.id.clone());
        }
        let answer = FightAnswer::default().log(log);
        let alive = jellies.iter().map(|jelly| Survivor::new(&jelly.id, jelly.health));
        Ok(if self.steps_built < 2 { answer } else { answer.alive(alive.collect()) })
    }
}
