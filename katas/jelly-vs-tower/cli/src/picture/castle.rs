//! The castle from above. It is put together from sprites, so that no shape of gate stretches one.

use jelly_vs_tower::{Castle, Map, Point, Size};

use super::units::{self, placed, short};

/// The sprites are drawn for walls whose shorter side is this long.
const SHORTER_SIDE: f64 = 64.0;

fn scale(castle: Castle) -> f64 {
    castle.size.width.min(castle.size.height) / SHORTER_SIDE
}

/// A large castle's door stays as wide as the road, so that its drawbridge covers nothing else.
fn at_the_door(sprite: &str, map: &Map) -> String {
    let castle = map.castle();
    let place = placed(castle.door, scale(castle).min(units::scale(map)));
    format!("<use href=\"#{sprite}\" transform=\"{place} rotate({:.0})\"/>", castle.heading)
}

pub fn drawbridge(map: &Map) -> String {
    at_the_door("drawbridge", map)
}

pub fn building(map: &Map) -> String {
    let castle = map.castle();
    let Castle { centre, size: Size { width, height }, .. } = castle;
    let scale = scale(castle);
    // A rectangle so far inside the walls, in the sprites' units.
    let rectangle = |inset: f64, style: &str| {
        let [width, height] = [width, height].map(|side| side - 2.0 * inset * scale);
        let [x, y, width, height] =
            [centre.x - width / 2.0, centre.y - height / 2.0, width, height].map(short);
        format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {style}/>")
    };
    let sprite = |name: &str, at: Point| {
        format!("<use href=\"#{name}\" transform=\"{}\"/>", placed(at, scale))
    };
    let turret = |[across, down]: [f64; 2]| {
        let [x, y] = [width, height].map(|side| side / 2.0 - 10.0 * scale);
        sprite("turret", Point::new(centre.x + across * x, centre.y + down * y))
    };
    let [line, corner, battlement] = [1.0, 10.0, 3.5].map(|length| short(length * scale));
    let parts = [
        rectangle(0.0, &format!("id=\"gate\" rx=\"{corner}\" fill=\"#3d3a35\"")),
        rectangle(1.5, &format!("rx=\"{corner}\" fill=\"#d8d3c6\"")),
        rectangle(
            3.25,
            &format!(
                "rx=\"{corner}\" fill=\"none\" stroke=\"#7d786c\" stroke-width=\"{battlement}\" stroke-dasharray=\"{battlement}\""
            ),
        ),
        rectangle(11.0, &format!("fill=\"#8f8a7c\" stroke=\"#3d3a35\" stroke-width=\"{line}\"")),
        sprite("hall", centre),
        [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].map(turret).concat(),
        at_the_door("gatehouse", map),
    ];
    parts.join("\n")
}
