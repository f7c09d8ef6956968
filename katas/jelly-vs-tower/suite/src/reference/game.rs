//! Connects the bonus steps to the whole game.

use jelly_vs_tower::{
    Game, Group, Level, Order, OrderError, Point, Priority, Road, Sighting, Size, Sizes, Stage,
    StageSetup, Wave, place_gate,
};

use super::{Log, bad, color, health, source};
use crate::contract::{
    self, Answer, DefendAnswer, DefendRequest, Error, GateAnswer, GateRequest, TargetAnswer,
    TargetRequest, Walking,
};

/// `defend` has no field and no gate. So it is played in the middle of a huge field, where a tiny gate
/// stands at the road's end.
const MIDDLE: f64 = 100_000.0;
const TINY: f64 = 1e-9;

pub(super) fn target(request: &TargetRequest) -> Answer<TargetAnswer> {
    let mut jellies = Vec::new();
    for jelly in &request.jellies {
        let sighting =
            Sighting::new(jelly.progress, jelly.distance, health(jelly.health)?.points());
        jellies.push((jelly.id.as_str(), sighting));
    }
    Ok(TargetAnswer::default().target(priority(request.priority).pick(jellies)))
}

pub(super) fn gate(request: GateRequest) -> Answer<GateAnswer> {
    let mut sizes = Sizes::default();
    sizes.field = request.field.into();
    sizes.gate = request.gate.into();
    sizes.slot_radius = request.slot_radius;
    let slots: Vec<Point> = request.slots.into_iter().map(Point::from).collect();
    let road = Road::new(request.road).map_err(bad)?;
    let gate = place_gate(&road, &slots, sizes).map_err(|_| Error::NoPlace)?;
    Ok(GateAnswer::default().distance(gate.distance))
}

pub(super) fn defend(request: &DefendRequest) -> Answer<DefendAnswer> {
    let stage = stage(request)?;
    let mut source = source(Some(request.rolls.clone()), None)?;
    let mut game = Game::new(&stage);
    for (slot, tower) in request.towers.iter().enumerate() {
        let level = Level::new(tower.level).map_err(|_| Error::InvalidLevel)?;
        let upgrades = (1..level.number()).map(|_| Order::Upgrade(slot));
        let orders =
            [Order::Build(slot, color(tower.color)), Order::Aim(slot, priority(tower.priority))];
        orders.into_iter().chain(upgrades).try_for_each(|order| game.obey(order)).map_err(bad)?;
    }

    let name = |jelly: usize| request.jellies[jelly].id.as_str();
    let mut log = Log::default();
    let mut leaked = Vec::new();
    while game.rounds_played() < request.rounds && game.ending().is_none() {
        let number = game.rounds_played() + 1;
        for upgrade in request.upgrades.iter().filter(|upgrade| upgrade.round == number) {
            let slot = request.towers.iter().position(|tower| tower.id == upgrade.tower);
            match game.obey(Order::Upgrade(slot.ok_or(bad("an upgrade names no tower"))?)) {
                Err(OrderError::TopLevel) => return Err(Error::TopLevel.into()),
                other => other.map_err(bad)?,
            }
        }
        let round = game.round(&mut *source).map_err(bad)?;
        leaked.extend(round.leaks.iter().map(|walker| name(walker.index()).to_owned()));
        for shot in round.shots {
            log.add(number, &request.towers[shot.slot].id, name(shot.jelly), shot.damage)?;
        }
    }
    let back = |value: f64| ((value - MIDDLE) * 1e6).round() / 1e6;
    let walking = game.walkers().iter().map(|walker| {
        Walking::new(name(walker.index()), [walker.position().x, walker.position().y].map(back))
    });
    let answer = DefendAnswer::default().log(log.hits).walking(walking.collect()).leaked(leaked);
    Ok(answer.kills(game.posts().map(jelly_vs_tower::Post::kills).collect()))
}

/// Each jelly is a wave, and nothing costs gold.
fn stage(request: &DefendRequest) -> Answer<Stage> {
    let moved = |point: contract::Point| Point::from(point.map(|value| value + MIDDLE));
    let mut setup = StageSetup::default();
    setup.map.sizes.field = Size::new(2.0 * MIDDLE, 2.0 * MIDDLE);
    setup.map.sizes.gate = Size::new(TINY, TINY);
    setup.map.sizes.slot_radius = TINY;
    setup.map.road = request.road.iter().copied().map(moved).collect();
    setup.map.slots = request.towers.iter().map(|tower| moved(tower.at)).collect();
    setup.lives = 100_000;
    setup.costs = [0; 4];
    setup.ranges = request.ranges;
    let mut last = 1;
    for jelly in &request.jellies {
        let mut wave =
            Wave::new([Group::new(color(jelly.color), health(jelly.health)?, jelly.speed)]);
        wave.delay = jelly
            .enters
            .checked_sub(last)
            .ok_or(bad("the jellies must enter in order, from round 1"))?;
        last = jelly.enters;
        setup.waves.push(wave);
    }
    Stage::new(setup).map_err(bad)
}

fn priority(priority: contract::Priority) -> Priority {
    match priority {
        contract::Priority::First => Priority::First,
        contract::Priority::Closest => Priority::Closest,
        contract::Priority::Weakest => Priority::Weakest,
        contract::Priority::Strongest => Priority::Strongest,
    }
}
