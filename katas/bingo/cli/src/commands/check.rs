//! `bingo check`.

use std::path::PathBuf;
use std::slice;

use anyhow::{Context, Result, bail, ensure};
use bingo::{Draw, Pattern, Variant};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kata_console::files;
use kata_console::output::{Format, print, print_unstyled};
use kata_console::terminal::warn;

use super::options::{PatternArg, variants};
use crate::judged::JudgedCards;
use crate::read::{self, Calls, Entry, OwnDeck, Settings};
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
    let calls_text = match &args.calls_file {
        Some(path) => files::text(path, 1)?,
        None => args.calls.clone().unwrap_or_default(),
    };
    let report = match judge_own_deck(args, told.clone(), &calls_text) {
        Some(report) => report,
        None => judge_any_file(args, told, &calls_text)?,
    };
    match args.format {
        Format::Text => print(|out| report.write_text(out)),
        Format::Json => print_unstyled(|out| report.write_json(out)),
    }
}

impl Args {
    fn read_calls(&self, text: &str, variant: &Variant) -> Result<Calls> {
        read::calls(text, variant, self.calls_file.is_some(), self.numbered_calls).with_context(
            || match &self.calls_file {
                Some(path) => format!("cannot take the calls in {}", files::name(path)),
                None => "cannot take --calls".to_owned(),
            },
        )
    }
}

/// `None` if there is anything to refuse, to warn of or to choose.
fn judge_own_deck(args: &Args, told: Option<NamedVariant>, calls: &str) -> Option<Report> {
    let deck = (args.reading == Settings::default()).then(|| OwnDeck::open(&args.file, told))??;
    let named_variant = deck.named_variant.clone();
    let pattern = args.pattern.resolve(&named_variant.variant).ok()?;
    let calls = args.read_calls(calls, &named_variant.variant).ok();
    let draw = calls.filter(|calls| calls.unnumbered.is_none() && calls.warnings.is_empty())?.draw;
    let mut cards = JudgedCards::default();
    deck.read(|card| {
        let standing = pattern.standing(card, &draw).ok()?;
        cards.push(itoa::Buffer::new().format(cards.len() + 1), Some(card), &standing);
        Some(())
    })?;
    Some(Report { named_variant, pattern, draw, cards })
}

fn judge_any_file(args: &Args, told: Option<NamedVariant>, calls: &str) -> Result<Report> {
    let file = read::card_file(&args.file, told, args.reading)?;
    let variant = &file.named_variant.variant;
    let pattern = args.pattern.resolve(variant)?;
    let calls = args.read_calls(calls, variant)?;
    file.accept(slice::from_ref(&pattern), Some(&calls.draw))?;
    if let Some(entry) = file.entries.iter().find(|entry| !entry.has_rows)
        && !read::ignores_places(&pattern)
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

    let mut cards = JudgedCards::default();
    for Entry { id, card, has_rows, .. } in file.entries {
        let standing = pattern.standing(&card, &calls.draw)?;
        cards.push(&id, has_rows.then_some(&card), &standing);
    }
    Ok(Report { named_variant: file.named_variant, pattern, draw: calls.draw, cards })
}

/// The places in the file of the cards that win first.
fn first_winners(entries: &[Entry], pattern: &Pattern, draw: &Draw) -> Result<Vec<usize>> {
    let won_at = |entry: &Entry| Ok(pattern.standing(&entry.card, draw)?.won_at());
    let calls: Vec<Option<usize>> = entries.iter().map(won_at).collect::<Result<_>>()?;
    let first = calls.iter().flatten().min().copied();
    Ok((0..calls.len()).filter(|&place| first.is_some() && calls[place] == first).collect())
}
