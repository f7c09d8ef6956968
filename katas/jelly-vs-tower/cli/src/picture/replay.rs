//! A whole game as one web page. The library computes every position, and the page's script only
//! draws them.

use anyhow::{Result, ensure};
use jelly_vs_tower::{Game, Plan, RandomSource, Round};
use kata_console::markup::escaped;
use kata_console::words::grouped;
use serde_json::{Value, json};

use super::{scale, short, svg};
use crate::files::level::Level;
use crate::report;

const MEGABYTES: usize = 50;

pub fn replay(
    level: &Level,
    plan: &Plan,
    seed: &str,
    dice: &mut impl RandomSource,
) -> Result<String> {
    let mut played = plan.start();
    let mut jellies = Vec::new();
    let mut frames = frame(played.game(), None, false).to_string();
    let mut orders = 0;
    while let Ok(round) = played.round(dice) {
        let game = played.game();
        for walker in game.walkers() {
            if jellies.len() <= walker.index() {
                jellies.resize(walker.index(), Value::Null);
                jellies.push(json!([
                    walker.jelly().color().to_string(),
                    walker.group().health.points()
                ]));
            }
        }
        let has_changed =
            played.obeyed().len() > orders || round.shots.iter().any(|shot| shot.killed);
        orders = played.obeyed().len();
        frames.extend([",\n", &frame(game, Some(&round), has_changed).to_string()]);
        ensure!(
            frames.len() <= MEGABYTES * 1_000_000,
            "the replay passes {MEGABYTES} MB in round {}; run it without --replay",
            grouped(game.rounds_played())
        );
    }

    let slots: Value = level.map.slots().iter().map(|slot| json!([slot.x, slot.y])).collect();
    let waves = played.game().stage().waves().len();
    let setup =
        json!({ "scale": scale(&level.map), "slots": slots, "jellies": jellies, "waves": waves });
    let parts = [
        escaped(&level.name),
        include_str!("replay.css").to_owned(),
        escaped(&level.name),
        report::verdict(played.game()),
        escaped(seed),
        svg(level, ""),
        format!(
            "const setup = {setup};\nconst recording = [\n{frames}];\n{}",
            include_str!("replay.js")
        ),
        String::new(),
    ];
    Ok(include_str!("replay.html")
        .split("{}")
        .zip(&parts)
        .flat_map(|(markup, part)| [markup, part])
        .collect())
}

/// How things stand after a round. The towers are given only when they have changed.
fn frame(game: &Game, round: Option<&Round>, has_changed: bool) -> Value {
    let jellies = game.walkers().iter().map(|walker| {
        json!([
            walker.index(),
            short(walker.position().x),
            short(walker.position().y),
            walker.jelly().health()
        ])
    });
    let shots = round.iter().flat_map(|round| &round.shots).map(|shot| {
        json!([shot.slot, shot.jelly, short(shot.position.x), short(shot.position.y), shot.killed])
    });
    let towers = game.posts().map(|post| {
        let mut tower = report::tower(post);
        tower["range"] = game.stage().range(post.tower().level()).into();
        tower
    });
    let jellies: Value = jellies.collect();
    let shots: Value = shots.collect();
    json!([
        game.lives(),
        game.gold(),
        game.waves_begun(),
        jellies,
        shots,
        has_changed.then(|| towers.collect::<Value>())
    ])
}
