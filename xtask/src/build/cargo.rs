//! The `cargo` strategy: cargo builds the tests and then the driver, and both are run directly.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Result, bail};
use kata_console::files;
use serde::Deserialize;

use super::built::{BUILD_TIMEOUT, ResultSource, TestCommand};
use super::cargo_overrides::CargoOverrides;
use crate::cache;
use crate::history::{Snapshot, digest};
use crate::process::{Cancel, Captured, CommandLine, capture};
use crate::settings::Settings;

const WITHOUT_THE_DRIVER: &[&str] = &["--workspace", "--exclude=driver", "--exclude=contract"];

const TIME_TO_COMPILE_DOCTESTS: Duration = Duration::from_secs(15);

/// Lints that are errors by default, because the code is certain to overflow, panic or never end.
const FATAL_LINTS: [&str; 4] = [
    "overflowing_literals",
    "arithmetic_overflow",
    "unconditional_panic",
    "long_running_const_eval",
];

/// The lines of cargo's JSON output that matter here. The `cargo_metadata` crate has these types,
/// but it would add 2.8 s to the 75 s that the first `cargo xtask` takes on two cores.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Line {
    CompilerArtifact {
        package_id: String,
        manifest_path: PathBuf,
        target: Target,
        profile: Profile,
        executable: Option<PathBuf>,
    },
    CompilerMessage {
        package_id: String,
        message: Diagnostic,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Profile {
    test: bool,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    code: Option<Code>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    /// A lint's name, or a number such as `E0308`.
    code: String,
}

impl Diagnostic {
    /// Whether it is an error for a better reason than a lint that the learner denies.
    fn is_fatal(&self) -> bool {
        let is_fatal =
            |Code { code }: &Code| code.starts_with('E') || FATAL_LINTS.contains(&&**code);
        self.level.starts_with("error") && self.code.as_ref().is_none_or(is_fatal)
    }
}

/// What cargo says that a build made, and the compiler's words for what it could not.
struct Built {
    /// Each test program, with its package's manifest.
    tests: Vec<(PathBuf, PathBuf)>,
    driver: Option<PathBuf>,
    has_library: bool,
    own_errors: Vec<String>,
    driver_errors: Vec<String>,
}

/// A cargo project that is to be built.
#[derive(Clone, Copy)]
pub struct Project<'a> {
    pub folder: &'a Path,
    pub sources: &'a Snapshot,
    /// Where the build goes, from the folder.
    pub target: &'a str,
    /// Whether the packages `driver` and `contract` are the runner's, and not the learner's own.
    pub has_driver: bool,
}

impl<'a> Project<'a> {
    pub fn of(folder: &'a Path, settings: &Settings, sources: &'a Snapshot) -> Self {
        Self { folder, sources, target: settings.cargo_target(), has_driver: !settings.tests_only }
    }

    /// The flags that pick the learner's own packages.
    fn own_packages(&self) -> &'static [&'static str] {
        if self.has_driver { WITHOUT_THE_DRIVER } else { &["--workspace"] }
    }

    fn own_tests(&self) -> Vec<&'static str> {
        [self.own_packages(), &["--tests"]].concat()
    }

    fn overrides(&self, cancel: &Cancel) -> Result<CargoOverrides> {
        CargoOverrides::of(self.folder, self.target, cancel)
    }
}

/// Readies the build folder. It comes before the other builds.
pub fn prepare(project: &Project, language: &str) -> Result<()> {
    if project.target == "target" {
        cache::copy_model_build(language, "target", project.folder, |copy| {
            forget_own_packages(project, copy)
        });
    }
    touch_backdated(project)
}

/// Makes cargo build the project's own packages again, in a copy of another attempt's build. They
/// have the same names there, and cargo would go by the files' times.
fn forget_own_packages(project: &Project, target: &Path) -> Result<()> {
    let name_in = |manifest: &String| {
        let manifest: toml::Table = project.sources.text(manifest).parse().ok()?;
        Some(manifest.get("package")?.get("name")?.as_str()?.to_owned())
    };
    let manifests = project.sources.files.keys().filter(|path| path.ends_with("Cargo.toml"));
    let names: Vec<String> = manifests.filter_map(name_in).collect();
    for record in fs::read_dir(target.join("debug/.fingerprint"))? {
        let record = record?;
        let file = record.file_name().to_string_lossy().into_owned();
        if file.rsplit_once('-').is_some_and(|(name, _)| names.iter().any(|own| own == name)) {
            fs::remove_dir_all(record.path())?;
        }
    }
    Ok(())
}

