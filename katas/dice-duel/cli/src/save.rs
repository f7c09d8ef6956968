//! A battle as a file. It holds its heroes' ids, and not the heroes.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use dice_duel::{Battle, Face, Hand, Health, HeroId, Roll};
use kata_console::files;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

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
            version == VERSION,
            "it has version {version}, and this duel reads version {VERSION}"
        );

        let file: File = serde_json::from_str(text)?;
        let [first, second] = file
            .heroes
            .map(|id| HeroId::new(&id).with_context(|| format!("{id:?} is no hero's id")));
        let [own, other] = file.health.map(Health::new);
        let faces: Vec<Face> = file.dice.into_iter().map(Face::new).collect::<Result<_, _>>()?;
        let roll = faces[..]
            .try_into()
            .ok()
            .and_then(|faces| Roll::new(Hand::new(faces), file.throws).ok());
        if roll.is_none() && (file.throws, faces.len()) != (0, 0) {
            bail!("no turn has {} dice after {} throws", faces.len(), file.throws);
        }
        let battle = Battle::resume([first?, second?], [own?, other?], file.turns_played, roll)?;
        Ok(Self { battle, players: file.players, seed: file.seed })
    }

    pub fn store(&self, path: &Path) -> Result<()> {
        let Self { battle, players, seed } = self.clone();
        let faces = battle.dice().into_iter().flat_map(|roll| roll.hand().faces());
        let file = File {
            version: VERSION,
            heroes: battle.heroes().each_ref().map(HeroId::to_string),
            players,
            seed,
            health: battle.health().map(|health| health.points().into()),
            turns_played: battle.turns_played(),
            throws: battle.dice().map_or(0, Roll::throws),
            dice: faces.map(|face| face.number().into()).collect(),
        };
        files::write_durably(path, serde_json::to_string(&file)? + "\n")
    }
}
