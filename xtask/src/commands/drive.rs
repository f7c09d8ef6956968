//! `dojo drive`: the reference solution as a driver.

use std::io::{self, Write};

use anyhow::Result;
use kata_console::terminal;
use kata_harness::protocol;

use crate::katas;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The kata
    name: String,
}

pub fn run(args: &Args) -> Result<()> {
    let reference = katas::named(&args.name)?.reference();
    let complain = |line: usize, reason: &str| {
        _ = writeln!(io::stderr(), "bad request on line {line}: {:.1000}", terminal::plain(reason));
    };
    Ok(protocol::serve(io::stdin().lock(), io::stdout().lock(), complain, reference)?)
}
