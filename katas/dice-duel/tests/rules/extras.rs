//! What a hero can have beyond the kata: their own health, a full house and a poison.

use std::collections::HashMap;

use dice_duel::{
    Ability, Battle, Effect, Face, Health, Hero, Outcome, Poison, Refusal, Requirement, Side,
    Solution, Strategy, Tier,
};

use crate::{hand, setup, throws};

fn poison(damage: u8, turns: u8) -> Option<Poison> {
    Poison::new(damage, turns).ok()
}

/// Whatever the dice show, it can `sting`, `hit` and `mend`. Its one defence die may heal and hit back.
fn hero(id: &str, health: i32, poison: Option<Poison>) -> Hero {
    let mut setup = setup(id);
    setup.health = Health::full_at(health).unwrap();
    let mut sting = Effect::new(0, 0);
    sting.poison = poison;
    let always = |id, effect| Ability::new(id, [Tier::new(Requirement::Alike(1), effect)]);
    setup.abilities = vec![
        always("sting", sting),
        always("hit", Effect::new(2, 0)),
        always("mend", Effect::new(0, 1)),
        Ability::ultimate("finale", Effect::new(0, 0)),
    ];
    setup.defence.dice = 1;
    Hero::new(setup).unwrap()
}

/// Plays a turn for each ability. An empty name is a pass.
fn play(battle: &mut Battle, heroes: &[Hero; 2], abilities: &[&str]) {
    for &ability in abilities {
        battle.roll(hand([1, 2, 3, 4, 6])).unwrap();
        if ability.is_empty() {
            battle.pass().unwrap();
        } else {
            let dice = battle.defence_dice(heroes.each_ref(), ability).unwrap();
            battle.activate(heroes.each_ref(), ability, &vec![Face::One; dice]).unwrap();
        }
    }
}

fn health_after(heroes: &[Hero; 2], abilities: &[&str]) -> [u8; 2] {
    let mut battle = Battle::between(heroes.each_ref());
    play(&mut battle, heroes, abilities);
    battle.health().map(Health::points)
}

#[test]
fn a_hero_starts_with_their_own_health_and_heals_no_higher() {
    let heroes = [hero("a", 255, None), hero("b", 7, None)];
    assert_eq!(health_after(&heroes, &["mend", "mend"]), [255, 7]);
    assert_eq!(health_after(&heroes, &["hit", "mend", "", "hit"]), [253, 6]);
    assert_eq!(Health::full_at(0).unwrap_err().to_string(), "health is from 1 to 255, not 0");
    assert!(Health::full_at(256).is_err() && heroes[1].health().with_points(8).is_err());
}

#[test]
fn a_full_house_is_three_of_one_number_and_two_of_another() {
    let hero = hero("a", 50, None);
    let meets = |faces: &Vec<Face>| {
        hero.meets(&Requirement::FullHouse, dice_duel::Hand::new(faces[..].try_into().unwrap()))
    };
    // Six numbers for the three, five for the two, and ten ways to place them.
    assert_eq!(throws(5).iter().filter(|faces| meets(faces)).count(), 6 * 5 * 10);
}

#[test]
fn poison_hurts_at_the_end_of_each_of_the_victims_next_turns_and_does_not_add_up() {
    let heroes = [hero("a", 20, poison(3, 2)), hero("b", 20, None)];
    let turns = ["sting", "", "", "hit", "", ""];
    let health = [1, 2, 3, 4, 6].map(|count| health_after(&heroes, &turns[..count])[1]);
    assert_eq!(health, [20, 17, 17, 14, 14]);
    assert_eq!(health_after(&heroes, &["sting", "", "sting", "", "", "", "", ""]), [20, 11]);
    assert_eq!([poison(0, 1), poison(1, 0), poison(1, 101)], [None; 3]);
    assert_eq!(poison(1, 100).map(|poison| (poison.damage(), poison.turns())), Some((1, 100)));
}

#[test]
fn poison_comes_at_the_same_time_as_the_rest_of_the_turn() {
    let heroes = [hero("a", 2, poison(3, 1)), hero("b", 3, None)];
    assert_eq!(health_after(&heroes, &["sting", "mend"]), [2, 1]);
    assert_eq!(health_after(&heroes, &["sting", "hit"]), [0, 0]);
}

