//! A level as SVG, in the library's own coordinates.

mod replay;

use std::fmt::Write;

use jelly_vs_tower::{Game, Map, Point, Shot, Sizes};
use kata_console::markup::escaped;

pub use self::replay::replay;
use crate::files::level::Level;

/// The sprites are drawn for rings of this radius, and scaled to the level's.
const RADIUS: f64 = 24.0;

/// A road is as wide as so many of its rings' radii.
const ROAD_WIDTH: f64 = 1.4;

/// The field, the road, the rings and the gate, with `pieces` on them.
pub fn svg(level: &Level, pieces: &str) -> String {
    let map = &level.map;
    let title = escaped(&level.name);
    let Sizes { field, gate, slot_radius, .. } = map.sizes();
    let width = field.width;
    let height = field.height;
    let scale = scale(map);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" role=\"img\" font-family=\"sans-serif\" font-weight=\"bold\" \
         text-anchor=\"middle\">\n<title>{title}</title>\n{}\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#a9cf86\"/>\n",
        include_str!("sprites.svg")
    );

    let points: Vec<String> =
        map.road().points().iter().map(|at| format!("{},{}", at.x, at.y)).collect();
    let points = points.join(" ");
    let road = ROAD_WIDTH * slot_radius;
    for (color, width) in [("#a68b58", road), ("#ead9ac", road * 0.86)] {
        _ = writeln!(
            svg,
            "<polyline points=\"{points}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"{}\" \
             stroke-linejoin=\"round\" stroke-linecap=\"round\"/>",
            short(width)
        );
    }
    svg += &arrows(map);

    // The outline lies inside the radius.
    let outline = short(2.0 * scale);
    let radius = short(slot_radius - scale);
    for (number, &Point { x, y }) in (1..).zip(map.slots()) {
        _ = writeln!(
            svg,
            "<circle class=\"slot\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"#cfe6b6\" stroke=\"#4d7034\" \
             stroke-width=\"{outline}\"/><text transform=\"{}\" y=\"6\" font-size=\"17\" fill=\"#35501f\">{number}</text>",
            placed(Point::new(x, y), scale)
        );
    }

    let centre = map.gate().centre;
    let [left, top] = [centre.x - gate.width / 2.0, centre.y - gate.height / 2.0].map(short);
    _ = writeln!(
        svg,
        "<g id=\"pieces\">{pieces}</g>\n<use id=\"gate\" href=\"#castle\" x=\"{left}\" y=\"{top}\" \
         width=\"{}\" height=\"{}\"/>\n</svg>",
        gate.width, gate.height
    );
    svg
}

/// Marks that show which way the jellies walk.
fn arrows(map: &Map) -> String {
    let way = map.gate().distance;
    let scale = scale(map);
    let step = (110.0 * scale).max(way / 500.0);
    let distances = (0..500)
        .map(|index| (f64::from(index) + 0.3) * step)
        .take_while(|&distance| distance < way);
    let arrow = |distance: f64| {
        let at = map.road().at(distance);
        let ahead = map.road().at(distance + scale);
        let angle = (ahead.y - at.y).atan2(ahead.x - at.x).to_degrees();
        format!(
            "<path transform=\"{} rotate({angle:.0})\" d=\"M-3-6L3 0L-3 6\"/>",
            placed(at, scale)
        )
    };
    format!(
        "<g fill=\"none\" stroke=\"#c7b07a\" stroke-width=\"2.5\">{}</g>\n",
        distances.map(arrow).collect::<String>()
    )
}

/// A game's ranges, shots, towers and jellies. The replay's script draws the same.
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
        let color = post.tower().color();
        let level = post.tower().level().number();
        _ = write!(
            svg,
            "\n<g transform=\"{place}\"><use href=\"#tower-{color}\"/><text y=\"5\" font-size=\"14\" fill=\"#fff\">{level}</text><text y=\"38\" font-size=\"13\" fill=\"#233613\">#{}</text></g>",
            post.slot() + 1
        );
    }
    for walker in game.walkers().iter().rev() {
        let place = placed(walker.position(), scale);
        let color = walker.jelly().color();
        let left =
            24.0 * f64::from(walker.jelly().health()) / f64::from(walker.group().health.points());
        _ = write!(
            svg,
            "\n<g transform=\"{place}\"><use href=\"#jelly-{color}\"/><path d=\"M-13-19h26\" stroke=\"#222\" \
             stroke-width=\"5\"/><path d=\"M-12-19h{left:.1}\" stroke=\"#8ef06a\" stroke-width=\"3\"/></g>"
        );
    }
    svg
}

fn scale(map: &Map) -> f64 {
    map.sizes().slot_radius / RADIUS
}

fn placed(at: Point, scale: f64) -> String {
    format!("translate({} {}) scale({})", short(at.x), short(at.y), short(scale))
}

/// Rounds a coordinate, since more digits would change no pixel.
fn short(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
