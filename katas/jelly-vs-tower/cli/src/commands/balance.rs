//! `jelly balance`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use jelly_vs_tower::{Color, Order, Stage, Step};
use kata_console::args::games;
use kata_console::output::{Format, print, write_json};
use kata_console::seed::SeedArg;
use kata_console::terminal::{HEADING, one_line, progress};
use kata_console::threads::Threads;
use kata_console::words::{counted, percent};
use serde_json::{Value, json};

use super::options::{LevelArg, PlanArg};
use crate::balance::{self, Balance};
use crate::report::lives;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    #[command(flatten)]
    plan: PlanArg,
    /// How many games to play, up to a billion
    #[arg(long, default_value_t = 10_000, value_parser = games)]
    games: u64,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: Threads,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

struct Report<'a> {
    name: &'a str,
    stage: &'a Stage,
    /// The colour of the last tower that the plan builds on each slot.
    towers: BTreeMap<usize, Color>,
    balance: Balance,
}

pub fn run(args: &Args) -> Result<()> {
    let level = args.level.load()?;
    let stage = level.stage()?;
    let plan = args.plan.load(&args.level, stage)?.plan;
    let seed = args.seed.settle()?;
    let bar = progress(args.games).with_message("games");
    let balance = balance::play(&plan, &seed, args.games, args.threads, |games| bar.inc(games))?;
    drop(bar);

    let built = |&Step { order, .. }: &Step| {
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
        let tally = &self.balance.tally;
        let name = one_line(self.name);
        let rate = percent(tally.win_rate().value());
        let games = counted(tally.games(), "game");
        writeln!(out, "{HEADING}{name}: won {rate} of {games}{HEADING:#}")?;
        let low = tally.win_rate().low();
        let high = tally.win_rate().high();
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
            let damage = tally.mean_damage(slot);
            let kills = tally.mean_kills(slot);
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
        let rate = self.balance.tally.win_rate();
        let waves = self.stage.waves().iter().enumerate().map(|(index, wave)| {
            let over = tally.played_out(index);
            let leaks = tally.mean_leaks(index);
            json!({ "jellies": wave.jellies(), "played_out": over, "mean_leaks": leaks })
        });
        let towers = self.towers.iter().map(|(&slot, color)| {
            json!({
                "slot": slot + 1,
                "color": color.to_string(),
                "built": tally.built(slot),
                "mean_damage": tally.mean_damage(slot),
                "mean_kills": tally.mean_kills(slot),
            })
        });
        json!({
            "level": self.name,
            "seed": seed,
            "games": tally.games(),
            "wins": tally.wins(),
            "win_rate": rate.value(),
            "intervals": { "win_rate": [rate.low(), rate.high()] },
            "first_loss": self.balance.first_loss,
            "mean_lives": tally.mean_lives(),
            "waves": waves.collect::<Value>(),
            "towers": towers.collect::<Value>(),
        })
    }
}
