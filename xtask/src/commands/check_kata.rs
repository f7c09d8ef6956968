//! `dojo check-kata`: finds the mistakes in a kata's folder, and tries a solution against it.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use kata_console::output::{Format, exit_code, write_json};
use kata_console::terminal::{self, BAD, GOOD, VerdictOutput};
use kata_console::words::{counted, first_few};
use kata_harness::{Driver, Kata, Step};
use serde_json::{Value, json};

use super::start::blank_settings;
use crate::attempt::Attempt;
use crate::check::Check;
use crate::driver::{ChildDriver, Timeout};
use crate::history::Snapshot;
use crate::katas::{self, Exercise};
use crate::language::Language;
use crate::process::{Cancel, CommandLine};
use crate::report::{self, ScenarioResult, TextReport};
use crate::selection::all_steps;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The kata's folder
    dir: String,
    /// An attempt that should pass every step
    #[arg(long, value_name = "DIR", conflicts_with = "driver")]
    solution: Option<PathBuf>,
    /// A driver that should pass every step
    #[arg(long, value_name = "COMMAND")]
    driver: Option<String>,
    /// How to write the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// What a solution and an empty attempt make of a kata.
struct Trial {
    solution: Vec<Vec<ScenarioResult>>,
    passed_when_empty: BTreeSet<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    // Here a name such as `bowling` is a folder first.
    let is_here =
        katas::is_folder(&format!("./{}", args.dir)) && Path::new(&args.dir).is_relative();
    let exercise =
        katas::find(&if is_here { format!("./{}", args.dir) } else { args.dir.clone() })?;
    let kata = &exercise.kata;
    for name in start_languages(&exercise) {
        let language = Language::named(name)?;
        if language.name() != name || language.is_unknown() {
            let names: Vec<&str> = Language::names().collect();
            terminal::warn(&format!(
                "start/{} is for no built-in language; they are {}",
                terminal::one_line(name),
                names.join(", ")
            ));
        }
    }
    if exercise.files.files.contains_key(katas::KATA_FILE) {
        warn_of_odd_inputs(kata);
    }
    let trial = try_solution(args, &exercise)?;
    let is_sound = trial.as_ref().is_none_or(|trial| {
        trial.passed_when_empty.is_empty()
            && trial.solution.iter().flatten().all(ScenarioResult::passed)
    });

    let examples: usize = kata.steps().iter().map(|step| step.scenarios().len()).sum();
    let mut out = VerdictOutput::default();
    if args.format == Format::Json {
        let report = json!({
            "name": kata.name(),
            "steps": kata.steps().len(),
            "examples": examples,
            "scenarios": trial.as_ref().map(|trial| trial.solution.concat()),
            "passed_when_empty": trial.as_ref().map(|trial| &trial.passed_when_empty),
        });
        write_json(&mut out, &report)?;
        return Ok(exit_code(is_sound));
    }
    let steps = counted(kata.steps().len(), "step");
    writeln!(
        out,
        "{} has {steps} and {}, and no mistake in its files.",
        kata.name(),
        counted(examples, "example")
    )?;
    match trial {
        Some(trial) => write_trial(&mut out, args, kata, trial)?,
        None => {
            writeln!(out, "To try a solution against it, add --solution DIR or --driver COMMAND.")?
        }
    }
    Ok(exit_code(is_sound))
}

/// An input whose keys differ from those of its operation's first example may have a slip in it.
fn warn_of_odd_inputs(kata: &Kata) {
    let mut first_keys = HashMap::new();
    let mut remarks = Vec::new();
    for scenario in kata.steps().iter().flat_map(Step::scenarios) {
        for request in
            scenario.requests().filter_map(|json| serde_json::from_str::<Value>(json).ok())
        {
            let keys = request["input"].as_object().into_iter().flat_map(|input| input.keys());
            let keys: Vec<String> = keys.cloned().collect();
            let first = first_keys.entry(request["op"].to_string()).or_insert_with(|| keys.clone());
            if keys != *first {
                remarks.push(format!(
                    "the input of {:?} has the keys {keys:?}, and the first of its operation has {first:?}",
                    scenario.name()
                ));
            }
        }
    }
    for remark in first_few(remarks, 5, "such input", |remark| remark) {
        terminal::warn(&remark);
    }
}

