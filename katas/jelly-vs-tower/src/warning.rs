//! What is legal in the description of a map or a stage, but probably not meant.

use thiserror::Error;

use crate::fault::Part;
use crate::map::geometry::{Point, TrimmedFloat};

/// Something that is legal in a description, but probably not meant.
#[derive(Clone, Debug, PartialEq, Error)]
#[non_exhaustive]
pub enum Warning {
    /// A slot's ring covers some of the way to the gate, at the width that it is drawn.
    #[error("the slot at {slot} is on the road")]
    #[non_exhaustive]
    SlotOnRoad {
        /// Which slot.
        index: usize,
        /// Where it is.
        slot: Point,
    },
    /// An edge of the field cuts a slot's ring.
    #[error("the field's edge cuts the ring of the slot at {slot}")]
    #[non_exhaustive]
    SlotAtEdge {
        /// Which slot.
        index: usize,
        /// Where it is.
        slot: Point,
    },
    /// None of the way to the gate is in a slot's shortest range.
    #[error("the slot at {slot} reaches no road before the gate at a range of {:?}", TrimmedFloat(*range))]
    #[non_exhaustive]
    OutOfReach {
        /// Which slot.
        index: usize,
        /// Where it is.
        slot: Point,
        /// That range.
        range: f64,
    },
    /// A slot's ring overlaps that of an earlier one.
    #[error("the slot at {slot} overlaps the one at {other}")]
    #[non_exhaustive]
    SlotsOverlap {
        /// The later slot.
        index: usize,
        /// Where it is.
        slot: Point,
        /// Where the earlier one is.
        other: Point,
    },
    /// The field has no more road before the gate than the gate is long.
    #[error("the gate is pushed back to the road's start")]
    GateAtStart,
    /// The gate has moved back by more than its own length, so that the road does not pass through it.
    #[error("the gate stands {} further back, so that the road does not pass through it", lost.round())]
    #[non_exhaustive]
    GateOffEarlierRoad {
        /// How much road that has cost.
        lost: f64,
    },
    /// The fastest jellies can pass a slot without ever being in its shortest range.
    #[error(
        "at speed {:?} a jelly can cross a tower's range between rounds: the slot at {slot} reaches only {} of the road",
        TrimmedFloat(*speed),
        stretch.floor()
    )]
    #[non_exhaustive]
    TooFast {
        /// Which slot.
        index: usize,
        /// Where it is.
        slot: Point,
        /// Their speed.
        speed: f64,
        /// The longest stretch of road that it reaches.
        stretch: f64,
    },
}

impl Warning {
    /// What the warning is about.
    pub fn part(&self) -> Part {
        match *self {
            Self::TooFast { index, .. }
            | Self::OutOfReach { index, .. }
            | Self::SlotAtEdge { index, .. }
            | Self::SlotOnRoad { index, .. }
            | Self::SlotsOverlap { index, .. } => Part::Slot(index),
            Self::GateAtStart | Self::GateOffEarlierRoad { .. } => Part::Road,
        }
    }
}
