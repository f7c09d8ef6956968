//! `dojo history` and `dojo restore`: an attempt's runs, and the way back to one.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::Style;
use anyhow::{Context, Result};
use kata_console::output::{Format, write_json};
use kata_console::terminal::{self, HEADING, QUIET};
use kata_console::words::{counted, duration, first_few};
use serde_json::{Value, json};

use super::arguments::AttemptArgs;
use crate::history::{self, History, Run};
use crate::report::style_of;
use crate::test_state::TestState;

#[derive(Debug, clap::Args)]
pub struct ListArgs {
    #[command(flatten)]
    attempt: AttemptArgs,
    /// How to write the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Debug, clap::Args)]
pub struct RestoreArgs {
    #[command(flatten)]
    attempt: AttemptArgs,
    /// The run's number, as `history` lists it
    #[arg(value_parser = |text: &str| text.parse::<usize>().or(Err("expected a run's number, which `history` lists")))]
    run: Option<usize>,
    /// Go back to the latest run in which your tests were green
    #[arg(long, conflicts_with = "run")]
    last_green: bool,
}

pub fn list(args: &ListArgs) -> Result<()> {
    let history = History::of(&args.attempt.folder()?);
    let mut rows = Vec::new();
    let mut before = None;
    for run in history.runs()? {
        let sources = history.load(&run.snapshot).ok();
        let paths =
            sources.as_ref().zip(before.as_ref()).map(|(now, before)| now.changes_since(before));
        let changed: Vec<String> = paths.into_iter().flatten().map(str::to_owned).collect();
        rows.push((run, changed));
        before = sources.or(before);
    }

    if args.format == Format::Json {
        let row = |(run, changed): &(Run, _)| json!({ "run": run.number, "at": run.at, "step": run.step, "tests": run.tests, "steps": run.steps, "steps_passed": run.steps_passed, "changed": changed });
        let runs: Vec<Value> = rows.iter().map(row).collect();
        return Ok(write_json(&mut io::stdout(), &json!({ "runs": runs }))?);
    }
    let mut out = anstream::stdout();
    writeln!(
        out,
        "{HEADING} run  {:>16}  {:16}{:18}{:18}changed{HEADING:#}",
        "when", "step", "your tests", "steps"
    )?;
    for (run, changed) in rows {
        let when = duration(Duration::from_millis(history::now().saturating_sub(run.at)));
        let (style, tests) = run
            .tests
            .map_or((QUIET, "not finished".to_owned()), |state| (state.style(), state.to_string()));
        let (steps_style, steps) = steps_verdict(&run);
        let step = terminal::plain(&run.step);
        let changed = terminal::plain(&changed.join(", "));
        writeln!(
            out,
            "{:4}  {when:>12} ago  {step:15} {style}{tests:18}{style:#}{steps_style}{steps:17}{steps_style:#} {changed}",
            run.number
        )?;
    }
    Ok(())
}

/// As in `fail, 2 done`. Format 1 may have a run with no verdict, and only the steps that passed.
fn steps_verdict(run: &Run) -> (Style, String) {
    let done = run.steps_passed.len();
    match run.steps {
        Some(verdict) => (style_of(verdict), format!("{verdict}, {done} done")),
        None if done > 0 => (QUIET, format!("{done} done")),
        None => (QUIET, "-".to_owned()),
    }
}

pub fn restore(args: &RestoreArgs) -> Result<()> {
    let mut attempt = args.attempt.clone();
    // The only word may be the run's number, with the kata left out.
    let number = match args.run {
        None if !args.last_green => {
            let number = attempt.name.take().and_then(|word| word.parse().ok());
            Some(number.context("give a run's number, which `history` lists, or --last-green")?)
        }
        run => run,
    };
    let folder = attempt.folder()?;
    let history = History::of(&folder);
    let runs = history.runs()?;
    let run = match number {
        Some(number) => runs.iter().find(|run| run.number == number).with_context(|| {
            format!("there is no run {number} in {}; `history` lists them", folder.display())
        })?,
        None => runs
            .iter()
            .rfind(|run| run.tests == Some(TestState::Green))
            .with_context(|| format!("no run in {} has been green yet", folder.display()))?,
    };
    let restored = history.go_back(&folder, run, &runs, |_| false)?;
    writeln!(
        io::stdout(),
        "Restored run {}: {} changed. The files as they were are run {}.",
        run.number,
        counted(restored.changed.len(), "file"),
        restored.undo
    )?;
    if !restored.removed.is_empty() {
        let names = first_few(&restored.removed, 10, "file", |path| terminal::one_line(path));
        writeln!(io::stdout(), "Removed, since that run did not have them: {}", names.join(", "))?;
    }
    Ok(())
}
