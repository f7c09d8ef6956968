//! Finding the reports that a run has written, and no older ones.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use globset::{GlobBuilder, GlobMatcher};
use ignore::WalkBuilder;
use kata_console::files;

use super::test_results::TestResults;
use super::xml::{self, Element};
use super::{junit, trx};

/// The most bytes in all of a run's reports.
const MAX_BYTES: u64 = 64 << 20;

/// The root element starts within this many bytes.
const START_BYTES: usize = 8192;

/// How deep in folders a report is looked for.
const MAX_DEPTH: usize = 8;

/// Where test runners write their reports if nobody says where.
const USUAL_PLACES: &str = "**/{surefire-reports/**,test-results/**,TestResults/**,test-reports/**,\
    reports/*,TEST-*,junit*,report.xml,results.xml,test-results.xml,*.trx}";

/// Folders that hold packages, or a build's copies of the learner's own files.
const NOT_SEARCHED: [&str; 9] = [
    "node_modules",
    "site-packages",
    "debug",
    "release",
    "classes",
    "test-classes",
    "resources",
    "bin",
    "obj",
];

const GRADLE_FILES: [&str; 4] =
    ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

/// A report in one of these folders is the learner's own test data.
const SOURCE_FOLDERS: [&str; 6] = ["src", "test", "tests", "fixtures", "testdata", "resources"];

/// The reports that are there before a run.
pub struct ReportFiles {
    attempt: PathBuf,
    /// A file, a folder or a glob. Without one, the usual places are searched.
    place: Option<String>,
    before: BTreeMap<PathBuf, Option<SystemTime>>,
}

impl ReportFiles {
    pub fn before_run(attempt: &Path, place: Option<&str>) -> Result<Self> {
        let place = place.map(str::to_owned);
        let mut reports = Self { attempt: attempt.to_owned(), place, before: BTreeMap::new() };
        let uses_gradle = GRADLE_FILES.iter().any(|name| attempt.join(name).exists());
        for path in reports.find()? {
            let relative = path.strip_prefix(attempt).ok().filter(|path| !path.starts_with(".."));
            match relative.filter(|_| is_report(&path)) {
                // Gradle runs no test while its last reports are there and the code is the same.
                Some(relative) if uses_gradle && is_from_gradle(relative) => {
                    _ = fs::remove_file(&path)
                }
                Some(_) => set_time_to_1980(&path),
                None => {}
            }
            reports.before.insert(path.clone(), modified(&path));
        }
        Ok(reports)
    }

    /// What the reports that have been written since then say. `None` if there are none.
    pub fn read_new(&self) -> Result<Option<TestResults>> {
        let mut results = None;
        let mut bytes_left = MAX_BYTES;
        for path in self.find()? {
            let is_new = self.before.get(&path) != Some(&modified(&path));
            let is_named =
                self.place.as_ref().is_some_and(|place| self.attempt.join(place) == path);
            if is_new
                && (is_named || start_of(&path).is_some_and(|start| may_be_report(&path, &start)))
            {
                let name = path.strip_prefix(&self.attempt).unwrap_or(&path).display();
                read_file(&path, &mut bytes_left, results.get_or_insert_default())
                    .with_context(|| format!("The report {name} cannot be read"))?;
            }
        }
        Ok(results)
    }

    fn find(&self) -> Result<Vec<PathBuf>> {
        let Some(place) = &self.place else {
            return Ok(files_below(&self.attempt, Some(&matcher(USUAL_PLACES)?), &NOT_SEARCHED));
        };
        let path = self.attempt.join(place);
        let first_glob = place.find(['*', '?', '[', '{']).filter(|_| !path.exists());
        let Some(first_glob) = first_glob else {
            return Ok(if path.is_file() { vec![path] } else { files_below(&path, None, &[]) });
        };
        let glob_start =
            place[..first_glob].rfind(std::path::is_separator).map_or(0, |slash| slash + 1);
        let (folder, glob) = place.split_at(glob_start);
        Ok(files_below(&self.attempt.join(folder), Some(&matcher(glob)?), &["node_modules"]))
    }
}

