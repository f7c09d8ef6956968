//! `dojo practice`: starts or resumes an attempt, and checks it on every save or just once.

use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;
use std::slice;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use kata_console::output::{Format, exit_code, write_json};
use kata_console::terminal::{self, VerdictOutput, tell};
use kata_harness::Kata;
use serde_json::json;

use crate::attempt::Attempt;
use crate::build;
use crate::check::Check;
use crate::history::Snapshot;
use crate::katas;
use crate::language::{self, Language};
use crate::practice::{self, Options, Rotation};
use crate::process::Cancel;
use crate::report::{self, ScenarioResult, TextReport};
use crate::selection::StepChoice;
use crate::settings::{SETTINGS_FILE, Settings};
use crate::test_state::TestState;

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent flags")]
pub struct Args {
    /// The kata, or the folder of an attempt to resume
    #[arg(required_unless_present = "dir")]
    name: Option<String>,
    /// The attempt's folder [default: attempts/NAME]
    #[arg(long)]
    dir: Option<PathBuf>,
    /// For a new attempt: rust (the default), python, typescript, java, go, csharp, other, or the
    /// path of a language's folder
    #[arg(long)]
    language: Option<String>,
    /// For a new attempt: the command that runs your tests
    #[arg(long, value_name = "COMMAND")]
    test_command: Option<String>,
    /// For a new attempt: the command that runs your driver
    #[arg(long, value_name = "COMMAND")]
    driver_command: Option<String>,
    /// For a new attempt: the file, folder or glob where the test command leaves its report
    #[arg(long, value_name = "PATH")]
    report: Option<String>,
    /// Archive the attempt and start again
    #[arg(long)]
    fresh: bool,
    /// Leave out the bonus steps
    #[arg(long)]
    core: bool,
    /// Check your tests and every step once, and exit
    #[arg(long, conflicts_with_all = ["poll", "plain", "mob"])]
    once: bool,
    /// Have --once list and explain every scenario, not just those up to the first miss
    #[arg(long, short, requires = "once")]
    verbose: bool,
    /// How --once writes its verdicts
    #[arg(long, value_enum, default_value_t, requires = "once")]
    format: Format,
    /// Look for saves five times a second, for drives that do not announce them
    #[arg(long)]
    poll: bool,
    /// Print lines and read commands as lines, as when there is no terminal
    #[arg(long)]
    plain: bool,
    /// Take turns at the keyboard, in this order
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',', value_parser = name)]
    mob: Vec<String>,
    /// How long a turn lasts
    #[arg(long, value_name = "MINUTES", default_value = "5", value_parser = super::arguments::minutes, requires = "mob")]
    turn: Duration,
}

fn name(text: &str) -> Result<String, &'static str> {
    let name = text.trim();
    let is_fine = (1..=40).contains(&name.chars().count()) && !name.contains(char::is_control);
    is_fine.then(|| name.to_owned()).ok_or("a name is 1 to 40 characters on one line")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (attempt, language) = open_or_create(args)?;
    let _lock = attempt.lock()?;
    if !language.is_built_in {
        attempt.update_language(&language)?;
    }
    attempt.update_contract(&language)?;
    attempt.protect_from_git_clean();
    if args.once {
        return once(args, &attempt);
    }
    let has_terminal = io::stdin().is_terminal() && kata_console::terminal::is_screen();
    let rotation = Rotation::start(args.mob.clone(), args.turn, Instant::now());
    practice::run(
        &attempt,
        Options { core: args.core, poll: args.poll, plain: args.plain || !has_terminal, rotation },
    )?;
    tell(&format!("Your work is in {}. The same command resumes it.", attempt.label));
    Ok(ExitCode::SUCCESS)
}

/// The kata and the folder that the user means. Only a kata's name can start an attempt.
fn kata_and_folder(args: &Args) -> Result<(&'static Kata, PathBuf)> {
    if let Some(kata) = args.name.as_deref().and_then(|name| katas::named(name).ok()) {
        return Ok((kata, args.dir.clone().unwrap_or_else(|| Attempt::usual_folder(kata))));
    }
    let folder = Attempt::locate(args.name.as_deref(), args.dir.as_deref())?;
    Ok((Attempt::open(&folder)?.kata, folder))
}

