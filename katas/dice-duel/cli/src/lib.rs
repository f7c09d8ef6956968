//! The inside of the `duel` program. None of it is public API.
#![doc(hidden)]

pub mod catalogue;
mod commands;
pub mod file_store;
pub mod hero_file;
mod play;
pub mod save;
mod sheet;
mod solved;

use std::process::ExitCode;

use clap::Parser;

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    kata_console::output::finish(commands::Cli::parse().run().map(|()| ExitCode::SUCCESS))
}
