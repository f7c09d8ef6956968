//! The inside of the `dojo` program. None of it is public API.
#![doc(hidden)]

mod attempt;
mod check;
mod commands;
mod driver;
mod files;
mod grade;
mod history;
mod katas;
mod language;
mod practice;
mod process;
mod report;
mod retro;
mod selection;
mod suggest;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    // Without a handler, children are still ended on every other way out.
    _ = ctrlc::set_handler(|| {
        practice::restore_terminal();
        process::kill_all_and_exit()
    });
    match commands::Cli::parse().run() {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let (style, message) = (terminal::BAD, terminal::plain(&format!("{error:#}")));
            _ = writeln!(anstream::stderr(), "{style}error:{style:#} {message}");
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
