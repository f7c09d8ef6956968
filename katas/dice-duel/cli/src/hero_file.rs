//! A hero's file.

use anyhow::Result;
use dice_duel::{
    Ability, Defence, Effect, Face, Health, Hero, HeroFault, HeroSetup, Odds, Poison, Requirement,
    Tier,
};
use kata_console::document::{Document, Node, Table};
use kata_console::words::shortened;

use crate::play::VERBS;

const VERSION: i64 = 1;

const REQUIREMENTS: [&str; 4] = ["symbols", "straight", "alike", "full_house"];
const TIER: [&str; 8] =
    ["symbols", "straight", "alike", "full_house", "damage", "heal", "undefendable", "poison"];
const GUARDS: [&str; 3] = ["prevent", "heal", "hit_back"];

/// A hero, and a line about them.
#[derive(Clone, Debug)]
pub struct Entry {
    pub hero: Hero,
    pub about: String,
}

/// Where an ability stands, with its id and each tier's requirement if those are there.
struct Place<'d> {
    whole: Node<'d>,
    id: Option<Node<'d>>,
    requirements: Vec<Option<Node<'d>>>,
}

pub fn read(name: &str, text: &str) -> Result<Entry> {
    let document = Document::parse(name, text, VERSION)?;
    let root =
        document.root(&["id", "about", "health", "faces", "abilities", "ultimate", "defence"]);
    let about = root.get("about").and_then(Node::text).unwrap_or_default().to_owned();
    let id = root.need("id");
    let faces = root.need("faces");

    let mut setup = HeroSetup::default();
    setup.id = words(id);
    let health = root.get("health").and_then(|node| node.whole(1..=u8::MAX));
    setup.health =
        health.and_then(|points| Health::full_at(points.into()).ok()).unwrap_or_default();
    setup.symbols = root.each("faces").into_iter().map(|face| words(Some(face))).collect();
    let abilities = root.each("abilities").into_iter().filter_map(ability);
    let places: Vec<Place<'_>>;
    (setup.abilities, places) = abilities.chain(root.get("ultimate").and_then(ultimate)).unzip();
    let guards =
        root.get("defence").and_then(|node| node.table(&[&["dice"], &GUARDS[..]].concat()));
    setup.defence = guards.map(defence).unwrap_or_default();

    // A value that could not be read has been reported already, and replaced by a default.
    let has_symbols = !setup.symbols.is_empty();
    let place = |fault: &HeroFault| match fault {
        HeroFault::BadId { ability: None, .. } => id.filter(|node| !node.is_faulty()),
        &(HeroFault::BadId { ability: Some(ability), .. }
        | HeroFault::RepeatedId { ability, .. }) => {
            places[ability].id.filter(|node| !node.is_faulty())
        }
        HeroFault::FaceCount { .. } => faces.filter(|node| has_symbols || !node.is_faulty()),
        HeroFault::UnknownSymbol { .. } | HeroFault::UnknownDefenceSymbol { .. }
            if !has_symbols =>
        {
            None
        }
        &(HeroFault::UnknownSymbol { ability, tier, .. }
        | HeroFault::TooManyDice { ability, tier, .. }
        | HeroFault::ShortStraight { ability, tier, .. }) => places[ability].requirements[tier],
        &HeroFault::NoDice { ability, tier, .. } => {
            places[ability].requirements[tier].filter(|node| !node.is_faulty())
        }
        &HeroFault::TierCount { ability, .. } => Some(places[ability].whole),
        HeroFault::DefenceDice { .. } => guards?.get("dice"),
        HeroFault::UnknownDefenceSymbol { symbol, .. } => GUARDS
            .into_iter()
            .find_map(|key| guards?.get(key)?.get(symbol).filter(|node| !node.is_faulty())),
        HeroFault::NoUltimate => root.get("ultimate").is_none().then_some(root.node()),
        _ => Some(root.node()),
    };
    let hero = Hero::new(setup);
    for fault in hero.as_ref().err().map_or(&[][..], |error| error.faults()) {
        place(fault).inspect(|node| node.fault(fault));
    }
    if let Ok(hero) = &hero
        && document.faults() == 0
    {
        slips(hero, &places, faces);
    }
    document.finish(hero.ok().map(|hero| Entry { hero, about: shortened(&about) }))
}

