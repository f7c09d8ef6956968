use jelly_vs_tower::{Color, Game, Order, OrderError, Plan, Stage};

use crate::{lowest, setup, wave};

#[test]
fn selling_frees_the_slot_and_gives_back_half_of_all_that_was_paid() {
    let mut setup = setup([wave(1, 5, 10.0)]);
    setup.costs = [50, 41, 60, 80];
    let mut game = Game::new(&Stage::new(setup).unwrap());
    assert_eq!(game.obey(Order::Sell(0)), Err(OrderError::Empty));
    for order in [Order::Build(0, Color::Red), Order::Upgrade(0), Order::Sell(0)] {
        assert!(game.allows(order));
        game.obey(order).unwrap();
    }
    assert_eq!((game.gold(), game.post(0)), (9 + 45, None));
    assert!(game.former_posts()[0].tower().is_alive());
    game.obey(Order::Build(0, Color::Blue)).unwrap();
    assert!(!game.allows(Order::Upgrade(0)));
}

/// Three waves of two jellies, which begin in rounds 11, 22 and 33.
fn stage() -> Stage {
    let mut setup = setup([(); 3].map(|()| wave(2, 5, 10.0)));
    setup.waves.iter_mut().for_each(|wave| wave.delay = 10);
    Stage::new(setup).unwrap()
}

#[test]
fn a_wave_that_is_sent_begins_in_the_next_round_and_the_later_ones_keep_their_delays() {
    let mut game = Game::new(&stage());
    game.send_wave().unwrap();
    game.round(&mut lowest()).unwrap();
    assert_eq!(game.walkers()[0].progress().to_string(), "10");
    assert_eq!(game.next_wave_round(), Some(12));
    assert_eq!((game.can_send_wave(), game.send_wave()), (false, Err(OrderError::WaveEntering)));

    for _ in 0..2 {
        game.round(&mut lowest()).unwrap();
        assert!(game.can_send_wave());
        game.send_wave().unwrap();
        game.round(&mut lowest()).unwrap();
    }
    assert_eq!((game.waves_begun(), game.send_wave()), (3, Err(OrderError::NoWaveLeft)));
}

#[test]
fn a_plan_sends_waves_early_and_is_refused_for_each_that_cannot_be_sent() {
    let plan = |rounds: &[u32]| Plan::new(&stage(), []).unwrap().with_early_waves(rounds.to_vec());
    let rounds = |plan: Plan| plan.start().finish(&mut lowest()).game().rounds_played();
    assert_eq!([plan(&[]), plan(&[3, 0, 5])].map(|plan| rounds(plan.unwrap())), [73, 45]);

    let error = plan(&[1, 99, 2]).unwrap_err();
    assert_eq!(
        error.faults().iter().map(|fault| (fault.step, fault.why)).collect::<Vec<_>>(),
        [(2, OrderError::WaveEntering), (1, OrderError::NoWaveLeft)]
    );
}

#[test]
fn a_stage_gives_back_its_description() {
    assert_eq!(Stage::new(stage().setup()), Ok(stage()));
}
