//! The real program, run as its users run it.

mod built_in;
mod fight;
mod formats;
mod levels;
mod log;
mod manual;
mod pictures;
mod plans;
mod serve;
#[path = "../server/mod.rs"]
mod server;
mod solve;

use std::process::Command;

use kata_testing::Run;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

/// Runs a command line of plain words, in the samples' folder.
fn jelly(line: &str) -> Run {
    piped(line, "")
}

fn piped(line: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jelly"));
    command.args(line.split(' ')).current_dir(SAMPLES);
    Run::of(command, input)
}

fn lane() -> String {
    std::fs::read_to_string(format!("{SAMPLES}/level-v1.toml")).unwrap()
}
