//! What has been built ahead of time, so that a new attempt needs no network and no cold build.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::disk;
use crate::history::{History, STATE_FOLDER};

/// Where a copy is made in an attempt's state folder, before it is moved into place.
pub const PARTIAL_COPY: &str = "copy";

/// The user's cache folder for this program.
pub fn folder() -> Result<PathBuf> {
    let chosen = env::var_os("DOJO_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    let folder = chosen
        .or_else(|| Some(dirs::cache_dir()?.join("kata-dojo")))
        .context("there is no cache folder; set DOJO_CACHE")?;
    Ok(path::absolute(folder)?)
}

/// An attempt that has been built, and that nobody works in.
pub fn model_attempt(language: &str) -> Result<PathBuf> {
    Ok(folder()?.join(language))
}

/// The libraries that the first attempt built, for those who have not run `doctor`.
fn kept_build(language: &str, name: &str) -> Result<PathBuf> {
    Ok(folder()?.join("builds").join(language).join(name))
}

/// Keeps a copy of a cargo build for later attempts, unless the cache has one.
pub fn keep_cargo_build(language: &str, target: &Path) {
    let keep = || -> Result<()> {
        let kept = kept_build(language, "target")?;
        if kept.exists() || model_attempt(language)?.exists() {
            return Ok(());
        }
        let parent = kept.parent().context("it has a folder")?;
        fs::create_dir_all(parent)?;
        let partial = tempfile::tempdir_in(parent)?;
        disk::copy_build_folder(target, partial.path())?;
        Ok(fs::rename(partial.path(), kept)?)
    };
    // Without the copy, the next attempt only takes longer.
    _ = keep();
}

/// Gives an attempt that lacks the build folder `name` a copy of the model's, if there is one.
///
/// Attempts cannot share one: cargo would take one attempt's build for another's. The copy is used
/// only if `adapt` succeeds on it.
pub fn copy_model_build(
    language: &str,
    name: &str,
    attempt: &Path,
    adapt: impl Fn(&Path) -> Result<()>,
) {
    let target = attempt.join(name);
    let partial = attempt.join(STATE_FOLDER).join(PARTIAL_COPY);
    let copy = || -> Result<()> {
        let lock = History::of(attempt).prepare()?.join("copy.lock");
        let _lock = disk::try_lock(&lock)?.context("it is being copied")?;
        // A command that was killed may have left one.
        if partial.exists() {
            fs::remove_dir_all(&partial)?;
        }
        if !target.exists() {
            let model = Some(model_attempt(language)?.join(name)).filter(|model| model.exists());
            disk::copy_build_folder(
                &model.map_or_else(|| kept_build(language, name), Ok)?,
                &partial,
            )
            .map_err(anyhow::Error::from)
            .and_then(|()| adapt(&partial))
            .and_then(|()| Ok(fs::rename(&partial, &target)?))
            .or_else(|_| fs::remove_dir_all(&partial))?;
        }
        Ok(())
    };
    if !target.exists() || partial.exists() {
        // Without the copy, the build only takes longer.
        _ = copy();
    }
}
