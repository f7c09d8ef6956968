//! Keeps cargo from leaving a `Cargo.lock` in an adopted project that had none.

use std::fs;
use std::path::{Path, PathBuf};

use crate::history::STATE_FOLDER;

/// While it lives, the runner's own lock file is in the project.
pub struct TemporaryLockFile {
    in_project: PathBuf,
    kept: PathBuf,
}

impl TemporaryLockFile {
    /// `None` if the folder is no cargo project, or has a lock file of its own.
    pub fn put_in(project: &Path) -> Option<Self> {
        let in_project = project.join("Cargo.lock");
        if in_project.exists() || !project.join("Cargo.toml").exists() {
            return None;
        }
        let kept = project.join(STATE_FOLDER).join("Cargo.lock");
        // On the first run there is none yet, and cargo makes it.
        _ = fs::rename(&kept, &in_project);
        Some(Self { in_project, kept })
    }
}

impl Drop for TemporaryLockFile {
    fn drop(&mut self) {
        _ = fs::rename(&self.in_project, &self.kept);
    }
}
