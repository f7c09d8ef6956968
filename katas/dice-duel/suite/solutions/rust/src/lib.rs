//! The rules of the dice duel, in the order of the kata's steps.

use std::collections::{BTreeMap, BTreeSet};

// Step 1: health, turns and the outcome.

const FULL_HEALTH: i32 = 50;
const TURN_LIMIT: usize = 200;

/// Why a command is refused. A refused command changes nothing.
#[derive(Debug, PartialEq)]
pub enum Refused {
    BattleOver,
    AlreadyRolled,
    NotRolled,
    NoThrowsLeft,
    BadPositions,
    WrongFaceCount,
    WrongHero,
    NotOffered,
}

/// Always from 0 to 50.
#[derive(Clone, Copy)]
struct Health(i32);

impl Health {
    fn change_by(&mut self, change: i32) {
        self.0 = (self.0 + change).clamp(0, FULL_HEALTH);
    }
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Playing,
    FirstWins,
    SecondWins,
    Draw,
}

/// The mover and the outcome are not stored, so they cannot disagree with the rest.
#[derive(Clone)]
pub struct Battle {
    health: [Health; 2],
    turns_played: usize,
}

impl Default for Battle {
    fn default() -> Self {
        Self { health: [Health(FULL_HEALTH); 2], turns_played: 0 }
    }
}

impl Battle {
    pub fn health(&self) -> [i32; 2] {
        self.health.map(|health| health.0)
    }

    /// The side whose turn it is: 0 or 1.
    pub fn mover(&self) -> usize {
        self.turns_played % 2
    }

    pub fn opponent(&self) -> usize {
        1 - self.mover()
    }

    pub fn outcome(&self) -> Outcome {
        match self.health() {
            [0, 0] => Outcome::Draw,
            [_, 0] => Outcome::FirstWins,
            [0, _] => Outcome::SecondWins,
            _ if self.turns_played == TURN_LIMIT => Outcome::Draw,
            _ => Outcome::Playing,
        }
    }

    /// The opponent loses `damage`, and the mover gains `heal`. Either may be below 0.
    pub fn play_turn(&mut self, damage: i32, heal: i32) -> Result<(), Refused> {
        self.check_playing()?;
        self.health[self.opponent()].change_by(-damage);
        self.health[self.mover()].change_by(heal);
        self.turns_played += 1;
        Ok(())
    }

    fn check_playing(&self) -> Result<(), Refused> {
        if self.outcome() == Outcome::Playing { Ok(()) } else { Err(Refused::BattleOver) }
    }
}

// Steps 2 to 6: dice, heroes, and the duel that joins them to a battle.

const MOST_THROWS: u8 = 3;

/// From 1 to 6.
pub type Face = i32;
pub type Dice = [Face; 5];

/// The dice of one turn.
#[derive(Clone, Copy)]
struct Roll {
    dice: Dice,
    throws: u8,
}

impl Roll {
    fn rerolled(mut self, positions: &[i32], faces: &[Face]) -> Result<Self, Refused> {
        if self.throws == MOST_THROWS {
            return Err(Refused::NoThrowsLeft);
        }
        let valid: BTreeSet<_> =
            positions.iter().filter(|position| (0..5).contains(*position)).collect();
        if positions.is_empty() || valid.len() != positions.len() {
            return Err(Refused::BadPositions);
        }
        if faces.len() != positions.len() {
            return Err(Refused::WrongFaceCount);
        }
        for (&position, &face) in positions.iter().zip(faces) {
            self.dice[position as usize] = face;
        }
        self.throws += 1;
        Ok(self)
    }
}

/// A number for each of some symbols.
pub type BySymbol = BTreeMap<String, i32>;

pub enum Requirement {
    /// At least so many of each of these symbols.
    Symbols(BySymbol),
    /// At least so many numbers in sequence.
    Straight(i32),
    /// At least so many equal numbers.
    Alike(usize),
    FiveSixes,
}

pub struct Tier {
    pub requirement: Requirement,
    pub damage: i32,
    pub heal: i32,
    pub undefendable: bool,
}

/// How many dice a hero throws against an attack, and what each symbol on them does.
#[derive(Default)]
pub struct Defence {
    pub dice: usize,
    pub prevent: BySymbol,
    pub heal: BySymbol,
    pub hit_back: BySymbol,
}

/// A hero is only data, so a new one needs no new code.
pub struct Hero {
    pub id: String,
    /// The symbols on faces 1 to 6.
    pub symbols: [String; 6],
    /// Each ability's tiers, by its id.
    pub abilities: BTreeMap<String, Vec<Tier>>,
    pub defence: Defence,
}

impl Hero {
    pub fn new(id: &str, symbols: [String; 6]) -> Self {
        Self { id: id.to_owned(), symbols, abilities: BTreeMap::new(), defence: Defence::default() }
    }

    /// The ultimate is one more ability, so the duel need not know of it.
    pub fn add_ultimate(&mut self, id: &str, damage: i32) {
        let tier =
            Tier { requirement: Requirement::FiveSixes, damage, heal: 0, undefendable: true };
        self.abilities.insert(id.to_owned(), vec![tier]);
    }

