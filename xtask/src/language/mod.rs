//! A language: a folder with a manifest, the files of a new attempt, and the programs that run one.

pub mod manifest;
pub mod recognise;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use kata_console::{document, suggest};
use kata_harness::{Kata, Solution, Starter};

use crate::folder::{self, LANGUAGE_COPY};
use crate::history::Snapshot;
use crate::program;
use manifest::Manifest;

/// The language of a new attempt, unless the user names another.
pub const DEFAULT: &str = "rust";

/// The language that has no commands, so that the attempt's settings must name them.
pub const OTHER: &str = "other";

const MANIFEST: &str = "language.toml";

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
        let files = folder::built_in(
            BUILT_IN.get_dir(known.unwrap_or(OTHER)).context("it is not built in")?,
        );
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
        let copy = attempt.join(LANGUAGE_COPY);
        let own = copy.exists().then(|| Self::read(&copy)).transpose()?;
        own.filter(|own| own.name() == name).map_or_else(|| Self::named(name), Ok)
    }

    fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(MANIFEST);
        let manifest = Manifest::parse(&path.display().to_string(), &document::read(&path)?)?;
        let files = folder::read(folder, &[MANIFEST, "starter", "steps", "support"])?;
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

    /// The kata's own driver and worked solution in this language.
    pub fn starter<'a>(&self, kata: &'a Kata) -> Option<&'a Starter> {
        let name = match self {
            _ if self.manifest.uses_cargo => "rust",
            _ if self.is_built_in => self.name(),
            _ => return None,
        };
        kata.starters().iter().find(|starter| starter.language == name)
    }

    pub fn solution(&self, kata: &Kata) -> Result<Solution> {
        let known: Vec<&str> = kata.starters().iter().map(|starter| starter.language).collect();
        ensure!(!known.is_empty(), "{} has no worked solution", kata.name());
        let starter = self.starter(kata).with_context(|| {
            format!(
                "{} has no worked solution in {}, only in: {}",
                kata.name(),
                self.name(),
                known.join(", ")
            )
        })?;
        Ok(starter.solution)
    }

    /// Two lines that tell a learner who has finished how to get the worked solution, if there is one.
    pub fn solution_pointer(&self, kata: &Kata) -> Option<String> {
        kata.starters().first()?;
        let name = kata.name();
        let option = match self.starter(kata) {
            Some(starter) => format!(" --language {}", starter.language),
            None => String::new(),
        };
        let command = format!("{} solution {name}{option} --dir {name}-solution", program());
        Some(format!("To compare your code with a worked solution:\n{command}"))
    }

    /// Whether a file of an attempt with steps only connects the code to them.
    pub fn is_part_of_driver(&self, path: &str) -> bool {
        path.starts_with("driver/")
            || path.starts_with("driver.")
            || self.files.files.contains_key(&format!("steps/{path}"))
    }

    /// The files that are known to hold only tests.
    pub fn test_files<'a>(&self, kata: &Kata, sources: &'a Snapshot) -> Result<Vec<&'a str>> {
        let usual = self
            .manifest
            .files
            .tests
            .iter()
            .map(|path| globset::escape(&with_kata_name(path, kata.name())));
        let cargos = self.manifest.uses_cargo.then(|| "tests/**".to_owned());
        let globs: Vec<String> =
            usual.chain(cargos).chain(self.manifest.run.test_files.clone()).collect();
        sources.matching(&globs)
    }

    /// Where the learner writes tests, and where the driver is, in words.
    pub fn places(&self, kata: &Kata) -> (String, String) {
        let files = &self.manifest.files;
        let tests = files.tests.as_deref().unwrap_or("your tests");
        let driver = files.driver.as_deref().unwrap_or("your driver (see DRIVER.md)");
        (with_kata_name(tests, kata.name()), with_kata_name(driver, kata.name()))
    }
}

/// Names that a library cannot have in some language, or that an attempt's other files have.
const TAKEN_NAMES: &str = "driver protocol contract attempt main kata test tests json string queue \
    random math time types code array list map match type class import range default package";

/// Replaces `kata_name` and `KataName` with the kata's name, written in the same way.
pub fn with_kata_name(text: &str, kata: &str) -> String {
    let lower = kata.to_lowercase();
    let mut words: Vec<&str> = lower
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let is_usable = match words[..] {
        [word] if TAKEN_NAMES.split_whitespace().any(|taken| taken == word) => false,
        [first, ..] => first.starts_with(char::is_alphabetic) && !first.starts_with("test"),
        [] => false,
    };
    if !is_usable {
        words.insert(0, "my");
    }
    // A file whose name ends so would be taken for tests.
    if words.last() == Some(&"test") {
        words.push("kata");
    }
    let camel_case: String =
        words.iter().flat_map(|word| [word[..1].to_uppercase(), word[1..].to_owned()]).collect();
    text.replace("kata_name", &words.join("_")).replace("KataName", &camel_case)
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
        let names = ["99 Bottles", "Gilded Rose", "queue", "test", "数独"];
        let expected = ["my_99_bottles", "gilded_rose", "my_queue", "my_test_kata", "my"];
        assert_eq!(names.map(|name| with_kata_name("kata_name", name)), expected);
    }
}
