//! A level of the game. It is called a stage here, because a [`Level`] is a tower's.

use super::wave::{Entry, Wave, timetable};
use crate::flaw::{self, Flaw, FlawsError, Part, Warning};
use crate::{Level, Map, MapSetup};

/// A description of a [`Stage`], which may be faulty. Start from `default()`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StageSetup {
    /// The ground.
    pub map: MapSetup,
    /// The leaks that lose the game: 10 by default.
    pub lives: u32,
    /// The gold to start with: 100 by default.
    pub gold: u32,
    /// The gold to build a tower, and then for each upgrade: 50, 40, 60 and 80 by default.
    pub costs: [u32; 4],
    /// A tower's range at each level: 100, 110, 120 and 130 by default.
    pub ranges: [f64; 4],
    /// The waves, in order.
    pub waves: Vec<Wave>,
}

impl Default for StageSetup {
    fn default() -> Self {
        Self {
            map: MapSetup::default(),
            lives: 10,
            gold: 100,
            costs: [50, 40, 60, 80],
            ranges: [100.0, 110.0, 120.0, 130.0],
            waves: Vec::new(),
        }
    }
}

/// A map, its waves and its prices: all that a game starts from. Every game on it comes to an end.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    map: Map,
    lives: u32,
    gold: u32,
    costs: [u32; 4],
    ranges: [f64; 4],
    waves: Vec<Wave>,
    entries: Vec<Entry>,
}

impl Stage {
    /// The most jellies in all the waves together.
    const MAX_JELLIES: usize = 100_000;
    /// The most rounds that a game can last.
    pub const MAX_ROUNDS: u32 = 100_000;
    /// The most steps that all the jellies together can take, with up to 100 slots.
    const MAX_STEPS: u32 = 20_000_000;
    const MAX_WAVES: usize = 1000;

    /// The stage that `setup` describes.
    ///
    /// # Errors
    ///
    /// With every flaw in the description.
    pub fn new(setup: StageSetup) -> Result<Self, FlawsError> {
        let StageSetup { map, lives, gold, costs, ranges, waves } = setup;
        let mut flaws = Vec::new();
        let map = Map::new(map).map_err(|error| flaws.extend_from_slice(error.flaws())).ok();
        let wave_flaws = check_waves(&waves);
        let entries = if wave_flaws.is_empty() { timetable(&waves) } else { Vec::new() };
        flaws.extend(flaw::count(Part::Lives, lives.into(), 1, Self::MAX_JELLIES));
        flaws.extend((0..4).filter_map(|index| flaw::lengths(Part::Range(index), [ranges[index]])));
        flaws.extend(wave_flaws);
        flaws.extend(map.as_ref().and_then(|map| check_length(&entries, map)));
        FlawsError::check(flaws)?;
        let map = map.expect("to lack it is a flaw");
        Ok(Self { map, lives, gold, costs, ranges, waves, entries })
    }

    /// The ground.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The lives to start with.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The gold to start with.
    pub fn gold(&self) -> u32 {
        self.gold
    }

    /// The gold to bring a tower to this level from the one before, or from nothing.
    pub fn cost(&self, level: Level) -> u32 {
        self.costs[level.index()]
    }

    /// How far a tower of this level reaches.
    pub fn range(&self, level: Level) -> f64 {
        self.ranges[level.index()]
    }

    /// The waves, in order. There is at least one.
    pub fn waves(&self) -> &[Wave] {
        &self.waves
    }

    /// What is legal, but probably not meant. The map's warnings come first.
    pub fn warnings(&self) -> Vec<Warning> {
        let range = self.ranges.into_iter().fold(f64::MAX, f64::min);
        let speed = speeds(&self.waves).map(|(_, speed)| speed).fold(0.0, f64::max);
        let too_fast = self.map.slots().iter().enumerate().filter_map(|(index, &slot)| {
            let stretch =
                self.map.longest_stretch(slot, range).filter(|&stretch| stretch < speed)?;
            Some(Warning::TooFast { index, slot, speed, stretch })
        });
        self.map.warnings().into_iter().chain(too_fast).collect()
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

fn speeds(waves: &[Wave]) -> impl Iterator<Item = (Part, f64)> {
    waves.iter().enumerate().flat_map(|(wave, Wave { groups, .. })| {
        groups.iter().enumerate().map(move |(index, group)| (Part::Speed(wave, index), group.speed))
    })
}

fn check_waves(waves: &[Wave]) -> Vec<Flaw> {
    let mut flaws =
        Vec::from_iter(flaw::count(Part::Waves, waves.len() as u64, 1, Stage::MAX_WAVES));
    let count = |part, jellies| flaw::count(part, jellies, 1, Stage::MAX_JELLIES);
    flaws.extend(
        (0..).zip(waves).filter_map(|(index, wave)| count(Part::Wave(index), wave.jellies())),
    );
    if flaws.is_empty() {
        flaws.extend(count(Part::Jellies, waves.iter().map(Wave::jellies).sum()));
    }
    flaws.extend(speeds(waves).filter_map(|(part, speed)| flaw::lengths(part, [speed])));
    flaws
}

/// The longest game is the one in which every jelly walks the whole way.
fn check_length(entries: &[Entry], map: &Map) -> Option<Flaw> {
    let way = map.gate().distance;
    let steps = |entry: &Entry| (way / entry.group.speed).ceil().max(1.0);
    let ends_late =
        |entry: &&Entry| f64::from(entry.round - 1) + steps(entry) > Stage::MAX_ROUNDS.into();
    if let Some(entry) = entries.iter().find(ends_late) {
        return Some(Flaw::TooLong { wave: entry.wave });
    }
    // Each tower looks at each step.
    let crowding =
        (f64::from(u32::try_from(map.slots().len()).unwrap_or(u32::MAX)) / 100.0).max(1.0);
    (entries.iter().map(steps).sum::<f64>() * crowding > Stage::MAX_STEPS.into())
        .then_some(Flaw::TooManySteps)
}
