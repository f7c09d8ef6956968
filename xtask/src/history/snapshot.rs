//! An attempt's source files at one moment.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use globset::GlobBuilder;
use ignore::{DirEntry, WalkBuilder};
use kata_console::files;

use super::STATE_FOLDER;
use crate::results;

const MAX_FILE_BYTES: u64 = 4 << 20;
const MAX_TOTAL_BYTES: usize = 64 << 20;
const MAX_FILES: usize = 5000;

/// Build tools write these, so a change to one is not a save.
const GENERATED: [&str; 3] = ["Cargo.lock", "package-lock.json", "go.sum"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub bytes: Vec<u8>,
    pub executable: bool,
}

/// Text files, by their paths from the attempt's folder, with `/` on every platform.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub files: BTreeMap<String, Source>,
}

impl Snapshot {
    /// Reads every text file that is not hidden, ignored, built or an editor's leftover.
    pub fn take(folder: &Path) -> Result<Self> {
        ensure!(folder.is_dir(), "{} has been moved or deleted", folder.display());
        let mut files = BTreeMap::new();
        let mut total = 0;
        for entry in walk(folder).filter(|entry| entry.path().is_file()) {
            let Some(path) = portable_path(entry.path(), folder) else { continue };
            let Some(source) = read(entry.path())? else { continue };
            // Otherwise each run's report would count as a save, and start the next run.
            if results::is_written_by_tests(Path::new(&path), &source.bytes) {
                continue;
            }
            total += source.bytes.len();
            files.insert(path, source);
            ensure!(
                files.len() <= MAX_FILES && total <= MAX_TOTAL_BYTES,
                "an attempt may have {MAX_FILES} files and {} MiB of source; list what is not source in its .gitignore (the limit was passed at {})",
                MAX_TOTAL_BYTES >> 20,
                entry.path().display()
            );
        }
        Ok(Self { files })
    }

    /// The folders that a snapshot looks in.
    pub fn folders(folder: &Path) -> impl Iterator<Item = PathBuf> {
        walk(folder)
            .filter(|entry| entry.file_type().is_some_and(|kind| kind.is_dir()))
            .map(DirEntry::into_path)
            .take(MAX_FILES)
    }

    /// The files that a person has added, changed or removed since `earlier`.
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> Vec<&'a str> {
        let paths: BTreeSet<&str> =
            self.files.keys().chain(earlier.files.keys()).map(String::as_str).collect();
        paths
            .into_iter()
            .filter(|path| {
                !GENERATED.contains(path) && self.files.get(*path) != earlier.files.get(*path)
            })
            .collect()
    }

    /// The paths that these globs pick. One that starts with `!` leaves paths out, and a later glob
    /// outweighs an earlier one.
    pub fn matching(&self, globs: &[String]) -> Result<Vec<&str>> {
        let mut rules = Vec::new();
        for text in globs {
            let glob =
                GlobBuilder::new(text.trim_start_matches('!')).literal_separator(true).build()?;
            rules.push((glob.compile_matcher(), !text.starts_with('!')));
        }
        let is_picked = |path: &&str| {
            rules.iter().rfind(|(glob, _)| glob.is_match(path)).is_some_and(|&(_, picks)| picks)
        };
        Ok(self.files.keys().map(String::as_str).filter(is_picked).collect())
    }

    /// The files that a copy of the folder needs beside its `sources`, by their paths from there.
    pub fn hidden_and_binary_files(folder: &Path, sources: &Self) -> Vec<PathBuf> {
        let is_wanted = |entry: &DirEntry| {
            !is_built(entry)
                && ![".git", STATE_FOLDER].iter().any(|name| entry.file_name() == *name)
        };
        let files = walk_where(folder, is_wanted).filter(|entry| entry.path().is_file());
        let paths = files.filter_map(|entry| portable_path(entry.path(), folder));
        paths.filter(|path| !sources.files.contains_key(path)).map(PathBuf::from).collect()
    }

    /// Every file and folder, even if it is hidden or ignored, but for the runner's and build tools' own.
    pub fn everything_but_builds(folder: &Path) -> impl Iterator<Item = PathBuf> {
        let mut walk = WalkBuilder::new(folder);
        walk.standard_filters(false)
            .filter_entry(|entry| !is_built(entry) && entry.file_name() != STATE_FOLDER);
        walk.build().flatten().map(DirEntry::into_path)
    }

    /// The files in one folder, by their paths from there.
    pub fn files_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a Source)> {
        self.files.iter().filter_map(move |(path, source)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?, source))
        })
    }

    /// A file's text, which is empty if there is no such file.
    pub fn text(&self, path: &str) -> String {
        self.files
            .get(path)
            .map(|source| files::decode_lossily(&source.bytes).into_owned())
            .unwrap_or_default()
    }
}

