//! A battle as a file. It holds its heroes' ids, and not the heroes.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use dice_duel::{Battle, Face, Hand, Health, HeroId, Poison, Roll};
use kata_console::files;
use serde::{Deserialize, Serialize};

/// Version 2 added `full_health` and `poison`. A battle that needs neither is written as version 1.
const VERSION: u32 = 2;

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// Someone at the keyboard
    Human,
    /// The computer, playing for the most damage each turn
    Greedy,
    /// The computer, playing the solved game
    Perfect,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub battle: Battle,
    pub players: [Player; 2],
    pub seed: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    heroes: [String; 2],
    players: [Player; 2],
    seed: String,
    health: [i32; 2],
    turns_played: u8,
    throws: u8,
    dice: Vec<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    full_health: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    poison: Option<[Option<StoredPoison>; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredPoison {
    damage: u8,
    turns: u8,
}

impl From<Poison> for StoredPoison {
    fn from(poison: Poison) -> Self {
        Self { damage: poison.damage(), turns: poison.turns() }
    }
}

impl Save {
    pub fn load(path: &Path) -> Result<Self> {
        let text = files::text(path, 1)?;
        Self::parse(&text).with_context(|| {
            format!("{} is not a battle that can go on, and was left as it is", path.display())
        })
    }

    pub fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = serde_json::from_str(text)?;
        ensure!(
            (1..=VERSION).contains(&version),
            "it has version {version}, and this duel reads versions 1 to {VERSION}"
        );

        let file: File = serde_json::from_str(text)?;
        let [first, second] = file
            .heroes
            .map(|id| HeroId::new(&id).with_context(|| format!("{id:?} is no hero's id")));
        let full = file.full_health.map_or([Ok(Health::FULL); 2], |full| full.map(Health::full_at));
        let [own, other] = [0, 1].map(|side| full[side]?.with_points(file.health[side]));
        let [own_poison, other_poison] = file.poison.unwrap_or_default().map(|stored| {
            stored.map(|StoredPoison { damage, turns }| Poison::new(damage, turns)).transpose()
        });
        let faces: Vec<Face> = file.dice.into_iter().map(Face::new).collect::<Result<_, _>>()?;
        let roll = faces[..]
            .try_into()
            .ok()
            .and_then(|faces| Roll::new(Hand::new(faces), file.throws).ok());
        if roll.is_none() && (file.throws, faces.len()) != (0, 0) {
            bail!("no turn has {} dice after {} throws", faces.len(), file.throws);
        }
        let battle = Battle::resume([first?, second?], [own?, other?], file.turns_played, roll)?;
        let battle = battle.with_poison([own_poison?, other_poison?])?;
        Ok(Self { battle, players: file.players, seed: file.seed })
    }

    pub fn store(&self, path: &Path) -> Result<()> {
        let Self { battle, players, seed } = self.clone();
        let faces = battle.dice().into_iter().flat_map(|roll| roll.hand().faces());
        let full = battle.health().map(Health::full);
        let is_plain = full == [Health::FULL; 2] && battle.poison() == [None; 2];
        let file = File {
            version: if is_plain { 1 } else { VERSION },
            heroes: battle.heroes().each_ref().map(HeroId::to_string),
            players,
            seed,
            health: battle.health().map(|health| health.points().into()),
            turns_played: battle.turns_played(),
            throws: battle.dice().map_or(0, Roll::throws),
            dice: faces.map(|face| face.number().into()).collect(),
            full_health: (!is_plain).then(|| full.map(|health| health.points().into())),
            poison: (!is_plain)
                .then(|| battle.poison().map(|poison| poison.map(StoredPoison::from))),
        };
        files::write_durably(path, serde_json::to_string(&file)? + "\n")
    }
}
