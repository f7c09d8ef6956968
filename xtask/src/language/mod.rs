//! A language: a folder with a manifest, the files of a new attempt, and the programs that run one.

pub mod manifest;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use kata_console::{document, suggest};
use kata_harness::{Kata, Starter};

use crate::history::{Snapshot, Source};
use crate::program;
use manifest::Manifest;

/// The language of a new attempt, unless the user names another.
pub const DEFAULT: &str = "rust";

/// The language that has no commands, so that the attempt's settings must name them.
pub const OTHER: &str = "other";

/// Where an attempt keeps its copy of a language that is not built in.
pub const COPY: &str = ".language";

const MANIFEST: &str = "language.toml";
const MAX_FILES: usize = 1000;
const MAX_BYTES: u64 = 16 << 20;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

#[derive(Clone, Debug)]
pub struct Language {
    pub manifest: Manifest,
    /// All of its folder.
    pub files: Snapshot,
    pub is_built_in: bool,
}

impl Language {
    /// The names of the built-in languages, without `other`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let others = BUILT_IN.dirs().filter_map(|folder| folder.path().to_str());
        [DEFAULT].into_iter().chain(others.filter(|name| ![DEFAULT, OTHER].contains(name)))
    }

    /// The built-in language with this name, in any case. Any other name has no commands.
    pub fn named(name: &str) -> Result<Self> {
        let known = Self::names().find(|known| known.eq_ignore_ascii_case(name.trim()));
        let mut files = Snapshot::default();
        let folder = BUILT_IN.get_dir(known.unwrap_or(OTHER)).context("it is not built in")?;
        add_built_in(folder, folder.path(), &mut files);
        let mut manifest = Manifest::parse(MANIFEST, &files.text(MANIFEST))?;
        known.unwrap_or(name).clone_into(&mut manifest.name);
        Ok(Self { manifest, files, is_built_in: true })
    }

    /// The language that a user means by a name or by the path of a folder.
    pub fn find(typed: &str) -> Result<Self> {
        let path = Path::new(typed);
        let is_known = Self::names().any(|name| name == typed);
        // A name may have a slash in it, as `C/C++` has.
        let is_surely_a_path =
            path.is_absolute() || path.starts_with(".") || path.starts_with("..");
        if path.ends_with(MANIFEST) {
            Self::read(&path.with_file_name("."))
        } else if is_surely_a_path || !is_known && path.join(MANIFEST).exists() {
            Self::read(path)
        } else {
            Self::named(typed)
        }
    }

    /// The language called `name` of the attempt in this folder.
    pub fn of(attempt: &Path, name: &str) -> Result<Self> {
        let copy = attempt.join(COPY);
        let own = copy.exists().then(|| Self::read(&copy)).transpose()?;
        own.filter(|own| own.name() == name).map_or_else(|| Self::named(name), Ok)
    }

    fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(MANIFEST);
        let manifest = Manifest::parse(&path.display().to_string(), &document::read(&path)?)?;
        let mut files = Snapshot::default();
        let mut bytes = 0;
        for part in [MANIFEST, "starter", "support"] {
            if folder.join(part).exists() {
                add_from_disk(folder, part, &mut files, &mut bytes)
                    .with_context(|| format!("cannot read the language in {}", folder.display()))?;
            }
        }
        Ok(Self { manifest, files, is_built_in: false })
    }

    pub fn name(&self) -> &str {
        &self.manifest.name
    }

    /// Whether it can run an attempt whose settings name no commands.
    pub fn has_commands(&self) -> bool {
        self.manifest.uses_cargo || self.manifest.run.test.is_some()
    }

    /// Whether the user has only named it, and it is not one that the runner knows.
    pub fn is_unknown(&self) -> bool {
        self.is_built_in && !self.has_commands() && self.name() != OTHER
    }

    /// The error for a name that is no language.
    pub fn unknown(&self) -> anyhow::Error {
        suggest::unknown("language", self.name(), Self::names().chain([OTHER]))
    }

    /// The files in one of its folders, by their paths from there.
    pub fn files_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a Source)> {
        self.files.files.iter().filter_map(move |(path, source)| {
            Some((path.strip_prefix(folder)?.strip_prefix('/')?, source))
        })
    }

    /// The kata's own driver and worked solution in this language.
    pub fn starter<'a>(&self, kata: &'a Kata) -> Option<&'a Starter> {
        let name = match self {
            _ if self.manifest.uses_cargo => "rust",
            _ if self.is_built_in => self.name(),
            _ => return None,
        };
        kata.starters().iter().find(|starter| starter.language == name)
    }

    /// Two lines that tell a learner who has finished how to get the worked solution.
    pub fn solution_pointer(&self, kata: &Kata) -> String {
        let name = kata.name();
        let option = match self.starter(kata) {
            Some(starter) => format!(" --language {}", starter.language),
            None => String::new(),
        };
        let command = format!("{} solution {name}{option} --dir {name}-solution", program());
        format!("To compare your code with a worked solution:\n{command}")
    }

    /// Where the learner writes tests, and where the driver is, in words.
    pub fn places(&self, kata: &Kata) -> (String, String) {
        let files = &self.manifest.files;
        let tests = files.tests.as_deref().unwrap_or("your tests");
        let driver = files.driver.as_deref().unwrap_or("your driver (see DRIVER.md)");
        (with_kata_name(tests, kata.name()), with_kata_name(driver, kata.name()))
    }
}

