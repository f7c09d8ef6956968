//! Trees and rocks, and the one rule that places them. They decide nothing in the game.
//!
//! The field is cut into cells. A hash of the road says which cells have a tree or a rock, and where
//! in the cell it stands. One that would touch the road, a slot or the gate is left out.

use super::Map;
use super::geometry::{Point, Size};

/// The most cells across or down, which keeps a huge field's picture small.
const MOST_CELLS: u32 = 40;

/// A tree or a rock.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decoration {
    /// What it is.
    pub kind: DecorationKind,
    /// Where it stands.
    pub centre: Point,
    /// All of it is within this distance of its centre.
    pub radius: f64,
}

/// What a [`Decoration`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum DecorationKind {
    Tree,
    Rock,
}

impl Map {
    /// The trees and rocks. They are inside the field, and clear of the road, the slots, the gate
    /// and each other. A map always has the same ones.
    pub fn scenery(&self) -> Vec<Decoration> {
        let sizes = self.sizes();
        let Size { width, height } = sizes.field;
        let cell = (2.5 * sizes.slot_radius).max(width.max(height) / f64::from(MOST_CELLS));
        let starts = |length: f64| {
            let all = (0..MOST_CELLS).map(move |index| f64::from(index) * cell);
            all.take_while(move |&start| start < length)
        };
        let coordinates = self.road().points().iter().flat_map(|point| [point.x, point.y]);
        let mut hash = coordinates.fold(0, |hash, value| mix(hash ^ value.to_bits()));

        let mut scenery = Vec::new();
        for top in starts(height) {
            for left in starts(width) {
                hash = mix(hash);
                let decoration = in_cell(Point::new(left, top), cell, hash);
                scenery.extend(decoration.filter(|&one| self.has_room_for(one)));
            }
        }
        scenery
    }

    fn has_room_for(&self, Decoration { centre, radius, .. }: Decoration) -> bool {
        let sizes = self.sizes();
        let reach = radius + sizes.slot_radius / 4.0;
        let gate = sizes.gate.grown(reach).half();
        let is_on_gate = (centre.x - self.gate().centre.x).abs() < gate.x
            && (centre.y - self.gate().centre.y).abs() < gate.y;
        let is_on_slot = |slot: &Point| slot.distance(centre) < reach + sizes.slot_radius;
        self.holds_disc(centre, radius)
            && !is_on_gate
            && !self.slots().iter().any(is_on_slot)
            && !self.road().comes_near(centre, reach + sizes.road_width() / 2.0, f64::INFINITY)
    }
}

/// What stands in the square cell that has its top left corner here. It lies wholly in the cell.
fn in_cell(corner: Point, cell: f64, hash: u64) -> Option<Decoration> {
    let [choice, size, across, down, ..] = hash.to_le_bytes().map(|byte| f64::from(byte) / 255.0);
    let (kind, largest) = match choice {
        ..0.5 => (DecorationKind::Tree, 0.36 * cell),
        ..0.7 => (DecorationKind::Rock, 0.2 * cell),
        _ => return None,
    };
    let radius = largest * (0.7 + 0.3 * size);
    let room = cell - 2.0 * radius;
    let centre = Point::new(corner.x + radius + across * room, corner.y + radius + down * room);
    Some(Decoration { kind, centre, radius })
}

/// One step of the generator `SplitMix64`. The standard hasher may change between releases of Rust.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
