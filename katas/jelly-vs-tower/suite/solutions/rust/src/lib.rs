//! The rules of Jelly vs Tower, in the order of the kata's steps.

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

// Steps 1 to 9: towers, jellies, the damage table and the arena.

const TOP_LEVEL: i32 = 4;

/// The damage at levels 1 to 4.
type TableRow = [RangeInclusive<i32>; 4];

const AGAINST_OWN_COLOR: TableRow = [2..=5, 5..=9, 9..=12, 12..=15];
const AGAINST_OTHER_COLOR: TableRow = [0..=0, 1..=1, 2..=2, 3..=3];
const FROM_BLUE_RED_TOWER: TableRow = [2..=2, 2..=4, 4..=6, 6..=8];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Color {
    Blue,
    Red,
    BlueRed,
}

#[derive(Debug, PartialEq)]
pub enum SetupError {
    InvalidLevel(i32),
    InvalidHealth(i32),
    DuplicateId(String),
}

/// The one source of chance, so that a test can replace it.
pub trait Dice {
    fn roll(&mut self, range: RangeInclusive<i32>) -> i32;
}

pub struct RealDice;

impl Dice for RealDice {
    fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        rand::random_range(range)
    }
}

#[derive(Clone, Copy)]
pub enum Roll {
    Min,
    Max,
}

/// Gives the low or the high end of each range, by a script that repeats.
pub struct ScriptedDice {
    script: Vec<Roll>,
    drawn: usize,
}

impl ScriptedDice {
    pub fn new(script: &[Roll]) -> Self {
        Self { script: script.to_vec(), drawn: 0 }
    }
}

