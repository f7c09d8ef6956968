//! Points and rectangles, and where a straight line runs through them.

use std::fmt;

/// Lengths that differ by less than this count as equal.
pub(crate) const TOLERANCE: f64 = 1e-6;

/// A place on the field. The origin is at the top left, and `y` grows downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// How far from the left.
    pub x: f64,
    /// How far from the top.
    pub y: f64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The length of the straight line to `other`.
    pub fn distance(self, other: Self) -> f64 {
        self.squared_distance(other).sqrt()
    }

    pub(crate) fn squared_distance(self, other: Self) -> f64 {
        let across = other.x - self.x;
        let down = other.y - self.y;
        across * across + down * down
    }
}

impl From<[f64; 2]> for Point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({:?}, {:?})", TrimmedFloat(self.x), TrimmedFloat(self.y))
    }
}

/// Prints a number with no trailing `.0`, and with an exponent if it is very large or small.
pub(crate) struct TrimmedFloat(pub(crate) f64);

impl fmt::Debug for TrimmedFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{:?}", self.0).trim_end_matches(".0"))
    }
}

/// The size of an upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    /// From left to right.
    pub width: f64,
    /// From top to bottom.
    pub height: f64,
}

impl Size {
    /// A rectangle's size.
    pub const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }

    /// The size with a margin added on every side. The margin may be below 0.
    pub(crate) fn grown(self, margin: f64) -> Self {
        Self::new(self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    /// The centre of a rectangle that has a corner at the origin.
    pub(crate) fn half(self) -> Point {
        Point::new(self.width / 2.0, self.height / 2.0)
    }
}

impl From<[f64; 2]> for Size {
    fn from([width, height]: [f64; 2]) -> Self {
        Self { width, height }
    }
}

/// A stretch of a line, as distances along it. It is empty unless `start <= end`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(crate) start: f64,
    pub(crate) end: f64,
}

impl Span {
    pub(crate) const ALL: Self = Self { start: f64::NEG_INFINITY, end: f64::INFINITY };
    pub(crate) const NONE: Self = Self { start: f64::INFINITY, end: f64::NEG_INFINITY };

    fn new(start: f64, end: f64) -> Self {
        if start <= end { Self { start, end } } else { Self::NONE }
    }

    /// The distances at which a value that grows from 0 at this `rate` is within `reach` of `offset`.
    fn in_band(offset: f64, rate: f64, reach: f64) -> Self {
        // Below this, the value changes by far less than `TOLERANCE` along the longest road.
        const LEVEL: f64 = 1e-14;
        if rate.abs() < LEVEL {
            return if offset.abs() <= reach { Self::ALL } else { Self::NONE };
        }
        let ends = [(offset - reach) / rate, (offset + reach) / rate];
        if rate > 0.0 { Self::new(ends[0], ends[1]) } else { Self::new(ends[1], ends[0]) }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start > self.end
    }

    pub(crate) fn length(self) -> f64 {
        (self.end - self.start).max(0.0)
    }

    /// The part that both spans cover.
    pub(crate) fn intersection(self, other: Self) -> Self {
        Self::new(self.start.max(other.start), self.end.min(other.end))
    }

    /// The parts of this span before and after another. If that is empty, each is all of this one.
    pub(crate) fn without(self, other: Self) -> [Self; 2] {
        let before = Self::new(self.start, self.end.min(other.start));
        let after = Self::new(self.start.max(other.end), self.end);
        [before, after]
    }

    /// The shortest span that holds both.
    pub(crate) fn hull(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

/// An endless straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Line {
    origin: Point,
    /// A vector of length 1.
    direction: Point,
}

impl Line {
    /// The line through two points. If they are the same point, it runs to the right.
    pub(crate) fn through(from: Point, to: Point) -> Self {
        let length = from.distance(to);
        let direction = Point::new((to.x - from.x) / length, (to.y - from.y) / length);
        Self {
            origin: from,
            direction: if length > 0.0 { direction } else { Point::new(1.0, 0.0) },
        }
    }

    /// A vector of length 1 along the line.
    pub(crate) fn direction(self) -> Point {
        self.direction
    }

    pub(crate) fn at(self, distance: f64) -> Point {
        let Self { origin, direction } = self;
        Point::new(origin.x + direction.x * distance, origin.y + direction.y * distance)
    }

    /// Where the line is within `reach.x` across and `reach.y` down of `centre`.
    pub(crate) fn in_box(self, centre: Point, reach: Point) -> Span {
        let across = Span::in_band(centre.x - self.origin.x, self.direction.x, reach.x);
        across.intersection(Span::in_band(centre.y - self.origin.y, self.direction.y, reach.y))
    }

    /// Where the line is within `reach` of another endless line.
    pub(crate) fn near_line(self, other: Self, reach: f64) -> Span {
        let aside = |x: f64, y: f64| x * other.direction.y - y * other.direction.x;
        let offset = aside(other.origin.x - self.origin.x, other.origin.y - self.origin.y);
        Span::in_band(offset, aside(self.direction.x, self.direction.y), reach)
    }

    /// Where the line is within `radius` of `centre`.
    pub(crate) fn in_disc(self, centre: Point, radius: f64) -> Span {
        let across = centre.x - self.origin.x;
        let down = centre.y - self.origin.y;
        let nearest = across * self.direction.x + down * self.direction.y;
        let aside = across * self.direction.y - down * self.direction.x;
        if aside.abs() > radius {
            return Span::NONE;
        }
        let half = (radius * radius - aside * aside).sqrt();
        Span::new(nearest - half, nearest + half)
    }
}
