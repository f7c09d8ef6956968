//! The towers and jellies of a fight, from a file or from arguments.

use std::collections::HashSet;

use anyhow::Result;
use jelly_vs_tower::{Color, Health, Jelly, Level, Tower};
use kata_console::document::{Document, Table};
use kata_console::suggest;

use super::{Source, VERSION, color, health};

/// A tower or a jelly that may have no id yet.
#[derive(Clone, Debug)]
pub struct Fighter<T> {
    id: Option<String>,
    color: Color,
    strength: T,
}

#[derive(Debug, Default, clap::Args)]
pub struct Fighters {
    /// A tower, such as blue, red:3 or north=blue-red:2; give it once for each
    #[arg(long = "tower", value_name = "[ID=]COLOR[:LEVEL]", value_parser = tower)]
    towers: Vec<Fighter<Level>>,
    /// A jelly, such as blue:20 or wobble=red:7; give it once for each
    #[arg(long = "jelly", value_name = "[ID=]COLOR:HEALTH", value_parser = jelly)]
    jellies: Vec<Fighter<Health>>,
}

impl Fighters {
    pub fn read(source: &Source) -> Result<Self> {
        let document = Document::parse(&source.name, &source.text, VERSION)?;
        let root = document.root(&["towers", "jellies"]);
        let mut fighters = Self::default();
        let mut ids = HashSet::new();
        let mut id = |table: Table<'_>| {
            let node = table.get("id")?;
            let id = node.text()?.to_owned();
            if !ids.insert(id.clone()) {
                node.fault(format!("the id {id:?} is used twice"));
            }
            Some(id)
        };
        for table in root
            .each("towers")
            .iter()
            .filter_map(|node| node.table(&["color", "level", "health", "id"]))
        {
            // Nothing in a fight hurts a tower, so its health need only be legal.
            table.get("health").and_then(|_| health(table));
            let level = table.get("level").and_then(|node| Level::new(node.whole(1..=4)?).ok());
            let id = id(table);
            let strength = level.unwrap_or(Level::One);
            fighters.towers.extend(color(table).map(|color| Fighter { id, color, strength }));
        }
        for table in
            root.each("jellies").iter().filter_map(|node| node.table(&["color", "health", "id"]))
        {
            let id = id(table);
            let both = color(table).zip(health(table));
            fighters.jellies.extend(both.map(|(color, strength)| Fighter { id, color, strength }));
        }
        document.finish(Some(fighters))
    }

    /// These and then `more`. Those with no id are called `t1`, `j1` and so on, by their places.
    pub fn join(self, more: Self) -> (Vec<Tower>, Vec<Jelly>) {
        let towers = (1..).zip(self.towers.into_iter().chain(more.towers)).map(|(place, one)| {
            Tower::new(one.id.unwrap_or(format!("t{place}")), one.color, one.strength, Health::ONE)
        });
        let jellies =
            (1..).zip(self.jellies.into_iter().chain(more.jellies)).map(|(place, one)| {
                Jelly::new(one.id.unwrap_or(format!("j{place}")), one.color, one.strength)
            });
        (towers.collect(), jellies.collect())
    }
}

fn typed(text: &str) -> Result<Fighter<Option<i32>>, String> {
    let (id, rest) =
        text.rsplit_once('=').map_or((None, text), |(id, rest)| (Some(id.to_owned()), rest));
    let (color, number) =
        rest.split_once(':').map_or((rest, None), |(color, number)| (color, Some(number)));
    let parse = |number: &str| {
        number
            .trim()
            .parse()
            .map_err(|_| format!("{number:?} is not a whole number up to {}", i32::MAX))
    };
    Ok(Fighter {
        id,
        color: suggest::choice("colour", color, &Color::ALL)?,
        strength: number.map(parse).transpose()?,
    })
}

fn tower(text: &str) -> Result<Fighter<Level>, String> {
    let Fighter { id, color, strength } = typed(text)?;
    Ok(Fighter {
        id,
        color,
        strength: Level::new(strength.unwrap_or(1)).map_err(|error| error.to_string())?,
    })
}

fn jelly(text: &str) -> Result<Fighter<Health>, String> {
    let Fighter { id, color, strength } = typed(text)?;
    let points = strength.ok_or(format!("a jelly needs its health, as in {color}:20"))?;
    Ok(Fighter { id, color, strength: Health::new(points).map_err(|error| error.to_string())? })
}
