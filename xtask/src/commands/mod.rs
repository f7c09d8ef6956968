//! The command line: one module for each command.

mod brief;
mod drive;
mod kata;
mod list;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand, ValueEnum};

/// Runs the katas' scenarios. `cargo xtask` and `dojo` are the same program.
#[derive(Debug, Parser)]
#[command(name = "dojo", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run a kata's scenarios on the reference solution, or on yours
    Kata(kata::Args),
    /// List the katas and their steps
    List(list::Args),
    /// Show a kata's brief and the rule of each step
    Brief(brief::Args),
    /// Serve the reference solution over the driver protocol
    Drive(drive::Args),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Kata(args) => return kata::run(&args),
            Command::List(args) => list::run(&args)?,
            Command::Brief(args) => brief::run(&args)?,
            Command::Drive(args) => drive::run(&args)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// One JSON document
    Json,
}

/// 0 for a positive verdict, and 1 for a negative one.
fn exit_code(passed: bool) -> ExitCode {
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
