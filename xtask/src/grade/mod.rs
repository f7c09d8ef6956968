//! Grades a learner's tests by the small changes to the code that they notice.
//!
//! cargo-mutants proposes changes to the logic, and `literals` to the numbers. Both kinds are tried
//! here, under the practice loop's limits, so that a mutant's endless loop is stopped like any other.

mod literals;
mod mutant;
mod proposed;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use kata_console::files;
use kata_console::terminal;
use kata_console::words::counted;
use serde::Serialize;

use crate::attempt::Attempt;
use crate::build::{TestCommand, cargo};
use crate::cache;
use crate::check::OwnTests;
use crate::disk;
use crate::history::Snapshot;
use crate::process::Cancel;
use crate::test_state::TestState;
use mutant::{Mutant, source_text};
pub use proposed::{cargo_mutants, install_cargo_mutants};

#[derive(Debug, Default, Serialize)]
pub struct Grade {
    /// Changes that made a test fail, hang or crash.
    pub caught: usize,
    /// Changes that did not compile, and so tell nothing.
    pub unviable: usize,
    pub survivors: Vec<Mutant>,
}

pub fn grade(attempt: &Attempt) -> Result<Grade> {
    let cargo_mutants = cargo_mutants()?;
    let _lock = disk::try_lock(&attempt.state_file("grade.lock")?)?
        .context("this attempt is being graded already")?;
    let language = attempt.language()?;
    let sources = Snapshot::take(attempt.folder())?;
    let settings = attempt.settings()?;
    let copy = attempt.folder().join(settings.cargo_target()).join("grade");
    let project =
        cargo::Project { target: "target", ..cargo::Project::of(&copy, &settings, &sources) };
    if !settings.adopted {
        cache::copy_model_build(language.name(), "target", attempt.folder());
    }
    write_copy(&sources, &copy)?;
    cache::copy_model_build(language.name(), "target", &copy);

    terminal::tell("Running your tests on a copy of your code…");
    let cancel = Cancel::default();
    let (baseline, took) =
        test(&cargo::build_tests(&project, &cancel)?, settings.test_timeout(&language))?;
    ensure!(
        baseline.verdict == TestState::Green,
        "your tests must be green to be graded, and they are: {}\n{}",
        baseline.verdict,
        baseline.output
    );
    let limit = Duration::from_secs(1) + took * 5;

    let mut mutants = proposed::mutants(&cargo_mutants, &copy, &sources)?;
    for file in proposed::files(&cargo_mutants, &copy)? {
        mutants.extend(literals::mutants(&file, &source_text(&sources, &file)));
    }
    ensure!(!mutants.is_empty(), "there is no code in the library to change yet");
    mutants.sort_by(|a, b| (&a.file, a.bytes.start).cmp(&(&b.file, b.bytes.start)));

    terminal::tell(&format!("Trying {}…", counted(mutants.len(), "change")));
    let total = mutants.len();
    let bar = terminal::progress(total as u64);
    let mut grade = Grade::default();
    for (tried, mutant) in (1..).zip(mutants) {
        let path = copy.join(&mutant.file);
        let source = source_text(&sources, &mutant.file);
        files::write(&path, mutant.applied_to(&source))?;
        match test(&cargo::build_mutant(&project, &cancel)?, limit)?.0.verdict {
            TestState::Green | TestState::NoTests => grade.survivors.push(mutant),
            TestState::DoesNotCompile => grade.unviable += 1,
            TestState::Red | TestState::Crashed | TestState::TimedOut => grade.caught += 1,
        }
        files::write(&path, source)?;
        bar.set_message(format!("{} survived", grade.survivors.len()));
        bar.inc(1);
        if bar.is_hidden() && tried % 20 == 0 {
            terminal::tell(&format!(
                "{tried} of {total} tried, {} survived",
                grade.survivors.len()
            ));
        }
    }
    bar.finish_and_clear();
    Ok(grade)
}

/// Writes the sources afresh, beside the last grading's build.
fn write_copy(sources: &Snapshot, copy: &Path) -> Result<()> {
    for entry in fs::read_dir(copy)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| entry.file_name() != "target")
    {
        let path = entry.path();
        fs::remove_file(&path)
            .or_else(|_| fs::remove_dir_all(&path))
            .with_context(|| format!("cannot remove {}", path.display()))?;
    }
    sources.replace(&Snapshot::default(), copy)
}

/// Runs and times the learner's tests alone. The kata's scenarios would hide every gap.
fn test(
    commands: &Result<Vec<TestCommand>, String>,
    limit: Duration,
) -> Result<(OwnTests, Duration)> {
    let started = Instant::now();
    Ok((OwnTests::run(commands, limit, &Cancel::default())?, started.elapsed()))
}
