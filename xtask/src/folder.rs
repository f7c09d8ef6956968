//! Reading a folder of data, such as a language or a kata, from the disk or from the program itself.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, DirEntry};

use crate::disk;
use crate::history::{STATE_FOLDER, Snapshot, Source};

const MAX_FILES: usize = 1000;
const MAX_BYTES: u64 = 16 << 20;

/// Where an attempt keeps its copy of a language, and of a kata, that is not built in.
pub const LANGUAGE_COPY: &str = ".language";
pub const KATA_COPY: &str = ".kata";

/// Whether a name belongs to the runner or to git, so that nobody else's data may use it.
pub fn is_reserved(name: &str) -> bool {
    // Windows drops dots and spaces from the end of a name.
    let name = name.trim_end_matches(['.', ' ']);
    [STATE_FOLDER, ".git", LANGUAGE_COPY, KATA_COPY]
        .iter()
        .any(|own| own.eq_ignore_ascii_case(name))
}

pub fn built_in(folder: &Dir) -> Snapshot {
    let mut files = Snapshot::default();
    let mut entries: Vec<&DirEntry> = folder.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        if let Some(file) = entry.as_file() {
            let path = file.path().strip_prefix(folder.path()).unwrap_or(file.path());
            let source = Source { bytes: file.contents().to_vec(), executable: false };
            files.files.insert(path.to_string_lossy().replace('\\', "/"), source);
        }
    }
    files
}

/// Those of the files and folders called `parts` that are in `root`. No link is followed.
pub fn read(root: &Path, parts: &[&str]) -> Result<Snapshot> {
    let read = || -> Result<Snapshot> {
        let mut files = Snapshot::default();
        let mut bytes = 0;
        let mut count = 0;
        let is_there = |part: &&&str| fs::symlink_metadata(root.join(part)).is_ok();
        let mut paths: Vec<String> =
            parts.iter().filter(is_there).map(ToString::to_string).collect();
        while let Some(path) = paths.pop() {
            let metadata = fs::symlink_metadata(root.join(&path))?;
            count += 1;
            bytes += if metadata.is_file() { metadata.len() } else { 0 };
            ensure!(
                count <= MAX_FILES && bytes <= MAX_BYTES,
                "it may have {MAX_FILES} files and {} MiB (the limit was passed at {path:?})",
                MAX_BYTES >> 20
            );
            if metadata.is_dir() {
                let names = disk::names_in(&root.join(&path))?;
                let names = names.iter().map(|name| name.to_string_lossy());
                paths.extend(
                    names.filter(|name| !is_reserved(name)).map(|name| format!("{path}/{name}")),
                );
            } else {
                ensure!(
                    metadata.is_file(),
                    "{path:?} is a link or a device; put the file itself there"
                );
                let source = Source::new(fs::read(root.join(&path))?, &metadata);
                files.files.insert(path, source);
            }
        }
        Ok(files)
    };
    read().with_context(|| format!("cannot read {}", root.display()))
}
