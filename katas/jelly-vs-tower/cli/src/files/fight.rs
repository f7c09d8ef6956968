//! The towers and jellies of a fight, from a file or from arguments.

use std::collections::HashSet;

use anyhow::Result;
use jelly_vs_tower::{Color, Damage, Health, Jelly, Level, Priority, StageSetup, Tower};
use kata_console::document::{Document, Table};
use kata_console::suggest;

use super::{Source, VERSION, color, health, strike};

/// A tower that may have no id yet.
#[derive(Clone, Debug)]
struct TowerEntry {
    id: Option<String>,
    color: Color,
    level: Level,
    priority: Priority,
    health: Option<Health>,
}

/// A jelly that may have no id yet.
#[derive(Clone, Debug)]
struct JellyEntry {
    id: Option<String>,
    color: Color,
    health: Health,
    strike: Damage,
}

#[derive(Debug, Default, clap::Args)]
pub struct Fighters {
    /// A tower, such as blue, red:3 or north=blue-red:2:weakest; give it once for each
    #[arg(long = "tower", value_name = "[ID=]COLOR[:LEVEL[:PRIORITY]]", value_parser = typed_tower)]
    towers: Vec<TowerEntry>,
    /// A jelly, such as blue:20, or wobble=red:7:2 to strike back for 2; give it once for each
    #[arg(long = "jelly", value_name = "[ID=]COLOR:HEALTH[:STRIKE]", value_parser = typed_jelly)]
    jellies: Vec<JellyEntry>,
}

impl Fighters {
    pub fn read(source: &Source) -> Result<Self> {
        let document = Document::parse(&source.name, &source.text, VERSION)?;
        let root = document.root(&["towers", "jellies"]);
        let mut ids = HashSet::new();
        let mut id = |table: Table<'_>| {
            let node = table.get("id")?;
            let id = node.text()?.to_owned();
            if !ids.insert(id.clone()) {
                node.fault(format!("the id {id:?} is used twice"));
            }
            Some(id)
        };
        let towers = root.each("towers").into_iter().filter_map(|node| {
            let table = node.table(&["color", "level", "health", "priority", "id"])?;
            let level = table.get("level").and_then(|node| Level::new(node.whole(1..=4)?).ok());
            let priority =
                table.get("priority").and_then(|node| node.choice("priority", Priority::ALL));
            Some(TowerEntry {
                id: id(table),
                level: level.unwrap_or(Level::One),
                priority: priority.unwrap_or_default(),
                health: health(table.get("health")),
                color: color(table)?,
            })
        });
        let towers = towers.collect();
        let jellies = root.each("jellies").into_iter().filter_map(|node| {
            let table = node.table(&["color", "health", "strike", "id"])?;
            let id = id(table);
            let strike = strike(table);
            let (color, health) = color(table).zip(health(table.need("health")))?;
            Some(JellyEntry { id, color, health, strike })
        });
        document.finish(Some(Self { towers, jellies: jellies.collect() }))
    }

    /// These and then `more`. Those with no id are called `t1`, `j1` and so on, by their places.
    pub fn join(self, more: Self) -> (Vec<Tower>, Vec<Jelly>) {
        let usual_health = StageSetup::default().tower_health;
        let towers = (1..).zip(self.towers.into_iter().chain(more.towers)).map(|(place, one)| {
            let id = one.id.unwrap_or(format!("t{place}"));
            let mut tower =
                Tower::new(id, one.color, one.level, one.health.unwrap_or(usual_health));
            tower.aim(one.priority);
            tower
        });
        let jellies =
            (1..).zip(self.jellies.into_iter().chain(more.jellies)).map(|(place, one)| {
                let id = one.id.unwrap_or(format!("j{place}"));
                Jelly::new(id, one.color, one.health).with_strike(one.strike)
            });
        (towers.collect(), jellies.collect())
    }
}

/// The parts of an argument.
struct Typed<'a> {
    id: Option<String>,
    color: Color,
    /// What follows each of up to two colons.
    details: [Option<&'a str>; 2],
}

fn split(text: &str) -> Result<Typed<'_>, String> {
    let (id, rest) =
        text.rsplit_once('=').map_or((None, text), |(id, rest)| (Some(id.to_owned()), rest));
    let mut parts = rest.splitn(3, ':');
    let color = suggest::choice("colour", parts.next().unwrap_or_default(), &Color::ALL)?;
    Ok(Typed { id, color, details: [parts.next(), parts.next()] })
}

fn number(text: &str) -> Result<i32, String> {
    text.trim().parse().map_err(|_| format!("{text:?} is not a whole number up to {}", i32::MAX))
}

fn typed_tower(text: &str) -> Result<TowerEntry, String> {
    let Typed { id, color, details: [level, priority] } = split(text)?;
    let level = level.map_or(Ok(1), number).map_err(|_| {
        format!("a level from 1 to 4 follows the colour, as in {color}:2 or {color}:2:weakest")
    })?;
    let level = Level::new(level).map_err(|error| error.to_string())?;
    let priority = suggest::choice("priority", priority.unwrap_or("first"), Priority::ALL)?;
    Ok(TowerEntry { id, color, level, priority, health: None })
}

fn typed_jelly(text: &str) -> Result<JellyEntry, String> {
    let Typed { id, color, details: [health, strike] } = split(text)?;
    let health = health.ok_or(format!("a jelly needs its health, as in {color}:20"))?;
    let health = Health::new(number(health)?).map_err(|error| error.to_string())?;
    let strike = strike.map_or(Ok(0), number)?;
    let strike = strike.try_into().map_err(|_| format!("a strike is 0 or more, not {strike}"))?;
    Ok(JellyEntry { id, color, health, strike: Damage::new(strike) })
}
