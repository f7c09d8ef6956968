//! The road that jellies walk.

use super::geometry::{Line, Point, Span, TOLERANCE};
use crate::fault::{self, InvalidStageError, Part, StageFault};

/// A line through two or more points. It may cross itself, and leave the field.
#[derive(Clone, Debug, PartialEq)]
pub struct Road {
    points: Vec<Point>,
    legs: Vec<Leg>,
}

/// The road from one point to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leg {
    pub(crate) line: Line,
    /// How much road comes before it.
    pub(crate) before: f64,
    pub(crate) length: f64,
}

impl Leg {
    /// The part of its line that it covers.
    pub(crate) fn span(&self) -> Span {
        Span { start: 0.0, end: self.length }
    }
}

impl Road {
    /// The most points that a road has.
    const MAX_POINTS: usize = 10_000;

    /// The road through these points. Repeated points are harmless.
    ///
    /// # Errors
    ///
    /// If the points are under 2 or over 10,000, or one is over a million from an axis.
    pub fn new(
        points: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Result<Self, InvalidStageError> {
        let points: Vec<Point> = points.into_iter().map(Into::into).collect();
        let mut faults = Vec::new();
        faults.extend(fault::count(Part::Road, points.len() as u64, 2, Self::MAX_POINTS));
        for (index, &point) in points.iter().enumerate() {
            if ![point.x, point.y].iter().all(|value| value.abs() <= fault::FARTHEST) {
                faults.push(StageFault::FarPoint { index, point });
            }
        }
        InvalidStageError::check(faults)?;

        let (mut legs, mut before) = (Vec::new(), 0.0);
        for &[from, to] in points.array_windows() {
            let length = from.distance(to);
            legs.push(Leg { line: Line::through(from, to), before, length });
            before += length;
        }
        Ok(Self { points, legs })
    }

    /// The points, as they were given.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The distance along the road from its start to its end.
    pub fn length(&self) -> f64 {
        self.legs.last().map_or(0.0, |leg| leg.before + leg.length)
    }

    /// The point at this distance along the road, or the nearer end if there is none.
    pub fn at(&self, distance: f64) -> Point {
        let leg = &self.legs[self.legs[1..].partition_point(|leg| leg.before <= distance)];
        leg.line.at((distance - leg.before).clamp(0.0, leg.length))
    }

    pub(crate) fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The unbroken stretches of road, up to the distance `until`, that are `inside` some shape.
    pub(crate) fn stretches(&self, until: f64, inside: impl Fn(Line) -> Span) -> Vec<Span> {
        let mut stretches: Vec<Span> = Vec::new();
        for leg in &self.legs {
            let Span { start, end } = inside(leg.line).and(leg.span());
            let span = Span { start: leg.before + start, end: until.min(leg.before + end) };
            match stretches.last_mut() {
                _ if span.is_empty() => {}
                Some(last) if span.start <= last.end + TOLERANCE => last.end = span.end,
                _ => stretches.push(span),
            }
        }
        stretches
    }
}
