//! What can be wrong in the description of a map or a stage.

use std::fmt;

use thiserror::Error;

use crate::map::geometry::{Point, TrimmedFloat};

/// The greatest length or coordinate. It keeps rounding errors far below the geometry's
/// `TOLERANCE`.
pub(crate) const MAX_LENGTH: f64 = 1e6;

/// The most rounds that a game can last.
pub(crate) const MAX_ROUNDS: u32 = 100_000;

/// The gate fits nowhere on the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error(
    "there is no place on the road where the gate is inside the field, off the earlier road and clear of every slot"
)]
#[non_exhaustive]
pub struct NoPlaceError;

/// A description does not make a map or a stage.
#[derive(Clone, Debug, PartialEq, Error)]
#[error("{}", .0.iter().map(StageFault::to_string).collect::<Vec<_>>().join("; "))]
pub struct InvalidStageError(Vec<StageFault>);

impl InvalidStageError {
    /// Everything that is wrong. There is at least one fault.
    pub fn faults(&self) -> &[StageFault] {
        &self.0
    }

    pub(crate) fn check(faults: Vec<StageFault>) -> Result<(), Self> {
        if faults.is_empty() { Ok(()) } else { Err(Self(faults)) }
    }
}

/// A part of a description. Indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The field's size.
    Field,
    /// The gate's size.
    Gate,
    /// The radius of the rings.
    SlotRadius,
    /// The road as a whole.
    Road,
    /// One of its points.
    RoadPoint(usize),
    /// The list of slots.
    Slots,
    /// One slot.
    Slot(usize),
    /// The lives.
    Lives,
    /// One of the four ranges.
    Range(usize),
    /// The list of waves.
    Waves,
    /// The jellies of all the waves.
    Jellies,
    /// The jellies of one wave.
    Wave(usize),
    /// A group's speed.
    Speed {
        /// Which wave.
        wave: usize,
        /// Which group of that wave.
        group: usize,
    },
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Field => "the field's size",
            Self::Gate => "the gate's size",
            Self::SlotRadius => "the slots' radius",
            Self::Road | Self::RoadPoint(_) => "the road's points",
            Self::Slots | Self::Slot(_) => "the slots",
            Self::Lives => "the lives",
            Self::Range(_) => "a range",
            Self::Waves => "the waves",
            Self::Jellies => "the jellies of all the waves",
            Self::Wave(_) => "a wave's jellies",
            Self::Speed { .. } => "a speed",
        })
    }
}

/// One thing that is wrong with a description.
#[derive(Clone, Debug, PartialEq, Error)]
#[non_exhaustive]
pub enum StageFault {
    /// A length is not finite and positive, or is over a million.
    #[error("{part} must be above 0 and at most a million, not {:?}", TrimmedFloat(*value))]
    #[non_exhaustive]
    Length {
        /// Which length.
        part: Part,
        /// What it is.
        value: f64,
    },
    /// There are too few or too many of something.
    #[error("{part} must number from {least} to {most}, not {found}")]
    #[non_exhaustive]
    Count {
        /// Of what.
        part: Part,
        /// How many there are.
        found: u64,
        /// The fewest that there may be.
        least: usize,
        /// The most.
        most: usize,
    },
    /// A point of the road is not finite, or is over a million from an axis.
    #[error("the road's point {point} must be within a million of the origin")]
    #[non_exhaustive]
    FarPoint {
        /// Which point.
        index: usize,
        /// Where it is.
        point: Point,
    },
    /// A slot's centre is outside the field.
    #[error("the slot at {slot} is outside the field")]
    #[non_exhaustive]
    SlotOutside {
        /// Which slot.
        index: usize,
        /// Where it is.
        slot: Point,
    },
    /// The gate fits nowhere.
    #[error(transparent)]
    NoGate(#[from] NoPlaceError),
    /// With no towers, this wave would still be on the road after
    /// [`Stage::MAX_ROUNDS`](crate::Stage::MAX_ROUNDS).
    #[error("this wave could last past round {MAX_ROUNDS}; make it sooner or faster")]
    #[non_exhaustive]
    TooLong {
        /// The first such wave.
        wave: usize,
    },
    /// With no towers, the jellies would take over 20 million steps in all. Past 100 slots, that
    /// limit falls in proportion.
    #[error("the jellies could take too many steps in all; make them fewer or faster")]
    TooManySteps,
}

impl StageFault {
    /// Where the fault is.
    pub fn part(&self) -> Part {
        match *self {
            Self::Length { part, .. } | Self::Count { part, .. } => part,
            Self::FarPoint { index, .. } => Part::RoadPoint(index),
            Self::SlotOutside { index, .. } => Part::Slot(index),
            Self::NoGate(_) => Part::Road,
            Self::TooLong { wave } => Part::Wave(wave),
            Self::TooManySteps => Part::Waves,
        }
    }
}

/// A fault for the first of these lengths that is not above 0 and at most a million.
pub(crate) fn check_lengths<const N: usize>(part: Part, values: [f64; N]) -> Option<StageFault> {
    let is_good = |value: f64| 0.0 < value && value <= MAX_LENGTH;
    values
        .into_iter()
        .find(|&value| !is_good(value))
        .map(|value| StageFault::Length { part, value })
}

/// A fault if `found` is not from `least` to `most`.
pub(crate) fn check_count(part: Part, found: u64, least: usize, most: usize) -> Option<StageFault> {
    let is_good = (least as u64..=most as u64).contains(&found);
    (!is_good).then_some(StageFault::Count { part, found, least, most })
}
