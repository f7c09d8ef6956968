use std::sync::LazyLock;

use dice_duel::{
    Ability, Battle, Command, Effect, Face, Greedy, Hand, Hero, Outcome, Refusal, Requirement,
    RngDice, Roll, Side, Solution, Strategy, Tally, Tier, play_out,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{battle, hand, pair, setup, throws};

static SOLVED: LazyLock<Solution> = LazyLock::new(|| Solution::new(pair().each_ref()));

const OUTCOMES: [Outcome; 3] =
    [Outcome::Won(Side::First), Outcome::Won(Side::Second), Outcome::Draw];

fn simulate(heroes: &[Hero; 2], strategies: [&dyn Strategy; 2], battles: u32) -> Tally {
    let mut tally = Tally::default();
    let mut dice = RngDice::new(ChaCha8Rng::seed_from_u64(1));
    for _ in 0..battles {
        let mut battle = battle(heroes, [50, 50], 0, None);
        play_out(&mut battle, heroes.each_ref(), strategies, &mut dice).unwrap();
        tally.add(&battle);
    }
    tally
}

/// A side's score: from the outcome if there is one, and otherwise from the solution.
fn score(battle: &Battle, side: Side) -> f64 {
    match battle.outcome() {
        Some(Outcome::Won(winner)) => f64::from(winner == side),
        Some(Outcome::Draw) => 0.5,
        None if battle.mover() == side => SOLVED.choices(battle).unwrap()[0].worth,
        None => 1.0 - score(battle, side.other()),
    }
}

/// Together with the outcomes, this equation has only one solution.
#[test]
fn each_choice_is_worth_the_mean_of_where_the_real_battle_takes_it() {
    let heroes = pair();
    for (health, turns, dice, throws_made) in [
        ([50, 50], 0, [1, 2, 3, 4, 4], 2),
        ([3, 7], 11, [1, 1, 2, 4, 5], 1),
        ([20, 2], 198, [2, 3, 4, 5, 5], 3),
        ([9, 1], 199, [1, 2, 3, 4, 4], 2),
    ] {
        let start = battle(&heroes, health, turns, Roll::new(hand(dice), throws_made).ok());
        let choices = SOLVED.choices(&start).unwrap();
        for choice in &choices {
            let dice = match &choice.command {
                Command::Reroll(positions) => positions.len(),
                Command::Use(ability) => start.defence_dice(heroes.each_ref(), ability).unwrap(),
                _ => 0,
            };
            let after = |faces: &Vec<Face>| {
                let mut dice =
                    dice_duel::ScriptedDice::new(faces.iter().map(|face| face.number().into()))
                        .unwrap();
                let mut battle = start.clone();
                choice.command.apply(&mut battle, heroes.each_ref(), &mut dice).unwrap();
                score(&battle, start.mover())
            };
            if dice <= 3 {
                let mean =
                    throws(dice).iter().map(after).sum::<f64>() / f64::from([1, 6, 36, 216][dice]);
                assert!((mean - choice.worth).abs() < 1e-10, "{choice:?} in {start:?}: {mean}");
            }
            assert!(choice.worth <= choices[0].worth + 1e-9);
        }
    }
    let new = battle(&heroes, [50, 50], 0, None);
    assert!((score(&new, Side::First) - SOLVED.chances().score(Side::First)).abs() < 1e-10);
}

#[test]
fn real_battles_agree_with_the_solution_and_perfect_play_beats_greedy_play() {
    let heroes = pair();
    let chances = SOLVED.chances();
    let tally = simulate(&heroes, [&*SOLVED; 2], 20_000);
    for outcome in OUTCOMES {
        let share = tally.share(outcome);
        assert!(
            (share.low()..=share.high()).contains(&chances.of(outcome)),
            "{share:?} {chances:?}"
        );
    }
    let greedy = Greedy::new(heroes.each_ref());
    let first = |strategies| simulate(&heroes, strategies, 10_000).score(Side::First);
    assert!(first([&*SOLVED, &greedy]).low() > first([&greedy, &*SOLVED]).high());
}

#[test]
fn a_race_that_the_turn_limit_decides_is_solved_exactly() {
    // Only the first can hurt: by 50, on five sixes. The second can only heal.
    let hero = |id, damage| {
        let mut setup = setup(id);
        let heal = Ability::new("mend", [Tier::new(Requirement::Alike(1), Effect::new(0, 9))]);
        setup.abilities = vec![heal, Ability::ultimate("finale", Effect::new(damage, 0))];
        Hero::new(setup).unwrap()
    };
    let chances = Solution::new([&hero("a", 50), &hero("b", 0)]).chances();
    let draw = (1.0 - (91.0_f64 / 216.0).powi(5)).powi(100);
    for (outcome, expected) in OUTCOMES.into_iter().zip([1.0 - draw, 0.0, draw]) {
        assert!((chances.of(outcome) - expected).abs() < 1e-10, "{chances:?}");
    }
}

#[test]
fn greedy_play_takes_the_most_damage() {
    let heroes = pair();
    let best = |dice: Hand, throws| {
        let battle = battle(&heroes, [1, 50], 2, Roll::new(dice, throws).ok());
        let choice = Greedy::new(heroes.each_ref()).choices(&battle).unwrap().remove(0);
        format!("{:?} {:.3}", choice.command, choice.worth)
    };
    assert_eq!(best(hand([1, 2, 3, 4, 4]), 3), "Use(\"run\") 9.000");
    assert_eq!(best(hand([6, 6, 1, 6, 6]), 2), "Reroll([2]) 6.000");
    assert_eq!(best(hand([6, 6, 1, 6, 6]), 3), "Pass 0.000");
}

#[test]
fn a_strategy_refuses_other_heroes_and_a_finished_battle() {
    let [a, b] = pair();
    assert_eq!(SOLVED.choices(&battle(&pair(), [9, 9], 200, None)), Err(Refusal::BattleOver));
    assert!(matches!(
        SOLVED.choices(&battle(&[b, a], [9, 9], 9, None)),
        Err(Refusal::WrongHero { .. })
    ));
}

#[test]
fn the_solver_and_the_player_break_a_tie_the_same_way() {
    // An attack kills, unless the one defence die prevents it and kills the attacker: an even chance.
    let mut setup = setup("coin");
    setup.symbols = ["heads", "tails"].repeat(3).into_iter().map(String::from).collect();
    let toss = Ability::new("toss", [Tier::new(Requirement::Alike(1), Effect::new(50, 0))]);
    setup.abilities = vec![toss, Ability::ultimate("finale", Effect::new(0, 0))];
    setup.defence = dice_duel::Defence::default();
    setup.defence.dice = 1;
    setup.defence.prevent = vec![("heads".into(), 50)];
    setup.defence.hit_back = vec![("heads".into(), 50)];
    let heroes = [(); 2].map(|()| Hero::new(setup.clone()).unwrap());
    let solution = Solution::new(heroes.each_ref());
    let played = simulate(&heroes, [&solution; 2], 50).share(Outcome::Draw).value();
    assert!(solution.chances().of(Outcome::Draw) < 1e-9 && played < 1e-9);
}

#[test]
fn a_battle_is_played_out_to_its_end() {
    let heroes = pair();
    assert_eq!(simulate(&heroes, [&Greedy::new(heroes.each_ref()); 2], 3).battles(), 3);
}
