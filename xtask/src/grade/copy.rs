//! A copy of an attempt, in which changes are tried.
//!
//! It is in the cache and not in the attempt, where a test runner could find its changed files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::history::{Snapshot, digest};
use crate::language::Language;
use crate::{cache, disk};

/// Installed packages are used where they are, since they are large and are not changed.
const PYTHON_ENVIRONMENTS: [&str; 2] = [".venv", "venv"];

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
            link_folder(&attempt.join(name), &copy.folder.join(name))?;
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
            cache::copy_model_build(language.name(), "target", &copy.folder);
        }
        Ok(copy)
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
            if !(is_kept && entry.file_type()?.is_dir()) {
                fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()))?;
            }
        }
        Ok(())
    }
}

fn link_folder(original: &Path, link: &Path) -> Result<()> {
    let linked = cfg_select! {
        unix => { std::os::unix::fs::symlink(original, link) }
        // Windows lets few users make a link.
        _ => { disk::copy_build_folder(original, link) }
    };
    linked.with_context(|| format!("cannot make {}", link.display()))
}
