//! Connects the steps to the library. It converts values, and decides no rule.

use contract::*;
use jelly_vs_tower as game;

struct Connection;

impl Driver for Connection {
    // Step 1: play a fight.
    fn fight(&self, request: FightRequest) -> Answer<FightAnswer> {
        let mut arena = arena(&request).map_err(refusal)?;
        // Step 4: script the dice.
        if let Some(rolls) = &request.rolls {
            arena.use_dice(scripted_dice(rolls));
        }

        let hits: Vec<_> = (0..request.rounds).flat_map(|_| arena.play_round()).collect();
        let answer = FightAnswer::default().log(log(&hits));
        // Step 2: list the jellies that are left.
        let alive = arena.alive().into_iter().map(|jelly| Survivor::new(&jelly.id, jelly.health));
        let answer = answer.alive(alive.collect());

        Ok(answer)
    }

    // Step 10: pick a target.
    fn target(&self, request: TargetRequest) -> Answer<TargetAnswer> {
        let candidates = request.jellies.iter().map(|jelly| game::Candidate {
            id: jelly.id.as_str(),
            progress: jelly.progress,
            distance: jelly.distance,
            health: jelly.health,
        });
        let target = game::pick_target(priority(request.priority), candidates);
        Ok(TargetAnswer::default().target(target))
    }

    // Step 11: defend a road.
    fn defend(&self, request: DefendRequest) -> Answer<DefendAnswer> {
        let mut field = field(&request).map_err(refusal)?;
        let mut hits = Vec::new();
        for round in 1..=request.rounds {
            // Step 12: make the upgrades that are due.
            for upgrade in request.upgrades.iter().filter(|upgrade| upgrade.round == round) {
                field.upgrade(&upgrade.tower).map_err(|error| match error {
                    game::UpgradeError::TopLevel => Error::TopLevel,
                    game::UpgradeError::NoSuchTower => panic!("no tower is {}", upgrade.tower),
                })?;
            }

            hits.extend(field.play_round());
        }
        let walking = field.positions().into_iter().map(|(id, at)| Walking::new(id, at));
        let answer = DefendAnswer::default().log(log(&hits)).walking(walking.collect());
        // Step 13: count the kills.
        let kills = request.towers.iter().map(|tower| game::count_kills(&hits, &tower.id) as u32);
        let answer = answer.kills(kills.collect());

        Ok(answer.leaked(field.leaked().to_vec()))
    }

    // Step 14: place the gate.
    fn gate(&self, request: GateRequest) -> Answer<GateAnswer> {
        let GateRequest { field, gate, road, slots, slot_radius, .. } = request;
        let map = game::Map { field, gate, road: game::Road(road), slots, slot_radius };
        Ok(GateAnswer::default().distance(map.place_gate().ok_or(Error::NoPlace)?))
    }
}

// Step 1: set up an arena.
fn arena(request: &FightRequest) -> Result<game::Arena, game::SetupError> {
    let mut towers = Vec::new();
    for tower in &request.towers {
        towers.push(game::Tower::new(&tower.id, color(tower.color), tower.level, tower.health)?);
    }
    let mut jellies = Vec::new();
    for jelly in &request.jellies {
        jellies.push(game::Jelly::new(&jelly.id, color(jelly.color), jelly.health)?);
    }
    game::Arena::new(towers, jellies)
}

// Step 1: convert a colour.
fn color(color: Color) -> game::Color {
    match color {
        Color::Blue => game::Color::Blue,
        Color::Red => game::Color::Red,
        Color::BlueRed => game::Color::BlueRed,
    }
}

// Step 1: convert hits.
fn log(hits: &[game::Hit]) -> Vec<Hit> {
    hits.iter().map(|hit| Hit::new(hit.round, &hit.tower, &hit.jelly, hit.damage)).collect()
}

// Step 1: convert an error.
fn refusal(error: game::SetupError) -> Error {
    match error {
        game::SetupError::InvalidLevel(_) => Error::InvalidLevel,
        game::SetupError::InvalidHealth(_) => Error::InvalidHealth,
        game::SetupError::DuplicateId(_) => Error::DuplicateId,
    }
}

// Step 4: convert a script.
fn scripted_dice(rolls: &[Roll]) -> game::ScriptedDice {
    let script = rolls.iter().map(|roll| match roll {
        Roll::Min => game::Roll::Min,
        Roll::Max => game::Roll::Max,
    });
    game::ScriptedDice::new(&script.collect::<Vec<_>>())
}

// Step 10: convert a priority.
fn priority(priority: Priority) -> game::Priority {
    match priority {
        Priority::First => game::Priority::First,
        Priority::Closest => game::Priority::Closest,
        Priority::Weakest => game::Priority::Weakest,
        Priority::Strongest => game::Priority::Strongest,
    }
}

// Step 11: set up a field.
fn field(request: &DefendRequest) -> Result<game::Field, game::SetupError> {
    let road = game::Road(request.road.clone());
    let mut field = game::Field::new(road, request.ranges, scripted_dice(&request.rolls));
    for spec in &request.towers {
        // The request gives a tower no health, because nothing on the road attacks it.
        let tower = game::Tower::new(&spec.id, color(spec.color), spec.level, 1)?;
        field.add_tower(tower, spec.at, priority(spec.priority));
    }
    for spec in &request.jellies {
        let jelly = game::Jelly::new(&spec.id, color(spec.color), spec.health)?;
        field.add_jelly(jelly, spec.speed, spec.enters);
    }
    Ok(field)
}

fn main() -> std::io::Result<()> {
    serve(&Connection)
}