#[test]
fn a_battle_refuses_changed_heroes_until_it_is_rebalanced() {
    let heroes = [hero("a", 20, poison(3, 2)), hero("b", 20, None)];
    let mut battle = Battle::between(heroes.each_ref());
    assert!(battle.clone().with_poison([None, poison(3, 2)]).is_err());
    play(&mut battle, &heroes, &["sting"]);
    battle.roll(hand([1; 5])).unwrap();
    for (changed, health, left) in [
        (hero("a", 30, poison(3, 5)), 20, poison(3, 2)),
        (hero("a", 9, poison(3, 2)), 9, poison(3, 2)),
        (hero("a", 20, poison(3, 1)), 20, None),
    ] {
        let heroes = [&changed, &heroes[1]];
        let mut battle = battle.clone();
        assert!(matches!(battle.defence_dice(heroes, "hit"), Err(Refusal::Rebalanced { .. })));
        battle.rebalance(heroes).unwrap();
        assert_eq!((battle.health()[0].points(), battle.poison()[1]), (health, left));
        assert_eq!(battle.defence_dice(heroes, "hit"), Ok(1));
    }

    let mut new = Battle::new(battle.heroes().clone());
    let large = [hero("a", 80, None), hero("b", 10, None)];
    assert!(new.rebalance([&large[1], &large[0]]).is_err());
    new.rebalance(large.each_ref()).unwrap();
    assert_eq!(new, Battle::between(large.each_ref()));
}

/// The first side's score, by trying each ability and defence throw on the real battle.
fn plain_score(battle: &Battle, heroes: [&Hero; 2], known: &mut HashMap<Battle, f64>) -> f64 {
    match (battle.outcome(), known.get(battle)) {
        (Some(Outcome::Won(side)), _) => return f64::from(side == Side::First),
        (Some(Outcome::Draw), _) => return 0.5,
        (None, Some(&score)) => return score,
        (None, None) => {}
    }
    let mut rolled = battle.clone();
    rolled.roll(hand([6; 5])).unwrap();
    // These heroes' ultimate does nothing, so it stands for a pass.
    let scores = ["sting", "hit", "mend", "finale"].map(|ability| {
        let throws = throws(rolled.defence_dice(heroes, ability).unwrap());
        let score = |faces: &Vec<Face>| {
            let mut next = rolled.clone();
            next.activate(heroes, ability, faces).unwrap();
            plain_score(&next, heroes, known)
        };
        throws.iter().map(score).sum::<f64>() / if throws.len() > 1 { 6.0 } else { 1.0 }
    });
    let better = if battle.mover() == Side::First { f64::max } else { f64::min };
    let score = scores.into_iter().reduce(better).unwrap();
    known.insert(battle.clone(), score);
    score
}

#[test]
fn the_solver_is_exact_in_every_position_with_unequal_health_and_two_poisons() {
    let heroes = [hero("a", 5, poison(2, 2)), hero("b", 7, poison(1, 3))];
    let heroes = heroes.each_ref();
    let solution = Solution::new(heroes);
    let mut known = HashMap::new();
    let score = plain_score(&Battle::between(heroes), heroes, &mut known);
    assert!((solution.chances().score(Side::First) - score).abs() < 1e-8);
    assert!(known.values().any(|score| (0.1..0.4).contains(score)), "chance plays a part");
    for (battle, score) in known.iter().filter(|(battle, _)| battle.turns_played() % 33 < 2) {
        let worth = solution.choices(battle).unwrap()[0].worth;
        let first = if battle.mover() == Side::First { worth } else { 1.0 - worth };
        assert!((first - score).abs() < 1e-8, "{battle:?}: {first} against {score}");
    }
}

#[test]
fn the_solver_names_the_heroes_that_it_cannot_solve() {
    let check = |turns| Solution::check([&hero("a", 99, poison(1, turns)), &hero("b", 99, None)]);
    assert_eq!(check(9), Ok(()));
    assert_eq!(
        check(10).unwrap_err().to_string(),
        "a against b cannot be solved: their healths and poisons make 110000 positions, and the most is 100000"
    );
}
