use dice_duel::{
    Battle, Command, Dice, Face, Health, ImpossibleBattleError, Refusal, RngDice, Roll,
    ScriptedDice,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{battle, hand, pair};

fn command() -> impl Strategy<Value = Command> {
    prop_oneof![
        3 => Just(Command::Roll),
        3 => vec(0..6_usize, 0..4).prop_map(Command::Reroll),
        5 => prop::sample::select(vec!["jab", "mend", "run", "finale", "none"]).prop_map(|id| Command::Use(id.into())),
        1 => Just(Command::Pass),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_commands_break_a_battle(
        commands in vec((command(), prop::bool::weighted(0.05)), 0..300),
        faces in vec(1..=6, 1500),
        health in [1..=50, 1..=50],
        turns in prop_oneof![Just(1), 185..200_u8],
    ) {
        let heroes = pair();
        let mut battle = battle(&heroes, health, turns, None);
        let mut dice = ScriptedDice::new(faces).unwrap();
        let mut throws = 0;
        for (command, is_swapped) in commands {
            let before = (battle.clone(), dice.clone());
            let handed = if is_swapped { [&heroes[1], &heroes[0]] } else { heroes.each_ref() };
            let result = command.apply(&mut battle, handed, &mut dice);
            match (&result, &command) {
                (Err(_), _) => prop_assert_eq!((&battle, &dice), (&before.0, &before.1)),
                (Ok(_), Command::Roll | Command::Reroll(_)) => throws += 1,
                (Ok(_), _) => {
                    prop_assert!(throws > 0 && !(is_swapped && command != Command::Pass));
                    prop_assert_eq!(battle.mover(), before.0.mover().other());
                    throws = 0;
                }
            }
            prop_assert!(throws <= 3 && battle.dice().map_or(0, Roll::throws) == throws);
            prop_assert!(battle.health().iter().all(|health| health.points() <= 50));
            prop_assert_eq!(before.0.outcome().is_some(), result == Err(Refusal::BattleOver));
            let saved = Battle::resume(battle.heroes().clone(), battle.health(), battle.turns_played(), battle.dice());
            prop_assert_eq!(saved.as_ref(), Ok(&battle));
        }
    }
}

#[test]
fn health_stays_within_its_bounds_whatever_the_amounts() {
    let amounts = (0..60).chain([255, 256, 300, u16::MAX]);
    for (points, damage) in
        (0..=50).flat_map(|points| amounts.clone().map(move |damage| (points, damage)))
    {
        for healing in amounts.clone() {
            let expected = (points - i32::from(damage) + i32::from(healing)).clamp(0, 50);
            assert_eq!(
                Ok(Health::new(points).unwrap().after(damage, healing)),
                Health::new(expected)
            );
        }
    }
    assert_eq!(Health::new(51).unwrap_err().to_string(), "health is from 0 to 50, not 51");
    assert!(Health::new(-1).is_err() && Face::new(0).is_err() && Face::new(7).is_err());
}

#[test]
fn an_impossible_battle_cannot_be_resumed() {
    let dice = hand([1, 2, 3, 4, 5]);
    let resume = |health: [i32; 2], turns, roll| {
        let ids = pair().map(|hero| hero.id().clone());
        Battle::resume(ids, health.map(|points| Health::new(points).unwrap()), turns, roll)
            .unwrap_err()
    };
    assert!(matches!(
        resume([9, 9], 201, None),
        ImpossibleBattleError::TooManyTurns { turns: 201, .. }
    ));
    assert_eq!(resume([50, 49], 0, None), ImpossibleBattleError::HurtAtTheStart);
    assert_eq!(
        resume([0, 9], 9, Roll::new(dice, 1).ok()),
        ImpossibleBattleError::RolledAfterTheEnd
    );
    assert_eq!([0, 4].map(|throws| Roll::new(dice, throws).unwrap_err().throws()), [0, 4]);
}

#[test]
fn real_dice_are_fair() {
    let mut dice = RngDice::new(ChaCha8Rng::seed_from_u64(1));
    let mut counts = [0_u32; 6];
    (0..600_000).for_each(|_| counts[usize::from(dice.throw().number()) - 1] += 1);
    // Five standard deviations.
    assert!(counts.iter().all(|count| count.abs_diff(100_000) < 1450), "{counts:?}");
}

#[test]
fn what_is_healed_is_what_health_gains_beside_the_damage() {
    for points in 0..=50 {
        let health = Health::new(points).unwrap();
        for (damage, healing) in
            (0..=60).flat_map(|damage| (0..=60).map(move |heal| (damage, heal)))
        {
            let healed = health.healed(damage, healing);
            let left = (points + i32::from(healed) - i32::from(damage)).max(0);
            assert_eq!(Health::new(left), Ok(health.after(damage, healing)));
            assert!(healed == healing || left == 50);
        }
    }
}
