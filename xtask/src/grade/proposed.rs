//! The changes that cargo-mutants proposes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::mutant::{Mutant, source_text};
use crate::build::BUILD_TIMEOUT;
use crate::cache;
use crate::history::Snapshot;
use crate::process::{Cancel, CommandLine, capture};
use crate::program;

const INSTALL: &str = "cargo install --locked cargo-mutants";

/// The user's own cargo-mutants, or else the one that `doctor` installed.
pub fn cargo_mutants() -> Result<CommandLine> {
    let cached = cache::folder().map(|cache| CommandLine::new(cache.join("bin/cargo-mutants")));
    let mut commands = [CommandLine::new("cargo")]
        .into_iter()
        .chain(cached)
        .map(|command| command.args(["mutants"]));
    let works = |command: &CommandLine| {
        capture(&command.clone().args(["--version"]), BUILD_TIMEOUT, &Cancel::default())
            .is_ok_and(|run| run.succeeded())
    };
    commands.find(works).with_context(|| {
        format!(
            "grading needs cargo-mutants. Install it with `{INSTALL}`, or run `{} doctor`",
            program()
        )
    })
}

/// Installs it in the cache, where it touches nothing of the user's.
pub fn install_cargo_mutants() -> Result<()> {
    let install = CommandLine::parse(INSTALL)?.args(["--quiet", "--root"]).args([cache::folder()?]);
    let install = capture(&install, BUILD_TIMEOUT, &Cancel::default())?;
    ensure!(install.succeeded(), "`{INSTALL}` failed:\n{}", install.output);
    Ok(())
}

#[derive(Deserialize)]
struct Listed {
    file: String,
    span: Span,
    replacement: String,
    /// As in `src/lib.rs:3:9: replace + with - in add`. Older versions have none.
    name: Option<String>,
}

#[derive(Deserialize)]
struct Span {
    start: Place,
    end: Place,
}

/// Both count from 1, and columns count characters.
#[derive(Deserialize)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    fn offset_in(&self, source: &str) -> Option<usize> {
        let line: usize =
            source.split_inclusive('\n').take(self.line.checked_sub(1)?).map(str::len).sum();
        let offsets = source[line..].char_indices().map(|(offset, _)| line + offset);
        offsets.chain([source.len()]).nth(self.column.checked_sub(1)?)
    }
}

pub fn mutants(
    cargo_mutants: &CommandLine,
    copy: &Path,
    sources: &Snapshot,
) -> Result<Vec<Mutant>> {
    let mutant = |Listed { file, span, replacement, name }: Listed| {
        let source = source_text(sources, &file);
        let (start, end) = span
            .start
            .offset_in(&source)
            .zip(span.end.offset_in(&source))
            .filter(|(start, end)| start <= end)
            .with_context(|| {
                format!(
                    "cargo-mutants names a place that is not in {file}: line {}",
                    span.start.line
                )
            })?;
        let change = name
            .as_ref()
            .and_then(|name| name.split_once(": "))
            .map_or_else(|| format!("put `{replacement}` here"), |(_, change)| change.to_owned());
        Ok(Mutant::new(&file, &source, start..end, replacement, change))
    };
    list(cargo_mutants, copy, "--list")?.into_iter().map(mutant).collect()
}

/// The library's source files, without those that hold only tests.
pub fn files(cargo_mutants: &CommandLine, copy: &Path) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct File {
        path: String,
    }
    Ok(list(cargo_mutants, copy, "--list-files")?.into_iter().map(|file: File| file.path).collect())
}

fn list<T: DeserializeOwned>(
    cargo_mutants: &CommandLine,
    copy: &Path,
    flag: &str,
) -> Result<Vec<T>> {
    let command = cargo_mutants.clone().args([flag, "--json", "--level=error"]).in_folder(copy);
    let run = capture(&command, BUILD_TIMEOUT, &Cancel::default())?;
    // Cargo's own remarks may come first.
    let json = run.output.find("\n[").map_or(&*run.output, |start| &run.output[start..]);
    let listed = serde_json::from_str(json).ok().filter(|_| run.succeeded());
    listed.with_context(|| format!("cargo-mutants could not read the code:\n{:.2000}", run.output))
}
