//! Starting an attempt, taking up a project as one, or opening one again.

use std::fs::File;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kata_console::files;
use kata_console::terminal::{plain, tell, warn};

use crate::attempt::Attempt;
use crate::build;
use crate::folder::KATA_COPY;
use crate::history::Snapshot;
use crate::katas::{self, Exercise};
use crate::language::recognise::recognise;
use crate::language::{self, Language};
use crate::settings::{SETTINGS_FILE, Settings};

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub struct StartArgs {
    /// A kata's name or folder, or the folder of an attempt to resume
    #[arg(required_unless_present_any = ["dir", "adopt"])]
    name: Option<String>,
    /// The attempt's folder [default: attempts/NAME]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// For a new attempt: rust (the default), python, typescript, java, go, csharp, other, or the
    /// path of a language's folder
    #[arg(long)]
    language: Option<String>,
    /// For a new attempt, with any name: run only your own tests, with no steps and no driver
    #[arg(long)]
    tests_only: bool,
    /// The same for the project that is in --dir, or in this folder
    #[arg(long, conflicts_with_all = ["fresh", "driver_command"])]
    adopt: bool,
    /// For a new attempt: start with the worked solution, and write tests that guard all of it
    #[arg(long, conflicts_with_all = ["tests_only", "adopt"])]
    from_solution: bool,
    /// With --tests-only or --adopt: a text file to show as the brief
    #[arg(long, value_name = "FILE")]
    brief: Option<PathBuf>,
    /// For a new attempt: the command that runs your tests
    #[arg(long, value_name = "COMMAND")]
    test_command: Option<String>,
    /// For a new attempt: the command that runs your driver
    #[arg(long, value_name = "COMMAND", conflicts_with = "tests_only")]
    driver_command: Option<String>,
    /// For a new attempt: the file, folder or glob where the test command leaves its report
    #[arg(long, value_name = "PATH")]
    report: Option<String>,
    /// Archive the attempt and start again
    #[arg(long)]
    fresh: bool,
}

impl StartArgs {
    /// The attempt, and its lock.
    pub fn open_or_create(&self) -> Result<(Attempt, File)> {
        let named = self.language.as_deref().map(Language::find).transpose()?;
        let exercise = self.named_exercise()?;
        let folder = match (&self.dir, &exercise) {
            (None, _) if self.adopt => PathBuf::from("."),
            (Some(dir), _) if self.adopt => dir.clone(),
            (Some(dir), Some(_)) => dir.clone(),
            (None, Some(exercise)) => Attempt::usual_folder(exercise.kata.name()),
            (dir, None) => Attempt::locate(self.name.as_deref(), dir.as_deref())?,
        };
        let attempt = match (Attempt::exists_after_recovery(&folder)?, &exercise) {
            (true, _) if self.fresh => {
                self.start_afresh(&folder, exercise.as_ref(), named.as_ref())?
            }
            (true, _) => self.resume(&folder, exercise.as_ref(), named.as_ref())?,
            (false, _) if self.adopt => self.adopt(&folder, named.as_ref())?,
            (false, exercise) => {
                self.create(&folder, exercise.as_ref().context("name the kata")?, named.as_ref())?
            }
        };

        let lock = attempt.lock()?;
        named.map_or(Ok(()), |language| attempt.update_language(&language))?;
        let attempt = match &exercise {
            Some(exercise) => attempt.update_kata(exercise)?,
            None => attempt,
        };
        let attempt = match self.read_brief()? {
            Some(brief) => attempt.update_brief(&brief)?,
            None => attempt,
        };
        // Protection would change the repository of a project that is to be left as it is.
        if !attempt.settings()?.adopted {
            attempt.update_contract(&attempt.language()?)?;
            attempt.protect_from_git_clean();
        }
        Ok((attempt, lock))
    }

    /// The exercise that the name stands for. `None` if it can only be an attempt that exists.
    fn named_exercise(&self) -> Result<Option<Exercise>> {
        let Some(name) = self.name.as_deref().filter(|_| !self.adopt) else { return Ok(None) };
        let is_kata = katas::built_in_name(name).is_some() || katas::is_folder(name);
        if self.tests_only && (is_kata || self.dir.is_some() || !Attempt::is_in(Path::new(name))) {
            return self.with_brief(katas::find_without_steps(name)?).map(Some);
        }
        ensure!(self.brief.is_none(), "--brief needs --tests-only or --adopt");
        let is_other_folder = Path::new(name).is_dir() && !Attempt::is_in(Path::new(name));
        (is_kata || is_other_folder && name.contains(path::is_separator))
            .then(|| katas::find(name))
            .transpose()
    }

