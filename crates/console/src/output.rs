//! How a command gives its result, and how it ends.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::ValueEnum;
use serde::Serialize;

use crate::terminal::{BAD, plain};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One JSON document
    Json,
}

/// Writes a result that may be long to standard output.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// The same for a result with no styles in it. Looking for them would take a fifth of the time.
pub fn print_unstyled(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Writes one JSON document and a line end.
pub fn write_json(out: &mut dyn Write, document: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", tamed(serde_json::to_string_pretty(document)?))
}

/// A value as JSON on one line, for a document that is too long to build in memory.
pub fn compact_json(value: &impl Serialize) -> io::Result<String> {
    Ok(tamed(serde_json::to_string(value)?))
}

/// JSON escapes only the lowest control characters; a terminal acts on the others too.
fn tamed(json: String) -> String {
    let is_wild = |c: char| c.is_control() && c != '\n';
    if !json.contains(is_wild) {
        return json;
    }
    json.chars()
        .map(|c| if is_wild(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() })
        .collect()
}

/// 0 for a positive verdict, and 1 for a negative one.
pub fn exit_code(passed: bool) -> ExitCode {
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Reports an error and gives the status 2, unless it only means that the output pipe was closed.
pub fn finish(result: anyhow::Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {}", plain(&format!("{error:#}")));
        ExitCode::from(2)
    })
}