    /// For each ability that the dice meet, the index of the last tier that they meet.
    pub fn offers(&self, dice: Dice) -> BTreeMap<String, usize> {
        let mut offers = BTreeMap::new();
        for (id, tiers) in &self.abilities {
            if let Some(index) = tiers.iter().rposition(|tier| self.meets(&tier.requirement, dice))
            {
                offers.insert(id.clone(), index);
            }
        }
        offers
    }

    fn meets(&self, requirement: &Requirement, dice: Dice) -> bool {
        match requirement {
            Requirement::Symbols(needed) => needed.iter().all(|(symbol, &least)| {
                let showing = dice.iter().filter(|&&face| self.symbol(face) == symbol);
                showing.count() as i32 >= least
            }),
            Requirement::Straight(length) => {
                dice.iter().any(|&low| (low..low + length).all(|face| dice.contains(&face)))
            }
            Requirement::Alike(least) => {
                (1..=6).any(|face| dice.iter().filter(|&&die| die == face).count() >= *least)
            }
            Requirement::FiveSixes => dice == [6; 5],
        }
    }

    fn symbol(&self, face: Face) -> &str {
        &self.symbols[face as usize - 1]
    }

    /// The sum of the amounts for the symbols that these faces show.
    fn total(&self, amounts: &BySymbol, faces: &[Face]) -> i32 {
        faces.iter().filter_map(|&face| amounts.get(self.symbol(face))).sum()
    }
}

/// A battle that is played with dice. The faces come with each command, so nothing here is random.
#[derive(Clone)]
pub struct Duel {
    hero_ids: [String; 2],
    battle: Battle,
    /// Absent until the turn's roll.
    roll: Option<Roll>,
}

impl Duel {
    pub fn new(first_hero: &str, second_hero: &str) -> Self {
        let hero_ids = [first_hero.to_owned(), second_hero.to_owned()];
        Self { hero_ids, battle: Battle::default(), roll: None }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn dice(&self) -> Option<Dice> {
        self.roll.map(|roll| roll.dice)
    }

    pub fn roll(&mut self, dice: Dice) -> Result<(), Refused> {
        self.battle.check_playing()?;
        if self.roll.is_some() {
            return Err(Refused::AlreadyRolled);
        }
        self.roll = Some(Roll { dice, throws: 1 });
        Ok(())
    }

    pub fn reroll(&mut self, positions: &[i32], faces: &[Face]) -> Result<(), Refused> {
        self.roll = Some(self.current_roll()?.rerolled(positions, faces)?);
        Ok(())
    }

    pub fn pass(&mut self) -> Result<(), Refused> {
        self.current_roll()?;
        self.end_turn(0, 0)
    }

    /// `faces` is what the defender's dice show.
    pub fn use_ability(
        &mut self,
        attacker: &Hero,
        ability: &str,
        defender: &Hero,
        faces: &[Face],
    ) -> Result<(), Refused> {
        let dice = self.current_roll()?.dice;
        if attacker.id != self.hero_ids[self.battle.mover()] {
            return Err(Refused::WrongHero);
        }
        let index = *attacker.offers(dice).get(ability).ok_or(Refused::NotOffered)?;
        let tier = &attacker.abilities[ability][index];

        let defence = &defender.defence;
        let defence_dice = if tier.damage > 0 && !tier.undefendable { defence.dice } else { 0 };
        if faces.len() != defence_dice {
            return Err(Refused::WrongFaceCount);
        }

        // The exchange is summed first, so that each health is kept in bounds only once.
        let prevented = defender.total(&defence.prevent, faces).min(tier.damage);
        let damage = tier.damage - prevented - defender.total(&defence.heal, faces);
        let heal = tier.heal - defender.total(&defence.hit_back, faces);
        self.end_turn(damage, heal)
    }

    fn current_roll(&self) -> Result<Roll, Refused> {
        self.battle.check_playing()?;
        self.roll.ok_or(Refused::NotRolled)
    }

    fn end_turn(&mut self, damage: i32, heal: i32) -> Result<(), Refused> {
        self.battle.play_turn(damage, heal)?;
        self.roll = None;
        Ok(())
    }
}

// Step 7: a repository, and the handler that loads, applies a command and saves.

/// Why a command was not carried out. The stored duel is as it was.
#[derive(Debug, PartialEq)]
pub enum Failure {
    NoBattle,
    Refused(Refused),
    NotSaved,
}

/// Where duels are kept. The handler does not know whether that is memory, files or more.
pub trait Repository {
    fn load(&self, id: &str) -> Option<Duel>;
    fn save(&mut self, id: &str, duel: Duel) -> Result<(), Failure>;
}

#[derive(Default)]
pub struct MemoryRepository {
    pub save_fails: bool,
    duels: BTreeMap<String, Duel>,
}

impl Repository for MemoryRepository {
    fn load(&self, id: &str) -> Option<Duel> {
        self.duels.get(id).cloned()
    }

    fn save(&mut self, id: &str, duel: Duel) -> Result<(), Failure> {
        if self.save_fails {
            return Err(Failure::NotSaved);
        }
        self.duels.insert(id.to_owned(), duel);
        Ok(())
    }
}

pub fn handle(
    repository: &mut impl Repository,
    id: &str,
    command: impl FnOnce(&mut Duel) -> Result<(), Refused>,
) -> Result<(), Failure> {
    let mut duel = repository.load(id).ok_or(Failure::NoBattle)?;
    command(&mut duel).map_err(Failure::Refused)?;
    repository.save(id, duel)
}
