//! The tests, in the order in which they were written.

use dice_duel::*;

// Step 1: take turns, and keep health in bounds.

#[test]
fn health_stops_at_0_and_that_side_loses() {
    let mut battle = Battle::default();
    battle.play_turn(53, 0).unwrap();
    assert_eq!(battle.health(), [50, 0]);
    assert_eq!(battle.outcome(), Outcome::FirstWins);
}

#[test]
fn the_sides_take_turns_and_heal_no_higher_than_50() {
    let mut battle = Battle::default();
    battle.play_turn(3, 0).unwrap();
    assert_eq!(battle.mover(), 1);
    battle.play_turn(5, 10).unwrap();
    assert_eq!(battle.mover(), 0);
    assert_eq!(battle.health(), [45, 50]);
}

#[test]
fn a_battle_ends_in_a_draw_after_200_turns() {
    let mut battle = Battle::default();
    for _ in 0..200 {
        battle.play_turn(0, 0).unwrap();
    }
    assert_eq!(battle.outcome(), Outcome::Draw);
    assert_eq!(battle.play_turn(0, 0), Err(Refused::BattleOver));
}

// Step 2: roll, and reroll twice.

fn rolled(dice: Dice) -> Duel {
    let mut duel = Duel::new("knight", "troll");
    duel.roll(dice).unwrap();
    duel
}

#[test]
fn there_is_no_fourth_throw() {
    let mut duel = rolled([1; 5]);
    duel.reroll(&[0], &[2]).unwrap();
    duel.reroll(&[4, 1], &[3, 5]).unwrap();
    assert_eq!(duel.reroll(&[2], &[4]), Err(Refused::NoThrowsLeft));
    assert_eq!(duel.dice(), Some([2, 5, 1, 1, 3]));
}

#[test]
fn each_turn_starts_with_one_roll() {
    let mut duel = rolled([1; 5]);
    assert_eq!(duel.roll([2; 5]), Err(Refused::AlreadyRolled));
    duel.pass().unwrap();
    assert_eq!(duel.pass(), Err(Refused::NotRolled));
    assert_eq!(duel.reroll(&[0], &[2]), Err(Refused::NotRolled));
}

#[test]
fn a_bad_reroll_changes_nothing() {
    let mut duel = rolled([1; 5]);
    assert_eq!(duel.reroll(&[], &[]), Err(Refused::BadPositions));
    assert_eq!(duel.reroll(&[0, 0], &[2, 2]), Err(Refused::BadPositions));
    assert_eq!(duel.reroll(&[0, 5], &[2, 2]), Err(Refused::BadPositions));
    assert_eq!(duel.reroll(&[0, 1], &[2]), Err(Refused::WrongFaceCount));
    assert_eq!(duel.dice(), Some([1; 5]));
}

// Step 3: meet an ability.

fn tier(requirement: Requirement, damage: i32) -> Tier {
    Tier { requirement, damage, heal: 0, undefendable: false }
}

fn hero(id: &str, jab: Vec<Tier>) -> Hero {
    let symbols = ["fist", "fist", "leaf", "wall", "wall", "star"];
    let mut hero = Hero::new(id, symbols.map(String::from));
    hero.abilities.insert("jab".into(), jab);
    hero
}

#[test]
fn the_last_tier_that_is_met_applies() {
    let two_fists = Requirement::Symbols([("fist".into(), 2)].into());
    let knight = hero("knight", vec![tier(two_fists, 5), tier(Requirement::Alike(4), 9)]);
    assert_eq!(knight.offers([1, 3, 4, 5, 6]).get("jab"), None);
    assert_eq!(knight.offers([1, 2, 4, 4, 4]).get("jab"), Some(&0));
    assert_eq!(knight.offers([1, 1, 1, 1, 4]).get("jab"), Some(&1));
}

#[test]
fn a_straight_may_be_in_any_order_but_has_no_gap() {
    let knight = hero("knight", vec![tier(Requirement::Straight(4), 5)]);
    assert!(knight.offers([5, 3, 3, 2, 4]).contains_key("jab"));
    assert!(knight.offers([1, 2, 3, 5, 6]).is_empty());
}

