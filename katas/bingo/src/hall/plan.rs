//! A pattern, in the form in which a hall checks it.

use super::counts::PoolCounts;
use super::sets::Sets;
use crate::cell::Mask;
use crate::{Ball, Pattern, Variant};

/// How many lower bounds a plan keeps. With more groups than this, several share a bound.
const BOUNDS: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub(super) groups: Vec<ShapeGroup>,
    /// No card can win until the calls reach one of these. Each is at most what its groups need.
    least_needs: [PoolCounts; BOUNDS],
}

/// Shapes that no card can have until each pool has had the same number of calls.
#[derive(Clone, Debug)]
pub(super) struct ShapeGroup {
    pub(super) needs: PoolCounts,
    /// As sets of slots.
    pub(super) shapes: Vec<Mask>,
}

impl Plan {
    pub(super) fn new(pattern: &Pattern, sets: &Sets) -> Self {
        let mut groups: Vec<ShapeGroup> = Vec::new();
        for shape in pattern.shapes() {
            let needs = needs_of(pattern.variant(), sets, shape.cells);
            let slots = shape.cells.iter().map(|cell| sets.slots[cell]).collect();
            match groups.iter_mut().find(|group| group.needs == needs) {
                Some(group) => group.shapes.push(slots),
                None => groups.push(ShapeGroup { needs, shapes: vec![slots] }),
            }
        }
        let mut least_needs = [groups[0].needs; BOUNDS];
        for (index, group) in groups.iter().enumerate() {
            let least = &mut least_needs[index % BOUNDS];
            *least = if index < BOUNDS { group.needs } else { least.lowest_of_each(group.needs) };
        }
        Self { groups, least_needs }
    }

    /// How many of these calls it takes before any card at all could win.
    #[expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]
    #[inline(always)]
    pub(super) fn fewest_calls(&self, sets: &Sets, calls: &[Ball]) -> Option<usize> {
        let mut counts = PoolCounts::default();
        let mut called = 0;
        while !self.least_needs.iter().fold(false, |any, &needs| any | counts.reach(needs)) {
            counts = counts.plus(sets.of(*calls.get(called)?).pool);
            called += 1;
        }
        Some(called)
    }
}

/// The calls that a shape needs in each pool. On a ticket, any cell may be a blank that needs none.
fn needs_of(variant: &Variant, sets: &Sets, cells: Mask) -> PoolCounts {
    let numbered = cells.without(variant.free()).iter().filter(|_| !variant.has_blanks());
    let lowest_ball =
        |cell: usize| Ball(*variant.column_ranges()[cell % variant.columns()].start());
    numbered
        .map(|cell| sets.of(lowest_ball(cell)).pool)
        .fold(PoolCounts::default(), PoolCounts::plus)
}
