//! How an attempt in each language is built, tested and driven.

mod built;
mod cargo_config;
mod cargo_overrides;
mod python;
pub mod rust;
mod typescript;

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::history::Snapshot;
use crate::language::Language;
use crate::process::{Cancel, CommandLine, capture};
use crate::settings::{SETTINGS_FILE, Settings};
pub use built::{BUILD_TIMEOUT, Built};
use cargo_overrides::CargoOverrides;
pub use python::PYTHON;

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

    let test = named("test", &settings.test)?;
    let driver = named("driver", &settings.driver)?;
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
