//! A second solution to the bonus steps. Its gate tries every place where it touches something.

use jelly_vs_tower_suite::contract::{
    Answer, Color, DefendAnswer, DefendRequest, Error, GateAnswer, GateRequest, Hit, Point,
    PostSpec, Priority, TargetAnswer, TargetRequest, WalkerSpec, Walking,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    FirstIsEarliest,
    TieIgnoresProgress,
    TieGoesToTheLatest,
    TieGoesToTheWeakest,
    RoundsDistances,
    WaitsOnEntering,
    StopsAtCorners,
    LeaksOnlyPastTheEnd,
    LeaksSorted,
    StopsWhenTheRoadIsEmpty,
    RangeExcludesTheEdge,
    RangeIsSquare,
    OneRangeForAll,
    FirstIsNearestTheEnd,
    GoesByStartingHealth,
    ShootsTheDead,
    UpgradesLate,
    UpgradesEveryTower,
    UpgradeKeepsTheRange,
    UpgradeResetsPriority,
    TopLevelIgnored,
    CountsHits,
    CountsOnlyExactKills,
    UpgradeResetsKills,
    GateIsAPointToTheField,
    GateTurned,
    RingsAreSquare,
    MayNotTouch,
    StepsBack,
    OnlyTheLastLeg,
    OnlyTheFirstRing,
    FixedSizes,
}
use Slip::*;

pub struct Game {
    pub slip: Option<Slip>,
    pub steps_built: usize,
}

