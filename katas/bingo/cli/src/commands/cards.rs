//! `bingo cards`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bingo::{Deck, Variant};
use clap::ValueEnum;
use kata_console::args::count;
use kata_console::files;
use kata_console::output::print;
use kata_console::seed::{Seed, SeedArg};
use kata_console::terminal::tell;
use kata_console::words::counted;

use super::options::VariantArg;
use crate::write;

/// Endings of files that would not open if they held text.
const OTHER_FORMATS: [&str; 9] = ["doc", "docx", "html", "ods", "pdf", "png", "svg", "xls", "xlsx"];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// How many cards, up to a million [default: one card, or one strip]
    #[arg(long, value_parser = count::<usize>)]
    count: Option<usize>,
    #[command(flatten)]
    variant: VariantArg,
    #[command(flatten)]
    seed: SeedArg,
    /// [default: what the output file's name ends in, or else text]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    /// A grid for each card
    Text,
    /// One JSON document
    Json,
    /// A row for each card, for a spreadsheet
    Csv,
}

pub fn run(args: &Args) -> Result<()> {
    let kind = args.variant.load()?;
    let output = args.output.as_deref().filter(|&path| path != "-");
    if let Some(path) = output {
        files::may_write(path, args.force)?;
        ensure!(
            args.format.is_some() || !files::has_ending(path, &OTHER_FORMATS),
            "cannot write {}: cards are written as .txt, .csv (for a spreadsheet) or .json",
            path.display()
        );
    }
    let seed = args.seed.settle()?;
    let deck = deal(&kind.variant, args.count.unwrap_or(kind.variant.strip()), &seed)?;

    let by_name = || Format::from_str(output?.extension()?.to_str()?, true).ok();
    let write = |out: &mut dyn Write| match args.format.or_else(by_name).unwrap_or(Format::Text) {
        Format::Text => write::text(out, &deck),
        Format::Json => write::json(out, &deck, &kind.name, seed.text()),
        Format::Csv => write::csv(out, &deck),
    };
    let Some(path) = output else { return print(write) };
    files::write_with(path, write)?;
    tell(&format!("Wrote {} to {}", counted(deck.len(), "card"), path.display()));
    Ok(())
}

/// A seed's deck, which comes from its first stream.
pub fn deal(variant: &Variant, count: usize, seed: &Seed) -> Result<Deck> {
    let deck = Deck::deal(variant, count, &mut seed.rng(0))?;
    note_broken_strip(variant, count);
    Ok(deck)
}

fn note_broken_strip(variant: &Variant, count: usize) {
    let (strip, last) = (variant.strip(), count % variant.strip());
    if last > 0 {
        tell(&format!(
            "Note: the last strip has {last} of its {strip} cards, so it does not hold every ball."
        ));
    }
}
