//! Puts a new attempt's files in place, all or nothing. The caller holds the attempt's lock.
//!
//! 1. `.dojo/fresh/old` is made.
//! 2. The new files are written to `.dojo/fresh/new`.
//! 3. The last attempt, if there is one, is moved to `old`.
//! 4. `old` becomes the archive, or is removed if there was no attempt.
//! 5. The new files are moved to the attempt's folder.
//!
//! A start that stops while `old` exists is undone, and one that stops later is finished.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kata_console::terminal;

use crate::history::{ROOM_SECRET, STATE_FOLDER, Snapshot};
use crate::{cache, disk};

const STAGING: &str = "fresh";
pub const ARCHIVE: &str = "archive";

/// What stays for the next attempt: the builds, and the learner's repository and tools.
const KEPT: [&str; 5] = ["target", "node_modules", ".git", ".venv", STATE_FOLDER];
const KEPT_STATE: [&str; 7] =
    [ARCHIVE, "support", STAGING, cache::PARTIAL_COPY, ".git", ".gitignore", ROOM_SECRET];

pub struct Staging<'a> {
    folder: &'a Path,
    root: PathBuf,
    old: PathBuf,
    new: PathBuf,
}

impl<'a> Staging<'a> {
    pub fn of(folder: &'a Path) -> Self {
        let root = folder.join(STATE_FOLDER).join(STAGING);
        Self { folder, old: root.join("old"), new: root.join("new"), root }
    }

    /// Whether a start has begun and has not ended.
    pub fn exists(&self) -> bool {
        self.root.exists()
    }

    /// Writes the `sources`. The attempt that is in the folder, if any, goes to `archive`.
    pub fn start(&self, sources: &Snapshot, archive: Option<&Path>) -> Result<()> {
        let staged = self.stage(sources, archive);
        self.settle()?;
        staged.with_context(|| {
            format!("cannot start an attempt in {}, so nothing was changed", self.folder.display())
        })
    }

    /// Undoes or finishes a start that an earlier command left, and says which.
    pub fn recover(&self) -> Result<()> {
        if self.exists() {
            let outcome = if self.old.exists() { "undone" } else { "finished" };
            self.settle()?;
            let folder = self.folder.display();
            terminal::tell(&format!("The interrupted start in {folder} has been {outcome}."));
            let archives = self.folder.join(STATE_FOLDER).join(ARCHIVE);
            if archives.exists() {
                terminal::tell(&format!("Earlier attempts are in {}.", archives.display()));
            }
        }
        Ok(())
    }

    /// Steps 1 to 4.
    fn stage(&self, sources: &Snapshot, archive: Option<&Path>) -> Result<()> {
        make_folder(&self.old)?;
        for (path, source) in &sources.files {
            source.write_to(&self.new.join(path))?;
        }
        let Some(archive) = archive else { return remove_folder(&self.old) };
        make_folder(&self.old.join(STATE_FOLDER))?;
        for path in to_archive(self.folder)? {
            rename(&self.folder.join(&path), &self.old.join(&path))?;
        }
        archive.parent().map_or(Ok(()), make_folder)?;
        rename(&self.old, archive)
    }

    /// Leaves one whole attempt in the folder. It can be stopped at any point and run again.
    fn settle(&self) -> Result<()> {
        let settle = || -> Result<()> {
            if self.old.try_exists()? {
                // The new files go first: without `old`, they would be taken for complete.
                if self.new.try_exists()? {
                    fs::remove_dir_all(&self.new)?;
                }
                move_contents(&self.old, self.folder)?;
            } else if self.new.try_exists()? {
                move_contents(&self.new, self.folder)?;
            }
            if self.root.try_exists()? {
                fs::remove_dir_all(&self.root)?;
            }
            Ok(())
        };
        settle().with_context(|| {
            format!(
                "some of the attempt's files wait in {}, and the next command will try again to put them in place",
                self.root.display()
            )
        })
    }
}

/// What goes into an archive, as paths from the attempt's folder.
fn to_archive(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut names = disk::names_in(folder)?;
    names.retain(|name| !KEPT.iter().any(|kept| name == kept));
    let mut state = disk::names_in(&folder.join(STATE_FOLDER))?;
    state.retain(|name| !KEPT_STATE.iter().any(|kept| name == kept));
    // A lock that has been moved keeps nobody out.
    state.retain(|name| Path::new(name).extension().is_none_or(|ending| ending != "lock"));
    let state = state.into_iter().map(|name| Path::new(STATE_FOLDER).join(name));
    Ok(names.into_iter().map(PathBuf::from).chain(state).collect())
}

/// Moves all that is in `from` into `to`, and removes `from`. Nothing is overwritten.
fn move_contents(from: &Path, to: &Path) -> Result<()> {
    let is_folder = |path: &Path| fs::symlink_metadata(path).is_ok_and(|found| found.is_dir());
    for name in disk::names_in(from)? {
        let source = from.join(&name);
        let target = to.join(&name);
        if is_folder(&source) && is_folder(&target) {
            move_contents(&source, &target)?;
        } else {
            set_aside(&target)?;
            rename(&source, &target)?;
        }
    }
    remove_folder(from)
}

/// Frees a name that was taken after the start had stopped, as by an editor that saves by itself.
fn set_aside(path: &Path) -> Result<()> {
    let is_taken = |path: &Path| fs::symlink_metadata(path).is_ok();
    if !is_taken(path) {
        return Ok(());
    }
    let mut names =
        (1..=u32::MAX).map(|number| path.with_added_extension(format!("saved-{number}")));
    let aside = names.find(|name| !is_taken(name)).context("no name is free")?;
    rename(path, &aside)?;
    terminal::warn(&format!(
        "{} was saved during an unfinished start, and is now {}",
        path.display(),
        aside.display()
    ));
    Ok(())
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to)
        .with_context(|| format!("cannot move {} to {}", from.display(), to.display()))
}

fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))
}

fn remove_folder(path: &Path) -> Result<()> {
    fs::remove_dir(path).with_context(|| format!("cannot remove {}", path.display()))
}
