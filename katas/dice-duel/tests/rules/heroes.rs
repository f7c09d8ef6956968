use dice_duel::{Ability, Effect, Hero, Requirement, Tier};

use crate::{setup, symbols};

#[test]
fn every_fault_is_listed_at_once() {
    let mut setup = setup("No Good");
    setup.symbols.pop();
    setup.abilities.pop();
    let tiers = [
        Requirement::Symbols(symbols(&[("fist", 4), ("moon", 2)])),
        Requirement::Straight(3),
        Requirement::Alike(6),
    ];
    setup.abilities.push(Ability::new(
        "jab",
        tiers.map(|requirement| Tier::new(requirement, Effect::new(1, 0))),
    ));
    setup.abilities.push(Ability::new("", []));
    setup.defence.dice = 6;
    setup.defence.heal = Vec::new();
    let faults: Vec<String> =
        Hero::new(setup).unwrap_err().faults().iter().map(ToString::to_string).collect();
    let expected = [
        "an id is 1 to 32 small letters, digits and dashes, not \"No Good\"",
        "a die has six faces, not 5",
        "the id \"jab\" is used twice",
        "no face has the symbol \"moon\"",
        "five dice cannot meet this requirement, which takes 6",
        "a straight is of 4 or 5, not 3",
        "five dice cannot meet this requirement, which takes 6",
        "an id is 1 to 32 small letters, digits and dashes, not \"\"",
        "an ability has 1 to 10 tiers, not 0",
        "there is no ultimate: undefendable damage on five sixes",
        "a defence has at most five dice, not 6",
        "no face has the symbol \"star\"",
    ];
    assert_eq!(faults, expected);
}

#[test]
fn the_limits_hold_from_both_sides() {
    let is_legal = |id: usize, abilities: usize, tiers: usize| {
        let mut setup = setup(&"a".repeat(id));
        let tier = Tier::new(Requirement::Alike(5), Effect::new(1, 0));
        setup.abilities.extend(
            (4..abilities).map(|id| Ability::new(id.to_string(), vec![tier.clone(); tiers])),
        );
        Hero::new(setup).is_ok()
    };
    assert!(is_legal(32, 20, 10));
    assert!(!is_legal(33, 20, 10) && !is_legal(32, 21, 10) && !is_legal(32, 20, 11));
}

#[test]
fn a_requirement_that_would_not_mean_what_it_says_is_refused() {
    let none = "takes no dice";
    let twice = "the symbol \"fist\" is listed twice";
    for (requirement, words) in [
        (Requirement::Alike(0), none),
        (Requirement::Symbols(Vec::new()), none),
        (Requirement::Symbols(symbols(&[("fist", 2), ("leaf", 0)])), none),
        (Requirement::Symbols(symbols(&[("fist", 2), ("leaf", 1), ("fist", 2)])), twice),
    ] {
        let mut setup = setup("a");
        setup.abilities[0].tiers[0].requirement = requirement;
        assert!(Hero::new(setup).unwrap_err().to_string().ends_with(words));
    }
    let mut setup = setup("a");
    setup.defence.heal = symbols(&[("fist", 1), ("fist", 2)]);
    assert_eq!(Hero::new(setup).unwrap_err().to_string(), twice);
}

#[test]
fn an_ultimate_is_both_undefendable_and_on_five_sixes() {
    let mut defendable = setup("a");
    let mut easy = setup("a");
    defendable.abilities[3].tiers[0].effect.undefendable = false;
    easy.abilities[3].tiers[0].requirement = Requirement::Alike(5);
    for setup in [defendable, easy] {
        assert!(Hero::new(setup).unwrap_err().to_string().contains("no ultimate"));
    }
}

#[test]
fn a_defence_may_throw_all_five_dice() {
    let mut setup = setup("a");
    setup.defence.dice = 5;
    assert!(Hero::new(setup).is_ok());
}
