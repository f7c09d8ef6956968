//! `bingo cards`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use bingo::{Deck, Variant};
use bingo_night::names::{LONGEST, tidy};
use bingo_night::{Programme, print};
use clap::ValueEnum;
use kata_console::args::count;
use kata_console::files::{self, Output};
use kata_console::seed::{Seed, SeedArg};
use kata_console::terminal::tell;
use kata_console::words::counted;

use super::options::variants;
use super::paper::PaperArgs;
use super::words::WordsArgs;
use crate::deck_form::{self, Kind};
use crate::variant::NamedVariant;
use crate::word_deck;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// How many cards, up to a million [default: one card, or one strip]
    #[arg(long, visible_alias = "cards", value_parser = count::<usize>)]
    count: Option<usize>,
    /// The kind of bingo, or a file that describes one [default: us75]
    #[arg(long, value_parser = variants())]
    variant: Option<String>,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    seed: SeedArg,
    /// How to write it [default: what the output file's name ends in, or else text]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file
    #[arg(long, short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// What to print above each card
    #[arg(long, help_heading = "Printing")]
    title: Option<String>,
    #[command(flatten)]
    paper: PaperArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A grid for each card
    Text,
    /// One JSON document
    Json,
    /// A row for each card, for a spreadsheet
    Csv,
    /// Pages to print
    Pdf,
}

pub fn run(args: &Args) -> Result<()> {
    let given = args.variant.as_deref().map(NamedVariant::load).transpose()?;
    let (named_variant, words) = match args.words.read()? {
        Some(list) => (list.variant(given, args.count.unwrap_or(1))?, list.words),
        None => {
            (given.map_or_else(|| NamedVariant::load("us75"), Ok)?, bingo_night::Words::default())
        }
    };
    let endings: &[&str] = if args.format.is_some() { &[] } else { &["pdf", "txt", "csv", "json"] };
    let output = Output::new(&args.output, endings, args.force)?;
    let format = args.format.or_else(|| files::format_of(&args.output));
    ensure!(
        format == Some(Format::Pdf) || !(args.paper.are_given() || args.title.is_some()),
        "the options for printing need --format pdf"
    );
    let title =
        tidy("the title", args.title.as_deref().unwrap_or(Programme::USUAL_TITLE), LONGEST)?;
    let seed = args.seed.settle()?;
    let deck =
        deal(&named_variant.variant, args.count.unwrap_or(named_variant.variant.strip()), &seed)?;

    let cards = counted(deck.len(), "card");
    let (kind, header) = match format.unwrap_or(Format::Text) {
        Format::Text => (Kind::Text, String::new()),
        Format::Json => (Kind::Json, deck_form::json_header(&named_variant.name, seed.text())?),
        Format::Csv => (Kind::Csv, deck_form::csv_header(deck.variant())),
        Format::Pdf => {
            return args
                .paper
                .print(&output, |options| print::deck(&deck, &words, &title, options));
        }
    };
    output.write_text(&cards, |out| {
        if words.is_empty() {
            deck_form::write(out, kind, &header, &deck)
        } else {
            word_deck::write(out, kind, &header, &deck, &words)
        }
    })
}

/// A seed's deck, which comes from its first stream.
pub fn deal(variant: &Variant, count: usize, seed: &Seed) -> Result<Deck> {
    let deck = Deck::deal(variant, count, &mut seed.rng(0))?;
    note_broken_strip(variant, count);
    Ok(deck)
}

fn note_broken_strip(variant: &Variant, count: usize) {
    let strip = variant.strip();
    let last = count % variant.strip();
    if last > 0 {
        tell(&format!(
            "Note: the last strip has {last} of its {strip} cards, so it does not hold every ball."
        ));
    }
}
