//! `dojo practice --once`: checks the learner's tests and every step, and reports.

use std::io::Write;
use std::process::ExitCode;
use std::slice;

use anyhow::Result;
use kata_console::output::{Format, exit_code, write_json};
use kata_console::terminal::{self, VerdictOutput};
use serde_json::json;

use crate::attempt::Attempt;
use crate::check::Check;
use crate::folder::KATA_COPY;
use crate::history::Snapshot;
use crate::process::Cancel;
use crate::report::{self, ScenarioResult, TextReport};
use crate::selection::StepChoice;
use crate::test_state::TestState;

pub fn run(attempt: &Attempt, core: bool, verbose: bool, format: Format) -> Result<ExitCode> {
    let steps =
        StepChoice { core, steps: Vec::new() }.choose(slice::from_ref(&attempt.kata), None)?;
    let history = attempt.history();
    let sources = Snapshot::take(attempt.folder())?;
    let cancel = Cancel::default();
    let mut run = history.begin(&sources, steps.first().map_or("", |first| first.step.name()))?;
    run.core = core;
    run.restored_from = history.take_restored();
    let check = Check::start(attempt, &sources, &cancel, None)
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
    if format == Format::Json {
        write_json(&mut out, &json!({ "tests": tests, "scenarios": scenarios }))?;
    } else {
        let mut text = TextReport::new(&mut out, verbose);
        let copy = std::path::Path::new(&attempt.label).join(KATA_COPY);
        text.kata_as_typed = copy.exists().then(|| copy.display().to_string());
        let mut in_full = true;
        for (chosen, verdicts) in steps.iter().zip(verdicts) {
            if in_full {
                in_full =
                    text.step(chosen, verdicts.into_iter())?.iter().all(ScenarioResult::passed)
                        || verbose;
            } else {
                text.step_in_short(chosen, &verdicts)?;
            }
        }
        if !steps.is_empty() {
            text.finish(&scenarios)?;
            writeln!(out)?;
        }
        let style = tests.verdict.style();
        write!(out, "{}", terminal::plain(&tests.output))?;
        writeln!(out, "{style}Your tests  {}{style:#}", tests.summary())?;
        if attempt.settings()?.from_solution {
            writeln!(out, "\n`{} grade` lists what your tests leave unguarded.", crate::program())?;
        } else if let Some(pointer) =
            attempt.language()?.solution_pointer(&attempt.kata).filter(|_| is_finished)
        {
            writeln!(out, "\n{pointer}")?;
        }
    }
    Ok(exit_code(is_finished))
}
