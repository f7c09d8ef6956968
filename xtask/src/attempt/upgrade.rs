//! Bringing the runner's own files in an attempt up to date. The caller holds the attempt's lock.

use std::fs;

use anyhow::{Context, Result};
use kata_console::{files, terminal};

use super::{Attempt, starter};
use crate::history::{self, Snapshot, digest};
use crate::language::{self, Language};

impl Attempt {
    /// Gives a Rust attempt the kata's current contract. Each file that it replaces is kept.
    pub fn update_contract(&self, language: &Language) -> Result<()> {
        if !language.manifest.uses_cargo {
            return Ok(());
        }
        for (name, text) in starter::contract(self.kata) {
            let path = self.folder.join(name);
            // A learner who has removed the contract has a driver that does not need it.
            let Ok(old) = fs::read(&path) else { continue };
            if files::decode_lossily(&old).lines().eq(text.lines()) {
                continue;
            }
            let kept = format!("replaced/{:.8}/{name}", digest(&old));
            files::write(&self.state_file(&kept)?, &old)?;
            files::write(&path, text)?;
            terminal::tell(&format!("Brought {name} up to date. The old one is .dojo/{kept}."));
        }
        Ok(())
    }

    /// Replaces the attempt's copy of a language that is not built in. The old copy is kept.
    pub fn update_language(&self, language: &Language) -> Result<()> {
        if self.language().is_ok_and(|old| old.files == language.files) {
            return Ok(());
        }
        let copy = self.folder.join(language::COPY);
        if copy.exists() {
            let kept = format!("replaced/language-{}", history::now());
            fs::create_dir_all(self.state_file("replaced")?)?;
            fs::rename(&copy, self.state_file(&kept)?).context("cannot replace the language")?;
            terminal::tell(&format!(
                "Brought the language up to date. The old one is .dojo/{kept}."
            ));
        }
        language.files.replace(&Snapshot::default(), &copy)
    }
}