/// Reports things that the rules allow, but that are surely mistakes.
fn slips(hero: &Hero, places: &[Place<'_>], faces: Option<Node<'_>>) {
    let symbols = Face::ALL.map(|face| hero.symbol(face));
    let is_misspelt = |one: &&str| {
        symbols
            .iter()
            .any(|other| other != one && other.trim().to_lowercase() == one.trim().to_lowercase())
    };
    if let Some((symbol, faces)) = symbols.into_iter().find(is_misspelt).zip(faces) {
        faces.fault(format!("the symbol {symbol:?} is spelt in two ways"));
    }
    for (ability, place) in hero.abilities().iter().zip(places) {
        if VERBS.contains(&ability.id.as_str()) {
            place
                .id
                .unwrap_or(place.whole)
                .fault(format!("{:?} is the name of a move", ability.id));
        }
        for (tier, node) in place.requirements.iter().enumerate() {
            let applies = |hand| {
                hero.offers(hand).any(|offer| (offer.ability(), offer.tier()) == (ability, tier))
            };
            if Odds::new(applies).within_throws(1).is_ok_and(|chance| chance.fraction().0 == 0) {
                node.unwrap_or(place.whole)
                    .fault("a later tier always applies instead; list the strongest last");
            }
        }
    }
}

fn words(node: Option<Node<'_>>) -> String {
    node.and_then(Node::text).unwrap_or_default().to_owned()
}

fn amount(node: Option<Node<'_>>) -> Option<u8> {
    node?.whole(0..=u8::MAX)
}

fn by_symbol(node: Node<'_>, least: u8) -> Vec<(String, u8)> {
    let entries = node.entries("symbols with numbers, as in { sword = 2 }").into_iter();
    entries
        .map(|(symbol, node)| (symbol.to_owned(), node.whole(least..=u8::MAX).unwrap_or(0)))
        .collect()
}

fn effect(table: Table<'_>) -> Effect {
    let mut effect = Effect::default();
    effect.damage = amount(table.get("damage")).unwrap_or(0);
    effect.heal = amount(table.get("heal")).unwrap_or(0);
    effect.undefendable = table.get("undefendable").and_then(Node::boolean).unwrap_or(false);
    effect.poison = table.get("poison").and_then(poison);
    effect
}

fn poison(node: Node<'_>) -> Option<Poison> {
    let table = node.table(&["damage", "turns"])?;
    let damage = table.need("damage").and_then(|node| node.whole(1..=u8::MAX));
    let turns = table.need("turns").and_then(|node| node.whole(1..=Poison::MAX_TURNS));
    Poison::new(damage?, turns?).ok()
}

fn tier(table: Table<'_>) -> (Tier, Option<Node<'_>>) {
    if table.get("damage").or(table.get("heal")).or(table.get("poison")).is_none() {
        table.node().fault("this needs damage, heal or poison");
    }
    let mut given: Vec<_> =
        REQUIREMENTS.into_iter().filter_map(|key| Some((key, table.get(key)?))).collect();
    given.retain(|&(key, node)| key != "full_house" || node.boolean() != Some(false));
    let requirement = match given[..] {
        [("symbols", node)] => Some(Requirement::Symbols(by_symbol(node, 1))),
        [("straight", node)] => amount(Some(node)).map(Requirement::Straight),
        [("full_house", _)] => Some(Requirement::FullHouse),
        [(_, node)] => node.whole(1..=u8::MAX).map(Requirement::Alike),
        _ => {
            table.node().fault(
                "this needs exactly one requirement: symbols, straight, alike or full_house",
            );
            None
        }
    };
    (
        Tier::new(requirement.unwrap_or(Requirement::Alike(1)), effect(table)),
        given.first().map(|found| found.1),
    )
}

/// An ability either has a list of tiers, or has the keys of a single tier.
fn ability(whole: Node<'_>) -> Option<(Ability, Place<'_>)> {
    let table = whole.table(&[&["id", "tiers"], &TIER[..]].concat())?;
    let (tiers, requirements): (Vec<_>, _) = if table.get("tiers").is_some() {
        for key in TIER {
            table
                .get(key)
                .inspect(|node| node.fault(format!("with tiers, {key} goes in each tier")));
        }
        table.each("tiers").into_iter().filter_map(|node| node.table(&TIER)).map(tier).unzip()
    } else {
        [tier(table)].into_iter().unzip()
    };
    let id = table.need("id");
    Some((Ability::new(words(id), tiers), Place { whole, id, requirements }))
}

fn ultimate(whole: Node<'_>) -> Option<(Ability, Place<'_>)> {
    let table = whole.table(&["id", "damage", "heal", "poison"])?;
    let id = table.need("id");
    let _ = table.need("damage");
    Some((
        Ability::ultimate(words(id), effect(table)),
        Place { whole, id, requirements: vec![None] },
    ))
}

fn defence(table: Table<'_>) -> Defence {
    let mut defence = Defence::default();
    defence.dice = amount(table.need("dice")).unwrap_or(0);
    [defence.prevent, defence.heal, defence.hit_back] =
        GUARDS.map(|key| table.get(key).map(|node| by_symbol(node, 0)).unwrap_or_default());
    defence
}
