//! `dojo history` and `dojo restore`: an attempt's runs, and the way back to one.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::{Format, Which};
use crate::history::{self, Snapshot};
use crate::report::{self, counted};
use crate::terminal::{self, HEADING, QUIET};

#[derive(Debug, clap::Args)]
pub struct ListArgs {
    #[command(flatten)]
    which: Which,
    /// How to write the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Debug, clap::Args)]
#[command(allow_missing_positional = true)]
pub struct RestoreArgs {
    #[command(flatten)]
    which: Which,
    /// The run's number, as `history` lists it
    run: usize,
}

pub fn list(args: &ListArgs) -> Result<()> {
    let history = args.which.open()?.history();
    let (mut rows, mut before) = (Vec::new(), None);
    for (number, run) in (1..).zip(history.runs()?) {
        let sources = history.load(&run.snapshot).ok();
        let paths =
            sources.as_ref().zip(before.as_ref()).map(|(now, before)| now.changes_since(before));
        let changed: Vec<String> = paths.into_iter().flatten().map(str::to_owned).collect();
        rows.push((number, run, changed));
        before = sources.or(before);
    }

    if args.format == Format::Json {
        let row = |(number, run, changed): &(usize, history::Run, _)| json!({ "run": number, "at": run.at, "step": run.step, "tests": run.tests, "changed": changed });
        let runs: Vec<Value> = rows.iter().map(row).collect();
        return Ok(report::write_json(&mut io::stdout(), &json!({ "runs": runs }))?);
    }
    let mut out = anstream::stdout();
    writeln!(
        out,
        "{HEADING} run  {:>16}  {:16}{:18}changed{HEADING:#}",
        "when", "step", "your tests"
    )?;
    for (number, run, changed) in rows {
        let when = terminal::duration(Duration::from_millis(history::now().saturating_sub(run.at)));
        let (style, tests) = run
            .tests
            .map_or((QUIET, "not finished".to_owned()), |state| (state.style(), state.to_string()));
        let (step, changed) = (terminal::plain(&run.step), terminal::plain(&changed.join(", ")));
        writeln!(out, "{number:4}  {when:>12} ago  {step:16}{style}{tests:18}{style:#}{changed}")?;
    }
    Ok(())
}

pub fn restore(args: &RestoreArgs) -> Result<()> {
    let (attempt, number) = (args.which.open()?, args.run);
    let history = attempt.history();
    let runs = history.runs()?;
    let run = runs.get(number.wrapping_sub(1)).with_context(|| {
        format!("there is no run {number}; {} has {}", attempt.label, counted(runs.len(), "run"))
    })?;
    let refusal = || format!("cannot restore run {number}, so nothing was changed");
    let (wanted, current) =
        (history.load(&run.snapshot).with_context(refusal)?, Snapshot::take(attempt.folder())?);
    wanted.check_room(&current, attempt.folder()).with_context(refusal)?;

    let latest = runs.last().unwrap_or(run);
    let undo = history.begin(&current, &latest.step)?;
    let is_new = undo.snapshot != latest.snapshot;
    if is_new {
        history.record(&undo)?;
    }
    let undo = format!("The files as they were are run {}.", runs.len() + usize::from(is_new));
    wanted
        .replace(&current, attempt.folder())
        .with_context(|| format!("the restore stopped part way. {undo}"))?;
    writeln!(
        io::stdout(),
        "Restored run {number}: {} changed. {undo}",
        counted(wanted.changes_since(&current).len(), "file")
    )?;
    Ok(())
}
