//! `jelly fight`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use jelly_vs_tower::{Arena, Color, Id, Outcome, RandomSource, Roll, ScriptedSource};
use kata_console::args::count;
use kata_console::output::{Format, print};
use kata_console::seed::{Seed, SeedArg};
use kata_console::terminal::{HEADING, one_line};
use kata_console::words::counted;
use serde_json::{Value, json};

use crate::dice::dice;
use crate::files::Source;
use crate::files::fight::Fighters;
use crate::log::Log;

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

/// A fight that has ended, or has been stopped.
struct FinishedFight {
    arena: Arena,
    rounds: u64,
    /// Whether any jelly has struck back.
    has_strikes: bool,
}

pub fn run(args: Args) -> Result<()> {
    let filed = args.file.map(|path| Fighters::read(&Source::read(&path)?)).transpose()?;
    let (towers, jellies) = filed.unwrap_or_default().join(args.fighters);
    ensure!(!jellies.is_empty(), "a fight needs a jelly; try --tower blue:2 --jelly blue:20");
    let mut arena = Arena::new(towers, jellies)?;
    let rolls = args.rolls.iter().map(|end| if let End::Min = end { Roll::Min } else { Roll::Max });
    let mut seed = None;
    let mut dice: Box<dyn RandomSource> = match ScriptedSource::new(rolls) {
        Ok(script) => Box::new(script),
        Err(_) => Box::new(dice(seed.insert(args.seed.settle()?), 1)),
    };
    print(|out| {
        let mut log = Log::start(out, args.format)?;
        let mut rounds = 0;
        let mut has_strikes = false;
        while rounds < args.rounds && arena.outcome().is_none() {
            rounds += 1;
            for hit in arena.round(&mut dice) {
                has_strikes |= hit.strike.points() > 0;
                log.hit(&hit)?;
            }
        }
        let fight = FinishedFight { arena, rounds, has_strikes };
        log.finish(&fight.json(seed.as_ref()))?;
        if args.format == Format::Text { fight.write(out) } else { Ok(()) }
    })
}

impl FinishedFight {
    /// How it ended: as a word for JSON, and as a sentence.
    fn ending(&self) -> (&'static str, String) {
        let rounds = counted(self.rounds, "round");
        match self.arena.outcome() {
            Some(Outcome::Cleared) => ("cleared", format!("Every jelly is dead after {rounds}.")),
            Some(Outcome::Stalemate) if self.arena.is_overrun() => {
                ("overrun", format!("Every tower is destroyed after {rounds}."))
            }
            Some(Outcome::Stalemate) => {
                ("stalemate", format!("Stalemate after {rounds}: no tower can hurt its target."))
            }
            None => ("stopped", format!("Stopped after {rounds}.")),
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{HEADING}{}{HEADING:#}", self.ending().1)?;
        let mut survivor = |id: &Id, color: Color, health: u32| {
            writeln!(out, "{} ({color}) has {health} health left", one_line(id.as_str()))
        };
        for tower in self.arena.towers().filter(|_| self.has_strikes) {
            survivor(tower.id(), tower.color(), tower.health())?;
        }
        self.arena
            .jellies()
            .try_for_each(|jelly| survivor(jelly.id(), jelly.color(), jelly.health()))
    }

    fn json(&self, seed: Option<&Seed>) -> Value {
        let survivor = |id: &Id, health: u32| json!({ "id": id.as_str(), "health": health });
        let jellies = self.arena.jellies().map(|jelly| survivor(jelly.id(), jelly.health()));
        let mut fields = json!({
            "seed": seed.map(Seed::text),
            "outcome": self.ending().0,
            "rounds": self.rounds,
            "alive": jellies.collect::<Value>(),
        });
        if self.has_strikes {
            fields["towers"] =
                self.arena.towers().map(|tower| survivor(tower.id(), tower.health())).collect();
        }
        fields
    }
}
