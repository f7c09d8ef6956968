//! Jellies that strike back, in the arena and on the road.

use jelly_vs_tower::{
    Arena, Color, Damage, Game, Health, Order, Outcome, Plan, Stage, Step, Tally,
};

use crate::{highest, jelly, lowest, setup, tower, wave};

const BUILD: Order = Order::Build(0, Color::Blue);

#[test]
fn a_jelly_strikes_each_tower_whose_hit_it_survives() {
    let striker = jelly("j", Color::Blue, 8).with_strike(Damage::new(4));
    let towers = [tower("a", Color::Blue, 1), tower("b", Color::Blue, 1)];
    let mut arena = Arena::new(towers, [striker]).unwrap();
    let log = arena.round(&mut highest());
    assert_eq!(log.iter().map(|hit| hit.strike.points()).collect::<Vec<_>>(), [4, 0]);
    assert_eq!(arena.towers().map(jelly_vs_tower::Tower::health).collect::<Vec<_>>(), [6, 10]);
}

#[test]
fn a_tower_that_cannot_hurt_a_striker_fights_until_it_dies_and_then_no_more() {
    let striker = jelly("j", Color::Red, 8).with_strike(Damage::new(4));
    let mut arena = Arena::new([tower("t", Color::Blue, 1)], [striker]).unwrap();
    let fight = arena.fight(&mut highest());
    assert_eq!(fight.log.iter().map(|hit| hit.destroyed).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!((fight.outcome, arena.towers().len()), (Outcome::Stalemate, 0));
    assert_eq!(arena.round(&mut highest()), []);
    assert_eq!(fight.log[2].to_string(), "round 3: t hits j for 0; j strikes back for 4");
    assert!(arena.is_overrun());
    assert!(!Arena::new([], [jelly("j", Color::Red, 8)]).unwrap().is_overrun());
}

/// Its one jelly is in the first slot's range from round 12 to round 28.
fn stage(strike: u32) -> Stage {
    let mut setup = setup([wave(1, 1000, 10.0)]);
    setup.waves[0].groups[0].strike = Damage::new(strike);
    setup.tower_health = Health::new(10).unwrap();
    setup.gold = 500;
    Stage::new(setup).unwrap()
}

#[test]
fn a_destroyed_tower_fires_no_more_and_leaves_its_slot_free() {
    let mut game = Game::new(&stage(4));
    game.obey(BUILD).unwrap();
    let shots: Vec<_> = (0..20).flat_map(|_| game.round(&mut lowest()).unwrap().shots).collect();
    assert_eq!(shots.iter().map(|shot| shot.destroyed).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!((game.post(0), game.former_posts()[0].damage()), (None, 6));
    game.obey(BUILD).unwrap();
    assert_eq!(game.post(0).unwrap().tower().health(), 10);
}

#[test]
fn a_second_build_waits_for_the_tower_to_be_destroyed_and_holds_up_only_its_own_slot() {
    let other = Order::Build(1, Color::Red);
    let steps = [BUILD, BUILD, Order::Upgrade(0), other].map(|order| Step::new(0, order));
    let played = Plan::new(&stage(4), steps).unwrap().start().finish(&mut lowest());
    let obeyed = [(1, BUILD), (1, other), (15, BUILD), (15, Order::Upgrade(0))];
    assert_eq!(played.obeyed(), obeyed.map(|(round, order)| Step::new(round, order)));

    let mut tally = Tally::default();
    tally.add(played.game());
    assert_eq!(format!("{} {}", tally.built(0), tally.mean_damage(0)), "1 21");
    assert!(Plan::new(&stage(0), steps).is_err(), "with no strikes, the slot stays taken");
}

#[test]
fn an_order_for_a_destroyed_tower_is_dropped() {
    let steps = [Step::new(1, BUILD), Step::new(20, Order::Upgrade(0)), Step::new(21, BUILD)];
    let played = Plan::new(&stage(4), steps).unwrap().start().finish(&mut lowest());
    assert_eq!((played.obeyed(), played.dropped()), (&[steps[0], steps[2]][..], &steps[1..2]));
}
