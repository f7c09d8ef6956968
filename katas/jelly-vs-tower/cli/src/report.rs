//! How a game went.

use std::io::{self, Write};

use jelly_vs_tower::{Ending, Game, Post, Step};
use kata_console::terminal::{BAD, GOOD, HEADING, one_line};
use kata_console::words::{counted, grouped};
use serde_json::{Value, json};

use crate::files::plan::describe;

/// How a game stands, as the end of a sentence.
pub fn verdict(game: &Game) -> String {
    let round = grouped(game.rounds_played());
    let wave = game.waves_begun();
    match game.ending() {
        Some(Ending::Won) => format!(
            "won in round {round}, with {} of {} left",
            game.lives(),
            lives(game.stage().lives())
        ),
        Some(Ending::Lost) => {
            format!("lost in round {round}, in wave {wave} of {}", game.stage().waves().len())
        }
        None => format!("left after round {round}"),
    }
}

pub fn lives(count: u32) -> String {
    if count == 1 { "1 life".to_owned() } else { format!("{} lives", grouped(count)) }
}

/// The verdict, the waves, the towers, and the orders that were `waiting` at the end.
pub fn write(out: &mut dyn Write, name: &str, game: &Game, waiting: &[Step]) -> io::Result<()> {
    let style = if game.ending() == Some(Ending::Lost) { BAD } else { GOOD };
    writeln!(out, "{style}{}: {}{style:#}", one_line(name), verdict(game))?;
    writeln!(out, "\n{HEADING}Wave  Jellies  Leaked{HEADING:#}")?;
    let waves = game.stage().waves().iter().zip(game.leaks()).take(game.waves_begun());
    for (number, (wave, leaks)) in (1..).zip(waves) {
        let note = if game.is_wave_over(number - 1) { "" } else { "  (cut short)" };
        writeln!(out, "{number:4}  {:7}  {leaks:6}{note}", wave.jellies())?;
    }
    if game.posts().next().is_some() {
        writeln!(out, "\n{HEADING}Slot  Tower     Level  Priority    Damage  Kills{HEADING:#}")?;
    }
    for post in game.posts() {
        let slot = post.slot() + 1;
        let tower = post.tower();
        let priority = post.priority();
        let color = tower.color();
        let level = tower.level().number();
        let damage = grouped(post.damage());
        writeln!(
            out,
            "{slot:4}  {color:8}  {level:5}  {priority:9}  {damage:>7}  {:5}",
            post.kills()
        )?;
    }
    writeln!(out, "\n{} gold was left.", grouped(game.gold()))?;
    if let Some(&Step { order: next, .. }) = waiting.first() {
        writeln!(
            out,
            "The game ended with {} to go; the next was to {}.",
            counted(waiting.len(), "order"),
            describe(next)
        )?;
    }
    Ok(())
}

pub fn json(game: &Game) -> Value {
    let waves = game.stage().waves().iter().zip(game.leaks());
    let waves: Value =
        waves.map(|(wave, leaks)| json!({ "jellies": wave.jellies(), "leaks": leaks })).collect();
    json!({
        "won": game.ending() == Some(Ending::Won),
        "rounds": game.rounds_played(),
        "lives": game.lives(),
        "gold": game.gold(),
        "waves": waves,
        "towers": game.posts().map(tower).collect::<Value>(),
    })
}

pub fn tower(post: &Post) -> Value {
    json!({
        "slot": post.slot() + 1,
        "color": post.tower().color().to_string(),
        "level": post.tower().level().number(),
        "priority": post.priority().to_string(),
        "damage": post.damage(),
        "kills": post.kills(),
    })
}
