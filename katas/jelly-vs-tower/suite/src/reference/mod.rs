//! Connects the contract to the `jelly-vs-tower` crate.

mod game;

use std::fmt::Display;

use jelly_vs_tower::{
    Arena, Color, Damage, Health, Jelly, Level, RandomSource, RngSource, Roll, ScriptedSource,
    Tower,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::contract::{
    self, Answer, DefendAnswer, DefendRequest, Driver, Error, FightAnswer, FightRequest,
    GateAnswer, GateRequest, Hit, JellySpec, Survivor, TargetAnswer, TargetRequest, TowerSpec,
};
use crate::protocol::Refusal;

/// A stalemate logs for as many rounds as it is given, so the log needs a limit.
const MAX_LOG_BYTES: usize = 16 << 20;

/// The approximate size of a hit as JSON, without its two ids.
const HIT_BYTES: usize = 50;

pub(crate) struct Reference;

impl Driver for Reference {
    fn fight(&self, request: FightRequest) -> Answer<FightAnswer> {
        let towers: Vec<Tower> = request.towers.into_iter().map(tower).collect::<Result<_, _>>()?;
        let jellies: Vec<Jelly> =
            request.jellies.into_iter().map(jelly).collect::<Result<_, _>>()?;
        let mut arena = Arena::new(towers, jellies).map_err(|_| Error::DuplicateId)?;
        let mut source = source(request.rolls, request.seed)?;

        let mut log = Log::default();
        for round in 1..=request.rounds {
            let hits = arena.round(&mut *source);
            if hits.is_empty() {
                break;
            }
            for hit in hits {
                log.add(round, hit.tower.as_str(), hit.jelly.as_str(), hit.damage)?;
            }
        }
        let alive = arena.jellies().map(|jelly| Survivor::new(jelly.id().as_str(), jelly.health()));
        Ok(FightAnswer::default().log(log.hits).alive(alive.collect()))
    }

    fn target(&self, request: TargetRequest) -> Answer<TargetAnswer> {
        game::target(&request)
    }

    fn defend(&self, request: DefendRequest) -> Answer<DefendAnswer> {
        game::defend(&request)
    }

    fn gate(&self, request: GateRequest) -> Answer<GateAnswer> {
        game::gate(request)
    }
}

#[derive(Default)]
struct Log {
    hits: Vec<Hit>,
    bytes: usize,
}

impl Log {
    fn add(&mut self, round: u32, tower: &str, jelly: &str, damage: Damage) -> Answer<()> {
        self.bytes += HIT_BYTES + tower.len() + jelly.len();
        if self.bytes > MAX_LOG_BYTES {
            return Err(bad(format!(
                "the log passes {} MiB in round {round}",
                MAX_LOG_BYTES >> 20
            )));
        }
        self.hits.push(Hit::new(round, tower, jelly, damage.points()));
        Ok(())
    }
}

fn bad(reason: impl Display) -> Refusal<Error> {
    Refusal::BadRequest(reason.to_string())
}

fn tower(spec: TowerSpec) -> Result<Tower, Error> {
    let level = Level::new(spec.level).map_err(|_| Error::InvalidLevel)?;
    Ok(Tower::new(spec.id, color(spec.color), level, health(spec.health)?))
}

fn jelly(spec: JellySpec) -> Result<Jelly, Error> {
    Ok(Jelly::new(spec.id, color(spec.color), health(spec.health)?))
}

fn health(points: i32) -> Result<Health, Error> {
    Health::new(points).map_err(|_| Error::InvalidHealth)
}

fn color(color: contract::Color) -> Color {
    match color {
        contract::Color::Blue => Color::Blue,
        contract::Color::Red => Color::Red,
        contract::Color::BlueRed => Color::BlueRed,
    }
}

fn source(rolls: Option<Vec<contract::Roll>>, seed: Option<u64>) -> Answer<Box<dyn RandomSource>> {
    let Some(rolls) = rolls else {
        return Ok(Box::new(RngSource::new(ChaCha8Rng::seed_from_u64(
            seed.unwrap_or_else(rand::random),
        ))));
    };
    let script = ScriptedSource::new(rolls.into_iter().map(|roll| match roll {
        contract::Roll::Min => Roll::Min,
        contract::Roll::Max => Roll::Max,
    }));
    Ok(Box::new(script.map_err(bad)?))
}