fn open_or_create(args: &Args) -> Result<(Attempt, Language)> {
    let (kata, folder) = kata_and_folder(args)?;
    let has_commands = args.test_command.is_some() && args.driver_command.is_some();
    let named = args.language.as_deref().map(Language::find).transpose()?;
    // Both commands and no language mean a language that the runner does not know.
    let for_new = |usual: Language| match &named {
        Some(named) => Ok(named.clone()),
        None if has_commands => Language::named(language::OTHER),
        None => Ok(usual),
    };
    if !Attempt::exists_after_recovery(&folder)? {
        let language = for_new(Language::named(language::DEFAULT)?)?;
        let settings = new_settings(args, &language, Settings::new(kata.name(), language.name()))?;
        check_tools(&language, &settings, Path::new("."))?;
        let attempt = Attempt::create(&folder, kata, &language, &settings)?;
        tell(&format!(
            "Started an attempt in {}. Its first check takes the longest.",
            attempt.label
        ));
        return Ok((attempt, language));
    }

    let attempt = Attempt::open(&folder)?.of(kata)?;
    let settings = attempt.settings()?;
    let current = attempt.language()?;
    if args.fresh {
        let language = for_new(current.clone())?;
        let is_same = language.name() == current.name();
        let base = if is_same { settings } else { Settings::new(kata.name(), language.name()) };
        let settings = new_settings(args, &language, base)?;
        check_tools(&language, &settings, &folder)?;
        let archive = attempt.start_afresh(&language, &settings)?;
        tell(&format!("Started again. The last attempt is in {}.", archive.display()));
        return Ok((attempt, language));
    }
    ensure!(
        named.as_ref().is_none_or(|named| named.name() == current.name()),
        "{} is an attempt in {}; add --fresh to start again, or choose another --dir",
        attempt.label,
        current.name()
    );
    for (given, kept) in [
        (&args.test_command, &settings.test),
        (&args.driver_command, &settings.driver),
        (&args.report, &settings.report),
    ] {
        ensure!(
            given.is_none() || given == kept,
            "{} exists already; change its commands in its {SETTINGS_FILE}",
            attempt.label
        );
    }
    let language = named.filter(|named| !named.is_built_in).unwrap_or(current);
    check_tools(&language, &settings, &folder)?;
    Ok((attempt, language))
}

/// The settings that the flags ask for, on top of these.
fn new_settings(args: &Args, language: &Language, mut settings: Settings) -> Result<Settings> {
    settings.test = args.test_command.clone().or(settings.test);
    settings.driver = args.driver_command.clone().or(settings.driver);
    settings.report = args.report.clone().or(settings.report);
    if let Some(report) = &settings.report {
        globset::Glob::new(report).context("--report")?;
    }
    if language.is_unknown() && settings.test.is_none() {
        bail!("{}\nAny other needs --test-command.", language.unknown());
    }
    Ok(settings)
}

fn check_tools(language: &Language, settings: &Settings, folder: &Path) -> Result<()> {
    if !settings.has_both_commands() || language.manifest.run.check.is_some() {
        build::check_tools(language, &path::absolute(folder)?)?;
    }
    Ok(())
}

fn once(args: &Args, attempt: &Attempt) -> Result<ExitCode> {
    let steps = StepChoice { core: args.core, steps: Vec::new() }
        .choose(slice::from_ref(attempt.kata), None)?;
    let history = attempt.history();
    let sources = Snapshot::take(attempt.folder())?;
    let cancel = Cancel::default();
    let mut run = history.begin(&sources, steps[0].step.name())?;
    let check = Check::start(attempt, &sources, &cancel)
        .or_else(|error| history.record(&run).and(Err(error)))?;

    let mut driver = check.driver(&cancel);
    let verdicts: Vec<Vec<ScenarioResult>> =
        steps.iter().map(|chosen| report::judge(chosen, &mut *driver).collect()).collect();
    let scenarios = verdicts.concat();
    check.fill_in(&mut run, &verdicts);
    // With no session to say where the learner is, it is the first step that has never passed.
    let passed: Vec<String> =
        history.runs()?.into_iter().flat_map(|run| run.steps_passed).collect();
    let mut names = steps.iter().map(|chosen| chosen.step.name());
    if let Some(step) = names
        .clone()
        .find(|&name| !passed.iter().any(|passed| passed == name))
        .or(names.next_back())
    {
        step.clone_into(&mut run.step);
    }
    history.record(&run)?;

    let tests = &check.tests;
    let is_finished =
        tests.verdict == TestState::Green && scenarios.iter().all(ScenarioResult::passed);
    let mut out = VerdictOutput::default();
    if args.format == Format::Json {
        write_json(&mut out, &json!({ "tests": tests, "scenarios": scenarios }))?;
    } else {
        let mut text = TextReport::new(&mut out, args.verbose);
        let mut in_full = true;
        for (chosen, verdicts) in steps.iter().zip(verdicts) {
            if in_full {
                in_full =
                    text.step(chosen, verdicts.into_iter())?.iter().all(ScenarioResult::passed)
                        || args.verbose;
            } else {
                text.step_in_short(chosen, &verdicts)?;
            }
        }
        text.finish(&scenarios)?;
        let style = tests.verdict.style();
        write!(out, "\n{}", terminal::plain(&tests.output))?;
        writeln!(out, "{style}Your tests  {}{style:#}", tests.summary())?;
        if is_finished {
            writeln!(out, "\n{}", attempt.language()?.solution_pointer(attempt.kata))?;
        }
    }
    Ok(exit_code(is_finished))
}
