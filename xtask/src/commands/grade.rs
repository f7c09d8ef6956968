//! `dojo grade`: lists the changes that a learner's tests do not notice.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use kata_console::output::{Format, exit_code, write_json};
use kata_console::terminal::{self, BAD, GOOD, HEADING, QUIET, VerdictOutput, plain};
use kata_console::words::counted;

use super::arguments::AttemptArgs;
use crate::attempt::Attempt;
use crate::full_build;
use crate::grade::{self, Grade, Mutant, SKIP_COMMENT};
use crate::history::Snapshot;
use crate::process::Cancel;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    attempt: AttemptArgs,
    /// How to write the grade
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    full_build::require()?;
    let attempt = Attempt::open(&args.attempt.folder()?)?;
    let sources = Snapshot::take(attempt.folder())?;
    let changes = grade::changes(&attempt, &sources)?;
    let total = changes.len();
    terminal::tell(&format!("Trying {} on a copy of your code…", counted(total, "change")));
    let bar = terminal::progress(total as u64);
    let grade = grade::grade(&attempt, &sources, &changes, &Cancel::default(), |grade| {
        let tried = total - grade.waiting;
        let survived = format!("{} survived", grade.survivors.len());
        if bar.is_hidden() && tried % 50 == 0 {
            terminal::tell(&format!("{tried} of {total} tried, {survived}"));
        }
        bar.set_message(survived);
        bar.inc(1);
    })?;
    bar.finish_and_clear();
    ensure!(
        grade.caught + grade.survivors.len() > 0,
        "there is no code in the library to change yet"
    );
    match args.format {
        Format::Text => write_text(&mut VerdictOutput::default(), &grade)?,
        Format::Json => write_json(&mut VerdictOutput::default(), &grade)?,
    }
    Ok(exit_code(grade.survivors.is_empty()))
}

fn write_text(out: &mut dyn Write, grade: &Grade) -> io::Result<()> {
    for on_line in grade.survivors.chunk_by(Mutant::is_on_line_of) {
        let first = &on_line[0];
        writeln!(
            out,
            "{HEADING}{}:{}{HEADING:#}  {:.200}",
            plain(&first.file),
            first.line,
            plain(first.code.trim())
        )?;
        for mutant in on_line {
            writeln!(
                out,
                "    {BAD}survived{BAD:#}  {} {QUIET}(column {}){QUIET:#}",
                plain(&mutant.change),
                mutant.column
            )?;
        }
        writeln!(out)?;
    }
    let tried = grade.caught + grade.survivors.len();
    let style = if grade.survivors.is_empty() { GOOD } else { HEADING };
    let score = (100 * grade.caught)
        .checked_div(tried)
        .map(|percent| format!(" ({percent}%)"))
        .unwrap_or_default();
    writeln!(
        out,
        "{style}Your tests caught {} of {}{score}.{style:#}",
        grade.caught,
        counted(tried, "change")
    )?;
    if !grade.survivors.is_empty() {
        writeln!(out, "Each survivor needs a test, unless it leaves the behaviour as it was.")?;
        writeln!(out, "To leave a line out, end it with the comment `{SKIP_COMMENT}`.")?;
    }
    if grade.unviable > 0 {
        writeln!(
            out,
            "{QUIET}{} more did not compile, and count for nothing.{QUIET:#}",
            grade.unviable
        )?;
    }
    Ok(())
}
