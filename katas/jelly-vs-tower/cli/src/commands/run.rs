//! `jelly run`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use jelly_vs_tower::{Ending, PlannedGame};
use kata_console::args::count;
use kata_console::files::Output;
use kata_console::output::{Format, exit_code, write_json};
use kata_console::seed::SeedArg;
use kata_console::terminal::VerdictOutput;
use serde_json::Value;

use super::options::{LevelArg, PlanArg, seed_for};
use crate::dice::dice;
use crate::log::Log;
use crate::{picture, report};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    #[command(flatten)]
    plan: PlanArg,
    #[command(flatten)]
    seed: SeedArg,
    /// Which of the seed's games to play, as `jelly balance` numbers them
    #[arg(long, default_value_t = 1, value_parser = count::<u64>)]
    game: u64,
    /// Print the combat log: every order, wave, hit and leak
    #[arg(long)]
    log: bool,
    /// Write a web page that plays the game back
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "replay")]
    force: bool,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let replay =
        args.replay.as_deref().map(|path| Output::new(path, &["html"], args.force)).transpose()?;
    ensure!(!replay.as_ref().is_some_and(Output::is_standard), "--replay needs a file's name");
    let level = args.level.load()?;
    let file = args.plan.load(&args.level, level.stage()?)?;
    let seed = seed_for(&file, &args.seed)?;
    let plan = file.plan;
    if let Some(output) = replay {
        let page = picture::replay(&level, &plan, seed.text(), &mut dice(&seed, args.game))?;
        output.write("the replay", page)?;
    }

    let json = |played: &PlannedGame| -> Value {
        let mut document = report::json(played.game());
        document["level"] = level.name.as_str().into();
        document["seed"] = seed.text().into();
        document["game"] = args.game.into();
        document["orders_left"] = played.waiting().len().into();
        document["orders_dropped"] = played.dropped().len().into();
        document
    };
    let mut out = BufWriter::new(VerdictOutput::default());
    let mut played = plan.start();
    let mut dice = dice(&seed, args.game);
    if args.log {
        let mut log = Log::start(&mut out, args.format)?;
        log.game(&mut played, &mut dice)?;
        log.finish(&json(&played))?;
    }
    let played = played.finish(&mut dice);
    match args.format {
        Format::Text => {
            report::write(&mut out, &level.name, played.game())?;
            report::write_unused_orders(&mut out, &played)?;
        }
        Format::Json if args.log => {}
        Format::Json => write_json(&mut out, &json(&played))?,
    }
    out.flush()?;
    Ok(exit_code(played.game().ending() == Some(Ending::Won)))
}
