//! `bingo check`.

use std::path::PathBuf;
use std::slice;

use anyhow::{Context, Result, bail, ensure};
use bingo::{Draw, Pattern};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kata_console::files;
use kata_console::output::{Format, print};
use kata_console::terminal::warn;

use super::options::{PatternArg, variants};
use crate::read::{self, Entry, Settings};
use crate::report::Report;
use crate::variant::NamedVariant;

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
    /// Whether each line of two numbers is a call's place and its ball [default: worked out from the calls]
    #[arg(long, value_name = "ANSWER", value_parser = PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes"))]
    numbered_calls: Option<bool>,
    /// The kind of bingo, or a file that describes one [default: worked out from the cards]
    #[arg(long, value_parser = variants())]
    variant: Option<String>,
    #[command(flatten)]
    pattern: PatternArg,
    #[command(flatten)]
    reading: Settings,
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

    let told = args.variant.as_deref().map(NamedVariant::load).transpose()?;
    let file = read::card_file(&args.file, told, args.reading)?;
    let variant = &file.named_variant.variant;
    let pattern = args.pattern.resolve(variant)?;

    let read_calls = |text: &str, is_file| read::calls(text, variant, is_file, args.numbered_calls);
    let calls = match &args.calls_file {
        Some(path) => read_calls(&files::text(path, 1)?, true)
            .with_context(|| format!("cannot take the calls in {}", files::name(path)))?,
        None => read_calls(args.calls.as_deref().unwrap_or_default(), false)
            .context("cannot take --calls")?,
    };

    file.accept(slice::from_ref(&pattern), Some(&calls.draw))?;
    if let Some(entry) = file.entries.iter().find(|entry| !entry.has_rows)
        && !read::is_full_house(&pattern)
    {
        bail!(
            "{} has no rows, only each ticket's numbers (as on line {}), so {pattern} cannot be checked; --pattern full-house can",
            files::name(&args.file),
            entry.line
        );
    }
    if let Some(unnumbered) = &calls.unnumbered {
        let winners = |draw| first_winners(&file.entries, &pattern, draw);
        ensure!(
            winners(&calls.draw)? == winners(unnumbered)?,
            "the calls can be read in two ways, which give different winners: one number of each line may count the calls or be a ball; say which with --numbered-calls yes or --numbered-calls no"
        );
    }
    calls.warnings.iter().for_each(|warning| warn(warning));

    let judge =
        |entry: Entry| pattern.standing(&entry.card, &calls.draw).map(|standing| (entry, standing));
    let cards = file.entries.into_iter().map(judge).collect::<Result<_, _>>()?;
    let report = Report { named_variant: file.named_variant, pattern, draw: calls.draw, cards };
    print(|out| match args.format {
        Format::Text => report.write_text(out),
        Format::Json => report.write_json(out),
    })
}

/// The places in the file of the cards that win first.
fn first_winners(entries: &[Entry], pattern: &Pattern, draw: &Draw) -> Result<Vec<usize>> {
    let won_at = |entry: &Entry| Ok(pattern.standing(&entry.card, draw)?.won_at());
    let calls: Vec<Option<usize>> = entries.iter().map(won_at).collect::<Result<_>>()?;
    let first = calls.iter().flatten().min().copied();
    Ok((0..calls.len()).filter(|&place| first.is_some() && calls[place] == first).collect())
}
