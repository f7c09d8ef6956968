//! Grades a learner's tests by the small changes to the code that they notice.

mod copy;
#[cfg(feature = "full")]
mod grammar;
mod mutant;
#[cfg(feature = "full")]
mod syntax;
#[cfg(feature = "full")]
mod table;
mod test_server;
mod trial;

use std::cmp::Reverse;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use kata_console::words::grouped;
use serde::Serialize;

use crate::attempt::Attempt;
use crate::history::Snapshot;
use crate::language::Language;
use crate::language::manifest::Grading;
use crate::process::Cancel;
pub use mutant::{Mutant, SKIP_COMMENT};
use trial::{Outcome, Tester};

/// A finished kata has a few hundred.
const MAX_CHANGES: usize = 20_000;
const MAX_SOURCE_BYTES: usize = 256 << 10;

/// A copy needs a build and a run of its own, which fewer changes than this would not repay.
const CHANGES_FOR_A_COPY: usize = 8;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Grade {
    /// Changes that made a test fail, hang or crash.
    pub caught: usize,
    /// Changes that did not compile, and so tell nothing.
    pub unviable: usize,
    /// In reading order.
    pub survivors: Vec<Mutant>,
    /// Changes that are still to be tried.
    #[serde(skip)]
    pub waiting: usize,
}

impl Grade {
    fn add(&mut self, mutant: &Mutant, outcome: Outcome) {
        self.waiting -= 1;
        match outcome {
            Outcome::Caught => self.caught += 1,
            Outcome::Unviable => self.unviable += 1,
            Outcome::Survived => {
                // Results come from several threads, so their order must not settle a tie.
                let own = (mutant.place(), Reverse(&mutant.replacement));
                let index = self
                    .survivors
                    .partition_point(|other| (other.place(), Reverse(&other.replacement)) <= own);
                self.survivors.insert(index, mutant.clone());
            }
        }
    }
}

/// Every change to the attempt's own code, apart from its tests and its driver.
pub fn changes(attempt: &Attempt, sources: &Snapshot) -> Result<Vec<Mutant>> {
    let language = attempt.language()?;
    let grading = grading_for(&language, sources)?.with_context(|| {
        format!(
            "{} is in {}, and only code in these can be graded: {}",
            attempt.label,
            language.name(),
            Language::names().collect::<Vec<_>>().join(", ")
        )
    })?;
    let mut files = sources.matching(&grading.sources)?;
    if !attempt.kata.steps().is_empty() {
        files.retain(|path| !language.is_part_of_driver(path));
    }
    if let Some(path) =
        files.iter().find(|path| sources.files[**path].bytes.len() > MAX_SOURCE_BYTES)
    {
        bail!(
            "{path} has over {} KiB, which is too much to grade; if a tool wrote it, list it in .gitignore",
            MAX_SOURCE_BYTES >> 10
        );
    }
    changes_to(&files, sources, &grading.grammar)
}

/// An attempt in a language with no grammar may still have code in one of the built-in languages.
fn grading_for(language: &Language, sources: &Snapshot) -> Result<Option<Grading>> {
    if language.manifest.grade.is_some() {
        return Ok(language.manifest.grade.clone());
    }
    for name in Language::names() {
        if let Some(grading) = Language::named(name)?.manifest.grade
            && !sources.matching(&grading.sources)?.is_empty()
        {
            return Ok(Some(grading));
        }
    }
    Ok(None)
}

#[cfg(feature = "full")]
fn changes_to(files: &[&str], sources: &Snapshot, grammar: &str) -> Result<Vec<Mutant>> {
    let finder = syntax::ChangeFinder::new(grammar)?;
    let mut mutants = Vec::new();
    for file in files {
        mutants.extend(finder.changes_to(file, &sources.text(file))?);
        ensure!(
            mutants.len() <= MAX_CHANGES,
            "there are over {} changes to try, which is too many (the limit was passed at {file})",
            grouped(MAX_CHANGES)
        );
    }
    Ok(mutants)
}

#[cfg(not(feature = "full"))]
fn changes_to(_: &[&str], _: &Snapshot, _: &str) -> Result<Vec<Mutant>> {
    Err(crate::full_build::NeedsFullBuild.into())
}

/// Tries the changes in this order, on every core, and shows the grade so far after each.
pub fn grade(
    attempt: &Attempt,
    sources: &Snapshot,
    mutants: &[Mutant],
    cancel: &Cancel,
    mut show: impl FnMut(&Grade),
) -> Result<Grade> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let copies = mutants.len().div_ceil(CHANGES_FOR_A_COPY).clamp(1, cores);
    let next = AtomicUsize::new(0);
    let (sender, outcomes) = mpsc::channel();
    let work = |sender: &mpsc::Sender<_>| -> Result<()> {
        let mut tester = Tester::new(attempt, sources, cancel)?;
        while let Some(mutant) = mutants.get(next.fetch_add(1, Ordering::Relaxed)) {
            _ = sender.send(Ok((mutant, tester.try_change(mutant)?)));
        }
        tester.finish()
    };

    thread::scope(|scope| {
        for sender in vec![sender; copies] {
            scope.spawn(move || {
                if let Err(error) = work(&sender) {
                    _ = sender.send(Err(error));
                }
            });
        }
        let mut grade = Grade { waiting: mutants.len(), ..Grade::default() };
        for outcome in outcomes {
            // After an error, the other copies take no more changes.
            let stop = |_: &anyhow::Error| next.store(mutants.len(), Ordering::Relaxed);
            let (mutant, outcome) = outcome.inspect_err(stop)?;
            grade.add(mutant, outcome);
            show(&grade);
        }
        Ok(grade)
    })
}