fn start_languages(exercise: &Exercise) -> BTreeSet<&str> {
    exercise.files.files_in("start").filter_map(|(path, _)| path.split('/').next()).collect()
}

fn try_solution(args: &Args, exercise: &Exercise) -> Result<Option<Trial>> {
    let kata = &exercise.kata;
    let mut languages = Vec::new();
    let solution = if let Some(folder) = &args.solution {
        let attempt = Attempt::open(folder)?.of(kata.name())?;
        let _lock = attempt.lock()?;
        languages.push(attempt.language()?);
        judge_attempt(kata, &attempt)?
    } else if let Some(command) = &args.driver {
        let start = || {
            ChildDriver::start(CommandLine::parse(command)?, Timeout::default(), Cancel::default())
        };
        judge(kata, &mut start().context("--driver")?)
    } else {
        return Ok(None);
    };
    ensure!(!solution.is_empty(), "{} has no steps to try a solution against", kata.name());

    // An empty attempt can pass a step only if the kata's start code gives it something.
    let mut empty = Vec::new();
    for name in start_languages(exercise) {
        if !languages.iter().any(|language: &Language| language.name() == name) {
            languages.push(Language::named(name)?);
        }
    }
    for language in languages.iter().filter(|language| language.has_commands()) {
        let folder = tempfile::tempdir()?;
        let attempt = Attempt::create(
            folder.path(),
            exercise,
            language,
            &blank_settings(exercise, language),
        )?;
        empty.extend(
            judge_attempt(kata, &attempt)
                .with_context(|| format!("a new attempt in {}", language.name()))?,
        );
    }
    let passed = empty.iter().filter(|step| step.iter().all(ScenarioResult::passed));
    let passed_when_empty = passed.filter_map(|step| Some(step.first()?.step.clone())).collect();
    Ok(Some(Trial { solution, passed_when_empty }))
}

fn judge_attempt(kata: &Kata, attempt: &Attempt) -> Result<Vec<Vec<ScenarioResult>>> {
    let cancel = Cancel::default();
    let check = Check::start(attempt, &Snapshot::take(attempt.folder())?, &cancel, None)?;
    Ok(judge(kata, &mut *check.driver(&cancel)))
}

fn judge(kata: &Kata, driver: &mut dyn Driver) -> Vec<Vec<ScenarioResult>> {
    all_steps(kata).map(|chosen| report::judge(&chosen, driver).collect()).collect()
}

fn write_trial(out: &mut dyn Write, args: &Args, kata: &Kata, trial: Trial) -> Result<()> {
    let scenarios = trial.solution.concat();
    if scenarios.iter().all(ScenarioResult::passed) {
        writeln!(out, "{GOOD}The solution passes every step.{GOOD:#}")?;
    } else {
        writeln!(out, "{BAD}The solution does not pass every step.{BAD:#}\n")?;
        let mut text = TextReport::new(out, false);
        text.kata_as_typed = Some(args.dir.clone());
        for (chosen, results) in all_steps(kata).zip(trial.solution) {
            if !results.iter().all(ScenarioResult::passed) {
                text.step(&chosen, results.into_iter())?;
            }
        }
        text.finish(&scenarios)?;
    }
    if trial.passed_when_empty.is_empty() {
        writeln!(out, "{GOOD}An empty attempt passes no step.{GOOD:#}")?;
    } else {
        let names: Vec<String> = trial.passed_when_empty.into_iter().collect();
        writeln!(
            out,
            "{BAD}A new attempt passes these steps already: {}{BAD:#}",
            names.join(", ")
        )?;
    }
    Ok(())
}
