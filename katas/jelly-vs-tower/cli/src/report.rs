//! How a game went.

use std::io::{self, Write};

use jelly_vs_tower::{
    Color, Ending, Game, Group, Level, PlannedGame, Post, Roll, ScriptedSource, Step, roll_damage,
};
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

/// What a tower does to a jelly, as in `2-5`.
pub fn damage_range(tower: Color, level: Level, jelly: Color) -> String {
    let [low, high] = [Roll::Min, Roll::Max].map(|end| {
        let mut dice = ScriptedSource::new([end]).expect("it has a roll");
        roll_damage(tower, level, jelly, &mut dice)
    });
    if low == high { low.to_string() } else { format!("{low}-{high}") }
}

/// The end of a line about a group, if it strikes back.
pub fn strike(group: &Group) -> String {
    if group.strike.points() > 0 {
        format!(", strikes for {}", group.strike)
    } else {
        String::new()
    }
}

/// What became of a tower that has gone.
fn fate(former: &Post) -> &'static str {
    if former.tower().is_alive() { "sold" } else { "destroyed" }
}

/// The verdict, the waves and the towers.
pub fn write(out: &mut dyn Write, name: &str, game: &Game) -> io::Result<()> {
    let style = if game.ending() == Some(Ending::Lost) { BAD } else { GOOD };
    writeln!(out, "{style}{}: {}{style:#}", one_line(name), verdict(game))?;
    writeln!(out, "\n{HEADING}Wave  Jellies  Leaked{HEADING:#}")?;
    let waves = game.stage().waves().iter().zip(game.leaks()).take(game.waves_begun());
    for (number, (wave, leaks)) in (1..).zip(waves) {
        let note = if game.is_wave_over(number - 1) { "" } else { "  (cut short)" };
        writeln!(out, "{number:4}  {:7}  {leaks:6}{note}", wave.jellies())?;
    }
    let full_health = game.stage().tower_health().points();
    let standing = game.posts().map(|post| match post.tower().health() {
        health if health < full_health => (post, format!("  ({} health left)", grouped(health))),
        _ => (post, String::new()),
    });
    let gone = game.former_posts().iter().map(|post| (post, format!("  ({})", fate(post))));
    let posts: Vec<(&Post, String)> = standing.chain(gone).collect();
    if !posts.is_empty() {
        writeln!(out, "\n{HEADING}Slot  Tower     Level  Priority    Damage  Kills{HEADING:#}")?;
    }
    for (post, note) in posts {
        let slot = post.slot() + 1;
        let tower = post.tower();
        let priority = post.priority();
        let color = tower.color();
        let level = tower.level().number();
        let damage = grouped(post.damage());
        writeln!(
            out,
            "{slot:4}  {color:8}  {level:5}  {priority:9}  {damage:>7}  {:5}{note}",
            post.kills()
        )?;
    }
    writeln!(out, "\n{} gold was left.", grouped(game.gold()))
}

/// The orders of a plan that were not carried out.
pub fn write_unused_orders(out: &mut dyn Write, played: &PlannedGame) -> io::Result<()> {
    if let Some(&Step { order, round, .. }) = played.dropped().first() {
        writeln!(
            out,
            "Destroyed towers cost {}; the first was to {}, before round {round}.",
            counted(played.dropped().len(), "order"),
            describe(order)
        )?;
    }
    let waiting = played.waiting();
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
    let former = game.former_posts().iter().map(|post| {
        let mut tower = tower(post);
        tower["fate"] = fate(post).into();
        tower
    });
    json!({
        "won": game.ending() == Some(Ending::Won),
        "rounds": game.rounds_played(),
        "lives": game.lives(),
        "gold": game.gold(),
        "waves": waves,
        "towers": game.posts().map(tower).collect::<Value>(),
        "former_towers": former.collect::<Value>(),
    })
}

fn tower(post: &Post) -> Value {
    json!({
        "slot": post.slot() + 1,
        "color": post.tower().color().to_string(),
        "level": post.tower().level().number(),
        "priority": post.priority().to_string(),
        "health": post.tower().health(),
        "damage": post.damage(),
        "kills": post.kills(),
    })
}
