//! Sets up towers, jellies and fights, and states the expected result.

use kata_harness::{Check, require};

use crate::contract::{
    Color, Error, FightRequest, Hit, JellySpec, Request, Roll, Survivor, TowerSpec,
};
use crate::drawing;

/// Builds a tower. By default it is called `t`, and has level 1 and health 10.
#[derive(Clone)]
pub(crate) struct TowerBuilder(TowerSpec);

impl TowerBuilder {
    pub(crate) fn new(color: Color) -> Self {
        Self(TowerSpec { id: "t".to_owned(), color, level: 1, health: 10 })
    }

    pub(crate) fn id(self, id: &str) -> Self {
        Self(TowerSpec { id: id.to_owned(), ..self.0 })
    }

    pub(crate) fn level(self, level: i32) -> Self {
        Self(TowerSpec { level, ..self.0 })
    }

    pub(crate) fn health(self, health: i32) -> Self {
        Self(TowerSpec { health, ..self.0 })
    }

    /// A fight between this tower and one jelly.
    pub(crate) fn against(self, jelly: JellyBuilder) -> FightBuilder {
        FightBuilder::new([self], [jelly])
    }
}

/// Builds a jelly. By default it is called `j`, and has health 100.
#[derive(Clone)]
pub(crate) struct JellyBuilder(JellySpec);

impl JellyBuilder {
    pub(crate) fn new(color: Color) -> Self {
        Self(JellySpec { id: "j".to_owned(), color, health: 100 })
    }

    pub(crate) fn id(self, id: &str) -> Self {
        Self(JellySpec { id: id.to_owned(), ..self.0 })
    }

    pub(crate) fn health(self, health: i32) -> Self {
        Self(JellySpec { health, ..self.0 })
    }
}

/// A hit as scenarios write it: round, tower, jelly, damage.
pub(crate) type Logged<'a> = (u32, &'a str, &'a str, i32);

/// Builds a fight. By default it has one round, and every roll is the lowest.
#[derive(Clone)]
pub(crate) struct FightBuilder(FightRequest);

impl FightBuilder {
    pub(crate) fn new(
        towers: impl IntoIterator<Item = TowerBuilder>,
        jellies: impl IntoIterator<Item = JellyBuilder>,
    ) -> Self {
        Self(FightRequest {
            rounds: 1,
            rolls: Some(vec![Roll::Min]),
            seed: None,
            towers: towers.into_iter().map(|tower| tower.0).collect(),
            jellies: jellies.into_iter().map(|jelly| jelly.0).collect(),
        })
    }

    pub(crate) fn rounds(self, rounds: u32) -> Self {
        Self(FightRequest { rounds, ..self.0 })
    }

    pub(crate) fn rolls(self, rolls: impl IntoIterator<Item = Roll>) -> Self {
        Self(FightRequest { rolls: Some(rolls.into_iter().collect()), ..self.0 })
    }

    pub(crate) fn real_dice(self, seed: u32) -> Self {
        Self(FightRequest { rolls: None, seed: Some(seed.into()), ..self.0 })
    }

    /// Expects this log, and does not look at who is left.
    pub(crate) fn logs(self, log: &[Logged<'_>]) -> Check {
        let expected = hits(log);
        Check::new(self.given(), drawing::log(&expected), &self.request(), move |answer| {
            let log: Vec<Hit> = answer.field("log")?;
            require(log == expected, || drawing::log_beside(&log, &expected))
        })
    }

    /// Expects this log, and these jellies to be left with this health.
    pub(crate) fn goes(self, log: &[Logged<'_>], alive: &[(&str, i32)]) -> Check {
        let expected_log = hits(log);
        let expected_alive: Vec<Survivor> =
            alive.iter().map(|&(id, health)| Survivor::new(id, health)).collect();
        let expected =
            format!("{}\n{}", drawing::log(&expected_log), drawing::alive(&expected_alive));
        Check::new(self.given(), expected, &self.request(), move |answer| {
            let (log, alive): (Vec<Hit>, Vec<Survivor>) =
                (answer.field("log")?, answer.field("alive")?);
            require(log == expected_log && alive == expected_alive, || {
                format!("{}\n{}", drawing::log_beside(&log, &expected_log), drawing::alive(&alive))
            })
        })
    }

    /// For one tower and a jelly that survives: plays one round for each value in `damages`, and
    /// expects that damage in it.
    pub(crate) fn deals(self, damages: &[i32]) -> Check {
        let tower = self.0.towers[0].clone();
        let jelly = self.0.jellies[0].clone();
        let log: Vec<Logged<'_>> = (1..)
            .zip(damages)
            .map(|(round, &damage)| (round, &*tower.id, &*jelly.id, damage))
            .collect();
        let rounds = log.last().map_or(0, |hit| hit.0);
        self.rounds(rounds).goes(&log, &[(&jelly.id, jelly.health - damages.iter().sum::<i32>())])
    }

    pub(crate) fn refused_with(self, error: Error) -> Check {
        Check::refusal(self.given(), &self.request(), &error)
    }

    pub(crate) fn given(&self) -> String {
        drawing::fight(&self.0)
    }

    pub(crate) fn request(self) -> Request {
        Request::Fight(self.0)
    }
}

pub(crate) fn hits(log: &[Logged<'_>]) -> Vec<Hit> {
    log.iter().map(|&(round, tower, jelly, damage)| Hit::new(round, tower, jelly, damage)).collect()
}
