//! The arena, where towers fight a queue of jellies in rounds.

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::fmt;

use thiserror::Error;

use crate::{Damage, Id, Jelly, Priority, RandomSource, Tower, table};

/// Living towers, and living jellies that queue up to be hit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    towers: Vec<Tower>,
    jellies: VecDeque<Jelly>,
    rounds_played: u64,
    had_towers: bool,
}

impl Arena {
    /// An arena with these towers and jellies, in this order. Any that are dead are left out.
    ///
    /// # Errors
    ///
    /// If two of them, of either kind, have the same id.
    pub fn new(
        towers: impl IntoIterator<Item = Tower>,
        jellies: impl IntoIterator<Item = Jelly>,
    ) -> Result<Self, DuplicateIdError> {
        let mut towers: Vec<Tower> = towers.into_iter().collect();
        let mut jellies: VecDeque<Jelly> = jellies.into_iter().collect();

        let mut seen = HashSet::new();
        let mut ids = towers.iter().map(Tower::id).chain(jellies.iter().map(Jelly::id));
        if let Some(repeated) = ids.find(|&id| !seen.insert(id)) {
            return Err(DuplicateIdError(repeated.clone()));
        }

        towers.retain(Tower::is_alive);
        jellies.retain(Jelly::is_alive);
        Ok(Self { had_towers: !towers.is_empty(), towers, jellies, rounds_played: 0 })
    }

    /// Plays a round, in which each tower in turn attacks the living jelly that its priority picks,
    /// and returns its log. A stalemate goes on logging hits for 0, and a cleared arena logs nothing.
    pub fn round(&mut self, source: &mut (impl RandomSource + ?Sized)) -> Vec<Hit> {
        let mut log = Vec::with_capacity(self.towers.len());
        self.play_round(&mut log, source);
        log
    }

    fn play_round(&mut self, log: &mut Vec<Hit>, source: &mut (impl RandomSource + ?Sized)) {
        self.rounds_played += 1;
        for tower in &mut self.towers {
            let Some(place) = target(tower, &self.jellies) else { break };
            let jelly = &mut self.jellies[place];
            let damage = tower.hit(jelly, source);
            tower.take_damage(jelly.strike());
            log.push(Hit {
                round: self.rounds_played,
                tower: tower.id().clone(),
                jelly: jelly.id().clone(),
                damage,
                killed: !jelly.is_alive(),
                strike: jelly.strike(),
                destroyed: !tower.is_alive(),
            });
            if !jelly.is_alive() {
                self.jellies.remove(place);
            }
        }
        self.towers.retain(Tower::is_alive);
    }

    /// Plays rounds until there is an [`outcome`](Self::outcome).
    ///
    /// The log keeps every hit. For a fight of millions, call [`round`](Self::round) in a loop.
    pub fn fight(&mut self, source: &mut (impl RandomSource + ?Sized)) -> Fight {
        let mut log = Vec::new();
        loop {
            match self.outcome() {
                Some(outcome) => return Fight { outcome, log },
                None => self.play_round(&mut log, source),
            }
        }
    }

    /// How the fight has ended, or `None` while another round can change something.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.jellies.is_empty() {
            return Some(Outcome::Cleared);
        }
        let changes_something = |tower: &Tower| {
            target(tower, &self.jellies).is_some_and(|place| {
                let jelly = &self.jellies[place];
                table::can_hurt(tower.color(), tower.level(), jelly.color())
                    || jelly.strike().points() > 0
            })
        };
        if self.towers.iter().any(changes_something) { None } else { Some(Outcome::Stalemate) }
    }

    /// Whether the stalemate is because every tower has been destroyed.
    pub fn is_overrun(&self) -> bool {
        self.had_towers && self.towers.is_empty() && !self.jellies.is_empty()
    }

    /// Damages a tower, and removes it if it dies.
    ///
    /// # Errors
    ///
    /// If no living tower has this id.
    pub fn damage_tower(&mut self, id: &str, damage: Damage) -> Result<(), UnknownTowerError> {
        let tower = self.towers.iter_mut().find(|tower| tower.id().as_str() == id);
        tower.ok_or_else(|| UnknownTowerError(id.into()))?.take_damage(damage);
        self.towers.retain(Tower::is_alive);
        Ok(())
    }

    /// The living towers, in the order in which they fire.
    pub fn towers(&self) -> impl ExactSizeIterator<Item = &Tower> {
        self.towers.iter()
    }

    /// The living jellies, from the front of the queue.
    pub fn jellies(&self) -> impl ExactSizeIterator<Item = &Jelly> {
        self.jellies.iter()
    }
}

/// The place in the queue of the jelly that a tower picks. A tie goes to the earliest.
fn target(tower: &Tower, jellies: &VecDeque<Jelly>) -> Option<usize> {
    let mut places = 0..jellies.len();
    match tower.priority() {
        Priority::First | Priority::Closest => places.next(),
        Priority::Weakest => places.min_by_key(|&place| jellies[place].health()),
        Priority::Strongest => places.min_by_key(|&place| Reverse(jellies[place].health())),
    }
}

/// A line of the combat log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The round, counted from 1.
    pub round: u64,
    /// The tower that fired.
    pub tower: Id,
    /// The jelly that it hit.
    pub jelly: Id,
    /// The damage rolled. It can be 0, or more than the jelly had health.
    pub damage: Damage,
    /// Whether the jelly died of it.
    pub killed: bool,
    /// The damage that the jelly struck back for.
    pub strike: Damage,
    /// Whether the tower died of that.
    pub destroyed: bool,
}

impl fmt::Display for Hit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "round {}: {} hits {} for {}", self.round, self.tower, self.jelly, self.damage)?;
        if self.strike.points() > 0 {
            write!(f, "; {} strikes back for {}", self.jelly, self.strike)?;
        }
        Ok(())
    }
}

/// A fight that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fight {
    /// How it ended.
    pub outcome: Outcome,
    /// Every hit, in order.
    pub log: Vec<Hit>,
}

/// How a fight ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No jelly is left.
    Cleared,
    /// No living tower can hurt the jelly that it picks, or no tower is left.
    Stalemate,
}

/// Two of an arena's towers and jellies had the same id.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the id {:?} is used twice", .0.as_str())]
pub struct DuplicateIdError(Id);

impl DuplicateIdError {
    /// The repeated id.
    pub fn id(&self) -> &Id {
        &self.0
    }
}

/// An arena has no living tower with the id that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("no living tower has the id {:?}", .0.as_str())]
pub struct UnknownTowerError(Id);

impl UnknownTowerError {
    /// The id that was asked for.
    pub fn id(&self) -> &Id {
        &self.0
    }
}
