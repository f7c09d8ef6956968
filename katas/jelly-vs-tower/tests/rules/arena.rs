use jelly_vs_tower::{Arena, Color, Damage, Outcome};

use crate::{highest, jelly, tower};

#[test]
fn a_repeated_id_is_named() {
    let error = Arena::new(
        [tower("a", Color::Red, 1)],
        [jelly("b", Color::Red, 1), jelly("a", Color::Red, 1)],
    )
    .unwrap_err();
    assert_eq!(error.id().as_str(), "a");
    assert_eq!(error.to_string(), r#"the id "a" is used twice"#);
}

#[test]
fn a_fight_goes_on_until_the_jellies_are_dead() {
    let mut arena = Arena::new(
        [tower("t", Color::Blue, 1)],
        [jelly("a", Color::Blue, 6), jelly("b", Color::Blue, 1)],
    )
    .unwrap();
    let fight = arena.fight(&mut highest());
    let log: Vec<String> = fight.log.iter().map(ToString::to_string).collect();
    assert_eq!(
        log,
        ["round 1: t hits a for 5", "round 2: t hits a for 5", "round 3: t hits b for 5"]
    );
    assert_eq!((fight.outcome, arena.jellies().count()), (Outcome::Cleared, 0));
}

#[test]
fn a_jelly_that_no_tower_can_hurt_is_a_stalemate() {
    let jellies =
        [jelly("a", Color::Blue, 5), jelly("b", Color::Red, 5), jelly("c", Color::Blue, 5)];
    let mut arena = Arena::new([tower("t", Color::Blue, 1)], jellies).unwrap();
    assert_eq!(arena.outcome(), None);
    let fight = arena.fight(&mut highest());
    assert_eq!(
        (fight.outcome, fight.log.len(), arena.jellies().count()),
        (Outcome::Stalemate, 1, 2)
    );
}

#[test]
fn only_a_level_one_tower_of_the_other_colour_is_harmless() {
    for tower_color in Color::ALL {
        for level in 1..=4 {
            for jelly_color in Color::ALL {
                let arena =
                    Arena::new([tower("t", tower_color, level)], [jelly("j", jelly_color, 9)])
                        .unwrap();
                let harmless = matches!(
                    (tower_color, level, jelly_color),
                    (Color::Blue, 1, Color::Red) | (Color::Red, 1, Color::Blue)
                );
                assert_eq!(arena.outcome(), harmless.then_some(Outcome::Stalemate));
            }
        }
    }
}

#[test]
fn jellies_without_towers_are_a_stalemate_and_an_empty_arena_is_cleared() {
    assert_eq!(
        Arena::new([], [jelly("j", Color::Red, 1)]).unwrap().outcome(),
        Some(Outcome::Stalemate)
    );
    assert_eq!(Arena::new([], []).unwrap().outcome(), Some(Outcome::Cleared));
}

#[test]
fn losing_the_only_tower_that_can_hurt_is_a_stalemate() {
    let towers = [tower("blue", Color::Blue, 1), tower("red", Color::Red, 1)];
    let mut arena = Arena::new(towers, [jelly("j", Color::Red, 50)]).unwrap();
    arena.damage_tower("red", Damage::new(9)).unwrap();
    assert_eq!((arena.outcome(), arena.round(&mut highest()).len()), (None, 2));

    arena.damage_tower("red", Damage::new(1)).unwrap();
    assert_eq!(arena.towers().map(|tower| tower.id().as_str()).collect::<Vec<_>>(), ["blue"]);
    assert_eq!((arena.outcome(), arena.round(&mut highest()).len()), (Some(Outcome::Stalemate), 1));
}

#[test]
fn damaging_an_unknown_tower_is_an_error() {
    let mut arena = Arena::new([tower("t", Color::Blue, 1)], [jelly("j", Color::Red, 5)]).unwrap();
    let before = arena.clone();
    let error = arena.damage_tower("j", Damage::new(1)).unwrap_err();
    assert_eq!(error.id().as_str(), "j");
    assert_eq!(error.to_string(), r#"no living tower has the id "j""#);
    assert_eq!(arena, before);
}

#[test]
fn the_dead_do_not_enter_an_arena() {
    let mut dead_tower = tower("dead tower", Color::Blue, 1);
    let mut dead_jelly = jelly("dead jelly", Color::Blue, 1);
    dead_tower.take_damage(Damage::new(10));
    dead_jelly.take_damage(Damage::new(1));
    let mut arena = Arena::new(
        [dead_tower, tower("t", Color::Blue, 1)],
        [dead_jelly, jelly("j", Color::Blue, 9)],
    )
    .unwrap();
    let log: Vec<String> = arena.round(&mut highest()).iter().map(ToString::to_string).collect();
    assert_eq!(log, ["round 1: t hits j for 5"]);
}

#[test]
fn only_the_hit_that_kills_says_so() {
    let mut arena = Arena::new([tower("t", Color::Blue, 1)], [jelly("j", Color::Blue, 6)]).unwrap();
    let kills: Vec<bool> = arena.fight(&mut highest()).log.iter().map(|hit| hit.killed).collect();
    assert_eq!(kills, [false, true]);
}

#[test]
fn a_tower_picks_by_its_priority_and_a_tie_goes_to_the_earliest() {
    let picked = |&priority: &jelly_vs_tower::Priority| {
        let mut tower = tower("t", Color::Blue, 1);
        tower.aim(priority);
        let healths = [("a", 20), ("b", 9), ("c", 30), ("d", 9), ("e", 30)];
        let jellies = healths.map(|(id, health)| jelly(id, Color::Blue, health));
        Arena::new([tower], jellies).unwrap().round(&mut highest())[0].jelly.to_string()
    };
    let picks: Vec<String> = jelly_vs_tower::Priority::ALL.iter().map(picked).collect();
    assert_eq!(picks, ["a", "a", "b", "c"]);
}

#[test]
fn a_stalemate_depends_on_the_jelly_that_a_tower_picks() {
    let mut tower = tower("t", Color::Blue, 1);
    tower.aim(jelly_vs_tower::Priority::Weakest);
    let jellies = [jelly("red", Color::Red, 9), jelly("blue", Color::Blue, 8)];
    let fight = Arena::new([tower], jellies).unwrap().fight(&mut highest());
    assert_eq!((fight.outcome, fight.log.len()), (Outcome::Stalemate, 2));
}
