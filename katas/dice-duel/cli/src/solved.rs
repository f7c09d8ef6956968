//! Pairings that have been solved, kept in the user's cache so that none is solved twice.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use dice_duel::{Forecast, Hero, Outcome, Side};
use kata_console::files;
use serde::{Deserialize, Serialize};

/// The chances of a battle under perfect play.
#[derive(Clone, Copy)]
pub struct Chances {
    pub first_wins: f64,
    pub second_wins: f64,
    pub draw: f64,
    /// By side.
    pub scores: [f64; 2],
}

impl From<Forecast> for Chances {
    fn from(forecast: Forecast) -> Self {
        Self {
            first_wins: forecast.of(Outcome::Won(Side::First)),
            second_wins: forecast.of(Outcome::Won(Side::Second)),
            draw: forecast.of(Outcome::Draw),
            scores: Side::ALL.map(|side| forecast.score(side)),
        }
    }
}

/// The place of one pairing in the cache. The cache only saves time, so a failure to use it is no error.
pub struct Slot {
    path: Option<PathBuf>,
    /// All that the result depends on: the program, and every rule of both heroes.
    key: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    key: String,
    /// As bits, so that they come back exactly.
    chances: [u64; 5],
}

impl Slot {
    pub fn of(heroes: [&Hero; 2]) -> Self {
        let built =
            env::current_exe().and_then(fs::metadata).and_then(|program| program.modified()).ok();
        let chosen = env::var_os("DUEL_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
        let folder = built.and(chosen.or_else(|| Some(dirs::cache_dir()?.join("dice-duel"))));
        // Named by the ids alone, so that a hero's new result replaces its old one.
        let mut name = DefaultHasher::new();
        heroes.map(|hero| hero.id().as_str()).hash(&mut name);
        Self {
            path: folder.map(|folder| folder.join(format!("{:016x}.json", name.finish()))),
            key: format!("{} {built:?} {heroes:?}", env!("CARGO_PKG_VERSION")),
        }
    }

    pub fn read(&self) -> Option<Chances> {
        let stored: Stored = serde_json::from_slice(&fs::read(self.path.as_ref()?).ok()?).ok()?;
        let [first_wins, second_wins, draw, first, second] = stored.chances.map(f64::from_bits);
        (stored.key == self.key).then_some(Chances {
            first_wins,
            second_wins,
            draw,
            scores: [first, second],
        })
    }

    pub fn write(&self, chances: Chances) {
        let Chances { first_wins, second_wins, draw, scores: [first, second] } = chances;
        let chances = [first_wins, second_wins, draw, first, second].map(f64::to_bits);
        let json = serde_json::to_vec(&Stored { key: self.key.clone(), chances }).ok();
        if let Some((path, json)) = self.path.as_ref().zip(json) {
            _ = files::write(path, json);
        }
    }
}
