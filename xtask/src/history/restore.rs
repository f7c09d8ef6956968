//! Putting a snapshot's files back.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::Snapshot;

impl Snapshot {
    /// Fails if putting these files over `current` would lose something that `current` lacks.
    pub fn check_room(&self, current: &Self, folder: &Path) -> Result<()> {
        for (path, source) in
            self.files.iter().filter(|(path, _)| !current.files.contains_key(*path))
        {
            let is_linked = Path::new(path)
                .ancestors()
                .any(|part| part.file_name().is_some() && folder.join(part).is_symlink());
            // Where case does not count, what is there may be a file of `current` by another name.
            let namesakes =
                current.files.iter().filter(|(other, _)| other.eq_ignore_ascii_case(path));
            let mut known = namesakes.map(|(_, source)| source).chain([source]);
            let is_free = !folder.join(path).exists()
                || fs::read(folder.join(path))
                    .is_ok_and(|bytes| known.any(|source| source.bytes == bytes));
            ensure!(
                is_free && !is_linked,
                "{path} is now a link, a folder or a file that snapshots leave out; move it away first"
            );
        }
        Ok(())
    }

    /// Makes one file as it is in `other`, which may not have it.
    pub fn take_from(&mut self, other: &Self, path: &str) {
        self.files.remove(path);
        self.files.extend(other.files.get(path).map(|source| (path.to_owned(), source.clone())));
    }

    /// Makes a folder that holds `current` hold these files instead.
    pub fn replace(&self, current: &Self, folder: &Path) -> Result<()> {
        for path in current.files.keys().filter(|path| !self.files.contains_key(*path)) {
            fs::remove_file(folder.join(path)).with_context(|| format!("cannot remove {path}"))?;
        }
        let mut changed =
            self.files.iter().filter(|(path, source)| current.files.get(*path) != Some(source));
        changed.try_for_each(|(path, source)| source.write_to(&folder.join(path)))
    }
}
