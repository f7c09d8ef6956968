//! `jelly solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use jelly_vs_tower::Stage;
use kata_console::args::games;
use kata_console::files::Output;
use kata_console::output::{Format, exit_code, write_json};
use kata_console::seed::SeedArg;
use kata_console::terminal::{BAD, GOOD, VerdictOutput, one_line, progress, tell};
use kata_console::threads::Threads;
use kata_console::words::counted;
use serde_json::json;

use super::options::LevelArg;
use crate::files::plan;
use crate::report::lives;
use crate::solve::{self, GAMES_FOR_A_LOSS, MOST_PERCENT, Solved};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    /// Write the plan to this file, unless it never wins
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    /// How many games the search plays [default: up to 40,000, by the level's size]
    #[arg(long, value_parser = games)]
    games: Option<u64>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: Threads,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let path = args.output.as_deref();
    ensure!(
        !path.is_some_and(|path| args.level.is_at(path)),
        "-o names the level itself; write to another name"
    );
    let output = path.map(|path| Output::new(path, &["toml"], args.force)).transpose()?;
    let is_piped = output.as_ref().is_some_and(Output::is_standard);
    ensure!(!(is_piped && args.format == Format::Json), "the JSON has the plan; leave out -o -");
    let level = args.level.load()?;
    let stage = level.stage()?;
    let seed = args.seed.settle()?;
    let games = args.games.unwrap_or_else(|| solve::usual_games(stage));
    let bar = progress(games).with_message("games");
    let solved = solve::solve(stage, &seed, games, args.threads, |games| bar.inc(games))?;
    drop(bar);

    let text = (solved.tally.wins() > 0).then(|| plan::write(solved.plan.steps(), &[], None));
    let text = text.transpose()?;
    let mut out = VerdictOutput::default();
    match args.format {
        Format::Text if is_piped => {}
        Format::Text => write(&mut out, &level.name, stage, &solved)?,
        Format::Json => {
            let document = json!({
                "level": level.name,
                "seed": seed.text(),
                "won": solved.wins(),
                "games_checked": solved.tally.games(),
                "win_rate": solved.tally.win_rate().value(),
                "mean_lives": solved.tally.mean_lives(),
                "slack": (solved.toughest > 0).then(|| i64::from(solved.toughest) - 100),
                "plan": text,
            });
            write_json(&mut out, &document)?;
        }
    }
    out.flush()?;
    match (output, text) {
        (Some(output), Some(text)) => output.write("the plan", text)?,
        (Some(_), None) => tell("No plan was written, because none won a game."),
        (None, Some(_)) if args.format == Format::Text => tell("To keep the plan, add -o FILE."),
        (None, _) => {}
    }
    Ok(exit_code(solved.wins()))
}

fn write(out: &mut dyn Write, name: &str, stage: &Stage, solved: &Solved) -> io::Result<()> {
    let Solved { plan, tally, toughest } = solved;
    let name = one_line(name);
    if solved.wins() {
        writeln!(out, "{GOOD}{name}: found a winning plan{GOOD:#}")?;
    } else {
        let most = GAMES_FOR_A_LOSS - 1;
        writeln!(
            out,
            "{BAD}{name}: found no plan that wins {most} games in {GAMES_FOR_A_LOSS}{BAD:#}"
        )?;
    }
    writeln!(
        out,
        "The best has {}. It won {} of {}, with {:.1} of {} left on average.",
        counted(plan.steps().len(), "order"),
        tally.wins(),
        counted(tally.games(), "game"),
        tally.mean_lives(),
        lives(stage.lives())
    )?;
    let change = toughest.abs_diff(100);
    match *toughest {
        0 => writeln!(out, "Slack: none. It loses even if the jellies have 1% of their health."),
        1..100 => {
            writeln!(out, "Slack: -{change}%. It wins if the jellies have {change}% less health.")
        }
        MOST_PERCENT => {
            writeln!(out, "Slack: at least +{change}%. No more health than that was tried.")
        }
        _ => writeln!(
            out,
            "Slack: +{change}%. It still wins if the jellies have {change}% more health."
        ),
    }
}
