//! A whole game as one web page. The library computes every position, and the page's script only
//! draws them.

use anyhow::{Result, ensure};
use jelly_vs_tower::{Plan, RandomSource};
use kata_console::markup::escaped;
use kata_console::words::grouped;
use serde_json::Value;

use super::frame::{frame, setup};
use super::scene::svg;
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
    let mut frames = frame(played.game(), &[]).to_string();
    let mut towers = Value::Array(Vec::new());
    while let Ok(round) = played.round(dice) {
        let game = played.game();
        let mut frame = frame(game, &round.shots);
        // To keep the page small, the towers are given only when they have changed.
        if frame["towers"] == towers {
            frame["towers"].take();
        } else {
            towers.clone_from(&frame["towers"]);
        }
        frames.extend([",\n", &frame.to_string()]);
        ensure!(
            frames.len() <= MEGABYTES * 1_000_000,
            "the replay passes {MEGABYTES} MB in round {}; run it without --replay",
            grouped(game.rounds_played())
        );
    }

    let setup = setup(played.game().stage());
    // The page is one file, so the module that the script imports is put in its place.
    let script = include_str!("../pages/replay.js").replace(
        r#"import { drawPieces } from "./pieces.js";"#,
        include_str!("../pages/pieces.js"),
    );
    let parts = [
        escaped(&level.name),
        include_str!("../pages/replay.css").to_owned(),
        escaped(&level.name),
        report::verdict(played.game()),
        escaped(seed),
        svg(level, ""),
        format!("{{\"setup\": {setup}, \"frames\": [\n{frames}]}}"),
        script,
        String::new(),
    ];
    Ok(include_str!("../pages/replay.html")
        .split("{}")
        .zip(&parts)
        .flat_map(|(markup, part)| [markup, part])
        .collect())
}