    fn with_brief(&self, exercise: Exercise) -> Result<Exercise> {
        let Some(brief) = self.read_brief()? else { return Ok(exercise) };
        Ok(Exercise {
            kata: Exercise::without_steps(exercise.kata.name(), &brief).kata,
            ..exercise
        })
    }

    fn read_brief(&self) -> Result<Option<String>> {
        self.brief.as_deref().map(|path| Ok(plain(&files::text(path, 1)?))).transpose()
    }

    fn create(
        &self,
        folder: &Path,
        exercise: &Exercise,
        named: Option<&Language>,
    ) -> Result<Attempt> {
        let language = self.language_for_new(named, Language::named(language::DEFAULT)?)?;
        let settings = self.settings(&language, blank_settings(exercise, &language))?;
        check_tools(&language, &settings, Path::new("."))?;
        let attempt = Attempt::create(folder, exercise, &language, &settings)?;
        tell(&format!(
            "Started an attempt in {}. Its first check takes the longest.",
            attempt.label
        ));
        Ok(attempt)
    }

    fn adopt(&self, folder: &Path, named: Option<&Language>) -> Result<Attempt> {
        ensure!(folder.is_dir(), "there is no folder {} to adopt", folder.display());
        let candidates: Vec<Language> = match named {
            Some(named) => vec![named.clone()],
            None => Language::names().map(Language::named).collect::<Result<_>>()?,
        };
        let found = recognise(folder, &candidates);
        // The user's own command leaves nothing to be decided.
        let found = if self.test_command.is_some() { found.unwrap_or_default() } else { found? };
        let (language, rule) = match (found, named) {
            (Some((language, rule)), _) => {
                (language, Some(rule).filter(|_| self.test_command.is_none()))
            }
            (None, Some(named)) => (named.clone(), None),
            (None, None) if self.test_command.is_some() => {
                (Language::named(language::OTHER)?, None)
            }
            (None, None) => bail!(
                "cannot tell the language of {}; name the command that runs its tests with --test-command",
                folder.display()
            ),
        };
        let name = self.name.clone().map_or_else(|| name_of_project(folder), Ok)?;
        katas::draft::check_name(&name)?;
        let mut settings = Settings::new(&name, language.name());
        settings.tests_only = true;
        settings.adopted = true;
        if let Some(rule) = rule {
            settings.test = rule.test;
            settings.report = rule.report;
        }
        let settings = self.settings(&language, settings)?;
        check_tools(&language, &settings, folder)?;
        let brief = self.read_brief()?.unwrap_or_default();
        let attempt = Attempt::adopt(folder, &brief, &language, &settings)?;
        let command = settings.test.map(|test| format!(", tested by `{test}`")).unwrap_or_default();
        tell(&format!("Adopted {} as a project in {}{command}.", attempt.label, language.name()));
        Ok(attempt)
    }

    fn start_afresh(
        &self,
        folder: &Path,
        exercise: Option<&Exercise>,
        named: Option<&Language>,
    ) -> Result<Attempt> {
        let attempt = open(folder, exercise)?;
        let old = attempt.settings()?;
        ensure!(
            !old.adopted,
            "{} is an adopted project, which has no start to go back to; `restore` brings back its first run",
            attempt.label
        );
        // A name alone keeps the attempt's own kata and brief. A path or a flag brings another.
        let is_another = |exercise: &&Exercise| {
            !exercise.is_built_in || self.brief.is_some() || self.tests_only && !old.tests_only
        };
        let exercise =
            exercise.filter(is_another).cloned().map_or_else(|| attempt.exercise(), Ok)?;
        let current = attempt.language()?;
        let language = self.language_for_new(named, current.clone())?;
        let blank = blank_settings(&exercise, &language);
        let is_same = language.name() == current.name()
            && (blank.tests_only, blank.kata_is_copied) == (old.tests_only, old.kata_is_copied);
        let settings = self.settings(&language, if is_same { old } else { blank })?;
        check_tools(&language, &settings, folder)?;
        let archive = attempt.start_afresh(&exercise, &language, &settings)?;
        tell(&format!("Started again. The last attempt is in {}.", archive.display()));
        Attempt::open(folder)
    }