/// Whether a file is for people to read, so that changing it changes no test.
pub fn is_note(path: &str) -> bool {
    files::has_ending(Path::new(path), &["md"])
}

fn walk(folder: &Path) -> impl Iterator<Item = DirEntry> {
    walk_where(folder, |entry| !is_not_source(entry))
}

fn walk_where(folder: &Path, is_wanted: fn(&DirEntry) -> bool) -> impl Iterator<Item = DirEntry> {
    // Only the attempt's own .gitignore counts: the one above it ignores the whole attempt.
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).git_ignore(true).require_git(false).filter_entry(is_wanted);
    walk.build().flatten()
}

fn is_built(entry: &DirEntry) -> bool {
    let is_beside =
        |files: &[&str]| files.iter().any(|file| entry.path().with_file_name(file).exists());
    match &*entry.file_name().to_string_lossy() {
        "node_modules" | "__pycache__" => true,
        "target" => entry.depth() == 1 || is_beside(&["pom.xml", "Cargo.toml"]),
        "build" => is_beside(&["build.gradle", "build.gradle.kts"]),
        "bin" | "obj" => is_beside(&["obj/project.assets.json"]),
        // A virtual environment of Python's may have any name.
        _ => {
            entry.file_type().is_some_and(|kind| kind.is_dir())
                && entry.path().join("pyvenv.cfg").exists()
        }
    }
}

fn is_not_source(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let hidden = name.starts_with('.') && name != ".gitignore" && name != ".cargo";
    let from_an_editor = name == "4913"
        || name.starts_with('#')
        || name.contains(".tmp.")
        || ["~", ".tmp", ".swp", "___jb_tmp___", "___jb_old___"]
            .iter()
            .any(|ending| name.ends_with(ending));
    let is_retro = entry.depth() == 1 && name == "retro.html";
    hidden || is_retro || is_built(entry) || from_an_editor
}

fn portable_path(path: &Path, folder: &Path) -> Option<String> {
    let parts: Option<Vec<&str>> =
        path.strip_prefix(folder).ok()?.iter().map(|part| part.to_str()).collect();
    Some(parts?.join("/"))
}

/// `None` for a file that is huge or binary, or that vanished while an editor was saving.
fn read(path: &Path) -> Result<Option<Source>> {
    let Ok(metadata) = fs::metadata(path) else { return Ok(None) };
    if metadata.len() > MAX_FILE_BYTES {
        return Ok(None);
    }
    let bytes = match fs::read(path) {
        Err(_) if !path.exists() => return Ok(None),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let is_text = !files::decode_lossily(&bytes).contains('\0');
    Ok(is_text.then(|| Source::new(bytes, &metadata)))
}

impl Source {
    pub fn new(bytes: Vec<u8>, metadata: &fs::Metadata) -> Self {
        let executable = cfg_select! {
            unix => { std::os::unix::fs::MetadataExt::mode(metadata) & 0o100 != 0 }
            _ => {{
                _ = metadata;
                false
            }}
        };
        Self { bytes, executable }
    }

    pub fn from_text(text: &str) -> Self {
        Self { bytes: text.into(), executable: false }
    }

    /// Writes the file, unless it is there already.
    pub fn update(&self, path: &Path) -> Result<()> {
        if fs::read(path).is_ok_and(|bytes| bytes == self.bytes) {
            return Ok(());
        }
        self.write_to(path)
    }

    pub fn write_to(&self, path: &Path) -> Result<()> {
        files::write(path, &self.bytes)?;
        #[cfg(unix)]
        if self.executable {
            use std::os::unix::fs::PermissionsExt;
            let mode = fs::metadata(path)?.permissions().mode();
            fs::set_permissions(path, fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))?;
        }
        Ok(())
    }
}
