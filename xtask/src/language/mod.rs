//! How an attempt in each language is built, tested and driven.

mod cargo_config;
mod cargo_overrides;
mod python;
pub mod rust;
mod typescript;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kata_harness::{Kata, Starter};
use serde::Deserialize;

use crate::attempt::{SETTINGS_FILE, Settings};
use crate::history::Snapshot;
use crate::process::{Cancel, CommandLine, capture};
use crate::program;
use cargo_overrides::CargoOverrides;
pub use python::PYTHON;

/// A cold build on a slow machine fits well inside this.
pub const BUILD_TIMEOUT: Duration = Duration::from_mins(20);

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub enum Language {
    #[default]
    Rust,
    Python,
    TypeScript,
    /// Run by the commands in the attempt's settings.
    Other(String),
}

/// What can be run after a build. An `Err` holds the compiler's words.
#[derive(Debug)]
pub struct Built {
    pub tests: Result<Vec<CommandLine>, String>,
    pub driver: Result<CommandLine, String>,
}

impl Language {
    pub const BUILT_IN: [Self; 3] = [Self::Rust, Self::Python, Self::TypeScript];

    pub fn name(&self) -> &str {
        match self {
            Self::Rust => "rust",
            Self::Python => "python",
            Self::TypeScript => "typescript",
            Self::Other(name) => name,
        }
    }

    pub fn starter<'a>(&self, kata: &'a Kata) -> Option<&'a Starter> {
        kata.starters().iter().find(|starter| starter.language == self.name())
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
    pub fn places(&self, kata: &Kata) -> (String, &'static str) {
        let library = library_name(kata);
        match self {
            Self::Rust => ("tests/rules.rs".to_owned(), "driver/main.rs"),
            Self::Python => (format!("test_{library}.py"), "driver.py"),
            Self::TypeScript => (format!("{library}.test.ts"), "driver.ts"),
            Self::Other(_) => ("your tests".to_owned(), "your driver (see DRIVER.md)"),
        }
    }
}

impl From<String> for Language {
    fn from(name: String) -> Self {
        let built_in = Self::BUILT_IN
            .into_iter()
            .find(|language| language.name().eq_ignore_ascii_case(name.trim()));
        built_in.unwrap_or(Self::Other(name))
    }
}

/// What the learner's library is called, in any language.
pub fn library_name(kata: &Kata) -> String {
    kata.name().replace('-', "_")
}

/// Builds the attempt in `folder`, whose files are `sources`.
pub fn build(
    folder: &Path,
    settings: &Settings,
    sources: &Snapshot,
    cancel: &Cancel,
) -> Result<Built> {
    // An attempt with commands of its own may use cargo under any language's name.
    let uses_cargo = settings.language == Language::Rust || folder.join("Cargo.toml").is_file();
    let overrides = uses_cargo.then(|| CargoOverrides::of(folder, cancel)).transpose()?;
    let named = |key: &str, text: &Option<String>| -> Result<Option<CommandLine>> {
        let Some(text) = text else { return Ok(None) };
        let command = CommandLine::parse(text)
            .with_context(|| format!("`{key}` in {SETTINGS_FILE}"))?
            .in_folder(folder);
        Ok(Some(match &overrides {
            Some(overrides) => overrides.apply(command),
            None => command,
        }))
    };
    let errors_of = |key: &str, command: &Option<String>| -> Result<Option<String>> {
        let Some(command) = named(key, command)? else { return Ok(None) };
        let build = capture(&command, BUILD_TIMEOUT, cancel)
            .with_context(|| format!("`{key}` in {SETTINGS_FILE}"))?;
        Ok((!build.succeeded()).then_some(build.output))
    };
    if let Some(errors) = errors_of("build", &settings.build)? {
        return Ok(Built { tests: Err(errors.clone()), driver: Err(errors) });
    }

    let (test, driver) = (named("test", &settings.test)?, named("driver", &settings.driver)?);
    let usual = match (&settings.language, &test, &driver) {
        (_, Some(test), Some(driver)) => {
            Built { tests: Ok(vec![test.clone()]), driver: Ok(driver.clone()) }
        }
        (Language::Rust, ..) => rust::build(folder, sources, cancel)?,
        (Language::Python, ..) => python::prepare(folder, sources),
        (Language::TypeScript, ..) => typescript::prepare(folder, sources, cancel)?,
        (Language::Other(_), ..) => {
            bail!("name a `test` command and a `driver` command in {SETTINGS_FILE}")
        }
    };
    let driver = errors_of("build_driver", &settings.build_driver)?
        .map_or(driver.map_or(usual.driver, Ok), Err);
    Ok(Built { tests: test.map_or(usual.tests, |test| Ok(vec![test])), driver })
}