    fn resume(
        &self,
        folder: &Path,
        exercise: Option<&Exercise>,
        named: Option<&Language>,
    ) -> Result<Attempt> {
        let attempt = open(folder, exercise)?;
        let settings = attempt.settings()?;
        let current = attempt.language()?;
        let label = &attempt.label;
        let advice = "add --fresh to start again, or choose another --dir";
        ensure!(
            named.is_none_or(|named| named.name() == current.name()),
            "{label} is an attempt in {}; {advice}",
            current.name()
        );
        ensure!(
            settings.tests_only || !(self.tests_only || self.adopt),
            "{label} is an attempt with steps; {advice}"
        );
        if settings.tests_only && exercise.is_some_and(|exercise| !exercise.kata.steps().is_empty())
        {
            warn(&format!(
                "{label} has no steps, so only your own tests are run. For the kata's steps, {advice}"
            ));
        }
        ensure!(
            settings.from_solution || !self.from_solution,
            "{label} did not start from the solution; {advice}"
        );
        if exercise.is_some_and(|exercise| !exercise.is_built_in) {
            ensure!(
                !attempt.exercise()?.is_built_in,
                "{label} is an attempt at another kata of the same name; {advice}"
            );
        }
        for (given, kept) in [
            (&self.test_command, &settings.test),
            (&self.driver_command, &settings.driver),
            (&self.report, &settings.report),
        ] {
            ensure!(
                given.is_none() || given == kept,
                "{label} exists already; change its commands in its {SETTINGS_FILE}"
            );
        }
        check_tools(
            named.filter(|named| !named.is_built_in).unwrap_or(&current),
            &settings,
            folder,
        )?;
        Ok(attempt)
    }

    /// Commands for everything and no language mean a language that the runner does not know.
    fn language_for_new(&self, named: Option<&Language>, usual: Language) -> Result<Language> {
        let has_all_commands =
            self.test_command.is_some() && (self.driver_command.is_some() || self.tests_only);
        match named {
            Some(named) => Ok(named.clone()),
            None if has_all_commands => Language::named(language::OTHER),
            None => Ok(usual),
        }
    }

    /// The settings that the flags ask for, on top of these.
    fn settings(&self, language: &Language, mut settings: Settings) -> Result<Settings> {
        settings.from_solution = self.from_solution;
        settings.test = self.test_command.clone().or(settings.test);
        settings.driver = self.driver_command.clone().or(settings.driver);
        settings.report = self.report.clone().or(settings.report);
        if let Some(report) = &settings.report {
            globset::Glob::new(report).context("--report")?;
        }
        if language.is_unknown() && settings.test.is_none() {
            bail!("{}\nAny other needs --test-command.", language.unknown());
        }
        Ok(settings)
    }
}

fn open(folder: &Path, exercise: Option<&Exercise>) -> Result<Attempt> {
    if let Some(exercise) = exercise.filter(|exercise| !exercise.is_built_in)
        && Attempt::has_lost_its_kata(folder)
        && Settings::read(folder)?.kata == exercise.kata.name()
    {
        exercise.files.replace(&Snapshot::default(), &folder.join(KATA_COPY))?;
    }
    let attempt = Attempt::open(folder)?;
    match exercise {
        Some(exercise) => attempt.of(exercise.kata.name()),
        None => Ok(attempt),
    }
}

pub fn blank_settings(exercise: &Exercise, language: &Language) -> Settings {
    let mut settings = Settings::new(exercise.kata.name(), language.name());
    settings.kata_is_copied = !exercise.is_built_in;
    settings.tests_only = exercise.kata.steps().is_empty();
    settings
}

/// The folder's own name, with a dash for each character that a kata's name cannot have.
pub fn name_of_project(folder: &Path) -> Result<String> {
    let folder = folder.canonicalize().or_else(|_| path::absolute(folder))?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-");
    Ok(if name.is_empty() { "project".to_owned() } else { format!("{name:.80}") })
}

fn check_tools(language: &Language, settings: &Settings, folder: &Path) -> Result<()> {
    if settings.uses_commands_of(language) {
        build::check_tools(language, &path::absolute(folder)?)?;
    }
    Ok(())
}
