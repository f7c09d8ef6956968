//! The command line: one module for each command.

mod balance;
mod fight;
mod gate;
mod levels;
mod options;
mod play;
mod render;
mod run;
mod serve;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use kata_console::args::Completions;

/// Play, replay, draw and balance Jelly vs Tower.
#[derive(Debug, Parser)]
#[command(name = "jelly", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play a level in the terminal
    Play(play::Args),
    /// Play in a browser, on this machine or on a phone
    Serve(serve::Args),
    /// Play a plan of builds and upgrades, and say how it went; a loss exits 1
    Run(run::Args),
    /// Play a plan many times, for its win rate, leaks, damage and kills
    Balance(balance::Args),
    /// Search for a winning plan, and say how much slack the level has; finding none exits 1
    Solve(solve::Args),
    /// List the built-in levels, or show one's waves or its file
    Levels(levels::Args),
    /// Check a level, and say where its gate stands; no place exits 1
    Gate(gate::Args),
    /// Draw a level as SVG
    Render(render::Args),
    /// Fight in the arena, with no map, and show the combat log
    Fight(fight::Args),
    Completions(Completions),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Run(args) => return run::run(&args),
            Command::Gate(args) => return gate::run(&args),
            Command::Solve(args) => return solve::run(&args),
            Command::Serve(args) => serve::run(&args),
            Command::Play(args) => play::run(&args),
            Command::Balance(args) => balance::run(&args),
            Command::Levels(args) => levels::run(&args),
            Command::Render(args) => render::run(&args),
            Command::Fight(args) => fight::run(args),
            Command::Completions(args) => args.print(Self::command()),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
