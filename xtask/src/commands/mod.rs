//! The command line: one module for each command.

mod arguments;
mod brief;
mod check_kata;
mod doctor;
mod drive;
mod grade;
mod history;
mod kata;
mod list;
mod new_kata;
mod once;
mod practice;
mod retro;
#[cfg_attr(not(feature = "full"), allow(dead_code))]
mod room;
mod solution;
mod start;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use kata_console::args::Completions;

/// Practise katas test first, and judge any solution. `cargo xtask` and `dojo` are the same program.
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
    /// Build a kata your own way, with a verdict on every save
    Practice(practice::Args),
    /// Write out a kata's worked solution, with its tests, as an attempt
    Solution(solution::Args),
    /// List an attempt's runs, each of which has a snapshot
    History(history::ListArgs),
    /// Put an attempt's files back as they were at a run
    Restore(history::RestoreArgs),
    /// Write a page that looks back on one attempt, or compares several
    Retro(retro::Args),
    /// Find the changes to your code that your own tests do not notice
    Grade(grade::Args),
    /// Serve a page for the projector, with every learner's verdicts
    Room(room::Args),
    /// Check the tools, and fetch and build all that practice needs to work offline
    Doctor(doctor::Args),
    /// List the katas and their steps
    List(list::Args),
    /// Show a kata's brief and the rule of each step
    Brief(brief::Args),
    /// Write a small kata of your own, as a folder of data
    NewKata(new_kata::Args),
    /// Find the mistakes in a kata's folder, and try a solution against it
    CheckKata(check_kata::Args),
    /// Serve the reference solution over the driver protocol
    Drive(drive::Args),
    Completions(Completions),
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Kata(args) => return kata::run(&args),
            Command::Practice(args) => return practice::run(&args),
            Command::Grade(args) => return grade::run(&args),
            Command::Doctor(args) => return doctor::run(&args),
            Command::CheckKata(args) => return check_kata::run(&args),
            Command::NewKata(args) => new_kata::run(&args)?,
            Command::Solution(args) => solution::run(&args)?,
            Command::History(args) => history::list(&args)?,
            Command::Restore(args) => history::restore(&args)?,
            Command::Retro(args) => retro::run(&args)?,
            Command::Room(args) => room::run(&args)?,
            Command::List(args) => list::run(&args)?,
            Command::Brief(args) => brief::run(&args)?,
            Command::Drive(args) => drive::run(&args)?,
            Command::Completions(args) => args.print(Self::command())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
