//! A game as the data that `pages/pieces.js` draws, for a replay and for a page that is played.

use jelly_vs_tower::{Game, Post, Shot, Stage};
use serde_json::{Value, json};

use super::units::{scale, short};

/// What never changes in a game.
pub fn setup(stage: &Stage) -> Value {
    let map = stage.map();
    let groups = stage.waves().iter().flat_map(|wave| &wave.groups);
    let jellies = groups.flat_map(|group| {
        let jelly =
            json!([group.color.to_string(), group.health.points(), group.strike.points() > 0]);
        (0..group.count).map(move |_| jelly.clone())
    });
    json!({
        "scale": scale(map),
        "slots": map.slots().iter().map(|slot| [slot.x, slot.y]).collect::<Vec<_>>(),
        "jellies": jellies.collect::<Value>(),
        "waves": stage.waves().len(),
        "towerHealth": stage.tower_health().points(),
    })
}

/// How things stand after a round in which these shots were fired.
pub fn frame(game: &Game, fired: &[Shot]) -> Value {
    let jellies = game.walkers().iter().map(|walker| {
        let at = walker.position();
        let is_hidden = game.stage().map().castle().hides(walker.progress());
        json!([walker.index(), short(at.x), short(at.y), walker.jelly().health(), is_hidden])
    });
    let shots = fired.iter().map(|shot| {
        json!([shot.slot, shot.jelly, short(shot.position.x), short(shot.position.y), shot.killed])
    });
    let tower = |post: &Post| {
        json!({
            "slot": post.slot(),
            "color": post.tower().color().to_string(),
            "level": post.tower().level().number(),
            "priority": post.priority().to_string(),
            "health": post.tower().health(),
            "kills": post.kills(),
            "range": game.stage().range(post.tower().level()),
        })
    };
    json!({
        "lives": game.lives(),
        "gold": game.gold(),
        "wave": game.waves_begun(),
        "jellies": jellies.collect::<Value>(),
        "shots": shots.collect::<Value>(),
        "towers": game.posts().map(tower).collect::<Value>(),
    })
}
