//! The inside of the `bingo` program. None of it is public API.
#![doc(hidden)]

mod commands;
mod deck_form;
mod game_view;
mod grid;
mod judged;
mod odds_report;
pub mod programme;
pub mod read;
mod report;
pub mod threads;
pub mod variant;
mod word_deck;

use std::process::ExitCode;

use clap::Parser;

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    kata_console::output::finish(commands::Cli::parse().run())
}
