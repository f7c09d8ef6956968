//! The castle, the trees and the rocks.

use jelly_vs_tower::{DecorationKind, Map, MapSetup, Point};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn map(road: &[[f64; 2]], slots: &[[f64; 2]]) -> Option<Map> {
    let mut setup = MapSetup::default();
    setup.road = road.iter().copied().map(Point::from).collect();
    setup.slots = slots.iter().copied().map(Point::from).collect();
    Map::new(setup).ok()
}

fn castle(road: &[[f64; 2]]) -> String {
    let castle = map(road, &[]).unwrap().castle();
    let (door, size) = (castle.door, castle.size);
    let (width, height, heading) = (size.width, size.height, castle.heading);
    format!("{width:.1}x{height:.1}, door {:.1} {:.1}, heading {heading:.0}", door.x, door.y)
}

#[test]
fn the_door_is_where_the_road_goes_in() {
    let from = |start| castle(&[start, [400.0, 300.0]]);
    assert_eq!(from([0.0, 300.0]), "64.0x72.0, door 368.0 300.0, heading 0");
    assert_eq!(from([400.0, 0.0]), "64.0x72.0, door 400.0 264.0, heading 90");
    assert_eq!(from([800.0, 300.0]), "64.0x72.0, door 432.0 300.0, heading 180");
    assert_eq!(from([400.0, 600.0]), "64.0x72.0, door 400.0 336.0, heading -90");
    assert_eq!(from([300.0, 200.0]), "64.0x72.0, door 368.0 268.0, heading 45");
    let turns_inside = [[0.0, 290.0], [400.0, 290.0], [400.0, 300.0]];
    assert_eq!(castle(&turns_inside), "64.0x72.0, door 368.0 290.0, heading 0");
}

#[test]
fn a_wall_moves_in_to_stay_off_an_earlier_part_of_the_road() {
    let road = [[0.0, 300.0], [600.0, 300.0], [600.0, 100.0], [300.0, 100.0], [300.0, 300.0]];
    assert_eq!(castle(&road), "64.0x55.2, door 300.0 228.0, heading 90");
    let castle = map(&road, &[]).unwrap().castle();
    assert!((castle.centre.y + castle.size.height / 2.0 - (300.0 - 16.8)).abs() < 1e-9);
}

#[test]
fn a_jelly_is_out_of_sight_once_all_of_it_has_passed_the_door() {
    let castle = map(&[[0.0, 300.0], [400.0, 300.0]], &[]).unwrap().castle();
    assert_eq!([368.0, 385.0, 386.0].map(|progress| castle.hides(progress)), [false, false, true]);
}

#[test]
fn the_road_is_given_as_far_as_any_distance() {
    let map = map(&[[0.0, 300.0], [400.0, 300.0], [400.0, -50.0]], &[]).unwrap();
    let points: Vec<Point> = map.road().points_until(map.gate().distance).collect();
    assert_eq!(points, [[0.0, 300.0], [400.0, 300.0], [400.0, 36.0]].map(Point::from));
}

#[test]
fn a_map_always_has_the_same_scenery_and_another_road_has_other() {
    let scenery = |end: f64| map(&[[0.0, 300.0], [end, 300.0]], &[]).unwrap().scenery();
    assert!(scenery(700.0) == scenery(700.0) && scenery(700.0) != scenery(701.0));
    for kind in [DecorationKind::Tree, DecorationKind::Rock] {
        assert!(scenery(700.0).iter().filter(|one| one.kind == kind).count() > 10);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_tree_or_rock_is_on_anything_else(
        road in vec([0.0..800.0, 0.0..600.0], 2..7),
        slots in vec([0.0..800.0, 0.0..600.0], 0..12),
    ) {
        let Some(map) = map(&road, &slots) else { return Ok(()) };
        let scenery = map.scenery();
        let distances = (0..).map(f64::from).take_while(|&along| along < map.road().length());
        let on_road: Vec<Point> = distances.map(|along| map.road().at(along)).collect();
        for (index, one) in scenery.iter().enumerate() {
            let Point { x, y } = one.centre;
            let gap = |to: Point| to.distance(one.centre) - one.radius;
            let gate = map.gate().centre;
            let on_gate =
                Point::new(x.clamp(gate.x - 32.0, gate.x + 32.0), y.clamp(gate.y - 36.0, gate.y + 36.0));
            prop_assert!(gap(on_gate) > 0.0);
            prop_assert!(on_road.iter().all(|&at| gap(at) > 16.8));
            prop_assert!(map.slots().iter().all(|&slot| gap(slot) > 24.0));
            prop_assert!(scenery[..index].iter().all(|other| gap(other.centre) > other.radius - 1e-9));
            prop_assert!([x, y, 800.0 - x, 600.0 - y].iter().all(|&to_edge| to_edge >= one.radius));
        }
    }
}
