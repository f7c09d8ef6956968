//! The tests, in the order in which they were written.

use jelly_vs_tower::*;

// Step 1: a tower hits a jelly.

fn duel(tower: Color, level: i32, jelly: Color) -> Arena {
    let tower = Tower::new("t", tower, level, 10).unwrap();
    let jelly = Jelly::new("j", jelly, 20).unwrap();
    Arena::new(vec![tower], vec![jelly]).unwrap()
}

#[test]
fn a_level_1_blue_red_tower_hits_for_2() {
    let hits = duel(Color::BlueRed, 1, Color::Blue).play_round();
    assert_eq!(hits.len(), 1);
    assert_eq!(hits[0].damage, 2);
}

#[test]
fn a_hit_names_its_round_its_tower_and_its_jelly() {
    let mut arena = duel(Color::BlueRed, 1, Color::Red);
    arena.play_round();
    let hit = Hit { round: 2, tower: "t".into(), jelly: "j".into(), damage: 2, killed: false };
    assert_eq!(arena.play_round(), [hit]);
}

// Step 2: jellies die.

#[test]
fn a_jelly_is_gone_when_its_health_is() {
    let mut arena = duel(Color::BlueRed, 1, Color::Blue);
    for _ in 0..9 {
        arena.play_round();
    }
    assert_eq!(arena.alive()[0].health, 2);
    arena.play_round();
    assert!(arena.alive().is_empty());
    assert!(arena.play_round().is_empty());
}

// Step 3: hit the other colour.

#[test]
fn a_tower_barely_hurts_the_other_colour() {
    for (tower, jelly) in [(Color::Blue, Color::Red), (Color::Red, Color::Blue)] {
        let damage = |level| duel(tower, level, jelly).play_round()[0].damage;
        assert_eq!([1, 2, 3, 4].map(damage), [0, 1, 2, 3]);
    }
}

// Step 4: roll for damage.

fn damage(mut arena: Arena, script: &[Roll]) -> i32 {
    arena.use_dice(ScriptedDice::new(script));
    arena.play_round()[0].damage
}

fn damage_by_level(tower: Color, jelly: Color, roll: Roll) -> [i32; 4] {
    [1, 2, 3, 4].map(|level| damage(duel(tower, level, jelly), &[roll]))
}

#[test]
fn a_tower_draws_from_a_range_against_its_own_colour() {
    assert_eq!(damage_by_level(Color::Red, Color::Red, Roll::Min), [2, 5, 9, 12]);
    assert_eq!(damage_by_level(Color::Red, Color::Red, Roll::Max), [5, 9, 12, 15]);
}

#[test]
fn a_script_starts_again_when_it_runs_out() {
    let mut dice = ScriptedDice::new(&[Roll::Min, Roll::Max]);
    assert_eq!([dice.roll(2..=5), dice.roll(2..=5), dice.roll(2..=5)], [2, 5, 2]);
}

// Step 5: the blue-red tower.

#[test]
fn a_blue_red_tower_does_the_same_to_both_colours() {
    for jelly in [Color::Blue, Color::Red] {
        assert_eq!(damage_by_level(Color::BlueRed, jelly, Roll::Min), [2, 2, 4, 6]);
        assert_eq!(damage_by_level(Color::BlueRed, jelly, Roll::Max), [2, 4, 6, 8]);
    }
}

// Step 6: the blue-red jelly.

#[test]
fn the_higher_of_two_draws_is_kept() {
    let arena = || duel(Color::BlueRed, 2, Color::BlueRed);
    assert_eq!(damage(arena(), &[Roll::Min, Roll::Max]), 4);
    assert_eq!(damage(arena(), &[Roll::Max, Roll::Min]), 4);
}

#[test]
fn a_fixed_value_takes_no_draw() {
    assert_eq!(damage(duel(Color::Red, 1, Color::BlueRed), &[Roll::Max, Roll::Min]), 5);
}

// Step 7: a crowded arena.

#[test]
fn a_dead_jelly_is_not_attacked() {
    let towers = ["t", "u"].map(|id| Tower::new(id, Color::BlueRed, 1, 10).unwrap());
    let jellies = ["z", "a"].map(|id| Jelly::new(id, Color::Red, 2).unwrap());
    let hits = Arena::new(towers.into(), jellies.into()).unwrap().play_round();
    assert_eq!([&hits[0].jelly, &hits[1].jelly], ["z", "a"]);
}

// Step 8: real dice.

#[test]
fn real_dice_roll_the_whole_range_and_nothing_else() {
    let damages = (0..200).map(|_| duel(Color::Red, 1, Color::Red).play_round()[0].damage);
    let seen: std::collections::BTreeSet<i32> = damages.collect();
    assert_eq!(seen, [2, 3, 4, 5].into());
}

// Step 9: refuse the impossible.

#[test]
fn the_levels_are_1_to_4() {
    assert_eq!(Tower::new("t", Color::Red, 0, 10), Err(SetupError::InvalidLevel(0)));
    assert_eq!(Tower::new("t", Color::Red, 5, 10), Err(SetupError::InvalidLevel(5)));
}

#[test]
fn health_starts_above_0() {
    assert_eq!(Tower::new("t", Color::Red, 1, 0), Err(SetupError::InvalidHealth(0)));
    assert_eq!(Jelly::new("j", Color::Red, 0), Err(SetupError::InvalidHealth(0)));
    assert!(Jelly::new("j", Color::Red, 1).is_ok());
}

