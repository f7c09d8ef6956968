//! `dojo history` and `dojo restore`: an attempt's runs, and the way back to one.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use kata_console::output::{Format, write_json};
use kata_console::terminal::{self, HEADING, QUIET};
use kata_console::words::{counted, duration};
use serde_json::{Value, json};

use super::arguments::AttemptArgs;
use crate::history::{self, History, Snapshot};

#[derive(Debug, clap::Args)]
pub struct ListArgs {
    #[command(flatten)]
    attempt: AttemptArgs,
    /// How to write the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Debug, clap::Args)]
#[command(allow_missing_positional = true)]
pub struct RestoreArgs {
    #[command(flatten)]
    attempt: AttemptArgs,
    /// The run's number, as `history` lists it
    #[arg(value_parser = |text: &str| text.parse::<usize>().or(Err("expected a run's number, which `history` lists")))]
    run: usize,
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
        let row = |(run, changed): &(history::Run, _)| json!({ "run": run.number, "at": run.at, "step": run.step, "tests": run.tests, "changed": changed });
        let runs: Vec<Value> = rows.iter().map(row).collect();
        return Ok(write_json(&mut io::stdout(), &json!({ "runs": runs }))?);
    }
    let mut out = anstream::stdout();
    writeln!(
        out,
        "{HEADING} run  {:>16}  {:16}{:18}changed{HEADING:#}",
        "when", "step", "your tests"
    )?;
    for (run, changed) in rows {
        let when = duration(Duration::from_millis(history::now().saturating_sub(run.at)));
        let (style, tests) = run
            .tests
            .map_or((QUIET, "not finished".to_owned()), |state| (state.style(), state.to_string()));
        let step = terminal::plain(&run.step);
        let changed = terminal::plain(&changed.join(", "));
        writeln!(
            out,
            "{:4}  {when:>12} ago  {step:16}{style}{tests:18}{style:#}{changed}",
            run.number
        )?;
    }
    Ok(())
}

pub fn restore(args: &RestoreArgs) -> Result<()> {
    let folder = args.attempt.folder()?;
    let number = args.run;
    let history = History::of(&folder);
    let runs = history.runs()?;
    let run = runs.iter().find(|run| run.number == number);
    let run = run.with_context(|| {
        format!("there is no run {number} in {}; `history` lists them", folder.display())
    })?;
    let refusal = || format!("cannot restore run {number}, so nothing was changed");
    let wanted = history.load(&run.snapshot).with_context(refusal)?;
    let current = Snapshot::take(&folder)?;
    wanted.check_room(&current, &folder).with_context(refusal)?;

    let latest = runs.last().unwrap_or(run);
    let mut undo = history.begin(&current, &latest.step)?;
    undo.number = latest.number;
    if undo.snapshot != latest.snapshot {
        history.record(&undo)?;
        undo.number = history
            .runs()?
            .iter()
            .rfind(|run| run.snapshot == undo.snapshot)
            .map_or(0, |run| run.number);
    }
    let undo = format!("The files as they were are run {}.", undo.number);
    wanted
        .replace(&current, &folder)
        .with_context(|| format!("the restore stopped part way. {undo}"))?;
    let changed = counted(wanted.changes_since(&current).len(), "file");
    writeln!(io::stdout(), "Restored run {number}: {changed} changed. {undo}")?;
    Ok(())
}
