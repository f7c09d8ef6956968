//! A level of the game. It is called a stage here, because a [`Level`] is a tower's.

use std::sync::Arc;

use super::wave::{Arrival, Group, Wave, schedule};
use crate::fault::{self, InvalidStageError, Part, StageFault};
use crate::{Health, Level, Map, MapSetup, Warning};

/// A description of a [`Stage`], which may be faulty. Start from `default()`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StageSetup {
    /// The field, the road and the slots.
    pub map: MapSetup,
    /// The leaks that lose the game: 10 by default.
    pub lives: u32,
    /// The gold to start with: 100 by default.
    pub gold: u32,
    /// The gold to build a tower, and then for each upgrade: 50, 40, 60 and 80 by default.
    pub costs: [u32; 4],
    /// A tower's range at each level: 100, 110, 120 and 130 by default.
    pub ranges: [f64; 4],
    /// The health of a new tower: 100 by default. Only jellies that strike back lower it.
    pub tower_health: Health,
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
            tower_health: Health::new(100).expect("it is above 0"),
            waves: Vec::new(),
        }
    }
}

/// A map, its waves and its prices: all that a game starts from. Every game on it comes to an end.
/// Clones share their data.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage(Arc<StageData>);

#[derive(Debug, PartialEq)]
struct StageData {
    map: Map,
    lives: u32,
    gold: u32,
    costs: [u32; 4],
    ranges: [f64; 4],
    tower_health: Health,
    waves: Vec<Wave>,
    arrivals: Vec<Arrival>,
}

impl Stage {
    /// The most jellies in all the waves together.
    const MAX_JELLIES: usize = 100_000;
    /// The most rounds that a game can last.
    pub const MAX_ROUNDS: u32 = fault::MAX_ROUNDS;
    /// The most steps that all the jellies together can take, with up to 100 slots.
    const MAX_STEPS: u32 = 20_000_000;
    const MAX_WAVES: usize = 1000;

    /// The stage that `setup` describes.
    ///
    /// # Errors
    ///
    /// With every fault in the description.
    pub fn new(setup: StageSetup) -> Result<Self, InvalidStageError> {
        let StageSetup { map, lives, gold, costs, ranges, tower_health, waves } = setup;
        let mut faults = Vec::new();
        let map = Map::new(map).map_err(|error| faults.extend_from_slice(error.faults())).ok();
        let wave_faults = check_waves(&waves);
        let arrivals = if wave_faults.is_empty() { schedule(&waves) } else { Vec::new() };
        faults.extend(fault::check_count(Part::Lives, lives.into(), 1, Self::MAX_JELLIES));
        faults.extend(
            (0..4).filter_map(|index| fault::check_lengths(Part::Range(index), [ranges[index]])),
        );
        faults.extend(wave_faults);
        faults.extend(map.as_ref().and_then(|map| check_game_length(&arrivals, map)));
        InvalidStageError::check(faults)?;
        let map = map.expect("a map that failed to build added a fault");
        Ok(Self(Arc::new(StageData {
            map,
            lives,
            gold,
            costs,
            ranges,
            tower_health,
            waves,
            arrivals,
        })))
    }

    /// The description that this stage was made from, to change and make another.
    pub fn setup(&self) -> StageSetup {
        let StageData { ref map, lives, gold, costs, ranges, tower_health, ref waves, .. } =
            *self.0;
        let road = map.road().points().to_vec();
        let map = MapSetup { sizes: map.sizes(), road, slots: map.slots().to_vec() };
        StageSetup { map, lives, gold, costs, ranges, tower_health, waves: waves.clone() }
    }

    /// The field, the road and the slots.
    pub fn map(&self) -> &Map {
        &self.0.map
    }

    /// The lives to start with.
    pub fn lives(&self) -> u32 {
        self.0.lives
    }

    /// The gold to start with.
    pub fn gold(&self) -> u32 {
        self.0.gold
    }

