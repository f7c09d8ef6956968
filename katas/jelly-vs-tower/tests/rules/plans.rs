use jelly_vs_tower::{Color, Game, Order, OrderError, Plan, Stage, Step, Tally};

use crate::{lowest, setup, wave};

const BUILD: Order = Order::Build(0, Color::Blue);

#[test]
fn an_order_waits_for_its_round_the_gold_and_the_one_before() {
    let mut poor = setup([wave(9, 2, 60.0)]);
    poor.gold = 76;
    let stage = Stage::new(poor).unwrap();
    let orders = [
        (2, BUILD),
        (0, Order::Upgrade(0)),
        (0, Order::Build(1, Color::Red)),
        (0, Order::Upgrade(1)),
    ];
    let plan = Plan::new(&stage, orders.map(|(round, order)| Step::new(round, order))).unwrap();
    assert_eq!(plan.steps(), orders.map(|(round, order)| Step::new(round, order)));
    let played = plan.start().finish(&mut lowest());
    // Kills in rounds 2 and 3 bring the 26 gold to 40.
    assert_eq!(played.obeyed(), [Step::new(2, BUILD), Step::new(4, Order::Upgrade(0))]);
    assert_eq!(played.game().rounds_played(), 10);
}

#[test]
fn a_plan_is_refused_with_every_order_that_no_gold_would_allow() {
    let stage = Stage::new(setup([wave(1, 2, 1.0)])).unwrap();
    let up = Order::Upgrade(0);
    let error =
        Plan::new(&stage, [up, BUILD, BUILD, up, up, up, up].map(|order| Step::new(0, order)))
            .unwrap_err();
    assert_eq!(
        error.faults().iter().map(|fault| (fault.step, fault.why)).collect::<Vec<_>>(),
        [(0, OrderError::Empty), (2, OrderError::Taken), (6, OrderError::TopLevel)]
    );
}

fn tally(games: &[&Game]) -> Tally {
    let mut tally = Tally::default();
    for game in games {
        tally.add(game);
    }
    tally
}

#[test]
fn a_tally_averages_games_in_any_order() {
    let mut short = setup([wave(1, 2, 60.0), wave(1, 4, 60.0)]);
    short.lives = 2;
    let stage = Stage::new(short).unwrap();
    let plans = [Plan::new(&stage, [Step::new(0, BUILD)]).unwrap(), Plan::new(&stage, []).unwrap()];
    let played = plans.each_ref().map(|plan| plan.start().finish(&mut lowest()));
    let [won, lost] = [played[0].game(), played[1].game()];

    let all = tally(&[won, lost, &Game::new(&stage), won, won]);
    assert_eq!(all, tally(&[lost]).merge(tally(&[won, won])).merge(tally(&[won])));
    let figures = [
        all.win_rate().value(),
        all.mean_lives(),
        all.mean_leaks(1),
        all.mean_damage(0),
        all.mean_kills(0),
        all.mean_kills(1),
    ];
    assert_eq!(
        (all.games(), all.wins(), format!("{figures:?}")),
        (4, 3, "[0.75, 1.5, 0.25, 4.5, 1.5, 0.0]".to_owned())
    );
    assert_eq!(
        format!("{:?}", [all.built(0), all.built(1), all.played_out(1), all.played_out(2)]),
        "[0.75, 0.0, 1.0, 0.0]"
    );

    let interval = |wins: usize, losses: usize| {
        let ends = tally(&[vec![won; wins], vec![lost; losses]].concat()).win_rate();
        format!("{:.4} {:.4}", ends.low(), ends.high())
    };
    assert_eq!(interval(81, 182), "0.2553 0.3662");
    assert_eq!(interval(0, 20), "0.0000 0.1611");
    assert_eq!(interval(0, 0), "0.0000 1.0000");
}