#[test]
fn only_the_movers_offered_abilities_can_be_used() {
    let knight = hero("knight", vec![tier(Requirement::Alike(5), 5)]);
    let troll = hero("troll", vec![tier(Requirement::Alike(2), 5)]);
    let mut duel = rolled([1, 1, 2, 3, 4]);
    assert_eq!(duel.use_ability(&troll, "jab", &knight, &[]), Err(Refused::WrongHero));
    assert_eq!(duel.use_ability(&knight, "jab", &troll, &[]), Err(Refused::NotOffered));
}

// Step 4: deal damage, and heal.

fn jab(damage: i32) -> Tier {
    tier(Requirement::Alike(2), damage)
}

#[test]
fn an_ability_damages_the_opponent_and_heals_its_user() {
    let knight = hero("knight", vec![jab(5)]);
    let troll = hero("troll", vec![Tier { heal: 3, ..jab(7) }]);
    let mut duel = rolled([1; 5]);
    duel.use_ability(&knight, "jab", &troll, &[]).unwrap();
    assert_eq!(duel.battle().health(), [50, 45]);
    duel.roll([1; 5]).unwrap();
    duel.use_ability(&troll, "jab", &knight, &[]).unwrap();
    assert_eq!(duel.battle().health(), [43, 48]);
}

// Step 5: defend.

const LEAF: Face = 3;
const WALL: Face = 4;
const STAR: Face = 6;

fn defender() -> Hero {
    let defence = Defence {
        dice: 2,
        prevent: [("wall".into(), 2)].into(),
        heal: [("leaf".into(), 3)].into(),
        hit_back: [("star".into(), 1)].into(),
    };
    Hero { defence, ..hero("troll", vec![]) }
}

fn health_after(attack: Tier, faces: &[Face]) -> Result<[i32; 2], Refused> {
    let mut duel = rolled([1; 5]);
    duel.use_ability(&hero("knight", vec![attack]), "jab", &defender(), faces)?;
    Ok(duel.battle().health())
}

#[test]
fn a_wall_prevents_and_a_star_hits_back() {
    assert_eq!(health_after(jab(5), &[WALL, STAR]), Ok([49, 47]));
}

#[test]
fn the_exchange_is_summed_before_health_is_kept_in_bounds() {
    assert_eq!(health_after(jab(52), &[LEAF, LEAF]), Ok([50, 4]));
}

#[test]
fn spare_prevention_does_not_heal() {
    let mut duel = rolled([1; 5]);
    duel.use_ability(&hero("knight", vec![jab(10)]), "jab", &defender(), &[1, 1]).unwrap();
    duel.roll([1; 5]).unwrap();
    duel.pass().unwrap();
    duel.roll([1; 5]).unwrap();
    duel.use_ability(&hero("knight", vec![jab(1)]), "jab", &defender(), &[WALL, WALL]).unwrap();
    assert_eq!(duel.battle().health(), [50, 40]);
}

#[test]
fn the_defence_dice_are_thrown_only_against_damage() {
    assert_eq!(health_after(jab(5), &[WALL]), Err(Refused::WrongFaceCount));
    assert_eq!(health_after(jab(0), &[]), Ok([50, 50]));
}

// Step 6: break through.

#[test]
fn five_sixes_allow_no_defence() {
    let mut knight = hero("knight", vec![]);
    knight.add_ultimate("nova", 20);
    assert!(knight.offers([6, 6, 6, 6, 5]).is_empty());
    let mut duel = rolled([6; 5]);
    duel.use_ability(&knight, "nova", &defender(), &[]).unwrap();
    assert_eq!(duel.battle().health(), [50, 30]);
}

#[test]
fn undefendable_damage_lands_in_full() {
    assert_eq!(health_after(Tier { undefendable: true, ..jab(9) }, &[]), Ok([50, 41]));
}

// Step 7: load, apply a command, and save.

#[test]
fn a_command_changes_the_stored_battle_only_if_it_is_saved() {
    let mut repository = MemoryRepository::default();
    repository.save("final", rolled([1; 5])).unwrap();
    repository.save_fails = true;
    assert_eq!(handle(&mut repository, "final", Duel::pass), Err(Failure::NotSaved));
    repository.save_fails = false;
    handle(&mut repository, "final", Duel::pass).unwrap();
    assert_eq!(repository.load("final").unwrap().battle().mover(), 1);
}

#[test]
fn an_unknown_battle_is_refused() {
    let mut repository = MemoryRepository::default();
    assert_eq!(handle(&mut repository, "final", Duel::pass), Err(Failure::NoBattle));
}
