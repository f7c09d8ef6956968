//! The real program, run as its users run it.

mod formats;
mod heroes;
mod manual;
mod odds;
mod play;
mod solving;

use std::path::Path;
use std::process::Command;

use kata_testing::Run;

const MOTH: &str = include_str!("../samples/hero-v1.toml");

/// Runs a command line of plain words.
fn duel(line: &str) -> Run {
    piped(line, "")
}

fn piped(line: &str, input: &str) -> Run {
    within(Path::new("."), line, input)
}

fn within(folder: &Path, line: &str, input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duel"));
    command.args(line.split(' ')).current_dir(folder);
    Run::of(command, input)
}
