use jelly_vs_tower::{
    InvalidStageError, Part, Point, Road, Stage, StageFault, StageSetup, Warning,
};

use crate::{setup, wave};

fn changed(change: impl FnOnce(&mut StageSetup)) -> StageSetup {
    let mut setup = setup([wave(1, 5, 10.0)]);
    change(&mut setup);
    setup
}

fn faults(change: impl FnOnce(&mut StageSetup)) -> Vec<Part> {
    Stage::new(changed(change))
        .err()
        .iter()
        .flat_map(InvalidStageError::faults)
        .map(StageFault::part)
        .collect()
}

fn warnings(change: impl FnOnce(&mut StageSetup)) -> Vec<Part> {
    let setup = changed(|setup| {
        setup.map.slots.truncate(1);
        change(setup);
    });
    Stage::new(setup).unwrap().warnings().iter().map(Warning::part).collect()
}

#[test]
fn every_fault_is_listed_at_once() {
    let found = faults(|setup| {
        setup.map.sizes.gate.height = 0.0;
        setup.map.sizes.slot_radius = f64::NAN;
        setup.map.road = vec![Point::new(f64::INFINITY, 0.0)];
        setup.map.slots[1].y = 600.5;
        setup.lives = 0;
        setup.ranges[2] = -1.0;
        setup.waves.extend([wave(0, 5, 1.0), wave(1, 5, 0.0)]);
    });
    let of_map = [Part::Gate, Part::SlotRadius, Part::Road, Part::RoadPoint(0), Part::Slot(1)];
    assert_eq!(found[..5], of_map);
    assert_eq!(
        found[5..],
        [Part::Lives, Part::Range(2), Part::Wave(1), Part::Speed { wave: 2, group: 0 }]
    );
}

#[test]
fn a_bad_field_puts_no_slot_outside_it() {
    assert_eq!(faults(|setup| setup.map.sizes.field.width = -1.0), [Part::Field]);
}

#[test]
fn no_place_for_the_gate_is_a_fault_among_others() {
    let setup = changed(|setup| (setup.map.sizes.gate.width, setup.map.slots[0].x) = (900.0, -1.0));
    let error = Stage::new(setup).unwrap_err();
    assert!(matches!(
        error.faults(),
        [StageFault::NoGate(_), StageFault::SlotOutside { index: 0, .. }]
    ));
    assert!(error.to_string().ends_with("every slot; the slot at (-1, 240) is outside the field"));
}

#[test]
fn each_limit_holds_from_both_sides() {
    let sides = |part: Part, change: fn(&mut StageSetup, u32), most: u32| {
        assert_eq!(faults(|setup| change(setup, most)), []);
        assert_eq!(faults(|setup| change(setup, most + 1)), [part]);
    };
    sides(Part::Field, |setup, n| setup.map.sizes.field.width = n.into(), 1_000_000);
    sides(Part::RoadPoint(1), |setup, n| setup.map.road[1].x = n.into(), 1_000_000);
    sides(
        Part::Road,
        |setup, n| setup.map.road.resize(n as usize, Point::new(400.0, 300.0)),
        10_000,
    );
    sides(Part::Slots, |setup, n| setup.map.slots.resize(n as usize, Point::new(9.0, 9.0)), 1000);
    sides(Part::Waves, |setup, n| setup.waves.resize(n as usize, wave(1, 1, 9.0)), 1000);
    sides(Part::Jellies, |setup, n| setup.waves.push(wave(n - 1, 1, 400.0)), 100_000);
    sides(Part::Wave(0), |setup, n| setup.waves[0].delay = n - 40, 100_000);
    sides(Part::Waves, |setup, n| setup.waves[0] = wave(n, 1, 1.0), 50_000);
    let crowded = |setup: &mut StageSetup, n| {
        setup.map.slots.resize(1000, Point::new(9.0, 9.0));
        setup.waves[0] = wave(n, 1, 1.0);
    };
    sides(Part::Waves, crowded, 5000);
}

#[test]
fn a_slot_on_the_road_or_on_another_is_doubtful_but_touching_is_not() {
    // The ring's radius is 24, and the road reaches 16.8 from its centre line.
    assert_eq!(warnings(|setup| setup.map.slots[0].y = 259.2), []);
    assert_eq!(warnings(|setup| setup.map.slots[0].y = 259.3), [Part::Slot(0)]);
    assert_eq!(warnings(|setup| setup.map.slots.push(Point::new(248.0, 240.0))), []);
    assert_eq!(warnings(|setup| setup.map.slots.push(Point::new(247.0, 240.0))), [Part::Slot(1)]);
}