impl Dice for ScriptedDice {
    fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        let roll = self.script[self.drawn % self.script.len()];
        self.drawn += 1;
        match roll {
            Roll::Min => *range.start(),
            Roll::Max => *range.end(),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Jelly {
    pub id: String,
    pub health: i32,
    color: Color,
}

impl Jelly {
    pub fn new(id: &str, color: Color, health: i32) -> Result<Self, SetupError> {
        check_health(health)?;
        Ok(Self { id: id.to_owned(), health, color })
    }

    fn is_alive(&self) -> bool {
        self.health > 0
    }
}

fn check_health(health: i32) -> Result<(), SetupError> {
    if health > 0 { Ok(()) } else { Err(SetupError::InvalidHealth(health)) }
}

#[derive(Debug, PartialEq)]
pub struct Tower {
    pub id: String,
    pub health: i32,
    color: Color,
    level: i32,
}

#[derive(Debug, PartialEq)]
pub struct Hit {
    pub round: u32,
    pub tower: String,
    pub jelly: String,
    pub damage: i32,
    pub killed: bool,
}

impl Tower {
    pub fn new(id: &str, color: Color, level: i32, health: i32) -> Result<Self, SetupError> {
        if !(1..=TOP_LEVEL).contains(&level) {
            return Err(SetupError::InvalidLevel(level));
        }
        check_health(health)?;
        Ok(Self { id: id.to_owned(), health, color, level })
    }

    fn level_index(&self) -> usize {
        self.level as usize - 1
    }

    fn damage(&self, target: Color, dice: &mut dyn Dice) -> i32 {
        if target == Color::BlueRed {
            let as_blue = self.damage(Color::Blue, dice);
            let as_red = self.damage(Color::Red, dice);
            return as_blue.max(as_red);
        }
        let row = match self.color {
            Color::BlueRed => FROM_BLUE_RED_TOWER,
            color if color == target => AGAINST_OWN_COLOR,
            _ => AGAINST_OTHER_COLOR,
        };
        let range = row[self.level_index()].clone();
        // A fixed value takes no draw.
        if range.start() == range.end() { *range.start() } else { dice.roll(range) }
    }

    fn attack(&self, jelly: &mut Jelly, dice: &mut dyn Dice, round: u32) -> Hit {
        let damage = self.damage(jelly.color, dice);
        jelly.health -= damage;
        let killed = !jelly.is_alive();
        Hit { round, tower: self.id.clone(), jelly: jelly.id.clone(), damage, killed }
    }
}

pub struct Arena {
    towers: Vec<Tower>,
    jellies: VecDeque<Jelly>,
    dice: Box<dyn Dice>,
    round: u32,
}

impl Arena {
    pub fn new(towers: Vec<Tower>, jellies: Vec<Jelly>) -> Result<Self, SetupError> {
        let tower_ids = towers.iter().map(|tower| &tower.id);
        let jelly_ids = jellies.iter().map(|jelly| &jelly.id);
        let mut seen = HashSet::new();
        for id in tower_ids.chain(jelly_ids) {
            if !seen.insert(id) {
                return Err(SetupError::DuplicateId(id.clone()));
            }
        }
        Ok(Self { towers, jellies: jellies.into(), dice: Box::new(RealDice), round: 0 })
    }

    pub fn use_dice(&mut self, dice: impl Dice + 'static) {
        self.dice = Box::new(dice);
    }

    /// Each tower in turn attacks the first living jelly.
    pub fn play_round(&mut self) -> Vec<Hit> {
        self.round += 1;
        let mut hits = Vec::new();
        for tower in &self.towers {
            let Some(jelly) = self.jellies.front_mut() else { break };
            hits.push(tower.attack(jelly, self.dice.as_mut(), self.round));
            if !jelly.is_alive() {
                self.jellies.pop_front();
            }
        }
        hits
    }

    pub fn alive(&self) -> Vec<&Jelly> {
        self.jellies.iter().collect()
    }
}

// Step 10: choosing a target. The kata's core ends above; this and the rest are bonus steps.

#[derive(Clone, Copy)]
pub enum Priority {
    First,
    Closest,
    Weakest,
    Strongest,
}

/// What a tower knows of a jelly. `id` is whatever the caller finds the jelly by.
pub struct Candidate<Id> {
    pub id: Id,
    pub progress: f64,
    pub distance: f64,
    pub health: i32,
}

/// A tie goes to the most progress, and then to the earliest in the list.
pub fn pick_target<Id>(
    priority: Priority,
    candidates: impl IntoIterator<Item = Candidate<Id>>,
) -> Option<Id> {
    let best = candidates.into_iter().min_by(|a, b| {
        let by_progress = b.progress.total_cmp(&a.progress);
        let by_priority = match priority {
            Priority::First => by_progress,
            Priority::Closest => a.distance.total_cmp(&b.distance),
            Priority::Weakest => a.health.cmp(&b.health),
            Priority::Strongest => b.health.cmp(&a.health),
        };
        by_priority.then(by_progress)
    });
    best.map(|candidate| candidate.id)
}

// Step 11: jellies walk a road, and towers shoot what is in range.

/// `[x, y]`.
pub type Point = [f64; 2];

fn distance([x1, y1]: Point, [x2, y2]: Point) -> f64 {
    (x2 - x1).hypot(y2 - y1)
}

/// The points that it runs through. There is at least one.
pub struct Road(pub Vec<Point>);

impl Road {
    /// The two ends of each straight part.
    fn legs(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.windows(2).map(|ends| (ends[0], ends[1]))
    }

    fn length(&self) -> f64 {
        self.legs().map(|(start, end)| distance(start, end)).sum()
    }

    fn point_at(&self, progress: f64) -> Point {
        let mut left = progress;
        for (start, end) in self.legs() {
            let length = distance(start, end);
            if left < length {
                return [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * left / length);
            }
            left -= length;
        }
        self.0[self.0.len() - 1]
    }
}

struct PlacedTower {
    tower: Tower,
    at: Point,
    priority: Priority,
}

struct MovingJelly {
    jelly: Jelly,
    speed: f64,
    enters: u32,
    progress: f64,
}

pub struct Field {
    road: Road,
    /// A tower's range at levels 1 to 4.
    ranges: [f64; 4],
    dice: Box<dyn Dice>,
    towers: Vec<PlacedTower>,
    waiting: Vec<MovingJelly>,
    walking: Vec<MovingJelly>,
    leaked: Vec<String>,
    round: u32,
}

impl Field {
    pub fn new(road: Road, ranges: [f64; 4], dice: impl Dice + 'static) -> Self {
        Self {
            road,
            ranges,
            dice: Box::new(dice),
            towers: Vec::new(),
            waiting: Vec::new(),
            walking: Vec::new(),
            leaked: Vec::new(),
            round: 0,
        }
    }

    pub fn add_tower(&mut self, tower: Tower, at: Point, priority: Priority) {
        self.towers.push(PlacedTower { tower, at, priority });
    }

    /// The jelly will enter the road in round `enters`.
    pub fn add_jelly(&mut self, jelly: Jelly, speed: f64, enters: u32) {
        self.waiting.push(MovingJelly { jelly, speed, enters, progress: 0.0 });
    }

    pub fn play_round(&mut self) -> Vec<Hit> {
        self.round += 1;
        self.move_jellies();
        let mut hits = Vec::new();
        for placed in &self.towers {
            let Some(target) = self.target_of(placed) else { continue };
            let jelly = &mut self.walking[target].jelly;
            hits.push(placed.tower.attack(jelly, self.dice.as_mut(), self.round));
            self.walking.retain(|moving| moving.jelly.is_alive());
        }
        hits
    }

    fn move_jellies(&mut self) {
        let due = self.waiting.extract_if(.., |moving| moving.enters == self.round);
        self.walking.extend(due);
        for moving in &mut self.walking {
            moving.progress += moving.speed;
        }
        let end = self.road.length();
        let arrived = self.walking.extract_if(.., |moving| moving.progress >= end);
        self.leaked.extend(arrived.map(|moving| moving.jelly.id));
    }

    /// The target's index in `walking`.
    fn target_of(&self, placed: &PlacedTower) -> Option<usize> {
        let range = self.ranges[placed.tower.level_index()];
        let candidates = self.walking.iter().enumerate().map(|(index, moving)| Candidate {
            id: index,
            progress: moving.progress,
            distance: distance(placed.at, self.road.point_at(moving.progress)),
            health: moving.jelly.health,
        });
        pick_target(placed.priority, candidates.filter(|candidate| candidate.distance <= range))
    }

    /// The id and the place of each jelly on the road.
    pub fn positions(&self) -> Vec<(&str, Point)> {
        let walking = self.walking.iter();
        walking
            .map(|moving| (moving.jelly.id.as_str(), self.road.point_at(moving.progress)))
            .collect()
    }

    pub fn leaked(&self) -> &[String] {
        &self.leaked
    }
}

// Step 12: upgrades.

#[derive(Debug, PartialEq)]
pub enum UpgradeError {
    NoSuchTower,
    TopLevel,
}

impl Field {
    pub fn upgrade(&mut self, id: &str) -> Result<(), UpgradeError> {
        let mut towers = self.towers.iter_mut().map(|placed| &mut placed.tower);
        let tower = towers.find(|tower| tower.id == id).ok_or(UpgradeError::NoSuchTower)?;
        if tower.level == TOP_LEVEL {
            return Err(UpgradeError::TopLevel);
        }
        tower.level += 1;
        Ok(())
    }
}

// Step 13: kills. They are counted from the hits, so an upgrade cannot lose them.

pub fn count_kills(hits: &[Hit], tower_id: &str) -> usize {
    hits.iter().filter(|hit| hit.killed && hit.tower == tower_id).count()
}

// Step 14: the gate.

/// Touching is allowed, so a test of a place must allow for rounding.
const TOLERANCE: f64 = 1e-6;

pub struct Map {
    /// Width and height.
    pub field: [f64; 2],
    /// Width and height.
    pub gate: [f64; 2],
    pub road: Road,
    pub slots: Vec<Point>,
    pub slot_radius: f64,
}

impl Map {
    /// The furthest distance along the road at which the gate fits.
    ///
    /// That is at an end of a leg, or where the gate just touches something, so only those
    /// places are tried.
    pub fn place_gate(&self) -> Option<f64> {
        let mut places = vec![0.0];
        let mut walked = 0.0;
        for (start, end) in self.road.legs().filter(|(start, end)| start != end) {
            let length = distance(start, end);
            let direction = [0, 1].map(|axis| (end[axis] - start[axis]) / length);
            let mut touches = self.side_touches(start, direction);
            touches.extend(self.corner_touches(start, direction));
            touches.retain(|touch| (0.0..length).contains(touch));
            places.extend(touches.iter().map(|touch| walked + touch));
            walked += length;
            places.push(walked);
        }
        places.into_iter().filter(|&place| self.fits(self.road.point_at(place))).reduce(f64::max)
    }

    fn fits(&self, centre: Point) -> bool {
        let half = self.gate.map(|side| side / 2.0);
        let is_inside = |axis: usize| {
            let to_nearest_edge = centre[axis].min(self.field[axis] - centre[axis]);
            to_nearest_edge >= half[axis] - TOLERANCE
        };
        let is_clear = |slot: &Point| {
            let [x_gap, y_gap] = [0, 1].map(|axis| (slot[axis] - centre[axis]).abs() - half[axis]);
            x_gap.max(0.0).hypot(y_gap.max(0.0)) >= self.slot_radius - TOLERANCE
        };
        is_inside(0) && is_inside(1) && self.slots.iter().all(is_clear)
    }

    /// How far from `start` a side of the gate is level with an edge of the field or of a ring.
    fn side_touches(&self, start: Point, direction: Point) -> Vec<f64> {
        let mut touches = Vec::new();
        for axis in (0..2).filter(|&axis| direction[axis] != 0.0) {
            let half = self.gate[axis] / 2.0;
            let reach = half + self.slot_radius;
            let mut centres = vec![half, self.field[axis] - half];
            centres.extend(
                self.slots.iter().flat_map(|slot| [slot[axis] - reach, slot[axis] + reach]),
            );
            touches.extend(centres.iter().map(|centre| (centre - start[axis]) / direction[axis]));
        }
        touches
    }

    /// How far from `start` a corner of the gate runs into a ring.
    fn corner_touches(&self, start: Point, direction: Point) -> Vec<f64> {
        let [x, y] = self.gate.map(|side| side / 2.0);
        let mut touches = Vec::new();
        for corner in [[-x, -y], [-x, y], [x, -y], [x, y]] {
            for slot in &self.slots {
                let to_slot = [0, 1].map(|axis| slot[axis] - (start[axis] + corner[axis]));
                let ahead = to_slot[0] * direction[0] + to_slot[1] * direction[1];
                let aside = to_slot[0] * direction[1] - to_slot[1] * direction[0];
                if aside.abs() <= self.slot_radius {
                    // By Pythagoras, the corner meets the ring this far before it passes the slot.
                    let half_chord = (self.slot_radius.powi(2) - aside.powi(2)).sqrt();
                    touches.push(ahead - half_chord);
                }
            }
        }
        touches
    }
}
