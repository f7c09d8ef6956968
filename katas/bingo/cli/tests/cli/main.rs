//! The real program, run as its users run it.

mod calls;
mod cards;
mod check;
mod decks;
mod exports;
mod faults;
mod forms;
mod habits;
mod large_decks;
mod loose_tickets;
mod odds;
mod readings;
mod showing;
mod variant_files;

use std::process::{Command, Stdio};

use kata_testing::Run;
use serde_json::Value;

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bingo"));
    command.args(args).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_with(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    Run::of(command(args), input)
}

/// Runs a command line of plain words, in the samples' folder.
fn bingo(line: &str) -> Run {
    piped(line, "")
}

fn piped(line: &str, input: impl AsRef<[u8]>) -> Run {
    run_with(&line.split(' ').collect::<Vec<_>>(), input)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// One field of every card.
fn each(document: &Value, field: &str) -> Value {
    document["cards"].as_array().unwrap().iter().map(|card| card[field].clone()).collect()
}
