//! A plan in the form that the search changes.

use std::collections::HashSet;

use jelly_vs_tower::rand::seq::SliceRandom;
use jelly_vs_tower::rand::{Rng, RngExt};
use jelly_vs_tower::{Color, Level, Order, Plan, Priority, Stage, Step};

/// A tower that may be bought.
#[derive(Clone, Copy)]
struct Choice {
    slot: usize,
    color: Color,
    priority: Priority,
    /// The first round in which it may be built again.
    rebuild_round: u32,
}

/// Towers, and the order in which gold is spent on them. Any such order gives a legal plan.
#[derive(Clone)]
pub struct Candidate {
    towers: Vec<Choice>,
    /// Indices of towers. A tower's first purchase builds it, and the next three upgrade it. Where
    /// jellies strike back, it has four more, which wait until it has been destroyed.
    purchases: Vec<usize>,
}

fn any<T: Copy>(items: &[T], rng: &mut impl Rng) -> T {
    items[rng.random_range(0..items.len())]
}

impl Candidate {
    /// Towers of any colour on these slots. A few at a time are raised to the top level.
    pub fn random(stage: &Stage, slots: &[usize], rng: &mut impl Rng) -> Self {
        let choice = |&slot| Choice {
            slot,
            color: any(&Color::ALL, rng),
            priority: Priority::First,
            rebuild_round: 0,
        };
        let mut towers: Vec<Choice> = slots.iter().map(choice).collect();
        towers.shuffle(rng);
        let indices: Vec<usize> = (0..towers.len()).collect();
        let groups = indices.chunks(rng.random_range(1..=3));
        let purchases: Vec<usize> =
            groups.flat_map(|group| group.repeat(Level::ALL.len())).collect();
        Self { towers, purchases: purchases.repeat(if stage.has_strikes() { 2 } else { 1 }) }
    }

    /// A copy with one to three small changes.
    pub fn changed(&self, stage: &Stage, rng: &mut impl Rng) -> Self {
        let mut copy = self.clone();
        if !copy.towers.is_empty() {
            (0..rng.random_range(1..=3)).for_each(|_| copy.change(stage, rng));
        }
        copy
    }

    fn change(&mut self, stage: &Stage, rng: &mut impl Rng) {
        // A change to what could never be paid for would make no difference.
        let place = rng.random_range(0..self.affordable(stage).count().max(1));
        let tower = self.purchases[place];
        match rng.random_range(0..8 + u8::from(stage.has_strikes())) {
            0 => self.towers[tower].color = any(&Color::ALL, rng),
            1 => self.towers[tower].priority = any(Priority::ALL, rng),
            2 | 3 => {
                let other = rng.random_range(0..self.towers.len());
                (self.towers[tower].slot, self.towers[other].slot) =
                    (self.towers[other].slot, self.towers[tower].slot);
            }
            8 => {
                // Short games and long ones both get rounds that suit them.
                let latest = 1 << rng.random_range(0..=12);
                self.towers[tower].rebuild_round = rng.random_range(0..latest);
            }
            _ => {
                let other = rng.random_range(0..self.purchases.len());
                let [from, to] = if rng.random() { [place, other] } else { [other, place] };
                let moved = self.purchases.remove(from);
                self.purchases.insert(to, moved);
            }
        }
    }

    /// The purchases that all the level's gold could pay for, each with the level that it gives.
    fn affordable(&self, stage: &Stage) -> impl Iterator<Item = (Choice, Level)> {
        let groups = stage.waves().iter().flat_map(|wave| &wave.groups);
        let rewards = groups.map(|group| u64::from(group.count) * u64::from(group.reward));
        let mut gold = u64::from(stage.gold()) + rewards.sum::<u64>();
        let mut bought = vec![0; self.towers.len()];
        self.purchases.iter().map_while(move |&tower| {
            let level = Level::ALL[bought[tower] % Level::ALL.len()];
            bought[tower] += 1;
            gold = gold.checked_sub(stage.cost(level).into())?;
            Some((self.towers[tower], level))
        })
    }

    pub fn plan(&self, stage: &Stage) -> Plan {
        let mut steps = Vec::new();
        let mut built = HashSet::new();
        for (Choice { slot, color, priority, rebuild_round }, level) in self.affordable(stage) {
            if level > Level::One {
                steps.push(Step::new(0, Order::Upgrade(slot)));
                continue;
            }
            let round = if built.insert(slot) { 0 } else { rebuild_round };
            steps.push(Step::new(round, Order::Build(slot, color)));
            if priority != Priority::First {
                steps.push(Step::new(0, Order::Aim(slot, priority)));
            }
        }
        Plan::new(stage, steps).expect("each tower is built before it is upgraded")
    }
}
