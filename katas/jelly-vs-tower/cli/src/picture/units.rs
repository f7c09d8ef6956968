//! The sizes and places of sprites, in the library's own coordinates.

use jelly_vs_tower::{Map, Point};

/// The sprites are drawn for rings of this radius, and scaled to the level's.
const RADIUS: f64 = 24.0;

pub fn scale(map: &Map) -> f64 {
    map.sizes().slot_radius / RADIUS
}

pub fn placed(at: Point, scale: f64) -> String {
    format!("translate({} {}) scale({})", short(at.x), short(at.y), short(scale))
}

/// Rounds a coordinate, since more digits would change no pixel.
pub fn short(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
