//! What the scenario suite cannot see: properties, faults, odds and the solved game.

mod battle;
mod extras;
mod handler;
mod heroes;
mod odds;
mod strategy;
mod tally;
mod values;

use dice_duel::{
    Ability, Battle, Effect, Face, Hand, Health, Hero, HeroSetup, Requirement, Roll, Tier,
};

fn symbols(wanted: &[(&str, u8)]) -> Vec<(String, u8)> {
    wanted.iter().map(|&(symbol, count)| (symbol.to_owned(), count)).collect()
}

fn setup(id: &str) -> HeroSetup {
    let mut setup = HeroSetup::default();
    setup.id = id.into();
    setup.symbols = ["fist", "fist", "fist", "leaf", "leaf", "star"].map(String::from).into();
    let fists = |count, damage| {
        Tier::new(Requirement::Symbols(symbols(&[("fist", count)])), Effect::new(damage, 0))
    };
    setup.abilities = vec![
        Ability::new("jab", [fists(3, 6), fists(5, 11)]),
        Ability::new(
            "mend",
            [Tier::new(Requirement::Symbols(symbols(&[("leaf", 2)])), Effect::new(2, 3))],
        ),
        Ability::new("run", [Tier::new(Requirement::Straight(4), Effect::new(9, 0))]),
        Ability::ultimate("finale", Effect::new(36, 0)),
    ];
    setup.defence.dice = 2;
    setup.defence.prevent = symbols(&[("leaf", 1)]);
    setup.defence.heal = symbols(&[("star", 1)]);
    setup.defence.hit_back = symbols(&[("star", 2)]);
    setup
}

/// Two heroes who differ.
fn pair() -> [Hero; 2] {
    let mut other = setup("b");
    other.defence.dice = 1;
    other.abilities[2].tiers[0].effect.damage = 12;
    [setup("a"), other].map(|setup| Hero::new(setup).unwrap())
}

fn hand(numbers: [i32; 5]) -> Hand {
    Hand::new(numbers.map(|number| Face::new(number).unwrap()))
}

fn battle(heroes: &[Hero; 2], health: [i32; 2], turns: u8, roll: Option<Roll>) -> Battle {
    let ids = heroes.each_ref().map(|hero| hero.id().clone());
    Battle::resume(ids, health.map(|points| Health::new(points).unwrap()), turns, roll).unwrap()
}

/// Every way for so many dice to fall.
fn throws(dice: usize) -> Vec<Vec<Face>> {
    (0..dice).fold(vec![vec![]], |all, _| {
        all.iter().flat_map(|some| Face::ALL.map(|face| [&some[..], &[face]].concat())).collect()
    })
}
