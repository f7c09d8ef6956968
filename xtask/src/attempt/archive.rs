//! Putting an attempt away to start again.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{Attempt, STATE, Settings, starter};

const ARCHIVE: &str = "archive";

/// What stays for the next attempt: the builds, and the learner's repository and tools.
const KEPT: [&str; 5] = ["target", "node_modules", ".git", ".venv", STATE];
const KEPT_STATE: [&str; 3] = [ARCHIVE, ".gitignore", "session.lock"];

impl Attempt {
    /// Moves the files and their history to an archive, and starts again in the same folder.
    /// Returns the archive, which is an attempt like any other.
    pub fn start_afresh(&self, settings: &Settings) -> Result<PathBuf> {
        let sources = starter::files(self.kata, settings)?;
        let archive = self.archive(self.archives().len() + 1);
        let mut moves = planned_moves(&self.folder, &archive, &KEPT)?;
        moves.extend(planned_moves(&self.folder.join(STATE), &archive.join(STATE), &KEPT_STATE)?);

        fs::create_dir_all(archive.join(STATE))
            .with_context(|| format!("cannot make {}", archive.display()))?;
        for (done, (from, to)) in moves.iter().enumerate() {
            if let Err(error) = fs::rename(from, to) {
                for (from, to) in &moves[..done] {
                    _ = fs::rename(to, from);
                }
                _ = fs::remove_dir(archive.join(STATE)).and_then(|()| fs::remove_dir(&archive));
                return Err(error).with_context(|| {
                    format!("cannot archive {}, so nothing was changed", from.display())
                });
            }
        }
        starter::write(&self.folder, &sources)?;
        Ok(archive)
    }

    /// The folders of the earlier attempts, oldest first. Some may have been deleted.
    pub fn archives(&self) -> Vec<PathBuf> {
        let entries =
            fs::read_dir(self.folder.join(STATE).join(ARCHIVE)).into_iter().flatten().flatten();
        let last =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse::<u16>().ok()).max();
        (1..=last.map_or(0, usize::from)).map(|number| self.archive(number)).collect()
    }

    fn archive(&self, number: usize) -> PathBuf {
        Path::new(&self.label).join(STATE).join(ARCHIVE).join(number.to_string())
    }
}

fn planned_moves(from: &Path, to: &Path, kept: &[&str]) -> Result<Vec<(PathBuf, PathBuf)>> {
    let mut moves = Vec::new();
    for entry in fs::read_dir(from).with_context(|| format!("cannot read {}", from.display()))? {
        let name = entry?.file_name();
        if !kept.iter().any(|kept| name == *kept) {
            moves.push((from.join(&name), to.join(&name)));
        }
    }
    Ok(moves)
}
