//! A repository of battles in a folder. A battle's id is the name of its file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use dice_duel::{Battle, BattleId, BattleRepository};

use crate::save::{Player, Save};

pub struct FileStore {
    folder: PathBuf,
    /// These two are written beside each battle, so that play can go on from the file alone.
    players: [Player; 2],
    seed: String,
    /// What this store last wrote to each file, to notice if something else changes it.
    written: HashMap<BattleId, Save>,
}

impl FileStore {
    /// The store that has this file, and the file's id in it.
    pub fn around(file: &Path, players: [Player; 2], seed: &str) -> Result<(Self, BattleId)> {
        let name = file.file_name().and_then(|name| name.to_str());
        let name =
            name.with_context(|| format!("{} is not a file's name in Unicode", file.display()))?;
        let folder = file.with_file_name("");
        Ok((
            Self { folder, players, seed: seed.to_owned(), written: HashMap::new() },
            BattleId::new(name),
        ))
    }

    fn path(&self, id: &BattleId) -> PathBuf {
        self.folder.join(id.as_str())
    }
}

impl BattleRepository for FileStore {
    type Error = anyhow::Error;

    fn load(&self, id: &BattleId) -> Result<Option<Battle>> {
        let path = self.path(id);
        let written = self.written.get(id);
        if !path.exists() {
            // A file that is deleted during play is written again.
            return Ok(written.map(|save| save.battle.clone()));
        }
        let mut save = Save::load(&path)?;
        save.battle = save.battle.with_id(id.clone());
        ensure!(
            written.is_none_or(|written| *written == save),
            "something else has changed {}; start again to go on from there",
            path.display()
        );
        Ok(Some(save.battle))
    }

    fn save(&mut self, battle: &Battle) -> Result<()> {
        let save = Save { battle: battle.clone(), players: self.players, seed: self.seed.clone() };
        save.store(&self.path(battle.id()))?;
        self.written.insert(battle.id().clone(), save);
        Ok(())
    }
}
