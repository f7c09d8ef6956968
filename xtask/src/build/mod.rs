//! Building an attempt, by its language's commands or by those in its settings.

mod built;
pub mod cargo;
mod cargo_config;
mod cargo_overrides;
mod tools;

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use globset::GlobBuilder;

use crate::cache;
use crate::history::{STATE_FOLDER, Snapshot};
use crate::language::manifest::Packages;
use crate::language::{self, Language, with_kata_name};
use crate::process::{Cancel, CommandLine, capture};
use crate::results::Messages;
use crate::settings::{SETTINGS_FILE, Settings};
pub use built::{BUILD_TIMEOUT, Built, ResultSource, TestCommand};
use cargo_overrides::CargoOverrides;
pub use tools::check_tools;

/// Builds the attempt in `folder`, whose files are `sources`.
pub fn build(
    folder: &Path,
    settings: &Settings,
    language: &Language,
    sources: &Snapshot,
    cancel: &Cancel,
) -> Result<Built> {
    // An attempt with commands of its own may use cargo under any language's name.
    let uses_cargo = language.manifest.uses_cargo || folder.join("Cargo.toml").is_file();
    let overrides = uses_cargo.then(|| CargoOverrides::of(folder, cancel)).transpose()?;
    let builder = Builder { folder, settings, language, sources, overrides, cancel };
    builder.remove_stale_folders()?;
    if let Err(errors) = builder.run_own("build", settings.build.as_deref())? {
        return Ok(Built { tests: Err(errors.clone()), driver: Err(errors) });
    }

    let own_test = settings.test.as_deref().map(|text| builder.own_test(text)).transpose()?;
    let own_driver =
        settings.driver.as_deref().map(|text| builder.own_command("driver", text)).transpose()?;
    let (tests, driver) = match (own_test, own_driver) {
        (Some(test), Some(driver)) => (Ok(vec![test]), Ok(driver)),
        (test, driver) if language.manifest.uses_cargo => {
            let built = cargo::build(folder, language.name(), sources, cancel)?;
            (test.map_or(built.tests, |test| Ok(vec![test])), driver.map_or(built.driver, Ok))
        }
        (test, driver) => {
            builder.prepare()?;
            (
                builder.tests(test)?,
                driver.map_or_else(|| builder.driver(), |driver| Ok(Ok(driver)))?,
            )
        }
    };
    let built_driver = builder.run_own("build_driver", settings.build_driver.as_deref())?;
    Ok(Built { tests, driver: built_driver.and(driver) })
}

/// The outer error is a problem that leaves no verdict. The inner one holds a compiler's words.
type Compiled<T> = Result<Result<T, String>>;

struct Builder<'a> {
    folder: &'a Path,
    settings: &'a Settings,
    language: &'a Language,
    sources: &'a Snapshot,
    overrides: Option<CargoOverrides>,
    cancel: &'a Cancel,
}

impl Builder<'_> {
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
        if !self.language.has_commands() {
            let advice = format!("name a `test` command and a `driver` command in {SETTINGS_FILE}");
            let is_meant = self.language.name() == language::OTHER || !self.language.is_built_in;
            return Err(if is_meant {
                anyhow!(advice)
            } else {
                anyhow!("{}\nFor any other, {advice}.", self.language.unknown())
            });
        }
        for (path, source) in self.language.files_in("support") {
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
            cache::copy_model_build(self.language.name(), &packages.folder, self.folder);
        }
        if is_missing()
            && let Err(output) = self.run_language_command(Some(&packages.install))?
        {
            bail!(
                "`{}` failed; run it again, or `doctor`, while you have a network\n{output}",
                packages.install
            );
        }
        Ok(())
    }

    /// The language's tests, or else the user's `own`. Either must pass the language's check first.
    fn tests(&self, own: Option<TestCommand>) -> Compiled<Vec<TestCommand>> {
        let run = &self.language.manifest.run;
        if let Err(errors) = self.run_language_command(run.check.as_deref())? {
            return Ok(Err(errors));
        }
        if let Some(own) = own {
            return Ok(Ok(vec![own]));
        }
        if let Err(errors) = self.run_language_command(run.build_tests.as_deref())? {
            return Ok(Err(errors));
        }
        let files = self.test_files()?;
        if files.is_empty() && !run.test_files.is_empty() {
            return Ok(Ok(Vec::new()));
        }
        let command = self.language_command(run.test.as_deref().unwrap_or_default())?.args(files);
        let report = run.report.as_ref().or(self.settings.report.as_ref());
        Ok(Ok(vec![self.test_command(command, report, false)]))
    }

    /// The sources that the language's `test_files` pick. A later glob outweighs an earlier one.
    fn test_files(&self) -> Result<Vec<String>> {
        let mut globs = Vec::new();
        for text in &self.language.manifest.run.test_files {
            let glob =
                GlobBuilder::new(text.trim_start_matches('!')).literal_separator(true).build()?;
            globs.push((glob.compile_matcher(), !text.starts_with('!')));
        }
        let is_picked = |path: &&String| {
            globs.iter().rfind(|(glob, _)| glob.is_match(path)).is_some_and(|&(_, picks)| picks)
        };
        // With `./` before it, no name can be taken for an option.
        Ok(self.sources.files.keys().filter(is_picked).map(|path| format!("./{path}")).collect())
    }

    fn driver(&self) -> Compiled<CommandLine> {
        let run = &self.language.manifest.run;
        let command = self.language_command(run.driver.as_deref().unwrap_or_default())?;
        Ok(self.run_language_command(run.build_driver.as_deref())?.map(|()| command))
    }

    fn own_test(&self, text: &str) -> Result<TestCommand> {
        Ok(self.test_command(self.own_command("test", text)?, self.settings.report.as_ref(), true))
    }

    fn test_command(
        &self,
        command: CommandLine,
        report: Option<&String>,
        is_users: bool,
    ) -> TestCommand {
        let results = match report {
            Some(place) => ResultSource::Report(place.clone()),
            None => ResultSource::Unknown { tests_ran: self.settings.tests_ran.clone() },
        };
        let folder = self.folder.to_owned();
        TestCommand { command, folder, results, is_users, time_to_compile: Duration::ZERO }
    }

    /// The command that the attempt's settings have under `key`.
    fn own_command(&self, key: &str, text: &str) -> Result<CommandLine> {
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

    fn run_own(&self, key: &str, text: Option<&str>) -> Compiled<()> {
        let Some(text) = text else { return Ok(Ok(())) };
        self.run(&self.own_command(key, text)?)
            .with_context(|| format!("`{key}` in {SETTINGS_FILE}"))
    }

    fn run_language_command(&self, text: Option<&str>) -> Compiled<()> {
        text.map_or(Ok(Ok(())), |text| self.run(&self.language_command(text)?))
    }

    fn run(&self, command: &CommandLine) -> Compiled<()> {
        let build = capture(command, BUILD_TIMEOUT, self.cancel)?;
        let (messages, output) = Messages::split(&build.output);
        if let Some(problem) = messages.problem {
            bail!("{problem}\n{:.1500}", output.trim_end());
        }
        Ok(if build.succeeded() { Ok(()) } else { Err(output) })
    }
}
