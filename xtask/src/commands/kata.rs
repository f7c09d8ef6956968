//! `dojo kata`: runs scenarios and reports their verdicts.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use kata_console::output::{Format, exit_code, write_json};
use kata_console::terminal;
use kata_harness::{Driver, InProcess};
use serde_json::json;

use crate::driver::{ChildDriver, Timeout};
use crate::katas;
use crate::process::{Cancel, CommandLine};
use crate::report::{self, ScenarioResult, TextReport};
use crate::selection::StepChoice;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The kata's name or folder; without it, each kata that has a reference solution
    name: Option<String>,
    /// Run the scenarios on this program, which speaks the driver protocol
    #[arg(long, value_name = "COMMAND", requires = "name")]
    driver: Option<String>,
    /// How long the driver may take over an answer; its first gets 3 more, to start up
    #[arg(long, value_name = "SECONDS", default_value_t, requires = "driver")]
    timeout: Timeout,
    #[command(flatten)]
    choice: StepChoice,
    /// Only the scenarios with this text in their names
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Explain every scenario that does not pass, not just the first of its kind in each step
    #[arg(long, short)]
    verbose: bool,
    /// How to write the verdicts
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let katas = katas::find_or_all(args.name.as_deref())?;
    let steps = args.choice.choose(&katas, args.filter.as_deref())?;
    ensure!(!steps.is_empty(), "the kata has no steps");
    let start = |command: &str| {
        ChildDriver::start(CommandLine::parse(command)?, args.timeout, Cancel::default())
    };
    let mut child = args.driver.as_deref().map(start).transpose().context("--driver")?;

    let mut stdout = terminal::VerdictOutput::default();
    let mut text = TextReport::new(&mut stdout, args.verbose);
    text.kata_as_typed = args.name.clone().filter(|name| katas::is_folder(name));
    let mut scenarios = Vec::new();
    for chosen in &steps {
        let mut reference = chosen.kata.reference().map(InProcess::new);
        let driver: &mut dyn Driver = match &mut child {
Some(child) => child,
None => reference.as_mut().with_context(|| {
format!("{} has no reference solution; judge yours with --driver, or build one with `practice`", chosen.kata.name())
})?,
};
        let verdicts = report::judge(chosen, driver);
        match args.format {
            Format::Text => scenarios.extend(text.step(chosen, verdicts)?),
            Format::Json => scenarios.extend(verdicts),
        }
    }
    match args.format {
        Format::Text => text.finish(&scenarios)?,
        Format::Json => write_json(&mut stdout, &json!({ "scenarios": scenarios }))?,
    }
    Ok(exit_code(scenarios.iter().all(ScenarioResult::passed)))
}