/// Replaces `kata_name` and `KataName` with the kata's name, written in the same way.
pub fn with_kata_name(text: &str, kata: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let camel_case: String = kata.split('-').map(capitalised).collect();
    text.replace("kata_name", &kata.replace('-', "_")).replace("KataName", &camel_case)
}

fn add_built_in(folder: &Dir, root: &Path, files: &mut Snapshot) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_built_in(inner, root, files),
            DirEntry::File(file) => {
                let path = file.path().strip_prefix(root).unwrap_or(file.path());
                let source = Source { bytes: file.contents().to_vec(), executable: false };
                files.files.insert(path.to_string_lossy().replace('\\', "/"), source);
            }
        }
    }
}

/// Adds the file or the folder at `path` from `root`, and adds its size to `bytes`.
fn add_from_disk(root: &Path, path: &str, files: &mut Snapshot, bytes: &mut u64) -> Result<()> {
    let full = root.join(path);
    let metadata = fs::symlink_metadata(&full)?;
    if metadata.is_dir() {
        for name in crate::disk::names_in(&full)? {
            // These would be taken for the attempt's own history and repository.
            if ![".dojo", ".git", COPY].iter().any(|reserved| name == *reserved) {
                add_from_disk(root, &format!("{path}/{}", name.display()), files, bytes)?;
            }
        }
        return Ok(());
    }
    ensure!(metadata.is_file(), "{path} is a link or a device; put the file itself there");
    *bytes += metadata.len();
    ensure!(
        files.files.len() < MAX_FILES && *bytes <= MAX_BYTES,
        "a language may have {MAX_FILES} files and {} MiB (the limit was passed at {path})",
        MAX_BYTES >> 20
    );
    files.files.insert(path.to_owned(), Source::new(fs::read(&full)?, &metadata));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_language_has_the_files_that_it_names() {
        assert_eq!(Language::names().count(), 6);
        for name in Language::names() {
            let language = Language::named(name).unwrap();
            let files = &language.manifest.files;
            assert!(language.has_commands());
            for path in [&files.library, &files.tests] {
                let path = format!("starter/{}", path.as_ref().unwrap());
                assert!(language.files.files.contains_key(&path), "{name} lacks {path}");
            }
        }
    }

    #[test]
    fn a_katas_name_is_written_as_each_language_needs() {
        assert_eq!(with_kata_name("kata_name.KataName", "dice-duel"), "dice_duel.DiceDuel");
    }
}
