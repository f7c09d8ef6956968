//! How a command gives its result, and how it ends.

use std::io::{self, Write};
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

/// Writes one JSON document and a line end.
pub fn write_json(out: &mut dyn Write, document: &impl Serialize) -> io::Result<()> {
    // JSON escapes only the lowest control characters; a terminal acts on these too.
    let mut json = String::new();
    for c in serde_json::to_string_pretty(document)?.chars() {
        if c.is_control() && c != '\n' {
            json.extend([format!("\\u{:04x}", u32::from(c))]);
        } else {
            json.push(c);
        }
    }
    writeln!(out, "{json}")
}

/// 0 for a positive verdict, and 1 for a negative one.
pub fn exit_code(passed: bool) -> ExitCode {
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Reports an error and gives the status 2, unless it only means that the reader has gone away.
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
