//! The gate, and the one rule that places it.
//!
//! The valid part of a road may be as short as a point, so stepping or bisecting could miss it.
//! Instead, each straight segment is solved exactly. The field allows the gate's centre one span of
//! the segment. Each slot's ring forbids one span, and each earlier segment up to two. The gate goes
//! on the last segment with room.

use super::geometry::{Line, Point, Size, Span, TOLERANCE};
use super::road::{Road, Segment};
use crate::fault::NoPlaceError;

/// The sizes of things on a map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sizes {
    /// The field: 800 by 600 by default.
    pub field: Size,
    /// The gate: 64 by 72 by default.
    pub gate: Size,
    /// The radius of a slot's ring, outline included: 24 by default.
    pub slot_radius: f64,
}

impl Sizes {
    /// How wide the road is drawn: 1.4 times a ring's radius.
    pub fn road_width(self) -> f64 {
        1.4 * self.slot_radius
    }
}

impl Default for Sizes {
    fn default() -> Self {
        Self { field: Size::new(800.0, 600.0), gate: Size::new(64.0, 72.0), slot_radius: 24.0 }
    }
}

/// Where the gate stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gate {
    /// Its centre, which is on the road.
    pub centre: Point,
    /// How far along the road that is.
    pub distance: f64,
}

/// Puts the gate as far along the road as it can stand, wholly inside the field and clear of every
/// slot's ring. The road's centre line must not pass through the gate and out again on its way
/// there. The gate may touch any of these, or overlap them by a millionth.
///
/// The slots and sizes are taken as they are. [`Map::new`](crate::Map::new) checks them first.
///
/// # Errors
///
/// If there is no such place.
pub fn place_gate(road: &Road, slots: &[Point], sizes: Sizes) -> Result<Gate, NoPlaceError> {
    let on_segment = |(index, segment): (usize, &Segment)| {
        let along = last_place(segment, &road.segments()[..index], slots, sizes)?;
        Some(Gate { centre: segment.line.at(along), distance: segment.before + along })
    };
    road.segments().iter().enumerate().rev().find_map(on_segment).ok_or(NoPlaceError)
}

/// How much further along the road the gate would stand if the road could pass through it.
pub(super) fn lost_to_earlier_road(road: &Road, slots: &[Point], sizes: Sizes, gate: Gate) -> f64 {
    let on_segment =
        |segment: &Segment| Some(segment.before + last_place(segment, &[], slots, sizes)?);
    road.segments().iter().rev().find_map(on_segment).map_or(0.0, |place| place - gate.distance)
}

/// The greatest distance along a segment at which the gate can stand.
///
/// A place is accepted with `TOLERANCE` as slack. When the gate has to move back from an obstacle,
/// the new place is worked out with no slack, so that round numbers give a round answer.
fn last_place(
    segment: &Segment,
    earlier: &[Segment],
    slots: &[Point],
    sizes: Sizes,
) -> Option<f64> {
    let line = segment.line;
    let room = in_field(line, sizes, TOLERANCE).intersection(segment.span());
    if room.is_empty() {
        return None;
    }
    let mut place = prefer_exact(room.end, in_field(line, sizes, 0.0).end).max(room.start);

    let obstacles = |slack: f64| {
        let rings = slots.iter().map(move |&slot| on_ring(line, slot, sizes, slack));
        rings.chain(passed_through(line, earlier, sizes, slack))
    };
    let mut blocked = Vec::new();
    for (span, exact) in obstacles(TOLERANCE).zip(obstacles(0.0)) {
        if span.start < room.start && room.end < span.end {
            return None;
        }
        if !span.intersection(room).is_empty() {
            blocked.push((span, exact));
        }
    }
    blocked.sort_by(|a, b| b.0.end.total_cmp(&a.0.end));
    for (span, exact) in blocked {
        if span.start < place && place < span.end {
            if span.start < room.start {
                return None;
            }
            place = prefer_exact(span.start, exact.start).max(room.start);
        }
    }
    Some(place)
}

/// The exact place, unless it is far from the one found with slack. That happens when the segment
/// runs almost parallel to the obstacle.
fn prefer_exact(with_slack: f64, exact: f64) -> f64 {
    if (0.0..0.1).contains(&(with_slack - exact)) { exact } else { with_slack }
}

/// Where a gate on the line is inside the field.
fn in_field(line: Line, sizes: Sizes, slack: f64) -> Span {
    let field = sizes.field.half();
    let gate = sizes.gate.half();
    line.in_box(field, Point::new(field.x - gate.x + slack, field.y - gate.y + slack))
}

/// Where a gate on the line overlaps a slot's ring.
///
/// Its centre is then in a rectangle with round corners: two boxes and four discs. That shape is
/// convex, so a line passes through it once.
fn on_ring(line: Line, slot: Point, sizes: Sizes, slack: f64) -> Span {
    let gate = sizes.gate.half();
    let radius = sizes.slot_radius - slack;
    if line.in_box(slot, Point::new(gate.x + radius, gate.y + radius)).is_empty() {
        return Span::NONE;
    }
    let wide = line.in_box(slot, Point::new(gate.x + radius, gate.y));
    let tall = line.in_box(slot, Point::new(gate.x, gate.y + radius));
    let corner = |[x, y]: [f64; 2]| {
        line.in_disc(Point::new(slot.x + x * gate.x, slot.y + y * gate.y), radius)
    };
    let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].map(corner);
    corners.into_iter().fold(wide.hull(tall), Span::hull)
}

/// Where the `earlier` road enters a gate on the line and leaves it again: two spans for each
/// segment.
///
/// A segment may overlap the gate only if the road stays inside from there on. The gate is convex,
/// so the road stays inside if each of its later corners does.
fn passed_through(
    line: Line,
    earlier: &[Segment],
    sizes: Sizes,
    slack: f64,
) -> impl Iterator<Item = Span> {
    let mut holds_corners = Span::ALL;
    earlier.iter().rev().flat_map(move |segment| {
        let corner = segment.line.at(segment.length);
        let holds_corner = line.in_box(corner, sizes.gate.grown(slack).half());
        holds_corners = holds_corners.intersection(holds_corner);
        overlapping(line, segment, sizes.gate.grown(-slack)).without(holds_corners)
    })
}

/// Where a rectangle that is centred on the line overlaps a segment.
///
/// By the separating axis theorem, they overlap if they do so across, down and at right angles to
/// the segment.
fn overlapping(line: Line, segment: &Segment, rectangle: Size) -> Span {
    let half = rectangle.half();
    let direction = segment.line.direction();
    let [across, down] = [direction.x.abs(), direction.y.abs()];
    let middle = segment.length / 2.0;
    let reach = Point::new(half.x + across * middle, half.y + down * middle);
    let in_box = line.in_box(segment.line.at(middle), reach);
    in_box.intersection(line.near_line(segment.line, half.x * down + half.y * across))
}
