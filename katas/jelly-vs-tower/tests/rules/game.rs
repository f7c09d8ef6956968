//! Gold, lives, waves and endings. The suite has movement, ranges, targets, upgrades and kills.

use jelly_vs_tower::{Color, Ending, Game, Order, OrderError, Priority, Sighting, Stage, Walker};

use crate::{lowest, setup, wave};

fn play(game: &mut Game, rounds: u32) {
    for _ in 0..rounds {
        game.round(&mut lowest()).unwrap();
    }
}

#[test]
fn building_and_upgrading_cost_gold_and_aiming_is_free() {
    let stage = Stage::new(setup([wave(1, 5, 1.0)])).unwrap();
    let mut game = Game::new(&stage);
    let orders = [Order::Build(0, Color::Red), Order::Aim(0, Priority::Weakest), Order::Upgrade(0)];
    assert_eq!(orders.map(|order| game.obey(order).map(|()| game.gold()).unwrap()), [50, 50, 10]);
    assert_eq!(game.post(0).unwrap().priority(), Priority::Weakest);
}

#[test]
fn a_refused_order_says_why_and_changes_nothing() {
    let mut cheap = setup([wave(1, 5, 1.0)]);
    cheap.costs = [60, 0, 0, 0];
    let stage = Stage::new(cheap).unwrap();
    let mut game = Game::new(&stage);
    game.obey(Order::Build(0, Color::Red)).unwrap();
    (0..3).for_each(|_| game.obey(Order::Upgrade(0)).unwrap());
    let before = game.clone();
    for (order, why) in [
        (Order::Build(0, Color::Blue), "the slot has a tower already"),
        (Order::Build(1, Color::Blue), "that costs 60 gold, and there is 40"),
        (Order::Build(2, Color::Blue), "there is no such slot; the map has 2"),
        (Order::Upgrade(0), "the tower is at level 4 already"),
        (Order::Upgrade(1), "the slot has no tower"),
        (Order::Aim(1, Priority::First), "the slot has no tower"),
    ] {
        assert_eq!(game.obey(order).unwrap_err().to_string(), why);
        assert_eq!(game, before);
    }
}

#[test]
fn a_kill_earns_its_reward_and_counts_only_the_health_that_was_there() {
    let stage = Stage::new(setup([wave(1, 3, 60.0)])).unwrap();
    let mut game = Game::new(&stage);
    game.obey(Order::Build(0, Color::Blue)).unwrap();
    play(&mut game, 2);
    assert_eq!((game.gold(), game.ending()), (50, None));
    let shot = game.round(&mut lowest()).unwrap().shots[0];
    assert_eq!((shot.slot, shot.jelly, shot.damage.points(), shot.killed), (0, 0, 2, true));
    let post = game.post(0).unwrap();
    assert_eq!((game.gold(), post.kills(), post.damage()), (57, 1, 3));
    assert_eq!(game.ending(), Some(Ending::Won));
}

#[test]
fn waves_keep_their_delays_and_gaps() {
    let mut waves = [wave(2, 5, 1.0), wave(2, 5, 1.0), wave(1, 5, 1.0)];
    waves[0].delay = 1;
    waves[0].gap = 2;
    waves[1].delay = 3;
    waves[1].gap = 0;
    let stage = Stage::new(setup(waves)).unwrap();
    let mut game = Game::new(&stage);
    let mut after_a_round = || {
        play(&mut game, 1);
        (game.walkers().len(), game.waves_begun(), game.next_wave_round().unwrap_or(0))
    };
    let seen = [(); 7].map(|()| after_a_round());
    assert_eq!(seen, [(0, 0, 2), (1, 1, 7), (1, 1, 7), (2, 1, 7), (2, 1, 7), (2, 1, 7), (5, 3, 0)]);
    assert_eq!(game.walkers().iter().map(Walker::wave).collect::<Vec<_>>(), [0, 0, 1, 1, 2]);
}

#[test]
fn a_jelly_leaks_once_at_the_gate_and_not_at_the_roads_end() {
    let mut long = setup([wave(1, 5, 96.0), wave(1, 5, 1.0)]);
    long.map.road[1].x = 2000.0;
    let stage = Stage::new(long).unwrap();
    let mut game = Game::new(&stage);
    play(&mut game, 7);
    assert_eq!(game.round(&mut lowest()).unwrap().leaks.len(), 1);
    play(&mut game, 30);
    assert_eq!((game.lives(), game.leaks(), game.gold()), (9, &[1, 0][..], 100));
}

#[test]
fn a_loss_comes_before_a_win_and_a_finished_game_refuses_play() {
    for (lives, ending) in [(2, Ending::Lost), (3, Ending::Lost), (4, Ending::Won)] {
        let mut rush = setup([wave(3, 5, 400.0)]);
        rush.lives = lives;
        rush.waves[0].gap = 0;
        let stage = Stage::new(rush).unwrap();
        let mut game = Game::new(&stage);
        play(&mut game, 1);
        let end = game.clone();
        assert_eq!((game.ending(), game.lives()), (Some(ending), lives.saturating_sub(3)));
        assert_eq!(game.round(&mut lowest()).unwrap_err().to_string(), "the game is over");
        assert!(matches!(game.obey(Order::Build(0, Color::Red)), Err(OrderError::Finished(_))));
        assert_eq!(game, end);
    }
}

#[test]
fn rounding_does_not_hold_a_jelly_back() {
    let stage = Stage::new(setup([wave(1, 5, 400.0 / 49.0)])).unwrap();
    let mut game = Game::new(&stage);
    play(&mut game, 49);
    assert_eq!(game.lives(), 9);
}

#[test]
fn a_wave_is_over_when_its_last_jelly_has_come_and_gone() {
    let mut waves = [wave(2, 5, 200.0), wave(1, 5, 200.0)];
    waves[0].gap = 3;
    waves[1].delay = 1;
    let mut game = Game::new(&Stage::new(setup(waves)).unwrap());
    let over = [(); 6].map(|()| {
        play(&mut game, 1);
        (0..3).filter(|&wave| game.is_wave_over(wave)).collect::<Vec<_>>()
    });
    assert_eq!(over, [&[][..], &[], &[], &[], &[0], &[0, 1]]);
}

#[test]
fn rounding_does_not_break_a_tie_between_targets() {
    let pick = |distance| {
        Priority::Closest.pick([
            ("behind", Sighting::new(1.0, 0.3, 1)),
            ("ahead", Sighting::new(2.0, distance, 1)),
        ])
    };
    assert_eq!([pick(0.1 + 0.2), pick(0.301)], [Some("ahead"), Some("behind")]);
}

#[test]
fn a_shot_names_its_slot_and_its_jelly() {
    let mut second = setup([wave(2, 2, 150.0)]);
    second.map.slots.reverse();
    second.map.sizes.slot_radius = 9.0;
    let mut game = Game::new(&Stage::new(second.clone()).unwrap());
    game.obey(Order::Build(1, Color::Blue)).unwrap();
    play(&mut game, 1);
    let shot = game.round(&mut lowest()).unwrap().shots[0];
    assert_eq!((shot.slot, shot.jelly, game.post(1).unwrap().slot()), (1, 1, 1));
    assert_eq!(game.stage().map().sizes(), second.map.sizes);
}

#[test]
fn priorities_display_as_their_names() {
    let names: Vec<String> = Priority::ALL.iter().map(Priority::to_string).collect();
    assert_eq!(names, ["first", "closest", "weakest", "strongest"]);
}
