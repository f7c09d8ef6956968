//! `dojo drive`: the reference solution as a driver.

use std::io::{self, Write};

use anyhow::{Context, Result};
use kata_console::{files, terminal};
use kata_harness::protocol;

use crate::katas;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The kata
    name: String,
}

pub fn run(args: &Args) -> Result<()> {
    let kata = katas::find(&args.name)?.kata;
    let reference = kata
        .reference()
        .with_context(|| format!("{} has no reference solution to serve", kata.name()))?;
    let complain = |line: usize, reason: &str| {
        _ = writeln!(io::stderr(), "bad request on line {line}: {:.1000}", terminal::plain(reason));
    };
    // A file of requests may start with a byte order mark.
    let answer = |line: &str| reference(&files::decode_lossily(line.as_bytes()));
    Ok(protocol::serve(io::stdin().lock(), io::stdout().lock(), complain, answer)?)
}
