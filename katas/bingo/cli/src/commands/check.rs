//! `bingo check`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use bingo::Shape;
use kata_console::files;
use kata_console::output::{Format, print};
use kata_console::terminal::warn;

use super::options::{PatternArg, variants};
use crate::kind::Kind;
use crate::read::{self, Entry};
use crate::report::Report;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The cards, as text, CSV or JSON; - is standard input
    file: PathBuf,
    /// The calls in order, such as "7 22 41" or "B7, I22"
    #[arg(long, allow_hyphen_values = true)]
    calls: Option<String>,
    /// A file of the calls in order
    #[arg(long, value_name = "FILE", conflicts_with = "calls")]
    calls_file: Option<PathBuf>,
    /// The kind of bingo, or a file that describes one [default: worked out from the cards]
    #[arg(long, value_parser = variants())]
    variant: Option<String>,
    #[command(flatten)]
    pattern: PatternArg,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let piped = [
        args.file == *"-",
        args.calls_file.as_deref().is_some_and(|path| path == "-"),
        args.variant.as_deref() == Some("-"),
    ];
    ensure!(
        piped.iter().filter(|&&is| is).count() < 2,
        "only one file can come from standard input"
    );

    let told = args.variant.as_deref().map(Kind::load).transpose()?;
    let (file, name) = (read::card_file(&args.file, told)?, files::name(&args.file));
    let variant = &file.kind.variant;

    let pattern = args.pattern.resolve(variant)?;
    let is_whole = |shape: &Shape| shape.cells().count() == variant.rows() * variant.columns();
    if let Some(entry) = file.entries.iter().find(|entry| !entry.has_rows)
        && !pattern.shapes().iter().all(is_whole)
    {
        bail!(
            "{name} has no rows, only each ticket's numbers (as on line {}), so {pattern} cannot be checked; --pattern full-house can",
            entry.line
        );
    }

    let calls = match &args.calls_file {
        Some(path) => read::calls(&files::text(path, 1)?, variant, true)
            .with_context(|| format!("cannot take the calls in {}", files::name(path)))?,
        None => read::calls(args.calls.as_deref().unwrap_or_default(), variant, false)
            .context("cannot take --calls")?,
    };
    calls.warnings.iter().for_each(|warning| warn(warning));

    let judge =
        |entry: Entry| pattern.standing(&entry.card, &calls.draw).map(|standing| (entry, standing));
    let cards = file.entries.into_iter().map(judge).collect::<Result<_, _>>()?;
    let report = Report { kind: file.kind, pattern, draw: calls.draw, cards };
    print(|out| match args.format {
        Format::Text => report.write_text(out),
        Format::Json => report.write_json(out),
    })
}
