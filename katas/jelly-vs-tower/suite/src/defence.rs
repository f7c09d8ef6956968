//! Sets up a road with its towers and jellies, and states the expected result.

use kata_harness::{Check, require};

use crate::builder::{Logged, hits};
use crate::contract::{
    Color, DefendRequest, Error, Hit, Point, PostSpec, Priority, Request, Roll, Upgrade,
    WalkerSpec, Walking,
};
use crate::drawing;

/// Builds a game on a road. The default is one round on a road from (0, 0) to (1000, 0), with
/// ranges of 50, 60, 70 and 80 and the lowest rolls. A setting applies to the tower or jelly that
/// was added last.
#[derive(Clone)]
pub(crate) struct Defence(DefendRequest);

impl Defence {
    pub(crate) fn new() -> Self {
        Self(DefendRequest {
            rounds: 1,
            rolls: vec![Roll::Min],
            road: vec![[0.0, 0.0], [1000.0, 0.0]],
            ranges: [50.0, 60.0, 70.0, 80.0],
            towers: Vec::new(),
            jellies: Vec::new(),
            upgrades: Vec::new(),
        })
    }

    pub(crate) fn road(self, points: &[[i32; 2]]) -> Self {
        Self(DefendRequest {
            road: points.iter().map(|point| point.map(f64::from)).collect(),
            ..self.0
        })
    }

    pub(crate) fn rounds(self, rounds: u32) -> Self {
        Self(DefendRequest { rounds, ..self.0 })
    }

    pub(crate) fn rolls(self, rolls: &[Roll]) -> Self {
        Self(DefendRequest { rolls: rolls.to_vec(), ..self.0 })
    }

    pub(crate) fn ranges(self, ranges: [i32; 4]) -> Self {
        Self(DefendRequest { ranges: ranges.map(f64::from), ..self.0 })
    }

    /// Adds a blue-red tower of level 1, which hits for 2 and aims at the first.
    pub(crate) fn tower(mut self, id: &str, at: [i32; 2]) -> Self {
        let id = id.to_owned();
        let at = at.map(f64::from);
        self.0.towers.push(PostSpec {
            id,
            color: Color::BlueRed,
            level: 1,
            at,
            priority: Priority::First,
        });
        self
    }

    pub(crate) fn of(mut self, color: Color, level: i32) -> Self {
        let tower = self.0.towers.last_mut().expect("a tower was added");
        tower.color = color;
        tower.level = level;
        self
    }

    pub(crate) fn aiming(mut self, priority: Priority) -> Self {
        self.0.towers.last_mut().expect("a tower was added").priority = priority;
        self
    }

    pub(crate) fn upgraded_before(mut self, round: u32) -> Self {
        let tower = self.0.towers.last().expect("a tower was added").id.clone();
        self.0.upgrades.push(Upgrade { round, tower });
        self.0.upgrades.sort_by_key(|upgrade| upgrade.round);
        self
    }

    /// Adds a blue jelly with health 100, which enters in round 1.
    pub(crate) fn jelly(mut self, id: &str, speed: impl Into<f64>) -> Self {
        let id = id.to_owned();
        let speed = speed.into();
        self.0.jellies.push(WalkerSpec { id, color: Color::Blue, health: 100, speed, enters: 1 });
        self
    }

    pub(crate) fn health(mut self, health: i32) -> Self {
        self.0.jellies.last_mut().expect("a jelly was added").health = health;
        self
    }

    pub(crate) fn entering(mut self, round: u32) -> Self {
        self.0.jellies.last_mut().expect("a jelly was added").enters = round;
        self
    }

    pub(crate) fn logs(self, log: &[Logged<'_>]) -> Check {
        let expected = hits(log);
        Check::new(self.given(), drawing::log(&expected), &Request::Defend(self.0), move |answer| {
            let log: Vec<Hit> = answer.field("log")?;
            require(log == expected, || drawing::log_beside(&log, &expected))
        })
    }

    /// Expects these jellies on the road, each within a thousandth of its point, and these to have leaked.
    pub(crate) fn leaves(self, walking: &[(&str, Point)], leaked: &[&str]) -> Check {
        let walking: Vec<Walking> = walking.iter().map(|&(id, at)| Walking::new(id, at)).collect();
        let leaked: Vec<String> = leaked.iter().map(ToString::to_string).collect();
        let is_near = |(a, b): (&Walking, &Walking)| {
            a.id == b.id && (a.at[0] - b.at[0]).hypot(a.at[1] - b.at[1]) < 1e-3
        };
        Check::new(self.given(), road(&walking, &leaked), &Request::Defend(self.0), move |answer| {
            let (on, off): (Vec<Walking>, Vec<String>) =
                (answer.field("walking")?, answer.field("leaked")?);
            let agree = on.len() == walking.len() && on.iter().zip(&walking).all(is_near);
            require(agree && off == leaked, || road(&on, &off))
        })
    }

    pub(crate) fn counts_kills(self, kills: &[i64]) -> Check {
        let describe =
            |kills: &[i64]| format!("kills: {}", drawing::listed(kills.iter().map(i64::to_string)));
        let expected = kills.to_vec();
        Check::new(self.given(), describe(kills), &Request::Defend(self.0), move |answer| {
            let kills: Vec<i64> = answer.field("kills")?;
            require(kills == expected, || describe(&kills))
        })
    }

    pub(crate) fn refused_with(self, error: Error) -> Check {
        Check::refusal(self.given(), &Request::Defend(self.0), &error)
    }

    fn given(&self) -> String {
        let DefendRequest { rounds, rolls, road, ranges, towers, jellies, upgrades } = &self.0;
        let mut lines = vec![format!("road: {}", drawing::points(road))];
        for PostSpec { id, color, level, at, priority } in towers {
            let color = drawing::color(*color);
            let priority = drawing::priority(*priority);
            lines.push(format!(
                "tower {id}: {color}, level {level}, at {}, {priority}",
                drawing::points(&[*at])
            ));
        }
        for WalkerSpec { id, color, health, speed, enters } in jellies {
            let color = drawing::color(*color);
            lines.push(format!(
                "jelly {id}: {color}, health {health}, speed {speed}, enters in round {enters}"
            ));
        }
        lines.extend(
            upgrades.iter().map(|up| format!("upgrade {} before round {}", up.tower, up.round)),
        );
        let ranges = drawing::listed(ranges.iter().map(f64::to_string));
        lines.push(format!("ranges: {ranges}; rounds: {rounds}; {}", drawing::rolls(rolls)));
        lines.join("\n")
    }
}

fn road(walking: &[Walking], leaked: &[String]) -> String {
    let walking =
        walking.iter().map(|jelly| format!("{:.20} at {}", jelly.id, drawing::points(&[jelly.at])));
    format!(
        "walking: {}\nleaked: {}",
        drawing::listed(walking),
        drawing::listed(leaked.iter().cloned())
    )
}
