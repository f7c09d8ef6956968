//! `jelly fight`. The log is written as it happens, since a fight may be very long.

use std::io::{self, Write};
use std::iter;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use jelly_vs_tower::{Arena, Hit, Outcome, RandomSource, Roll, ScriptedSource};
use kata_console::args::count;
use kata_console::output::{Format, compact_json, print};
use kata_console::seed::{Seed, SeedArg};
use kata_console::terminal::{GOOD, HEADING, one_line};
use kata_console::words::counted;
use serde_json::{Value, json};

use crate::balance;
use crate::files::Source;
use crate::files::fight::Fighters;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file of towers and jellies; - is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    fighters: Fighters,
    /// Stop after so many rounds
    #[arg(long, default_value_t = 1_000_000, value_parser = count::<u64>)]
    rounds: u64,
    /// Script the dice, as in max,min; the list repeats
    #[arg(long, value_delimiter = ',', ignore_case = true, conflicts_with = "seed")]
    rolls: Vec<End>,
    #[command(flatten)]
    seed: SeedArg,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum End {
    Min,
    Max,
}

struct Fight {
    arena: Arena,
    dice: Box<dyn RandomSource>,
    played: u64,
    most: u64,
}

pub fn run(args: Args) -> Result<()> {
    let filed = args.file.map(|path| Fighters::read(&Source::read(&path)?)).transpose()?;
    let (towers, jellies) = filed.unwrap_or_default().join(args.fighters);
    ensure!(!jellies.is_empty(), "a fight needs a jelly; try --tower blue:2 --jelly blue:20");
    let arena = Arena::new(towers, jellies)?;
    let rolls = args.rolls.iter().map(|end| if let End::Min = end { Roll::Min } else { Roll::Max });
    let mut seed = None;
    let dice: Box<dyn RandomSource> = match ScriptedSource::new(rolls) {
        Ok(script) => Box::new(script),
        Err(_) => Box::new(balance::dice(seed.insert(args.seed.settle()?), 1)),
    };
    let mut fight = Fight { arena, dice, played: 0, most: args.rounds };
    print(|out| match args.format {
        Format::Text => fight.write_text(out),
        Format::Json => fight.write_json(out, seed.as_ref().map(Seed::text)),
    })
}

impl Fight {
    fn hits(&mut self) -> impl Iterator<Item = Hit> {
        let round = || {
            (self.played < self.most && self.arena.outcome().is_none()).then(|| {
                self.played += 1;
                self.arena.round(&mut self.dice)
            })
        };
        iter::from_fn(round).flatten()
    }

    fn write_text(&mut self, out: &mut dyn Write) -> io::Result<()> {
        for hit in self.hits() {
            let end =
                if hit.killed { format!(", {GOOD}and kills it{GOOD:#}") } else { String::new() };
            writeln!(out, "{}{end}", one_line(&hit.to_string()))?;
        }
        let rounds = counted(self.played, "round");
        let ending = match self.arena.outcome() {
            Some(Outcome::Cleared) => format!("Every jelly is dead after {rounds}."),
            Some(Outcome::Stalemate) => {
                format!("Stalemate after {rounds}: no tower can hurt the first jelly.")
            }
            None => format!("Stopped after {rounds}."),
        };
        writeln!(out, "{HEADING}{ending}{HEADING:#}")?;
        self.arena.jellies().try_for_each(|jelly| {
            writeln!(
                out,
                "{} ({}) has {} health left",
                one_line(jelly.id().as_str()),
                jelly.color(),
                jelly.health()
            )
        })
    }

    fn write_json(&mut self, out: &mut dyn Write, seed: Option<&str>) -> io::Result<()> {
        write!(out, "{{\"seed\": {}, \"log\": [", compact_json(&seed)?)?;
        for (index, hit) in self.hits().enumerate() {
            let tower = hit.tower.as_str();
            let jelly = hit.jelly.as_str();
            let damage = hit.damage.points();
            let line = json!({ "round": hit.round, "tower": tower, "jelly": jelly, "damage": damage, "killed": hit.killed });
            write!(out, "{}\n  {}", if index > 0 { "," } else { "" }, compact_json(&line)?)?;
        }
        let outcome = match self.arena.outcome() {
            Some(Outcome::Cleared) => "cleared",
            Some(Outcome::Stalemate) => "stalemate",
            None => "stopped",
        };
        let alive = self
            .arena
            .jellies()
            .map(|jelly| json!({ "id": jelly.id().as_str(), "health": jelly.health() }));
        let alive = compact_json(&alive.collect::<Value>())?;
        writeln!(
            out,
            "\n], \"outcome\": \"{outcome}\", \"rounds\": {}, \"alive\": {alive}}}",
            self.played
        )
    }
}