fn between(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// How far along the road each point is.
fn marks(road: &[Point]) -> Vec<f64> {
    let to = |end: usize| road[..=end].array_windows().map(|&[a, b]| between(a, b)).sum();
    (0..road.len()).map(to).collect()
}

fn along(road: &[Point], distance: f64) -> Point {
    let marks = marks(road);
    let Some(end) = marks.iter().position(|&mark| mark > distance) else {
        return road[road.len() - 1];
    };
    let share = (distance - marks[end - 1]) / (marks[end] - marks[end - 1]);
    [0, 1].map(|k| road[end - 1][k] + (road[end][k] - road[end - 1][k]) * share)
}

impl Game {
    fn has(&self, slip: Slip) -> bool {
        self.slip == Some(slip)
    }

    /// Each jelly is its index, progress, distance and health.
    fn pick(&self, priority: Priority, mut jellies: Vec<(usize, f64, f64, i32)>) -> Option<usize> {
        let key = |&(_, progress, distance, health): &(usize, f64, f64, i32)| {
            let wanted = match priority {
                Priority::First if self.has(FirstIsEarliest) => return [0.0; 3],
                Priority::First => -progress,
                Priority::Closest if self.has(RoundsDistances) => distance.floor(),
                Priority::Closest => distance,
                Priority::Weakest => health.into(),
                Priority::Strongest => (-health).into(),
            };
            let last = if self.has(TieGoesToTheWeakest) { health.into() } else { 0.0 };
            [wanted, if self.has(TieIgnoresProgress) { 0.0 } else { -progress }, last]
        };
        if self.has(TieGoesToTheLatest) {
            jellies.reverse();
        }
        jellies.sort_by(|a, b| key(a).partial_cmp(&key(b)).unwrap());
        jellies.first().map(|jelly| jelly.0)
    }

    pub fn target(&self, request: &TargetRequest) -> TargetAnswer {
        let jellies = request.jellies.iter().enumerate();
        let seen = jellies.map(|(index, j)| (index, j.progress, j.distance, j.health)).collect();
        let target = self.pick(request.priority, seen);
        TargetAnswer::default().target(target.map(|index| &*request.jellies[index].id))
    }

    fn upgrade(&self, request: &mut DefendRequest, round: u32, kills: &mut [u32]) -> Answer<()> {
        let due = request
            .upgrades
            .iter()
            .filter(|up| up.round + u32::from(self.has(UpgradesLate)) == round);
        for upgrade in due.filter(|_| self.steps_built >= 12) {
            for (tower, kills) in request.towers.iter_mut().zip(&mut *kills) {
                match self.slip {
                    _ if tower.id != upgrade.tower && !self.has(UpgradesEveryTower) => continue,
                    Some(TopLevelIgnored) if tower.level == 4 => continue,
                    _ if tower.level == 4 => return Err(Error::TopLevel.into()),
                    Some(UpgradeResetsPriority) => tower.priority = Priority::First,
                    Some(UpgradeResetsKills) => *kills = 0,
                    Some(UpgradeKeepsTheRange) => request.ranges.rotate_right(1),
                    _ => {}
                }
                tower.level += 1;
            }
        }
        Ok(())
    }

    /// The index among the `walkers` of the tower's target.
    fn aim(
        &self,
        request: &DefendRequest,
        tower: &PostSpec,
        walkers: &[(WalkerSpec, f64)],
    ) -> Option<usize> {
        let level =
            if self.has(OneRangeForAll) { 1 } else { usize::try_from(tower.level).unwrap() };
        let range =
            request.ranges[level - 1] - if self.has(RangeExcludesTheEdge) { 1e-9 } else { 0.0 };
        let seen = walkers.iter().enumerate().filter_map(|(index, (jelly, progress))| {
            let at = along(&request.road, *progress);
            let mut progress = *progress;
            let mut health = jelly.health;
            let mut reach = between(at, tower.at);
            match self.slip {
                Some(RangeIsSquare) => {
                    reach = (at[0] - tower.at[0]).abs().max((at[1] - tower.at[1]).abs())
                }
                Some(FirstIsNearestTheEnd) => progress = -between(at, *request.road.last()?),
                Some(GoesByStartingHealth) => {
                    health = request.jellies.iter().find(|j| j.id == jelly.id)?.health
                }
                _ => {}
            }
            let is_there = jelly.health > 0 || self.has(ShootsTheDead);
            (reach <= range && is_there).then_some((index, progress, between(at, tower.at), health))
        });
        self.pick(tower.priority, seen.collect())
    }

    pub fn defend(
        &self,
        mut request: DefendRequest,
        mut roll: impl FnMut(&PostSpec, Color) -> i32,
    ) -> Answer<DefendAnswer> {
        let marks = marks(&request.road);
        let mut kills = vec![0; request.towers.len()];
        let end = marks[marks.len() - 1] + if self.has(LeaksOnlyPastTheEnd) { 1e-9 } else { 0.0 };
        let mut log = Vec::new();
        let mut leaked = Vec::new();
        let mut walkers = Vec::new();
        for round in 1..=request.rounds {
            self.upgrade(&mut request, round, &mut kills)?;
            walkers.extend(
                request.jellies.iter().filter(|j| j.enters == round).map(|j| (j.clone(), 0.0)),
            );
            for (jelly, progress) in &mut walkers {
                let corner = marks.iter().find(|&mark| self.has(StopsAtCorners) && mark > progress);
                if !(self.has(WaitsOnEntering) && jelly.enters == round) {
                    *progress = (*progress + jelly.speed).min(*corner.unwrap_or(&f64::MAX));
                }
            }
            leaked
                .extend(walkers.extract_if(.., |walker| walker.1 >= end).map(|walker| walker.0.id));
            for (tower, kills) in request.towers.iter().zip(&mut kills) {
                let Some(target) = self.aim(&request, tower, &walkers) else { continue };
                let jelly = &mut walkers[target].0;
                let damage = roll(tower, jelly.color);
                jelly.health -= damage;
                let is_dead =
                    jelly.health == 0 || jelly.health < 0 && !self.has(CountsOnlyExactKills);
                *kills += u32::from(is_dead || self.has(CountsHits));
                log.push(Hit::new(round, &tower.id, &jelly.id, damage));
            }
            walkers.retain(|walker| walker.0.health > 0);
            if walkers.is_empty() && self.has(StopsWhenTheRoadIsEmpty) {
                break;
            }
        }
        if self.has(LeaksSorted) {
            leaked.sort();
        }
        let walking = walkers
            .iter()
            .map(|(jelly, progress)| Walking::new(&jelly.id, along(&request.road, *progress)));
        let answer = DefendAnswer::default().log(log).walking(walking.collect()).leaked(leaked);
        Ok(if self.steps_built >= 13 { answer.kills(kills) } else { answer })
    }

    pub fn gate(&self, request: &GateRequest) -> Answer<GateAnswer> {
        let GateRequest {
            mut field, mut gate, slot_radius: mut radius, ref road, ref slots, ..
        } = *request;
        match self.slip {
            Some(GateTurned) => gate.reverse(),
            Some(FixedSizes) => (field, radius) = ([800.0, 600.0], 24.0),
            _ => {}
        }
        let slots = &slots[..slots.len().min(if self.has(OnlyTheFirstRing) { 1 } else { 99 })];
        let half = gate.map(|side| side / 2.0);
        let marks = marks(road);
        let slack = if self.has(MayNotTouch) { -1e-9 } else { 1e-6 };
        let is_good = |&distance: &f64| {
            let at = along(road, distance);
            let margin =
                |k: usize| if self.has(GateIsAPointToTheField) { 0.0 } else { half[k] - slack };
            let is_clear = |slot: &Point| {
                let [x, y] = [0, 1].map(|k| ((slot[k] - at[k]).abs() - half[k]).max(0.0));
                (if self.has(RingsAreSquare) { x.max(y) } else { x.hypot(y) }) >= radius - slack
            };
            (0..2).all(|k| (margin(k)..=field[k] - margin(k)).contains(&at[k]))
                && slots.iter().all(is_clear)
        };

        let mut places = marks.clone();
        for (leg, &[a, b]) in road.array_windows().enumerate() {
            let way = [0, 1].map(|k| (b[k] - a[k]) / between(a, b));
            let mut stops = Vec::new();
            for (k, sign) in [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)] {
                let edge = field[k] / 2.0 + sign * (field[k] / 2.0 - half[k]);
                let sides = slots.iter().map(|slot| slot[k] + sign * (half[k] + radius));
                stops.extend(sides.chain([edge]).map(|side| (side - a[k]) / way[k]));
                for slot in slots {
                    let x = slot[0] + sign * half[0] - a[0];
                    let y = slot[1] + [-1.0, 1.0][k] * half[1] - a[1];
                    let aside = x * way[1] - y * way[0];
                    stops.push(x * way[0] + y * way[1] - (radius * radius - aside * aside).sqrt());
                }
            }
            stops.retain(|stop| (0.0..=between(a, b)).contains(stop));
            places.extend(
                stops
                    .iter()
                    .flat_map(|stop| [marks[leg] + stop, (marks[leg] + stop - 1e-5).max(0.0)]),
            );
        }
        match self.slip {
            Some(StepsBack) => {
                places = (0..20_000)
                    .map(|step| f64::from(step) / 20.0)
                    .filter(|&d| d <= marks[marks.len() - 1])
                    .collect()
            }
            Some(OnlyTheLastLeg) => places.retain(|&place| place >= marks[marks.len() - 2]),
            _ => {}
        }
        let distance = places.into_iter().filter(is_good).reduce(f64::max);
        Ok(GateAnswer::default().distance(distance.ok_or(Error::NoPlace)?))
    }
}
