//! Bringing the runner's own files in an attempt up to date. The caller holds the attempt's lock.

use std::fs;

use anyhow::{Context, Result};
use kata_console::{files, terminal};

use super::Attempt;
use super::starter::{self, BRIEF_FILE};
use crate::folder::{KATA_COPY, LANGUAGE_COPY};
use crate::history::{self, Snapshot, digest};
use crate::katas::Exercise;
use crate::language::Language;

impl Attempt {
    /// Gives a Rust attempt the kata's current contract. Each file that it replaces is kept.
    pub fn update_contract(&self, language: &Language) -> Result<()> {
        if !language.manifest.uses_cargo {
            return Ok(());
        }
        for (name, text) in starter::contract(&self.kata) {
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

    /// Replaces the attempt's copy of a language that is not built in.
    pub fn update_language(&self, language: &Language) -> Result<()> {
        if language.is_built_in || self.language().is_ok_and(|old| old.files == language.files) {
            return Ok(());
        }
        self.replace_copy(LANGUAGE_COPY, "language", &language.files)
    }

    /// The same for a kata. Returns the attempt with that kata.
    pub fn update_kata(self, exercise: &Exercise) -> Result<Self> {
        if exercise.is_built_in || self.exercise().is_ok_and(|old| old.files == exercise.files) {
            return Ok(self);
        }
        self.replace_copy(KATA_COPY, "kata", &exercise.files)?;
        self.update_brief(exercise.kata.brief())
    }

    /// Returns the attempt with this brief. The old one is kept, since it may have the learner's notes.
    pub fn update_brief(self, brief: &str) -> Result<Self> {
        let is_adopted = self.settings()?.adopted;
        let path =
            if is_adopted { self.state_file(BRIEF_FILE)? } else { self.folder.join(BRIEF_FILE) };
        let old = fs::read(&path).unwrap_or_default();
        if old != brief.as_bytes() {
            if !old.is_empty() {
                let kept = format!("replaced/{:.8}/{BRIEF_FILE}", digest(&old));
                files::write(&self.state_file(&kept)?, &old)?;
                terminal::tell(&format!(
                    "Brought the brief up to date. The old one is .dojo/{kept}."
                ));
            }
            files::write(&path, brief)?;
        }
        Self::open(&self.path_as_given)
    }

    /// The old copy is kept, because it may have been edited and is in no snapshot.
    fn replace_copy(&self, name: &str, what: &str, files: &Snapshot) -> Result<()> {
        let copy = self.folder.join(name);
        if copy.exists() {
            let kept = format!("replaced/{what}-{}", history::now());
            fs::create_dir_all(self.state_file("replaced")?)?;
            fs::rename(&copy, self.state_file(&kept)?)
                .with_context(|| format!("cannot replace the {what}"))?;
            terminal::tell(&format!("Brought the {what} up to date. The old one is .dojo/{kept}."));
        }
        files.replace(&Snapshot::default(), &copy)
    }
}
