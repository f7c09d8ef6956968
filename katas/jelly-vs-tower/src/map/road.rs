//! The road that jellies walk.

use super::geometry::{Line, Point, Span, TOLERANCE};
use crate::fault::{self, InvalidStageError, Part, StageFault};

/// A line through two or more points. It may cross itself, and leave the field.
#[derive(Clone, Debug, PartialEq)]
pub struct Road {
    points: Vec<Point>,
    segments: Vec<Segment>,
}

/// The road from one point to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub(crate) line: Line,
    /// How much road comes before it.
    pub(crate) before: f64,
    pub(crate) length: f64,
}

impl Segment {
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
    /// If there are fewer than 2 points or more than 10,000, or a coordinate is over a million in
    /// size.
    pub fn new(
        points: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Result<Self, InvalidStageError> {
        let points: Vec<Point> = points.into_iter().map(Into::into).collect();
        let mut faults = Vec::new();
        faults.extend(fault::check_count(Part::Road, points.len() as u64, 2, Self::MAX_POINTS));
        for (index, &point) in points.iter().enumerate() {
            if ![point.x, point.y].iter().all(|value| value.abs() <= fault::MAX_LENGTH) {
                faults.push(StageFault::FarPoint { index, point });
            }
        }
        InvalidStageError::check(faults)?;

        let mut segments = Vec::new();
        let mut before = 0.0;
        for &[from, to] in points.array_windows() {
            let length = from.distance(to);
            segments.push(Segment { line: Line::through(from, to), before, length });
            before += length;
        }
        Ok(Self { points, segments })
    }

    /// The points, as they were given.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The distance along the road from its start to its end.
    pub fn length(&self) -> f64 {
        self.segments.last().map_or(0.0, |segment| segment.before + segment.length)
    }

    /// The point at this distance along the road, or the nearer end if there is none.
    pub fn at(&self, distance: f64) -> Point {
        let segment = self.segment_at(distance);
        segment.line.at((distance - segment.before).clamp(0.0, segment.length))
    }

    /// The points of the road from its start to this distance along it.
    pub fn points_until(&self, distance: f64) -> impl Iterator<Item = Point> {
        let begun = self.segments.partition_point(|segment| segment.before < distance);
        self.points[..begun].iter().copied().chain([self.at(distance)])
    }

    /// Which way the road runs at this distance, in degrees clockwise from the right.
    pub fn heading(&self, distance: f64) -> f64 {
        let direction = self.segment_at(distance).line.direction();
        direction.y.atan2(direction.x).to_degrees()
    }

    fn segment_at(&self, distance: f64) -> &Segment {
        let index = self.segments[1..].partition_point(|segment| segment.before <= distance);
        &self.segments[index]
    }

    /// Whether the centre line, up to the distance `until`, comes within `radius` of a point.
    pub(crate) fn comes_near(&self, point: Point, radius: f64, until: f64) -> bool {
        !self.stretches(until, |line| line.in_disc(point, radius)).is_empty()
    }

    pub(crate) fn segments(&self) -> &[Segment] {
        &self.segments
    }

    /// The unbroken stretches of road, up to the distance `until`, that are `inside` some shape.
    pub(crate) fn stretches(&self, until: f64, inside: impl Fn(Line) -> Span) -> Vec<Span> {
        let mut stretches: Vec<Span> = Vec::new();
        for segment in &self.segments {
            let Span { start, end } = inside(segment.line).intersection(segment.span());
            let span = Span { start: segment.before + start, end: until.min(segment.before + end) };
            match stretches.last_mut() {
                _ if span.is_empty() => {}
                Some(last) if span.start <= last.end + TOLERANCE => last.end = span.end,
                _ => stretches.push(span),
            }
        }
        stretches
    }
}