    /// The gold to bring a tower to this level from the one before, or from nothing.
    pub fn cost(&self, level: Level) -> u32 {
        self.0.costs[level.index()]
    }

    /// The gold for selling a tower of this level: half of all that it cost, rounded down.
    pub fn refund(&self, level: Level) -> u64 {
        self.0.costs[..=level.index()].iter().copied().map(u64::from).sum::<u64>() / 2
    }

    /// The health of a new tower.
    pub fn tower_health(&self) -> Health {
        self.0.tower_health
    }

    /// Whether any jelly strikes back, so that a tower could be destroyed.
    pub fn has_strikes(&self) -> bool {
        self.0.waves.iter().flat_map(|wave| &wave.groups).any(|group| group.strike.points() > 0)
    }

    /// How far a tower of this level reaches.
    pub fn range(&self, level: Level) -> f64 {
        self.0.ranges[level.index()]
    }

    /// The waves, in order. There is at least one.
    pub fn waves(&self) -> &[Wave] {
        &self.0.waves
    }

    /// What is legal, but probably not meant. The map's warnings come first.
    pub fn warnings(&self) -> Vec<Warning> {
        let range = self.0.ranges.into_iter().fold(f64::MAX, f64::min);
        let speed = speeds(&self.0.waves).map(|(_, speed)| speed).fold(0.0, f64::max);
        let too_fast = self.0.map.slots().iter().enumerate().filter_map(|(index, &slot)| {
            let stretch =
                self.0.map.longest_stretch(slot, range).filter(|&stretch| stretch < speed)?;
            Some(Warning::TooFast { index, slot, speed, stretch })
        });
        let out_of_reach = self.0.map.slots_out_of_reach(range);
        self.0.map.warnings().into_iter().chain(out_of_reach).chain(too_fast).collect()
    }

    pub(super) fn arrivals(&self) -> &[Arrival] {
        &self.0.arrivals
    }
}

fn speeds(waves: &[Wave]) -> impl Iterator<Item = (Part, f64)> {
    waves.iter().enumerate().flat_map(|(wave, Wave { groups, .. })| {
        groups
            .iter()
            .enumerate()
            .map(move |(group, Group { speed, .. })| (Part::Speed { wave, group }, *speed))
    })
}

fn check_waves(waves: &[Wave]) -> Vec<StageFault> {
    let mut faults =
        Vec::from_iter(fault::check_count(Part::Waves, waves.len() as u64, 1, Stage::MAX_WAVES));
    let count = |part, jellies| fault::check_count(part, jellies, 1, Stage::MAX_JELLIES);
    faults.extend(
        (0..).zip(waves).filter_map(|(index, wave)| count(Part::Wave(index), wave.jellies())),
    );
    if faults.is_empty() {
        faults.extend(count(Part::Jellies, waves.iter().map(Wave::jellies).sum()));
    }
    faults.extend(speeds(waves).filter_map(|(part, speed)| fault::check_lengths(part, [speed])));
    faults
}

/// Checks that the longest possible game, in which every jelly reaches the gate, is within the
/// limits.
fn check_game_length(arrivals: &[Arrival], map: &Map) -> Option<StageFault> {
    let to_gate = map.gate().distance;
    let steps = |arrival: &Arrival| (to_gate / arrival.group.speed).ceil().max(1.0);
    let ends_late = |arrival: &&Arrival| {
        f64::from(arrival.round - 1) + steps(arrival) > Stage::MAX_ROUNDS.into()
    };
    if let Some(arrival) = arrivals.iter().find(ends_late) {
        return Some(StageFault::TooLong { wave: arrival.wave });
    }
    // Every tower looks at every jelly in every round, so more slots make each step cost more.
    let cost_of_a_step =
        (f64::from(u32::try_from(map.slots().len()).unwrap_or(u32::MAX)) / 100.0).max(1.0);
    (arrivals.iter().map(steps).sum::<f64>() * cost_of_a_step > Stage::MAX_STEPS.into())
        .then_some(StageFault::TooManySteps)
}
