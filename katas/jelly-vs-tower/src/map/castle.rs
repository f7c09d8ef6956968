//! The castle: how the gate is drawn. It decides nothing in the game.

use super::gate::{Gate, Sizes};
use super::geometry::{Point, Size, Span, TOLERANCE};
use super::road::Road;

/// Where the castle stands, and where the road goes into it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Castle {
    /// The centre of its walls.
    pub centre: Point,
    /// The size of its walls. They lie within the gate's rectangle.
    pub size: Size,
    /// Where the road's centre line goes in.
    pub door: Point,
    /// How far along the road that is.
    pub entrance: f64,
    /// Which way jellies walk there, in degrees clockwise from the right.
    pub heading: f64,
    hides_from: f64,
}

impl Castle {
    /// Whether a jelly that is this far along the road has gone in, and is out of sight.
    pub fn hides(self, progress: f64) -> bool {
        progress >= self.hides_from
    }

    /// The castle fills the gate's rectangle if it can. That rectangle may touch the centre line of
    /// an earlier part of the road, so as few walls as will do move in by half the road's width.
    pub(super) fn new(road: &Road, gate: Gate, sizes: Sizes) -> Self {
        let margin = sizes.road_width() / 2.0;
        let passes = |(centre, size): (Point, Size)| -> Vec<Span> {
            road.stretches(gate.distance, |line| line.in_box(centre, size.half()))
        };
        let passes_close_by = |&(centre, size): &(Point, Size)| {
            passes((centre, size.grown(margin - 2.0 * TOLERANCE))).len()
        };
        // Each bit stands for a wall. `min_by_key` keeps the first of equals.
        let mut choices: Vec<u8> = (0..16).collect();
        choices.sort_by_key(|walls| walls.count_ones());
        let rectangles = choices.into_iter().map(|walls| moved_in(gate, sizes, margin, walls));
        let (centre, size) = rectangles.min_by_key(passes_close_by).expect("there are 16");

        let entrance = passes((centre, size)).last().map_or(gate.distance, |pass| pass.start);
        // A jelly is drawn no further than this from its centre.
        let hides_from = entrance + 0.75 * sizes.slot_radius;
        let door = road.at(entrance);
        Self { centre, size, door, entrance, heading: road.heading(entrance), hides_from }
    }
}

/// The gate's rectangle with some of its `walls` moved in, each by no more than a third of the
/// rectangle.
fn moved_in(gate: Gate, sizes: Sizes, margin: f64, walls: u8) -> (Point, Size) {
    let Size { width, height } = sizes.gate;
    let step = |wall: u8, side: f64| f64::from(walls >> wall & 1) * margin.min(side / 3.0);
    let [left, right] = [step(0, width), step(1, width)];
    let [top, bottom] = [step(2, height), step(3, height)];
    let x = gate.centre.x + (left - right) / 2.0;
    let y = gate.centre.y + (top - bottom) / 2.0;
    (Point::new(x, y), Size::new(width - left - right, height - top - bottom))
}