#[test]
fn a_ring_that_an_edge_cuts_is_doubtful_but_touching_is_not() {
    let at = |slot: [f64; 2]| {
        warnings(|setup| {
            setup.ranges = [1000.0; 4];
            setup.map.slots[0] = slot.into();
        })
    };
    for slot in [[24.0, 100.0], [776.0, 100.0], [300.0, 24.0], [300.0, 576.0]] {
        assert_eq!(at(slot), []);
    }
    for slot in [[23.0, 100.0], [777.0, 100.0], [300.0, 15.0], [300.0, 577.0]] {
        assert_eq!(at(slot), [Part::Slot(0)]);
    }
}

#[test]
fn a_slot_that_reaches_no_road_before_the_gate_is_doubtful() {
    assert_eq!(warnings(|setup| setup.map.slots[0].y = 201.0), []);
    for y in [199.0, 200.0] {
        let stage = Stage::new(changed(|setup| setup.map.slots = vec![Point::new(200.0, y)]));
        assert!(matches!(stage.unwrap().warnings()[..], [Warning::OutOfReach { .. }]));
    }
    let past_the_gate = warnings(|setup| {
        setup.map.road.extend([[400.0, 10.0], [700.0, 10.0]].map(Point::from));
        setup.map.slots[0] = Point::new(650.0, 80.0);
    });
    assert_eq!(past_the_gate, [Part::Slot(0)]);
}

#[test]
fn a_gate_that_is_pushed_back_to_the_start_is_doubtful() {
    let turn_off_at = |x: f64| {
        warnings(|setup| {
            setup.map.slots.clear();
            setup.map.road = [[-500.0, 36.0], [x, 36.0], [x, -9.0]].map(Point::from).into()
        })
    };
    assert_eq!([turn_off_at(72.0), turn_off_at(73.0)], [vec![Part::Road], vec![]]);
}

#[test]
fn a_gate_that_an_earlier_pass_moves_far_back_is_doubtful_and_the_road_past_it_is_not() {
    let turn_back_to = |x: f64| {
        warnings(|setup| {
            setup.map.road.extend([[400.0, 330.0], [x, 330.0]].map(Point::from));
            setup.map.slots.push(Point::new(200.0, 365.0));
        })
    };
    // The gate stands at 368, with the whole turn inside it.
    assert_eq!(
        [296.0, 295.0, 100.0].map(turn_back_to),
        [vec![], vec![Part::Road], vec![Part::Road]]
    );
}

#[test]
fn a_jelly_that_can_step_right_across_a_range_is_doubtful() {
    let at = |speed: f64| {
        warnings(|setup| {
            setup.map.road.insert(1, Point::new(190.0, 300.0));
            setup.waves.push(wave(1, 5, speed));
        })
    };
    assert_eq!([at(160.0), at(161.0)], [vec![], vec![Part::Slot(0)]]);
}

#[test]
fn a_distance_off_the_road_gives_its_nearer_end() {
    let road = Road::new([[1.0, 2.0], [4.0, 6.0], [4.0, 6.0]]).unwrap();
    assert_eq!([road.at(-1.0), road.at(99.0)], [Point::new(1.0, 2.0), Point::new(4.0, 6.0)]);
}

#[test]
fn a_road_is_measured_along_its_segments() {
    let points = [[0.0, 0.0], [30.0, 40.0], [30.0, 10.0]].map(Point::from);
    let road = Road::new(points).unwrap();
    assert_eq!((road.points(), road.length().to_string()), (&points[..], "80".to_owned()));
    assert_eq!(road.at(60.0), Point::new(30.0, 30.0));
}

#[test]
fn two_passes_through_a_range_are_not_one_long_one() {
    let at = |speed: f64| {
        warnings(|setup| {
            setup.map.road.extend([[400.0, 180.0], [40.0, 180.0]].map(Point::from));
            setup.waves.push(wave(1, 5, speed));
        })
    };
    assert_eq!([at(160.0), at(161.0)], [vec![], vec![Part::Slot(0)]]);
}

#[test]
fn a_fault_names_its_part() {
    let error = Stage::new(changed(|setup| setup.ranges[0] = 0.0)).unwrap_err();
    assert!(error.to_string().contains("a range must be above 0"), "{error}");
}
