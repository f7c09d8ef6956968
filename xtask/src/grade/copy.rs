//! A copy of an attempt, in which changes are tried.
//!
//! It is in the cache and not in the attempt, where a test runner could find its changed files.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::history::{Snapshot, digest};
use crate::language::Language;
use crate::{cache, disk};

/// Installed packages are used where they are, since they are large and are not changed.
const PYTHON_ENVIRONMENTS: [&str; 2] = [".venv", "venv"];

/// Marks a folder whose contents are an attempt's.
const BORROWED: &str = ".borrowed";

pub struct WorkingCopy {
    pub folder: PathBuf,
    _lock: File,
}

impl WorkingCopy {
    /// Takes a folder that nobody is using. It keeps cargo's build and the packages of its last
    /// use, and nothing else.
    pub fn of(attempt: &Path, sources: &Snapshot, language: &Language) -> Result<Self> {
        let copy = Self::claim(language)?;
        let packages = language.manifest.packages.as_ref().map(|packages| &*packages.folder);
        let mut kept = Vec::from_iter(language.manifest.uses_cargo.then_some("target"));
        kept.extend(packages.filter(|name| !attempt.join(name).exists()));
        copy.empty(&kept).with_context(|| format!("cannot empty {}", copy.folder.display()))?;

        let installed: Vec<&str> = PYTHON_ENVIRONMENTS.into_iter().chain(packages).collect();
        for name in installed.iter().filter(|name| attempt.join(name).is_dir()) {
            link_contents(&attempt.join(name), &copy.folder.join(name))
                .with_context(|| format!("cannot give the copy its {name}"))?;
        }
        let is_installed = |path: &Path| installed.iter().any(|name| path.starts_with(name));
        for path in Snapshot::hidden_and_binary_files(attempt, sources) {
            if !is_installed(&path) {
                let target = copy.folder.join(&path);
                fs::create_dir_all(target.parent().unwrap_or(&copy.folder))?;
                fs::copy(attempt.join(&path), target)
                    .with_context(|| format!("cannot copy {}", path.display()))?;
            }
        }
        for (path, source) in sources.files.iter().filter(|(path, _)| !is_installed(path.as_ref()))
        {
            source.write_to(&copy.folder.join(path))?;
        }
        if language.manifest.uses_cargo {
            cache::copy_model_build(language.name(), "target", &copy.folder, |_| Ok(()));
        }
        Ok(copy)
    }

    /// All the files and folders that tests might have written.
    pub fn contents(&self) -> HashSet<PathBuf> {
        Snapshot::everything_but_builds(&self.folder).collect()
    }

    /// Undoes what a test that failed half way has left, which would make the next run fail too.
    pub fn tidy(&self, sources: &Snapshot, usual: &HashSet<PathBuf>) -> Result<()> {
        for path in self.contents().difference(usual) {
            _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
        }
        let mut files = sources.files.iter().filter(|(path, _)| !path.ends_with("Cargo.lock"));
        files.try_for_each(|(path, source)| source.update(&self.folder.join(path)))
    }

    fn claim(language: &Language) -> Result<Self> {
        // A language's name may be any text.
        let name = &digest(language.name().as_bytes())[..8];
        let copies = cache::folder()?.join("grade");
        let mut number = 0;
        loop {
            let folder = copies.join(format!("{name}-{number}"));
            fs::create_dir_all(&folder).with_context(|| {
                format!("cannot make {}; DOJO_CACHE chooses another place", folder.display())
            })?;
            if let Some(lock) = disk::try_lock(&folder.with_extension("lock"))? {
                return Ok(Self { folder, _lock: lock });
            }
            number += 1;
        }
    }

    fn empty(&self, kept: &[&str]) -> io::Result<()> {
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let is_kept = kept.iter().any(|name| entry.file_name() == *name);
            if !is_kept || entry.path().join(BORROWED).exists() {
                fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()))?;
            }
        }
        Ok(())
    }
}

/// Hidden folders are left out, apart from npm's programs, because tools keep their caches there.
fn link_contents(original: &Path, copy: &Path) -> io::Result<()> {
    fs::create_dir(copy)?;
    fs::write(copy.join(BORROWED), "")?;
    for entry in fs::read_dir(original)? {
        let entry = entry?;
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(b".") && name != ".bin" {
            continue;
        }
        cfg_select! {
            unix => { std::os::unix::fs::symlink(entry.path(), copy.join(name))?; }
            // Windows lets few users make a link.
            _ => {
                if entry.path().is_dir() {
                    disk::copy_build_folder(&entry.path(), &copy.join(name))?;
                } else {
                    fs::copy(entry.path(), copy.join(name))?;
                }
            }
        }
    }
    Ok(())
}
