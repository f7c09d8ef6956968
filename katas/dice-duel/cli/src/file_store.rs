//! A repository that keeps one battle in a file. The battle's id is the name of the file.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use dice_duel::{Battle, BattleId, BattleRepository};

use crate::save::{Player, Save};

pub struct FileStore {
    path: PathBuf,
    /// These two are written beside the battle, so that play can go on from the file alone.
    players: [Player; 2],
    seed: String,
    /// What this store last wrote, to notice if something else changes the file.
    written: Option<Save>,
}

impl FileStore {
    pub fn new(path: &Path, players: [Player; 2], seed: &str) -> Self {
        Self { path: path.to_owned(), players, seed: seed.to_owned(), written: None }
    }

    /// The id of the battle that it keeps.
    pub fn id(&self) -> BattleId {
        BattleId::new(self.path.file_name().unwrap_or_default().to_string_lossy())
    }
}

impl BattleRepository for FileStore {
    type Error = anyhow::Error;

    fn load(&self, id: &BattleId) -> Result<Option<Battle>> {
        if *id != self.id() {
            return Ok(None);
        }
        if !self.path.exists() {
            // A file that is deleted during play is written again.
            return Ok(self.written.clone().map(|save| save.battle));
        }
        let mut save = Save::load(&self.path)?;
        save.battle = save.battle.with_id(self.id());
        ensure!(
            self.written.as_ref().is_none_or(|written| *written == save),
            "something else has changed {}; start again to go on from there",
            self.path.display()
        );
        Ok(Some(save.battle))
    }

    fn save(&mut self, battle: &Battle) -> Result<()> {
        let id = battle.id();
        ensure!(*id == self.id(), "{} is not the file of the battle {id}", self.path.display());
        let save = Save { battle: battle.clone(), players: self.players, seed: self.seed.clone() };
        save.store(&self.path)?;
        self.written = Some(save);
        Ok(())
    }
}
