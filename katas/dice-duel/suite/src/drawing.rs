//! Duels, as a person would write them down.

use std::fmt::Debug;

use crate::contract::{BySymbol, Command, DuelRequest, HeroSpec, Message, StoredRequest, TierSpec};

/// The most commands or turns that are worth reading.
const MOST: usize = 14;

/// A field of an answer, with names as they are on the wire: `not-rolled` for `NotRolled`.
pub(crate) fn field(name: &str, value: &impl Debug) -> String {
    let mut text = String::new();
    for letter in format!("{value:?}").chars().take(200) {
        if letter.is_ascii_uppercase() && text.ends_with(|last: char| last.is_ascii_lowercase()) {
            text.push('-');
        }
        text.push(letter.to_ascii_lowercase());
    }
    format!("{name}: {text}")
}

/// The lines, without the middle ones if they are many.
pub(crate) fn abridged(mut lines: Vec<String>) -> String {
    if lines.len() > MOST {
        let count = lines.len();
        lines.splice(MOST / 2..count - MOST / 2, [format!("… {count} in all")]);
    }
    lines.join("\n")
}

pub(crate) fn duel(duel: &DuelRequest) -> String {
    format!("{}\n{}", heroes(&duel.heroes), abridged(duel.commands.iter().map(command).collect()))
}

pub(crate) fn stored(request: &StoredRequest) -> String {
    let message = |message: &Message| {
        let note = if message.save_fails { " (a save would fail)" } else { "" };
        format!("{}: {}{note}", message.battle, command(&message.command))
    };
    let messages = abridged(request.messages.iter().map(message).collect());
    let ids = request.battles.join(", ");
    format!("{}\nstored: {ids}\n{messages}\nshow {}", heroes(&request.heroes), request.show)
}

fn command(command: &Command) -> String {
    match command {
        Command::Roll { faces } => format!("roll {faces:?}"),
        Command::Reroll { positions, faces } => {
            format!("reroll positions {positions:?} to {faces:?}")
        }
        Command::Use { hero, ability, faces } if faces.is_empty() => {
            format!("use {hero}'s {ability}")
        }
        Command::Use { hero, ability, faces } => {
            format!("use {hero}'s {ability}, against {faces:?}")
        }
        Command::Pass => "pass".to_owned(),
    }
}

fn heroes(heroes: &[HeroSpec; 2]) -> String {
    heroes.iter().flat_map(hero).collect::<Vec<_>>().join("\n")
}

fn hero(hero: &HeroSpec) -> Vec<String> {
    let ultimate = &hero.ultimate;
    let defence = &hero.defence;
    let mut lines = vec![format!(
        "{}: {}; ultimate {} for {}",
        hero.id,
        hero.faces.join(" "),
        ultimate.id,
        ultimate.damage
    )];
    for ability in &hero.abilities {
        lines.extend(ability.tiers.iter().map(|one| format!("  {}: {}", ability.id, tier(one))));
    }
    if defence.dice > 0 {
        let [prevent, heal, back] =
            [&defence.prevent, &defence.heal, &defence.hit_back].map(amounts);
        lines.push(format!(
            "  defence: {} dice; prevent {prevent}; heal {heal}; hit back {back}",
            defence.dice
        ));
    }
    lines
}

fn tier(tier: &TierSpec) -> String {
    let needs = match (tier.straight, tier.alike) {
        (0, 0) => amounts(&tier.symbols),
        (0, count) => format!("{count} alike"),
        (length, _) => format!("straight of {length}"),
    };
    let kind = if tier.undefendable { " undefendable" } else { "" };
    format!("{needs} -> {}{kind} damage, {} healing", tier.damage, tier.heal)
}

fn amounts(amounts: &BySymbol) -> String {
    let parts: Vec<String> =
        amounts.iter().map(|(symbol, amount)| format!("{symbol} {amount}")).collect();
    if parts.is_empty() { "none".to_owned() } else { parts.join(", ") }
}
