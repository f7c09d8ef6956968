//! Waves of jellies, and when each jelly enters.

use crate::{Color, Damage, Health};

/// Some jellies that are alike.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// Their colour.
    pub color: Color,
    /// The health of each.
    pub health: Health,
    /// How far each walks in a round.
    pub speed: f64,
    /// How many there are.
    pub count: u32,
    /// The gold for killing one.
    pub reward: u32,
    /// The damage that each does to a tower whose hit it survives.
    pub strike: Damage,
}

impl Group {
    /// One jelly, with no reward, which does not strike back.
    pub fn new(color: Color, health: Health, speed: f64) -> Self {
        Self { color, health, speed, count: 1, reward: 0, strike: Damage::new(0) }
    }
}

/// Jellies that enter the road one after another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wave {
    /// How many rounds its first jelly enters after the previous wave's last, or after round 1.
    pub delay: u32,
    /// The rounds from each of its jellies to the next. With 0 they all enter at once.
    pub gap: u32,
    /// Its jellies, in order.
    pub groups: Vec<Group>,
}

impl Wave {
    /// A wave with no delay, and a jelly in each round.
    pub fn new(groups: impl IntoIterator<Item = Group>) -> Self {
        Self { delay: 0, gap: 1, groups: groups.into_iter().collect() }
    }

    /// How many jellies it has.
    pub fn jellies(&self) -> u64 {
        self.groups.iter().map(|group| u64::from(group.count)).sum()
    }
}

/// When one jelly enters the road, and the wave and group that it is from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Arrival {
    pub(super) round: u32,
    pub(super) wave: usize,
    pub(super) group: Group,
}

/// Every jelly, in the order of entry.
pub(super) fn schedule(waves: &[Wave]) -> Vec<Arrival> {
    let mut arrivals = Vec::new();
    let mut round = 1_u32;
    for (wave, Wave { delay, gap, groups }) in waves.iter().enumerate() {
        let mut wait = *delay;
        for &group in groups.iter().flat_map(|group| (0..group.count).map(move |_| group)) {
            round = round.saturating_add(wait);
            arrivals.push(Arrival { round, wave, group });
            wait = *gap;
        }
    }
    arrivals
}
