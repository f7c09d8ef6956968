//! A hero in words.

use std::io::{self, Write};

use dice_duel::{Effect, Face, Health, Hero, Poison, Requirement};
use kata_console::terminal::{HEADING, one_line};
use kata_console::words::counted;

pub fn requirement(requirement: &Requirement) -> String {
    match requirement {
        Requirement::Symbols(wanted) if wanted.is_empty() => "any dice".to_owned(),
        Requirement::Symbols(wanted) => {
            let parts: Vec<String> = wanted
                .iter()
                .map(|(symbol, count)| format!("{count} {}", one_line(symbol)))
                .collect();
            parts.join(", ")
        }
        Requirement::Straight(length) => format!("a straight of {length}"),
        Requirement::Alike(count) => format!("{count} equal numbers"),
        Requirement::FullHouse => "a full house".to_owned(),
        Requirement::Sixes => "five sixes".to_owned(),
        other => format!("{other:?}"),
    }
}

pub fn effect(effect: Effect) -> String {
    let heals = (effect.heal > 0).then(|| format!("heals {}", effect.heal));
    let poisons = effect.poison.map(|given| format!("poisons {}", poison(given)));
    let is_only_damage = heals.is_none() && poisons.is_none();
    let hits = (effect.damage > 0 || is_only_damage).then(|| damage(effect));
    [hits, heals, poisons].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn poison(poison: Poison) -> String {
    format!("for {} a turn, for {}", poison.damage(), counted(poison.turns(), "turn"))
}

pub fn damage(effect: Effect) -> String {
    format!("{} {}damage", effect.damage, if effect.undefendable { "undefendable " } else { "" })
}

/// A face's number and symbol.
pub fn face(hero: &Hero, face: Face) -> String {
    format!("{face} {}", one_line(hero.symbol(face)))
}

pub fn faces(faces: &[Face]) -> String {
    let numbers: Vec<String> = faces.iter().map(Face::to_string).collect();
    if numbers.is_empty() { "none".to_owned() } else { numbers.join(" ") }
}

pub fn write(out: &mut dyn Write, hero: &Hero) -> io::Result<()> {
    writeln!(
        out,
        "{HEADING}{}{HEADING:#}: {}",
        hero.id(),
        Face::ALL.map(|shown| face(hero, shown)).join(", ")
    )?;
    if hero.health() != Health::FULL {
        writeln!(out, "  Health: {}", hero.health())?;
    }
    let tiers = || {
        hero.abilities()
            .iter()
            .flat_map(|ability| ability.tiers.iter().map(move |tier| (ability, tier)))
    };
    let ids = tiers().map(|(ability, _)| ability.id.len()).max().unwrap_or(0);
    let needs =
        tiers().map(|(_, tier)| requirement(&tier.requirement).chars().count()).max().unwrap_or(0);
    for (ability, tier) in tiers() {
        writeln!(
            out,
            "  {:ids$}  {:needs$}  {}",
            ability.id,
            requirement(&tier.requirement),
            effect(tier.effect)
        )?;
    }
    let defence = hero.defence();
    let kinds = [
        ("prevents", &defence.prevent),
        ("heals", &defence.heal),
        ("hits back for", &defence.hit_back),
    ];
    let guards = kinds.into_iter().flat_map(|(does, amounts)| {
        amounts
            .iter()
            .map(move |(symbol, amount)| format!("; {} {does} {amount}", one_line(symbol)))
    });
    let dice = if defence.dice == 1 { counted(1, "die") } else { format!("{} dice", defence.dice) };
    writeln!(out, "  Defence: {dice}{}", guards.collect::<String>())
}
