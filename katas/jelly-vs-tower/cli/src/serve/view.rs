//! What a page is told. It has every price and every permission, so the page decides no rule.

use jelly_vs_tower::{Color, Ending, Game, Group, Level, Order, Post, Priority, Stage};
use serde_json::{Value, json};

use crate::files::level;
use crate::picture::{self, frame};
use crate::playthrough::Playthrough;
use crate::report;

/// How many of the next wave's groups are shown.
const GROUPS_SHOWN: usize = 4;

pub fn level(id: &str, argument: &str, level: &level::Level, stage: &Stage) -> Value {
    let sizes = stage.map().sizes();
    let build =
        |color: Color| json!({ "color": color.to_string(), "damage": damage(color, Level::One) });
    json!({
        "id": id,
        "argument": argument,
        "name": level.name,
        "about": level.about,
        "picture": picture::svg(level, ""),
        "field": [sizes.field.width, sizes.field.height],
        "slotRadius": sizes.slot_radius,
        "setup": frame::setup(stage),
        "builds": Color::ALL.map(build),
        "buildCost": stage.cost(Level::One),
        "buildRange": stage.range(Level::One),
        "priorities": Priority::ALL.iter().map(Priority::to_string).collect::<Value>(),
        "hasStrikes": stage.has_strikes(),
    })
}

/// The game as it stands. Its frame follows those of the rounds that have just been played.
pub fn game(playthrough: &Playthrough, mut frames: Vec<Value>) -> Value {
    let game = playthrough.game();
    frames.push(frame::frame(game, playthrough.shots()));
    let slot = |slot: usize| match game.post(slot) {
        Some(post) => tower(game, post),
        None => json!({ "canBuy": game.allows(Order::Build(slot, Color::Blue)) }),
    };
    json!({
        "round": game.rounds_played(),
        "frames": frames,
        "news": playthrough.news,
        "ending": game.ending().map(|ending| if ending == Ending::Won { "won" } else { "lost" }),
        "slots": (0..game.stage().map().slots().len()).map(slot).collect::<Value>(),
        "nextWave": next_wave(game),
    })
}

fn tower(game: &Game, post: &Post) -> Value {
    let level = post.tower().level();
    json!({
        "canBuy": game.allows(Order::Upgrade(post.slot())),
        "upgradeCost": level.next().map(|next| game.stage().cost(next)),
        "refund": game.stage().refund(level),
        "damage": damage(post.tower().color(), level),
    })
}

/// What a tower does to a blue jelly and to a red one.
fn damage(color: Color, level: Level) -> [String; 2] {
    [Color::Blue, Color::Red].map(|jelly| report::damage_range(color, level, jelly))
}

fn next_wave(game: &Game) -> Option<Value> {
    let round = game.next_wave_round()?;
    let groups = &game.stage().waves()[game.waves_begun()].groups;
    let group = |group: &Group| {
        let text = format!("{} health{}", group.health.points(), report::strike(group));
        json!({ "color": group.color.to_string(), "count": group.count, "text": text })
    };
    Some(json!({
        "number": game.waves_begun() + 1,
        "rounds": round - game.rounds_played(),
        "canSend": game.can_send_wave(),
        "groups": groups.iter().take(GROUPS_SHOWN).map(group).collect::<Value>(),
        "hasMore": groups.len() > GROUPS_SHOWN,
    }))
}
