//! The command line: one module for each command.

mod heroes;
mod odds;
mod pairing;
mod play;
mod simulate;
mod solve;
mod table;

use std::path::PathBuf;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use kata_console::args::Completions;

use crate::catalogue::Catalogue;

/// Play the dice duel, and work out its odds.
#[derive(Debug, Parser)]
#[command(name = "duel", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Also load this hero file, or this folder of them
    #[arg(long, global = true, value_name = "PATH", display_order = 100)]
    heroes: Vec<PathBuf>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play against the computer, or with two at one keyboard
    Play(play::Args),
    /// List the heroes, or show one's sheet
    Heroes(heroes::Args),
    /// The exact chance of a goal or of a hero's abilities, and the best dice to hold
    Odds(odds::Args),
    /// Each side's chances when both play perfectly
    Solve(solve::Args),
    /// Play many battles between two heroes
    Simulate(simulate::Args),
    /// Solve every pairing, to see how well the heroes are balanced
    Table(table::Args),
    Completions(Completions),
}

impl Cli {
    pub fn run(self) -> Result<()> {
        let catalogue = &mut Catalogue::load(&self.heroes)?;
        match self.command {
            Command::Play(args) => play::run(&args, catalogue),
            Command::Heroes(args) => heroes::run(&args, catalogue),
            Command::Odds(args) => odds::run(&args, catalogue),
            Command::Solve(args) => solve::run(&args, catalogue),
            Command::Simulate(args) => simulate::run(&args, catalogue),
            Command::Table(args) => table::run(&args, catalogue),
            Command::Completions(args) => args.print(Self::command()),
        }
    }
}
