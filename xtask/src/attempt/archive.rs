//! Putting an attempt away to start again.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::staging::{ARCHIVE, Staging};
use super::{Attempt, starter};
use crate::history::STATE_FOLDER;
use crate::katas::Exercise;
use crate::language::Language;
use crate::settings::Settings;

impl Attempt {
    /// Moves the files and their history to an archive, and starts again in the same folder.
    /// Returns the archive, which is an attempt like any other.
    pub fn start_afresh(
        &self,
        exercise: &Exercise,
        language: &Language,
        settings: &Settings,
    ) -> Result<PathBuf> {
        let sources = starter::files(exercise, language, settings)?;
        let _lock = self.lock()?;
        self.protect_from_git_clean();
        let archive = self.archive(self.archives().len() + 1);
        Staging::of(&self.path_as_given).start(&sources, Some(&archive))?;
        Ok(archive)
    }

    /// The folders of the earlier attempts, oldest first. Some may have been deleted.
    pub fn archives(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.folder.join(STATE_FOLDER).join(ARCHIVE))
            .into_iter()
            .flatten()
            .flatten();
        let last =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse::<u16>().ok()).max();
        (1..=last.map_or(0, usize::from)).map(|number| self.archive(number)).collect()
    }

    fn archive(&self, number: usize) -> PathBuf {
        self.path_as_given.join(STATE_FOLDER).join(ARCHIVE).join(number.to_string())
    }
}