/// The tests are never built with it, because its libraries' features would then reach them.
pub fn build_driver(
    project: &Project,
    language: &str,
    cancel: &Cancel,
) -> Result<Result<CommandLine, String>> {
    let overrides = project.overrides(cancel)?;
    let build = cargo_build(project, &["--workspace", "--bins"], &overrides, cancel)?;
    if build.succeeded() {
        cache::keep_cargo_build(language, &project.folder.join(project.target));
    }
    Ok(read_build(&build, project)?.driver(project))
}

/// Builds only the learner's own tests.
pub fn build_tests(project: &Project, cancel: &Cancel) -> Result<Result<Vec<TestCommand>, String>> {
    let overrides = project.overrides(cancel)?;
    let build = cargo_build(project, &project.own_tests(), &overrides, cancel)?;
    Ok(read_build(&build, project)?.tests(project, &overrides))
}

/// The same for a mutant, which must be tried even if it sets off a lint that the learner denies.
pub fn build_mutant(
    project: &Project,
    cancel: &Cancel,
) -> Result<Result<Vec<TestCommand>, String>> {
    let mut overrides = project.overrides(cancel)?;
    let mut build = cargo_build(project, &project.own_tests(), &overrides, cancel)?;
    let reports_a_real_error = |line: &str| {
        let line = serde_json::from_str(line);
        matches!(line, Ok(Line::CompilerMessage { message, .. }) if message.is_fatal())
    };
    // Lints become warnings only on a second try. One of them stops a constant that never ends,
    // which would otherwise hang the compiler.
    if !build.succeeded() && !build.output.lines().any(reports_a_real_error) {
        overrides = overrides.with_lints_as_warnings();
        build = cargo_build(project, &project.own_tests(), &overrides, cancel)?;
    }
    Ok(read_build(&build, project)?.tests(project, &overrides))
}

fn cargo(project: &Project, args: &[&str], overrides: &CargoOverrides) -> CommandLine {
    let cargo = CommandLine::new("cargo").args(args).args(["--target-dir", project.target]);
    overrides.apply(cargo.args(&overrides.build_args).in_folder(project.folder))
}

fn cargo_build(
    project: &Project,
    flags: &[&str],
    overrides: &CargoOverrides,
    cancel: &Cancel,
) -> Result<Captured> {
    let args = ["build", "--keep-going", "--quiet", "--message-format=json"];
    capture(&cargo(project, &args, overrides).args(flags), BUILD_TIMEOUT, cancel)
}

/// Starting rustdoc takes longer than a whole run, so it is left out if there can be no doctest.
fn doctests(project: &Project, overrides: &CargoOverrides) -> Option<TestCommand> {
    let is_library = |path: &&String| {
        let is_drivers = project.has_driver && path.starts_with("driver/");
        files::has_ending(Path::new(path), &["rs"]) && !is_drivers && !path.starts_with("tests/")
    };
    let mut library = project.sources.files.keys().filter(is_library);
    library.find(|path| project.sources.text(path).lines().any(may_be_in_doctest))?;
    let command = cargo(project, &["test", "--doc"], overrides).args(project.own_packages());
    Some(TestCommand {
        command: command.args(["--", "--test-threads=1"]),
        folder: project.folder.to_owned(),
        results: ResultSource::Libtest { module: "doc".to_owned() },
        is_custom: false,
        extra_time: TIME_TO_COMPILE_DOCTESTS,
    })
}

/// Whether a line opens code in a doc comment, or brings in documentation that cannot be seen here.
fn may_be_in_doctest(line: &str) -> bool {
    let line = line.trim_start();
    match line.strip_prefix("///").or(line.strip_prefix("//!")) {
        Some(text) => ["```", "~~~", "    ", "\t"].iter().any(|mark| text.contains(mark)),
        None => ["/**", "/*!", "doc =", "doc="].iter().any(|mark| line.contains(mark)),
    }
}

