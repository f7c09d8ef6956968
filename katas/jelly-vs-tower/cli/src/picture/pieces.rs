//! What moves or changes in a game, as SVG. `pages/pieces.js` draws the same from a frame.

use std::fmt::Write;

use jelly_vs_tower::{Game, Health, Point, Post, Shot, Walker};

use super::units::{placed, scale, short};

/// A game's ranges, shots, towers and jellies.
pub fn pieces(game: &Game, fired: &[Shot]) -> String {
    let stage = game.stage();
    let mut svg = String::new();
    let slots = stage.map().slots();
    let scale = scale(stage.map());
    for post in game.posts() {
        let Point { x, y } = slots[post.slot()];
        let range = stage.range(post.tower().level());
        _ = write!(
            svg,
            "\n<circle cx=\"{x}\" cy=\"{y}\" r=\"{range}\" fill=\"#fff\" fill-opacity=\".1\" stroke=\"#fff\" stroke-width=\"{}\"/>",
            short(scale)
        );
    }
    for shot in fired {
        let from = slots[shot.slot];
        let [x, y] = [shot.position.x, shot.position.y].map(short);
        _ = write!(
            svg,
            "\n<path d=\"M{} {}L{x} {y}\" stroke=\"#fff6a8\" stroke-width=\"{}\"/>",
            from.x,
            from.y,
            short(3.0 * scale)
        );
    }
    for post in game.posts() {
        let place = placed(slots[post.slot()], scale);
        _ = write!(svg, "\n<g transform=\"{place}\">{}</g>", tower(post, stage.tower_health()));
    }
    let castle = stage.map().castle();
    for walker in game.walkers().iter().rev().filter(|walker| !castle.hides(walker.progress())) {
        let place = placed(walker.position(), scale);
        _ = write!(svg, "\n<g transform=\"{place}\">{}</g>", jelly(walker));
    }
    svg
}

fn tower(post: &Post, full: Health) -> String {
    let color = post.tower().color();
    let level = post.tower().level().number();
    let number = post.slot() + 1;
    let health = post.tower().health();
    let bar = if health < full.points() { health_bar(health, full, -27) } else { String::new() };
    format!(
        "<use href=\"#tower-{color}\"/><text y=\"6\" font-size=\"18\" fill=\"#fff\">{level}</text>\
         <text y=\"38\" font-size=\"14\" fill=\"#233613\">#{number}</text>{bar}"
    )
}

fn jelly(walker: &Walker) -> String {
    let color = walker.jelly().color();
    let spikes = if walker.group().strike.points() > 0 { "<use href=\"#spikes\"/>" } else { "" };
    let bar = health_bar(walker.jelly().health(), walker.group().health, -19);
    format!("{spikes}<use href=\"#jelly-{color}\"/>{bar}")
}

fn health_bar(health: u32, full: Health, y: i32) -> String {
    let left = 24.0 * f64::from(health) / f64::from(full.points());
    format!(
        "<path d=\"M-13{y}h26\" stroke=\"#222\" stroke-width=\"5\"/>\
         <path d=\"M-12{y}h{left:.1}\" stroke=\"#8ef06a\" stroke-width=\"3\"/>"
    )
}
