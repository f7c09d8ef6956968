//! `jelly balance`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use jelly_vs_tower::{Color, Order, Stage};
use kata_console::args::count;
use kata_console::output::{Format, print, write_json};
use kata_console::seed::SeedArg;
use kata_console::terminal::{HEADING, one_line, progress};
use kata_console::threads::Threads;
use kata_console::words::{counted, grouped, percent};
use serde_json::{Value, json};

use super::options::{LevelArg, PlanArg};
use crate::balance::{self, Balance};
use crate::report::lives;

const MAX_GAMES: u64 = 1_000_000_000;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    #[command(flatten)]
    plan: PlanArg,
    /// How many games to play, up to a billion
    #[arg(long, alias = "runs", default_value_t = 10_000, value_parser = count::<u64>)]
    games: u64,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: Threads,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

struct Report<'a> {
    name: &'a str,
    stage: &'a Stage,
    /// The towers that the plan builds, by slot.
    towers: BTreeMap<usize, Color>,
    balance: Balance,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(args.games <= MAX_GAMES, "--games is at most {}", grouped(MAX_GAMES));
    let level = args.level.load()?;
    let stage = level.stage()?;
    let (plan, seed) = (args.plan.load(&args.level, stage)?, args.seed.settle()?);
    let bar = progress(args.games).with_message("games");
    let balance = balance::play(&plan, &seed, args.games, args.threads, |games| bar.inc(games))?;
    drop(bar);

    let built = |&(_, order): &(u32, Order)| {
        if let Order::Build(slot, color) = order { Some((slot, color)) } else { None }
    };
    let towers = plan.steps().iter().filter_map(built).collect();
    let report = Report { name: &level.name, stage, towers, balance };
    print(|out| match args.format {
        Format::Text => report.write(out),
        Format::Json => write_json(out, &report.json(seed.text())),
    })
}

impl Report<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (tally, name) = (&self.balance.tally, one_line(self.name));
        let (rate, games) = (percent(tally.win_rate()), counted(tally.games(), "game"));
        writeln!(out, "{HEADING}{name}: won {rate} of {games}{HEADING:#}")?;
        let (low, high) = tally.win_interval().into_inner();
        writeln!(out, "The 95% confidence interval is {} to {}.", percent(low), percent(high))?;
        writeln!(
            out,
            "On average {:.2} of {} are left.",
            tally.mean_lives(),
            lives(self.stage.lives())
        )?;
        if let Some(game) = self.balance.first_loss {
            writeln!(
                out,
                "To see the first loss, give `jelly run` the same seed and --game {game}."
            )?;
        }

        writeln!(out, "\n{HEADING}Wave  Jellies  Played out  Leaks a game{HEADING:#}")?;
        for (index, wave) in self.stage.waves().iter().enumerate() {
            writeln!(
                out,
                "{:4}  {:7}  {:>10}  {:12.3}",
                index + 1,
                wave.jellies(),
                percent(tally.played_out(index)),
                tally.mean_leaks(index)
            )?;
        }
        if !self.towers.is_empty() {
            writeln!(
                out,
                "\n{HEADING}Slot  Tower      Built  Damage a game  Kills a game{HEADING:#}"
            )?;
        }
        self.towers.iter().try_for_each(|(&slot, color)| {
            let (damage, kills) = (tally.mean_damage(slot), tally.mean_kills(slot));
            writeln!(
                out,
                "{:4}  {color:8}  {:>6}  {damage:13.1}  {kills:12.2}",
                slot + 1,
                percent(tally.built(slot))
            )
        })
    }

    fn json(&self, seed: &str) -> Value {
        let tally = &self.balance.tally;
        let waves = self.stage.waves().iter().enumerate().map(|(index, wave)| {
            let (over, leaks) = (tally.played_out(index), tally.mean_leaks(index));
            json!({ "jellies": wave.jellies(), "played_out": over, "leaks": leaks })
        });
        let towers = self.towers.iter().map(|(&slot, color)| {
            json!({
                "slot": slot + 1,
                "color": color.to_string(),
                "built": tally.built(slot),
                "damage": tally.mean_damage(slot),
                "kills": tally.mean_kills(slot),
            })
        });
        json!({
            "level": self.name,
            "seed": seed,
            "games": tally.games(),
            "wins": tally.wins(),
            "win_rate": tally.win_rate(),
            "interval": tally.win_interval().into_inner(),
            "first_loss": self.balance.first_loss,
            "lives": tally.mean_lives(),
            "waves": waves.collect::<Value>(),
            "towers": towers.collect::<Value>(),
        })
    }
}
