//! The files that people write: levels, plans and fights.

pub mod fight;
pub mod level;
pub mod plan;

use std::path::Path;

use anyhow::{Result, bail};
use jelly_vs_tower::{Color, Damage, Health};
use kata_console::document::{self, Node, Table};
use kata_console::{files, suggest};

/// The version of the formats of levels and fights.
const VERSION: i64 = 1;

/// A level that comes with the program, and a plan that wins it.
pub struct BuiltIn {
    pub name: &'static str,
    pub level: &'static str,
    pub plan: &'static str,
}

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(BuiltIn {
            name: $name,
            level: include_str!(concat!("../../levels/", $name, ".toml")),
            plan: include_str!(concat!("../../levels/", $name, "-plan.toml")),
        }),*]
    };
}

pub const BUILT_IN: &[BuiltIn] = built_in!["meadow", "summit", "spiral"];

impl BuiltIn {
    pub fn source(&self) -> Source {
        Source::new(self.name, self.level)
    }

    pub fn named(typed: &Path) -> Option<&'static Self> {
        BUILT_IN.iter().find(|level| typed.as_os_str().eq_ignore_ascii_case(level.name))
    }
}

/// Some text, and what to call it in a message.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned() }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self { name: files::name(path), text: document::read(path)? })
    }

    /// The built-in level of this name, or else the file.
    pub fn level(typed: &Path) -> Result<Self> {
        let name = typed.to_string_lossy();
        if let Some(found) = BuiltIn::named(typed) {
            return Ok(found.source());
        } else if name != "-" && !name.contains(['.', '/', '\\']) && !typed.exists() {
            let names = BUILT_IN.iter().map(|level| level.name);
            bail!("{}, or a level file", suggest::unknown("level", &name, names));
        }
        Self::read(typed)
    }
}

fn color(table: Table<'_>) -> Option<Color> {
    table.need("color")?.choice("colour", &Color::ALL)
}

fn health(node: Option<Node<'_>>) -> Option<Health> {
    Health::new(node?.whole(1..=i32::MAX)?).ok()
}

fn strike(table: Table<'_>) -> Damage {
    Damage::new(table.get("strike").and_then(|node| node.whole(0..=1_000_000_000)).unwrap_or(0))
}
