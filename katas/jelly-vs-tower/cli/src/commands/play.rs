//! `jelly play`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_console::files::Output;
use kata_console::output::print;
use kata_console::seed::SeedArg;
use kata_console::terminal::is_screen;

use super::options::LevelArg;
use crate::play::{self, Session};
use crate::report;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    #[command(flatten)]
    seed: SeedArg,
    /// At the end, save your orders as a plan for `jelly run` and `jelly balance`
    #[arg(long, value_name = "FILE")]
    save_plan: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "save_plan")]
    force: bool,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(
        !args.save_plan.as_deref().is_some_and(|path| args.level.is_at(path)),
        "--save-plan names the level itself; write to another name"
    );
    let output = args
        .save_plan
        .as_deref()
        .map(|path| Output::new(path, &["toml"], args.force))
        .transpose()?;
    let level = args.level.load()?;
    let stage = level.stage()?;
    ensure!(is_screen(), "play needs a terminal; `jelly run` plays a plan without one");
    let seed = args.seed.settle()?;
    let mut session = Session::new(&level.name, stage, &seed);
    let played = play::on_screen(&mut session);

    // The orders are saved even if the terminal has gone, and shown if they cannot be saved.
    if let Some((output, playthrough)) = output.zip(session.last_with_orders()) {
        let text = playthrough.plan()?;
        output
            .write("your plan", &text)
            .inspect_err(|_| _ = print(|out| out.write_all(text.as_bytes())))?;
    }
    played?;
    if session.game().rounds_played() == 0 {
        return Ok(());
    }
    print(|out| report::write(out, &level.name, session.game()))
}
