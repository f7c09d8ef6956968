//! A hero's file.

use anyhow::Result;
use dice_duel::{Ability, Defence, Effect, Hero, HeroFault, HeroSetup, Requirement, Tier};
use kata_console::document::{Document, Node, Table};
use kata_console::words::shortened;

const VERSION: i64 = 1;

const REQUIREMENTS: [&str; 3] = ["symbols", "straight", "alike"];
const TIER: [&str; 6] = ["symbols", "straight", "alike", "damage", "heal", "undefendable"];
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
    let root = document.root(&["id", "about", "faces", "abilities", "ultimate", "defence"]);
    let about = root.get("about").and_then(Node::text).unwrap_or_default().to_owned();
    let (id, faces) = (root.need("id"), root.need("faces"));

    let mut setup = HeroSetup::default();
    setup.id = words(id);
    setup.symbols = root.each("faces").into_iter().map(|face| words(Some(face))).collect();
    let abilities = root.each("abilities").into_iter().filter_map(ability);
    let places: Vec<Place<'_>>;
    (setup.abilities, places) = abilities.chain(root.get("ultimate").and_then(ultimate)).unzip();
    let guards =
        root.get("defence").and_then(|node| node.table(&[&["dice"], &GUARDS[..]].concat()));
    setup.defence = guards.map(defence).unwrap_or_default();

    // What could not be read has a fault already, and a stand-in.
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
    document.finish(hero.ok().map(|hero| Entry { hero, about: shortened(&about) }))
}

fn words(node: Option<Node<'_>>) -> String {
    node.and_then(Node::text).unwrap_or_default().to_owned()
}

fn amount(node: Option<Node<'_>>) -> Option<u8> {
    node?.whole(0..=u8::MAX)
}

fn by_symbol(node: Node<'_>) -> Vec<(String, u8)> {
    let entries = node.entries("symbols with numbers, as in { sword = 2 }").into_iter();
    entries.map(|(symbol, node)| (symbol.to_owned(), amount(Some(node)).unwrap_or(0))).collect()
}

fn effect(table: Table<'_>) -> Effect {
    let mut effect = Effect::default();
    effect.damage = amount(table.get("damage")).unwrap_or(0);
    effect.heal = amount(table.get("heal")).unwrap_or(0);
    effect.undefendable = table.get("undefendable").and_then(Node::boolean).unwrap_or(false);
    effect
}

fn tier(table: Table<'_>) -> (Tier, Option<Node<'_>>) {
    let given: Vec<_> =
        REQUIREMENTS.into_iter().filter_map(|key| Some((key, table.get(key)?))).collect();
    let requirement = match given[..] {
        [("symbols", node)] => Some(Requirement::Symbols(by_symbol(node))),
        [("straight", node)] => amount(Some(node)).map(Requirement::Straight),
        [(_, node)] => amount(Some(node)).map(Requirement::Alike),
        _ => {
            table.node().fault("this needs just one of symbols, straight and alike");
            None
        }
    };
    (
        Tier::new(requirement.unwrap_or(Requirement::Alike(1)), effect(table)),
        given.first().map(|found| found.1),
    )
}

/// An ability lists its tiers, or is its own one tier.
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
    let table = whole.table(&["id", "damage", "heal"])?;
    let (id, _) = (table.need("id"), table.need("damage"));
    Some((
        Ability::ultimate(words(id), effect(table)),
        Place { whole, id, requirements: vec![None] },
    ))
}

fn defence(table: Table<'_>) -> Defence {
    let mut defence = Defence::default();
    defence.dice = amount(table.need("dice")).unwrap_or(0);
    [defence.prevent, defence.heal, defence.hit_back] =
        GUARDS.map(|key| table.get(key).map(by_symbol).unwrap_or_default());
    defence
}
