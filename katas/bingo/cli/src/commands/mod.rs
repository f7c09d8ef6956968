//! The command line: one module for each command.

mod cards;
mod check;
mod game;
mod odds;
mod options;
mod paper;
mod patterns;
mod play;
mod serve;
mod verify;
mod words;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use kata_console::args::Completions;

/// Print and check bingo cards, run a night of games, and work out the odds.
#[derive(Debug, Parser)]
#[command(name = "bingo", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Deal a deck of numbered cards, no two alike
    Cards(cards::Args),
    /// Check a file of cards against the calls
    Check(check::Args),
    /// Run a night: print books, sell them, call the games and judge claims
    #[command(subcommand)]
    Game(game::Command),
    /// Put a night on the screens in the room: a board, the host's controls and cards on phones
    Serve(serve::Args),
    /// Replay a game's transcript, and check it against the hashes that the room was shown
    Verify(verify::Args),
    /// Draw the patterns that can win
    Patterns(patterns::Args),
    /// Watch a game
    Play(play::Args),
    /// How long a game lasts, how often it is shared, and where to set a jackpot
    ///
    /// The odds are exact where they can be. Otherwise games are simulated, and the report says so.
    Odds(odds::Args),
    /// Measure the same by playing many games, along with ties and which shape wins
    Simulate(odds::Args),
    Completions(Completions),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Game(command) => return command.run(),
            Command::Verify(args) => return verify::run(&args),
            Command::Serve(args) => serve::run(args),
            Command::Cards(args) => cards::run(&args),
            Command::Check(args) => check::run(&args),
            Command::Patterns(args) => patterns::run(&args),
            Command::Play(args) => play::run(&args),
            Command::Odds(args) => odds::odds(&args),
            Command::Simulate(args) => odds::simulate(&args),
            Command::Completions(args) => args.print(Self::command()),
        }
        .map(|()| ExitCode::SUCCESS)
    }
}
