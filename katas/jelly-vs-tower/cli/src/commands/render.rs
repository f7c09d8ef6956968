//! `jelly render`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kata_console::files::Output;
use kata_console::seed::SeedArg;
use kata_console::terminal::tell;

use super::options::{LevelArg, PlanArg, seed_for};
use crate::dice::dice;
use crate::{picture, report};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    /// Also draw the towers and jellies after this round of a plan
    #[arg(long)]
    round: Option<u32>,
    #[command(flatten)]
    plan: PlanArg,
    #[command(flatten)]
    seed: SeedArg,
    /// Write to this file
    #[arg(long, short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let output = Output::new(&args.output, &["svg"], args.force)?;
    let level = args.level.load()?;
    let Some(last) = args.round else {
        ensure!(!args.plan.is_given(), "--plan needs --round, to say which moment to draw");
        return output.write("the picture", picture::svg(&level, ""));
    };
    let file = args.plan.load(&args.level, level.stage()?)?;
    let mut played = file.plan.start();
    let mut dice = dice(&seed_for(&file, &args.seed)?, 1);
    let round = (0..last).map_while(|_| played.round(&mut dice).ok()).last();
    if played.game().rounds_played() < last {
        tell(&format!("Note: the game was {}.", report::verdict(played.game())));
    }
    let pieces = picture::pieces(played.game(), round.as_ref().map_or(&[], |round| &round.shots));
    output.write("the picture", picture::svg(&level, &pieces))
}
