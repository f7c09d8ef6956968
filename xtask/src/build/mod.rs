//! Building an attempt, by its language's commands or by those in its settings.

mod built;
mod cargo;
mod cargo_config;
mod cargo_overrides;
mod lock_file;
mod tools;

use std::cell::OnceCell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::cache;
use crate::history::{STATE_FOLDER, Snapshot};
use crate::language::manifest::Packages;
use crate::language::{Language, with_kata_name};
use crate::process::{Cancel, CommandLine, capture};
use crate::results::Messages;
use crate::settings::{SETTINGS_FILE, Settings};
pub use built::{BUILD_TIMEOUT, ResultSource, TestCommand};
use cargo_overrides::CargoOverrides;
pub use lock_file::TemporaryLockFile;
pub use tools::check_tools;

const TIME_FOR_A_FILE: Duration = Duration::from_millis(500);

/// The outer error is a problem that leaves no verdict. The inner one holds a compiler's words.
pub type Compiled<T> = Result<Result<T, String>>;

/// Whether a copy that is being graded has a change in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Code {
    Unchanged,
    Changed,
}

pub struct Builder<'a> {
    folder: &'a Path,
    settings: &'a Settings,
    language: &'a Language,
    sources: &'a Snapshot,
    overrides: Option<CargoOverrides>,
    cancel: &'a Cancel,
    /// What the attempt's own `build` command said, if it has failed.
    build_errors: OnceCell<String>,
}

impl<'a> Builder<'a> {
    pub fn new(
        folder: &'a Path,
        settings: &'a Settings,
        language: &'a Language,
        sources: &'a Snapshot,
        cancel: &'a Cancel,
    ) -> Result<Self> {
        // An attempt with commands of its own may use cargo under any language's name.
        let uses_cargo = language.manifest.uses_cargo || folder.join("Cargo.toml").is_file();
        let overrides = uses_cargo
            .then(|| CargoOverrides::of(folder, settings.cargo_target(), cancel))
            .transpose()?;
        Ok(Self {
            folder,
            settings,
            language,
            sources,
            overrides,
            cancel,
            build_errors: OnceCell::new(),
        })
    }

    /// Builds the learner's own tests, which need not wait for the driver.
    pub fn tests_alone(&self, code: Code) -> Compiled<Vec<TestCommand>> {
        self.remove_stale_folders()?;
        if let Err(errors) = self.run_custom("build", self.settings.build.as_deref())? {
            return Ok(Err(self.build_errors.get_or_init(|| errors).clone()));
        }
        let custom =
            self.settings.test.as_deref().map(|text| self.custom_test(text)).transpose()?;
        ensure!(
            custom.is_some() || self.settings.report.is_none() || !self.language.has_commands(),
            "`report` in {SETTINGS_FILE} is for a `test` command of your own, and there is none"
        );
        if self.builds_with_cargo() {
            let project = self.cargo_project();
            cargo::prepare(&project, self.language.name())?;
            return match (custom, code) {
                (Some(custom), _) => Ok(Ok(vec![custom])),
                (None, Code::Unchanged) => cargo::build_tests(&project, self.cancel),
                (None, Code::Changed) => cargo::build_mutant(&project, self.cancel),
            };
        }
        if !self.settings.uses_commands_of(self.language) {
            return Ok(Ok(custom.into_iter().collect()));
        }
        match code {
            Code::Unchanged => self.prepare().and_then(|()| self.checked_tests(custom)),
            // The check is slow, and the tests should notice a change even if its types are wrong.
            Code::Changed => self.tests(custom),
        }
    }

