//! Listing folders, copying builds, locking, and checking the versions of stored files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// The names of all that is in a folder.
pub fn names_in(folder: &Path) -> Result<Vec<OsString>> {
    let names = || -> io::Result<Vec<OsString>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
    };
    names().with_context(|| format!("cannot read {}", folder.display()))
}

/// Copies a folder's files with their times, by which build tools know them to be up to date.
/// Links and `incremental` folders are left out.
pub fn copy_build_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let kind = entry.file_type()?;
        let target = to.join(entry.file_name());
        if kind.is_dir() && entry.file_name() != "incremental" {
            copy_build_folder(&entry.path(), &target)?;
        } else if kind.is_file() {
            fs::copy(entry.path(), &target)?;
            File::options()
                .write(true)
                .open(&target)?
                .set_modified(entry.metadata()?.modified()?)?;
        }
    }
    Ok(())
}

/// Takes a lock that ends with the returned file or the process. `None` if another process has it.
pub fn try_lock(path: &Path) -> Result<Option<File>> {
    let file = File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    // A drive that has no locks is still usable.
    Ok((!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(file))
}

/// Fails if some JSON says that it has another version, whatever the shape of the rest.
pub fn check_version(json: &[u8], known: u32) -> Result<()> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let version = serde_json::from_slice(json).map_or(known, |Versioned { version }| version);
    ensure!(version == known, "it has version {version}, and this dojo reads version {known}");
    Ok(())
}