#[test]
fn a_tower_and_a_jelly_cannot_share_an_id() {
    let tower = Tower::new("x", Color::Red, 1, 10).unwrap();
    let jelly = Jelly::new("x", Color::Red, 10).unwrap();
    let refusal = Arena::new(vec![tower], vec![jelly]).err();
    assert_eq!(refusal, Some(SetupError::DuplicateId("x".into())));
}

// Step 10: choose a target.

fn candidate(id: &str, progress: f64, distance: f64, health: i32) -> Candidate<&str> {
    Candidate { id, progress, distance, health }
}

#[test]
fn a_tie_goes_to_the_most_progress_and_then_to_the_earliest() {
    let jellies = [
        candidate("behind", 10.0, 5.0, 3),
        candidate("ahead", 20.0, 5.0, 3),
        candidate("later", 20.0, 5.0, 3),
    ];
    assert_eq!(pick_target(Priority::Weakest, jellies), Some("ahead"));
}

#[test]
fn each_priority_picks_its_own_jelly() {
    let jellies = || {
        [
            candidate("first", 90.0, 50.0, 5),
            candidate("closest", 10.0, 1.0, 5),
            candidate("weakest", 10.0, 50.0, 1),
            candidate("strongest", 10.0, 50.0, 9),
        ]
    };
    assert_eq!(pick_target(Priority::First, jellies()), Some("first"));
    assert_eq!(pick_target(Priority::Closest, jellies()), Some("closest"));
    assert_eq!(pick_target(Priority::Weakest, jellies()), Some("weakest"));
    assert_eq!(pick_target(Priority::Strongest, jellies()), Some("strongest"));
}

// Step 11: walk the road, and shoot what is in range.

/// After one round, the jelly is 20 from the tower. That is just in range from level 2.
fn corner(level: i32, health: i32) -> Field {
    let road = Road(vec![[0.0, 0.0], [100.0, 0.0], [100.0, 80.0]]);
    let mut field = Field::new(road, [19.0, 20.0, 20.0, 20.0], ScriptedDice::new(&[Roll::Min]));
    let tower = Tower::new("t", Color::BlueRed, level, 10).unwrap();
    field.add_tower(tower, [60.0, 20.0], Priority::First);
    field.add_jelly(Jelly::new("j", Color::Blue, health).unwrap(), 60.0, 1);
    field
}

#[test]
fn a_jelly_walks_round_the_corner_and_leaks_at_the_end() {
    let mut field = corner(1, 9);
    field.play_round();
    field.play_round();
    assert_eq!(field.positions(), [("j", [100.0, 20.0])]);
    field.play_round();
    assert_eq!(field.positions(), []);
    assert_eq!(field.leaked(), ["j"]);
}

#[test]
fn a_tower_reaches_the_edge_of_its_range_and_no_further() {
    assert_eq!(corner(1, 9).play_round().len(), 0);
    assert_eq!(corner(2, 9).play_round().len(), 1);
}

#[test]
fn a_jelly_waits_for_its_round() {
    let mut field = corner(2, 2);
    field.add_jelly(Jelly::new("late", Color::Red, 9).unwrap(), 10.0, 2);
    field.play_round();
    assert_eq!(field.positions(), []);
    field.play_round();
    assert_eq!(field.positions(), [("late", [10.0, 0.0])]);
}

// Step 12: upgrade a tower.

#[test]
fn level_4_is_the_top() {
    let mut field = corner(3, 9);
    assert_eq!(field.upgrade("t"), Ok(()));
    assert_eq!(field.upgrade("t"), Err(UpgradeError::TopLevel));
}

#[test]
fn an_upgrade_counts_at_once() {
    let mut field = corner(1, 9);
    field.upgrade("t").unwrap();
    assert_eq!(field.play_round().len(), 1);
}

// Step 13: count each tower's kills.

#[test]
fn only_the_hit_that_takes_the_last_health_is_a_kill() {
    assert_eq!(count_kills(&corner(2, 3).play_round(), "t"), 0);
    assert_eq!(count_kills(&corner(2, 2).play_round(), "t"), 1);
    assert_eq!(count_kills(&corner(2, 2).play_round(), "another"), 0);
}

// Step 14: place the gate.

/// The gate's place on a road from the left edge to `end`, to the nearest tenth.
fn gate_place(end: Point, slots: &[Point]) -> Option<f64> {
    let map = Map {
        field: [800.0, 600.0],
        gate: [64.0, 72.0],
        road: Road(vec![[0.0, 300.0], end]),
        slots: slots.to_vec(),
        slot_radius: 24.0,
    };
    map.place_gate().map(|place| (place * 10.0).round() / 10.0)
}

#[test]
fn the_gate_steps_back_from_the_end_to_clear_a_ring() {
    assert_eq!(gate_place([700.0, 300.0], &[]), Some(700.0));
    assert_eq!(gate_place([700.0, 300.0], &[[700.0, 330.0]]), Some(644.0));
}

#[test]
fn the_gate_stays_inside_the_field() {
    assert_eq!(gate_place([900.0, 300.0], &[]), Some(768.0));
    assert_eq!(gate_place([20.0, 300.0], &[]), None);
}

#[test]
fn a_ring_is_round_at_the_gates_corner() {
    assert_eq!(gate_place([700.0, 300.0], &[[700.0, 350.4]]), Some(648.8));
}

#[test]
fn a_gap_of_a_single_point_counts() {
    assert_eq!(gate_place([700.0, 300.0], &[[560.0, 330.0], [672.0, 330.0]]), Some(616.0));
}
