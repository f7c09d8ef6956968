//! The map: a field, a road, slots for towers, and the gate.

mod castle;
mod gate;
pub(crate) mod geometry;
mod road;
mod scenery;

pub use self::castle::Castle;
pub use self::gate::{Gate, Sizes, place_gate};
pub use self::geometry::{Point, Size};
use self::geometry::{Span, TOLERANCE};
pub use self::road::Road;
pub use self::scenery::{Decoration, DecorationKind};
use crate::Warning;
use crate::fault::{self, InvalidStageError, Part, StageFault};

/// A description of a [`Map`], which may be faulty. Start from `default()`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MapSetup {
    /// The field, the gate and the rings.
    pub sizes: Sizes,
    /// The points that the road runs through.
    pub road: Vec<Point>,
    /// The centres of the places where a tower can stand.
    pub slots: Vec<Point>,
}

/// A field with a road, slots for towers, and the gate in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    sizes: Sizes,
    road: Road,
    slots: Vec<Point>,
    gate: Gate,
    castle: Castle,
}

impl Map {
    /// The most slots that a map has.
    pub const MAX_SLOTS: usize = 1000;

    /// The map that `setup` describes.
    ///
    /// # Errors
    ///
    /// With every fault in the description.
    pub fn new(setup: MapSetup) -> Result<Self, InvalidStageError> {
        let MapSetup { sizes, road, slots } = setup;
        let Sizes { field, gate, slot_radius } = sizes;
        let mut faults = Vec::new();
        faults.extend(fault::check_lengths(Part::Field, [field.width, field.height]));
        let has_field = faults.is_empty();
        faults.extend(fault::check_lengths(Part::Gate, [gate.width, gate.height]));
        faults.extend(fault::check_lengths(Part::SlotRadius, [slot_radius]));
        faults.extend(fault::check_count(Part::Slots, slots.len() as u64, 0, Self::MAX_SLOTS));

        let road = Road::new(road).map_err(|error| faults.extend_from_slice(error.faults())).ok();
        let mut gate = None;
        if let Some(road) = &road
            && faults.is_empty()
        {
            match place_gate(road, &slots, sizes) {
                Ok(placed) => gate = Some(placed),
                Err(error) => faults.push(error.into()),
            }
        }
        for (index, &slot) in slots.iter().enumerate().filter(|_| has_field) {
            if !((0.0..=field.width).contains(&slot.x) && (0.0..=field.height).contains(&slot.y)) {
                faults.push(StageFault::SlotOutside { index, slot });
            }
        }
        InvalidStageError::check(faults)?;
        let (road, gate) = road.zip(gate).expect("a missing road or gate added a fault");
        let castle = Castle::new(&road, gate, sizes);
        Ok(Self { sizes, road, slots, gate, castle })
    }

    /// The sizes of the field, the gate and the rings.
    pub fn sizes(&self) -> Sizes {
        self.sizes
    }

    /// The whole road, which may run on past the gate.
    pub fn road(&self) -> &Road {
        &self.road
    }

    /// The slots' centres. A slot is known by its index here.
    pub fn slots(&self) -> &[Point] {
        &self.slots
    }

    /// Where [`place_gate`] put the gate.
    pub fn gate(&self) -> Gate {
        self.gate
    }

    /// How the gate is drawn, with its door where the road goes in.
    pub fn castle(&self) -> Castle {
        self.castle
    }

    /// What is legal, but probably not meant.
    pub fn warnings(&self) -> Vec<Warning> {
        let Sizes { field, gate, slot_radius } = self.sizes;
        let mut warnings = Vec::new();
        for (index, &slot) in self.slots.iter().enumerate() {
            if !self.holds_disc(slot, slot_radius - TOLERANCE) {
                warnings.push(Warning::SlotAtEdge { index, slot });
            }
            let clearance = slot_radius + self.sizes.road_width() / 2.0;
            if self.road.comes_near(slot, clearance - TOLERANCE, self.gate.distance) {
                warnings.push(Warning::SlotOnRoad { index, slot });
            }
            let overlaps = |other: &&Point| slot.distance(**other) < 2.0 * slot_radius - TOLERANCE;
            if let Some(&other) = self.slots[..index].iter().find(overlaps) {
                warnings.push(Warning::SlotsOverlap { index, slot, other });
            }
        }
        let in_field =
            self.road.stretches(self.gate.distance, |line| line.in_box(field.half(), field.half()));
        let is_before_the_end = self.gate.distance < self.road.length() - TOLERANCE;
        if is_before_the_end
            && in_field.into_iter().map(Span::length).sum::<f64>() <= gate.width.max(gate.height)
        {
            warnings.push(Warning::GateAtStart);
        }
        let lost = gate::lost_to_earlier_road(&self.road, &self.slots, self.sizes, self.gate);
        if lost > gate.width.max(gate.height) {
            warnings.push(Warning::GateOffEarlierRoad { lost });
        }
        warnings
    }

    /// A warning for each slot that has none of the way to the gate within `range`.
    pub fn slots_out_of_reach(&self, range: f64) -> Vec<Warning> {
        let slots = self.slots.iter().copied().enumerate();
        let idle = slots.filter(|&(_, slot)| self.longest_stretch(slot, range).is_none());
        idle.map(|(index, slot)| Warning::OutOfReach { index, slot, range }).collect()
    }

    /// The longest unbroken stretch of the way to the gate that is within `range` of a slot, if any
    /// is.
    pub(crate) fn longest_stretch(&self, slot: Point, range: f64) -> Option<f64> {
        let stretches = self.road.stretches(self.gate.distance, |line| line.in_disc(slot, range));
        stretches
            .into_iter()
            .map(Span::length)
            .filter(|&length| length > TOLERANCE)
            .reduce(f64::max)
    }

    /// Whether a disc lies wholly inside the field.
    fn holds_disc(&self, centre: Point, radius: f64) -> bool {
        let Size { width, height } = self.sizes.field;
        let to_edges = [centre.x, centre.y, width - centre.x, height - centre.y];
        to_edges.into_iter().all(|distance| distance >= radius)
    }
}
