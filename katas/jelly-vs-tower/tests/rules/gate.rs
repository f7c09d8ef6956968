//! The gate, against known answers and a search by brute force.

use jelly_vs_tower::{Gate, NoPlaceError, Point, Road, Size, Sizes, place_gate};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn gate(road: &[[f64; 2]], slots: &[[f64; 2]]) -> Result<Gate, NoPlaceError> {
    let slots: Vec<Point> = slots.iter().map(|&slot| slot.into()).collect();
    place_gate(&Road::new(road.to_vec()).unwrap(), &slots, Sizes::default())
}

#[track_caller]
fn assert_at(road: &[[f64; 2]], slots: &[[f64; 2]], expected: [f64; 3]) {
    let gate = gate(road, slots).unwrap();
    let found = [gate.centre.x, gate.centre.y, gate.distance];
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?}");
}

const ACROSS: [[f64; 2]; 2] = [[0.0, 300.0], [700.0, 300.0]];

#[test]
fn the_gate_stands_at_the_end_if_it_can() {
    assert_at(&ACROSS, &[[300.0, 330.0]], [700.0, 300.0, 700.0]);
}

#[test]
fn it_steps_just_inside_each_edge() {
    let from_centre = |end| [[400.0, 300.0], end];
    assert_at(&from_centre([400.0, -50.0]), &[], [400.0, 36.0, 264.0]);
    assert_at(&from_centre([400.0, 600.0]), &[], [400.0, 564.0, 264.0]);
    assert_at(&from_centre([0.0, 300.0]), &[], [32.0, 300.0, 368.0]);
    assert_at(&from_centre([9000.0, 300.0]), &[], [768.0, 300.0, 368.0]);
}

#[test]
fn a_stretch_counts_however_short_it_is() {
    assert_at(&ACROSS, &[[560.25, 330.0], [672.75, 330.0]], [616.75, 300.0, 616.75]);
    assert_at(&ACROSS, &[[560.0, 330.0], [672.0, 330.0]], [616.0, 300.0, 616.0]);
    assert_at(&ACROSS, &[[560.001, 330.0], [672.0, 330.0]], [504.001, 300.0, 504.001]);
}

#[test]
fn touching_is_allowed() {
    assert_at(&ACROSS, &[[690.0, 360.0]], [700.0, 300.0, 700.0]);
    assert_at(&[[0.0, 36.0], [700.0, 36.0]], &[], [700.0, 36.0, 700.0]);
    assert_at(&[[32.0, 300.0], [0.0, 300.0]], &[], [32.0, 300.0, 0.0]);
    // Along an edge or a ring, but for rounding.
    assert_at(&[[100.0, 36.0], [700.0, 36.0 - 1e-14]], &[], [700.0, 36.0, 600.0]);
    assert_at(&[[0.0, 300.0], [700.0, 300.0 + 1e-10]], &[[690.0, 360.0]], [700.0, 300.0, 700.0]);
    // The road meets the allowed rectangle only at its corner.
    assert_eq!(gate(&[[0.0, 68.0], [68.0, 0.0]], &[]).map(|gate| gate.centre.x.round()), Ok(32.0));
}

#[test]
fn a_ring_is_round_at_the_gates_corner() {
    // The corner is 14.4 above the ring's centre, so it touches 19.2 to the side.
    assert_at(&ACROSS, &[[700.0, 350.4]], [648.8, 300.0, 648.8]);
}

#[test]
fn the_place_may_be_several_segments_back_and_repeated_points_are_harmless() {
    let road =
        [[100.0, 300.0], [100.0, 300.0], [900.0, 300.0], [900.0, 10.0], [0.0, 10.0], [0.0, 10.0]];
    assert_at(&road, &[], [768.0, 300.0, 668.0]);
    assert_at(&[[100.0, 100.0], [100.0, 100.0]], &[], [100.0, 100.0, 0.0]);
}

#[test]
fn there_may_be_no_place() {
    assert!(gate(&[[0.0, 10.0], [800.0, 10.0]], &[]).is_err());
    assert!(gate(&[[380.0, 300.0], [420.0, 300.0]], &[[400.0, 300.0]]).is_err());
    for width in [801.0, f64::NAN, f64::INFINITY] {
        let mut sizes = Sizes::default();
        sizes.gate = Size::new(width, 72.0);
        assert!(place_gate(&Road::new(ACROSS).unwrap(), &[], sizes).is_err());
    }
}

#[test]
fn the_road_does_not_pass_through_the_gate_on_its_way() {
    let ends_on_itself =
        [[0.0, 300.0], [600.0, 300.0], [600.0, 100.0], [300.0, 100.0], [300.0, 300.0]];
    assert_at(&ends_on_itself, &[], [300.0, 264.0, 1264.0]);
    let ends_at_its_start =
        [[100.0, 100.0], [500.0, 100.0], [500.0, 400.0], [100.0, 400.0], [100.0, 100.0]];
    assert_at(&ends_at_its_start, &[], [100.0, 136.0, 1364.0]);
}