    /// Builds the driver, after the tests. `None` if no command is named for it yet.
    pub fn driver(&self) -> Compiled<Option<CommandLine>> {
        if let Some(errors) = self.build_errors.get() {
            return Ok(Err(errors.clone()));
        }
        let built = if self.settings.tests_only {
            Ok(None)
        } else if self.builds_with_cargo() {
            cargo::build_driver(&self.cargo_project(), self.language.name(), self.cancel)?.map(Some)
        } else if self.settings.driver.is_none() {
            self.languages_driver()?
        } else {
            Ok(None)
        };
        let custom =
            self.settings.driver.as_deref().map(|text| self.custom_command("driver", text));
        let driver = custom.transpose()?.map_or(built, |custom| Ok(Some(custom)));
        Ok(self.run_custom("build_driver", self.settings.build_driver.as_deref())?.and(driver))
    }

    fn builds_with_cargo(&self) -> bool {
        self.language.manifest.uses_cargo && !self.settings.has_all_commands()
    }

    fn cargo_project(&self) -> cargo::Project<'_> {
        cargo::Project::of(self.folder, self.settings, self.sources)
    }

    /// The language's test server, if it has one and the attempt has no commands of its own for tests.
    pub fn test_server(&self) -> Result<Option<CommandLine>> {
        let manifest = &self.language.manifest;
        let text = manifest.grade.as_ref().and_then(|grading| grading.test_server.as_deref());
        let text = text.filter(|_| self.settings.test.is_none() && self.settings.build.is_none());
        text.map(|text| Ok(self.language_command(text)?.args(self.test_files()?))).transpose()
    }

    fn test_files(&self) -> Result<Vec<String>> {
        let files = self.sources.matching(&self.language.manifest.run.test_files)?;
        // With `./` before it, no name can be taken for an option.
        Ok(files.iter().map(|path| format!("./{path}")).collect())
    }

    fn remove_stale_folders(&self) -> Result<()> {
        for name in &self.language.manifest.run.remove {
            let parents: Vec<_> = Snapshot::folders(self.folder).collect();
            for stale in parents.iter().map(|parent| parent.join(name)).filter(|path| path.is_dir())
            {
                fs::remove_dir_all(&stale)
                    .with_context(|| format!("cannot remove {}", stale.display()))?;
            }
        }
        Ok(())
    }

    /// Puts in place all that the language's commands need.
    fn prepare(&self) -> Result<()> {
        if !self.language.has_commands() && self.settings.test.is_none() {
            let advice = format!("name a `test` command and a `driver` command in {SETTINGS_FILE}");
            ensure!(self.language.is_unknown(), advice);
            bail!("{}\nFor any other, {advice}.", self.language.unknown());
        }
        for (path, source) in self.language.files.files_in("support") {
            source.update(&self.folder.join(STATE_FOLDER).join("support").join(path))?;
        }
        fs::create_dir_all(self.folder.join(STATE_FOLDER).join("build"))?;
        self.language.manifest.packages.as_ref().map_or(Ok(()), |packages| self.install(packages))
    }

    fn install(&self, packages: &Packages) -> Result<()> {
        let folder = self.folder.join(&packages.folder);
        let is_missing =
            || !folder.exists() || packages.needed.iter().any(|name| !folder.join(name).exists());
        if is_missing() {
            cache::copy_model_build(
                self.language.name(),
                &packages.folder,
                self.folder,
                |_| Ok(()),
            );
        }
        if is_missing()
            && let Err(output) = self.run_language_command(Some(&packages.install))?
        {
            bail!(
                "cannot install {}; try again, or run `doctor`, while you have a network\n{output}",
                packages.needed.join(", ")
            );
        }
        Ok(())
    }

    /// The tests, if the code passes the language's check.
    fn checked_tests(&self, custom: Option<TestCommand>) -> Compiled<Vec<TestCommand>> {
        match self.run_language_command(self.language.manifest.run.check.as_deref())? {
            Ok(()) => self.tests(custom),
            Err(errors) => Ok(Err(errors)),
        }
    }

    /// The language's tests, or else the user's `custom` one.
    fn tests(&self, custom: Option<TestCommand>) -> Compiled<Vec<TestCommand>> {
        let run = &self.language.manifest.run;
        if let Some(custom) = custom {
            return Ok(Ok(vec![custom]));
        }
        if let Err(errors) = self.run_language_command(run.build_tests.as_deref())? {
            return Ok(Err(errors));
        }
        let files = self.test_files()?;
        if files.is_empty() && !run.test_files.is_empty() {
            return Ok(Ok(Vec::new()));
        }
        // A language may start a process for each file.
        let extra_time = TIME_FOR_A_FILE * u32::try_from(files.len().saturating_sub(1))?;
        let command = self.language_command(run.test.as_deref().unwrap_or_default())?.args(files);
        let test = self.test_command(command, run.report.as_ref(), false);
        Ok(Ok(vec![TestCommand { extra_time, ..test }]))
    }

    fn languages_driver(&self) -> Compiled<Option<CommandLine>> {
        let run = &self.language.manifest.run;
        let command = run.driver.as_deref().map(|text| self.language_command(text)).transpose()?;
        Ok(self.run_language_command(run.build_driver.as_deref())?.map(|()| command))
    }

    fn custom_test(&self, text: &str) -> Result<TestCommand> {
        Ok(self.test_command(
            self.custom_command("test", text)?,
            self.settings.report.as_ref(),
            true,
        ))
    }

    fn test_command(
        &self,
        command: CommandLine,
        report: Option<&String>,
        is_custom: bool,
    ) -> TestCommand {
        let results = match report {
            Some(place) => ResultSource::Report(place.clone()),
            None => ResultSource::Discover { tests_ran: self.settings.tests_ran.clone() },
        };
        let folder = self.folder.to_owned();
        TestCommand { command, folder, results, is_custom, extra_time: Duration::ZERO }
    }

    /// The command that the attempt's settings have under `key`.
    fn custom_command(&self, key: &str, text: &str) -> Result<CommandLine> {
        let command =
            CommandLine::parse(text).with_context(|| format!("`{key}` in {SETTINGS_FILE}"))?;
        let command =
            self.language.manifest.run.unset.iter().fold(command, CommandLine::env_remove);
        Ok(self.in_attempt(command))
    }

    /// One of the language's commands.
    fn language_command(&self, text: &str) -> Result<CommandLine> {
        let manifest = &self.language.manifest;
        let mut command = CommandLine::parse(&with_kata_name(text, &self.settings.kata))?;
        for tool in &manifest.tools {
            command = command.renaming(&tool.program, tools::program_of(tool));
        }
        command = manifest.run.unset.iter().fold(command, CommandLine::env_remove);
        for (name, value) in &manifest.run.env {
            command = command.env(name, value);
        }
        Ok(self.in_attempt(command))
    }

    fn in_attempt(&self, command: CommandLine) -> CommandLine {
        let command = command.in_folder(self.folder);
        match &self.overrides {
            Some(overrides) => overrides.apply(command),
            None => command,
        }
    }

    fn run_custom(&self, key: &str, text: Option<&str>) -> Compiled<()> {
        let Some(text) = text else { return Ok(Ok(())) };
        self.run(&self.custom_command(key, text)?)
            .with_context(|| format!("`{key}` in {SETTINGS_FILE}"))
    }

    fn run_language_command(&self, text: Option<&str>) -> Compiled<()> {
        text.map_or(Ok(Ok(())), |text| self.run(&self.language_command(text)?))
    }

    fn run(&self, command: &CommandLine) -> Compiled<()> {
        let build = capture(command, BUILD_TIMEOUT, self.cancel)?;
        let (messages, output) = Messages::split(&build.output);
        let mut known = self.language.manifest.run.problems.iter();
        let shown = known.find(|(words, _)| !build.succeeded() && output.contains(words));
        if let Some(problem) = messages.problem.as_ref().or(shown.map(|(_, problem)| problem)) {
            bail!("{problem}\n{:.1500}", output.trim_end());
        }
        Ok(if build.succeeded() { Ok(()) } else { Err(output) })
    }
}