fn read_build(build: &Captured, project: &Project) -> Result<Built> {
    let mut has_library = false;
    let mut tests = Vec::new();
    let mut driver = None;
    let mut own_errors = Vec::new();
    let mut driver_errors = Vec::new();
    let mut cargo_says = String::new();
    for line in build.output.lines() {
        let parsed = serde_json::from_str(line);
        if let Ok(Line::CompilerArtifact { target, package_id, .. }) = &parsed {
            let is_own = package_id.starts_with("path+");
            has_library |= is_own
                && target.kind.iter().any(|kind| ["lib", "rlib", "proc-macro"].contains(&&**kind));
        }
        match parsed {
            Ok(Line::CompilerArtifact {
                profile: Profile { test: true },
                executable: Some(path),
                manifest_path,
                ..
            }) => tests.push((path, manifest_path)),
            Ok(Line::CompilerArtifact { package_id, executable: Some(path), .. })
                if package(&package_id) == "driver" =>
            {
                driver = Some(path)
            }
            Ok(Line::CompilerMessage {
                package_id,
                message: Diagnostic { level, rendered: Some(text), .. },
            }) if level.starts_with("error") => {
                let errors = if project.has_driver
                    && ["driver", "contract"].contains(&package(&package_id))
                {
                    &mut driver_errors
                } else {
                    &mut own_errors
                };
                // The library is compiled twice: with its tests, and without.
                if !errors.contains(&text) {
                    errors.push(text);
                }
            }
            Ok(_) => {}
            Err(_) => cargo_says.extend([line, "\n"]),
        }
    }
    if !build.succeeded() && own_errors.is_empty() && driver_errors.is_empty() {
        if cargo_says.contains("failed to download") || cargo_says.contains("failed to get") {
            bail!(
                "cargo cannot fetch what the attempt depends on; run `doctor` while you have a network\n{cargo_says}"
            );
        }
        own_errors.push(cargo_says);
    }

    tests.sort();
    Ok(Built { tests, driver, has_library, own_errors, driver_errors })
}

impl Built {
    fn tests(
        self,
        project: &Project,
        overrides: &CargoOverrides,
    ) -> Result<Vec<TestCommand>, String> {
        if !self.own_errors.is_empty() {
            return Err(self.own_errors.concat());
        }
        let folder = project.folder;
        // One test at a time and nothing held back: then a test that hangs or floods has a name.
        let test = |(path, manifest): (PathBuf, PathBuf)| {
            let package_folder = manifest.parent().unwrap_or(folder);
            // Cargo names the program after its target, with a dash and a hash.
            let file = path.file_stem().unwrap_or_default().to_string_lossy();
            let module = file.split('-').next().unwrap_or_default().to_owned();
            let command = CommandLine::new(&path).args(["--test-threads=1", "--nocapture"]);
            TestCommand {
                command: command
                    .env("CARGO_MANIFEST_DIR", package_folder)
                    .in_folder(package_folder),
                folder: folder.to_owned(),
                results: ResultSource::Libtest { module },
                is_custom: false,
                extra_time: Duration::ZERO,
            }
        };
        let doctests = self.has_library.then(|| doctests(project, overrides)).flatten();
        Ok(self.tests.into_iter().map(test).chain(doctests).collect())
    }

    fn driver(self, project: &Project) -> Result<CommandLine, String> {
        if let Some(path) = self.driver {
            return Ok(CommandLine::new(path).in_folder(project.folder));
        }
        let errors =
            [self.driver_errors, self.own_errors].into_iter().find(|errors| !errors.is_empty());
        let is_missing = || "the workspace has no program called `driver`".to_owned();
        Err(errors.map_or_else(is_missing, |errors| errors.concat()))
    }
}

/// The name in an id such as `path+file:///…/driver#0.0.0` or `path+file:///…/bingo#attempt@0.0.0`.
fn package(id: &str) -> &str {
    let (path, fragment) = id.rsplit_once('#').unwrap_or((id, ""));
    fragment.split_once('@').map_or(path.rsplit('/').next().unwrap_or(path), |(name, _)| name)
}

/// Cargo goes by files' times, so it would miss an older file that was moved into place.
fn touch_backdated(&Project { folder, sources, target, .. }: &Project) -> Result<()> {
    let record = folder.join(target).join("dojo-sources.json");
    let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    let before: BTreeMap<String, String> = fs::read(&record)
        .ok()
        .and_then(|json| serde_json::from_slice(&json).ok())
        .unwrap_or_default();
    let last_build = modified(&record);
    let mut now = BTreeMap::new();
    for (name, source) in &sources.files {
        let path = folder.join(name);
        let identity = || format!("{} {:?}", digest(&source.bytes), last_moved(&path));
        if before.get(name) != Some(&identity()) && modified(&path) <= last_build {
            // A file that cannot be touched is left to cargo.
            _ = File::options()
                .write(true)
                .open(&path)
                .and_then(|file| file.set_modified(SystemTime::now()));
        }
        now.insert(name, identity());
    }
    files::write(&record, serde_json::to_vec(&now)?)
}

/// Tells a file that went away and came back, while someone built another in its place.
fn last_moved(path: &Path) -> Option<(i64, i64)> {
    cfg_select! {
        unix => {
            use std::os::unix::fs::MetadataExt;
            fs::metadata(path).ok().map(|metadata| (metadata.ctime(), metadata.ctime_nsec()))
        }
        _ => {
            _ = path;
            None
        }
    }
}