#[test]
fn the_road_may_cross_itself_before_the_gate_and_turn_inside_it() {
    let crosses = [[0.0, 300.0], [600.0, 300.0], [600.0, 100.0], [300.0, 100.0], [300.0, 500.0]];
    assert_at(&crosses, &[], [300.0, 500.0, 1500.0]);
    assert_at(&[[0.0, 300.0], [600.0, 300.0], [600.0, 310.0]], &[], [600.0, 310.0, 610.0]);
    // The gate moves back until the whole turn is inside it.
    let turns_back = [[0.0, 300.0], [600.0, 300.0], [600.0, 320.0], [400.0, 320.0]];
    assert_at(&turns_back, &[], [568.0, 320.0, 652.0]);
}

#[test]
fn a_road_that_only_touches_the_gate_does_not_move_it() {
    let beside = [[0.0, 300.0], [600.0, 300.0], [600.0, 336.0], [200.0, 336.0]];
    assert_at(&beside, &[], [200.0, 336.0, 1036.0]);
}

/// Whether the road enters a gate at this distance and leaves it again. `slack` is how far in and
/// out it must go.
fn passes_through(road: &Road, distance: f64, sizes: Sizes, slack: f64) -> bool {
    let centre = road.at(distance);
    let depth = |at: Point| {
        let across = sizes.gate.width / 2.0 - (at.x - centre.x).abs();
        across.min(sizes.gate.height / 2.0 - (at.y - centre.y).abs())
    };
    // Along a straight leg, the depth rises and then falls. So a ternary search finds its peak.
    let deepest = |from: Point, to: Point| {
        let at = |share: f64| {
            depth(Point::new(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)))
        };
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..70 {
            let third = (high - low) / 3.0;
            if at(low + third) < at(high - third) { low += third } else { high -= third }
        }
        at(low)
    };
    let mut walked = 0.0;
    let mut has_entered = false;
    road.points().array_windows().any(|&[from, to]| {
        walked += from.distance(to);
        has_entered |= deepest(from, to) > slack;
        walked <= distance && has_entered && depth(to) < -slack
    })
}

/// How far the gate is from the nearest edge or ring: below 0 if it overlaps one.
fn clearance(at: Point, slots: &[Point], sizes: Sizes) -> f64 {
    let across = sizes.gate.width / 2.0;
    let down = sizes.gate.height / 2.0;
    let left = at.x - across;
    let right = at.x + across;
    let top = at.y - down;
    let bottom = at.y + down;
    let edges = [left, top, sizes.field.width - right, sizes.field.height - bottom];
    let to_ring = |slot: &Point| {
        let nearest = Point::new(slot.x.clamp(left, right), slot.y.clamp(top, bottom));
        nearest.distance(*slot) - sizes.slot_radius
    };
    slots.iter().map(to_ring).chain(edges).fold(f64::MAX, f64::min)
}

/// Half are on a coarse grid, where things touch exactly and segments are upright or of no length.
fn point() -> impl Strategy<Value = Point> {
    prop_oneof![
        (-100.0..900.0, -100.0..700.0).prop_map(|(x, y)| Point::new(x, y)),
        (0..8, 0..6).prop_map(|(x, y)| Point::new(f64::from(32 + 112 * x), f64::from(36 + 60 * y))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_gate_is_at_a_good_place_and_no_later_one_is_good(
        points in vec(point(), 2..7),
        slots in vec(point(), 0..40),
        (width, height, radius) in prop_oneof![Just((64.0, 72.0, 24.0)), (1.0..200.0, 1.0..200.0, 1.0..60.0)],
    ) {
        let road = Road::new(points).unwrap();
        let mut sizes = Sizes::default();
        sizes.gate = Size::new(width, height);
        sizes.slot_radius = radius;
        let gate = place_gate(&road, &slots, sizes).ok();
        if let Some(gate) = gate {
            prop_assert!(clearance(gate.centre, &slots, sizes) > -1.1e-6);
            prop_assert!(road.at(gate.distance).distance(gate.centre) < 1e-9);
            prop_assert!(!passes_through(&road, gate.distance, sizes, 1.1e-6));
        }
        let first = gate.map_or(0.0, |gate| gate.distance + 0.01);
        let steps = (0..).map(|step| first + f64::from(step) / 4.0);
        for distance in steps.take_while(|&distance| distance <= road.length()) {
            let overlaps = clearance(road.at(distance), &slots, sizes) < 0.0;
            prop_assert!(overlaps || passes_through(&road, distance, sizes, 0.0), "good at {distance}");
        }
    }
}