fn is_from_gradle(report: &Path) -> bool {
    report.ancestors().any(|folder| folder.ends_with("build/test-results"))
}

/// So that the report is seen to be new if the run writes it again. Some drives keep times only to
/// two seconds, and none before 1980.
fn set_time_to_1980(report: &Path) {
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_hours(11 * 365 * 24);
    _ = File::options().write(true).open(report).and_then(|file| file.set_modified(long_ago));
}

fn matcher(glob: &str) -> Result<GlobMatcher> {
    Ok(GlobBuilder::new(glob).literal_separator(true).build()?.compile_matcher())
}

/// The XML and TRX files in a folder, in order, whose paths from it match.
fn files_below(
    folder: &Path,
    glob: Option<&GlobMatcher>,
    skipped: &'static [&'static str],
) -> Vec<PathBuf> {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).hidden(true).max_depth(Some(MAX_DEPTH));
    walk.filter_entry(|entry| !skipped.iter().any(|name| entry.file_name() == *name));
    let matches = |path: &PathBuf| {
        let relative = path.strip_prefix(folder).unwrap_or(path);
        has_report_ending(path) && glob.is_none_or(|glob| glob.is_match(relative)) && path.is_file()
    };
    let paths = walk.build().flatten().map(ignore::DirEntry::into_path);
    let mut paths: Vec<PathBuf> = paths.filter(matches).collect();
    paths.sort();
    paths
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

fn start_of(path: &Path) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path).ok()?.take(START_BYTES as u64).read_to_end(&mut start).ok()?;
    Some(start)
}

fn has_report_ending(path: &Path) -> bool {
    files::has_ending(path, &["xml", "trx"])
}

fn is_report_root(name: &str) -> bool {
    name == trx::ROOT || junit::ROOTS.contains(&name)
}

fn is_report(path: &Path) -> bool {
    let root = start_of(path).and_then(|start| xml::root_name(&files::decode_lossily(&start)));
    root.is_some_and(|name| is_report_root(&name))
}

/// Whether a file at this path from the attempt's folder is one that a test run has written.
pub fn is_written_by_tests(path: &Path, bytes: &[u8]) -> bool {
    let is_in = |folder: &str| path.iter().any(|part| part == folder);
    (is_in("TestResults") || !SOURCE_FOLDERS.into_iter().any(is_in)) && may_be_report(path, bytes)
}

/// Whether a file with these bytes is a report, or one that a test runner has only begun to write.
fn may_be_report(path: &Path, bytes: &[u8]) -> bool {
    if !has_report_ending(path) {
        return false;
    }
    let start = files::decode_lossily(&bytes[..bytes.len().min(START_BYTES)]);
    let has_only_begun = || {
        start.trim().is_empty()
            || start.trim_end().ends_with("?>")
            || start.contains("<testsuite")
            || start.contains("<TestRun")
    };
    xml::root_name(&start).map_or_else(has_only_begun, |name| is_report_root(&name))
}

fn read_file(path: &Path, bytes_left: &mut u64, results: &mut TestResults) -> Result<()> {
    let size = fs::metadata(path)?.len();
    ensure!(size <= *bytes_left, "a run's reports may have {} MiB in all", MAX_BYTES >> 20);
    *bytes_left -= size;
    let mut bytes = Vec::new();
    File::open(path)?.take(size).read_to_end(&mut bytes)?;
    read_report(&files::decode_lossily(&bytes), results)
}

/// Adds what a report in either format says to `results`.
pub fn read_report(text: &str, results: &mut TestResults) -> Result<()> {
    let root = Element::parse(text)?;
    match &*root.name {
        trx::ROOT => trx::read(&root, results),
        name if junit::ROOTS.contains(&name) => junit::read(&root, results),
        name => bail!("it starts with <{name:.40}>, so it is neither JUnit XML nor TRX"),
    }
    Ok(())
}
