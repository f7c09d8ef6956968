//! The commands that make a file from a night.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use bingo_night::print::{self, Binding, Selection};
use bingo_night::transcript::Transcript;
use bingo_night::{DecimalMark, Night, Report};
use clap::ValueEnum;
use kata_console::files::{self, Output};
use kata_console::output::write_json;
use kata_console::terminal::{one_line, tell};
use kata_console::words::{counted, grouped};

use super::show::prize_line;
use crate::commands::paper::{PaperArgs, binding};

/// A night, and where to write what comes of it.
#[derive(Debug, clap::Args)]
struct FromTo {
    /// The night
    file: PathBuf,
    /// Write to this file
    #[arg(long, short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl FromTo {
    fn open(&self, endings: &[&str]) -> Result<(Night, Output<'_>)> {
        let night = Night::open(&self.file)?;
        night.must_not_be(&self.output)?;
        Ok((night, Output::new(&self.output, endings, self.force)?))
    }
}

#[derive(Debug, clap::Args)]
pub struct Print {
    #[command(flatten)]
    files: FromTo,
    /// Only these books, such as 1-50,77
    #[arg(long)]
    cards: Option<String>,
    /// Only this game
    #[arg(long)]
    game: Option<usize>,
    /// How pages make books [default: stacks for strips, otherwise pages]
    #[arg(long, value_parser = binding())]
    binding: Option<Binding>,
    #[command(flatten)]
    paper: PaperArgs,
}

impl Print {
    pub fn run(&self) -> Result<()> {
        let (night, output) = self.files.open(&["pdf"])?;
        self.paper.print(&output, |options| {
            print::night(
                night.state(),
                &Selection { cards: self.cards.clone(), game: self.game },
                self.binding,
                options,
            )
        })
    }
}

#[derive(Debug, clap::Args)]
pub struct Backup {
    /// The night
    file: PathBuf,
    /// The copy, which is a night like any other
    copy: PathBuf,
    /// Replace the copy if it exists
    #[arg(long)]
    force: bool,
}

impl Backup {
    pub fn run(&self) -> Result<()> {
        let mut night = Night::open(&self.file)?;
        night.must_not_be(&self.copy)?;
        files::check_ending(&self.copy, &["db"])?;
        files::may_write(&self.copy, self.force)?;
        let status = night.back_up(&self.copy)?.state().status()?;
        let calls = counted(status.calls.len(), "call");
        tell(&format!("Wrote {}, at game {} after {calls}", self.copy.display(), status.game));
        Ok(())
    }
}

#[derive(Debug, clap::Args)]
pub struct TranscriptArgs {
    #[command(flatten)]
    files: FromTo,
    /// The game's number [default: the last that ended]
    #[arg(long)]
    game: Option<usize>,
}

impl TranscriptArgs {
    pub fn run(&self) -> Result<()> {
        let (night, output) = self.files.open(&["json"])?;
        output.write("the transcript", Transcript::new(night.state(), self.game)?.text()?)
    }
}

#[derive(Debug, clap::Args)]
pub struct ReportArgs {
    #[command(flatten)]
    files: FromTo,
    /// How to write it [default: what the output file's name ends in, or else text]
    #[arg(long)]
    format: Option<Format>,
    /// For a spreadsheet that has decimal commas: write 12,50, with semicolons between the cells
    #[arg(long)]
    decimal_comma: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One JSON document
    Json,
    /// For a spreadsheet
    Csv,
}

impl ReportArgs {
    pub fn run(&self) -> Result<()> {
        let endings: &[&str] = if self.format.is_some() { &[] } else { &["txt", "csv", "json"] };
        let (night, output) = self.files.open(endings)?;
        let report = Report::new(night.state());
        let path = &self.files.output;
        let (mark, usual) = if self.decimal_comma {
            (DecimalMark::Comma, Format::Csv)
        } else {
            (DecimalMark::Point, Format::Text)
        };
        match self.format.or_else(|| files::format_of(path)).unwrap_or(usual) {
            Format::Text => output.write_text("the report", |out| write_report(out, &report)),
            Format::Json => output.write_text("the report", |out| write_json(out, &report)),
            Format::Csv => output.write("the report", report.csv(mark)?),
        }
    }
}

fn write_report(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let money = |amount: u64| one_line(&report.currency.show(amount));
    writeln!(out, "{}\n\nCards", one_line(&report.title))?;
    for (name, stock) in
        report.stocks().into_iter().filter(|(name, stock)| *name == "sold" || stock.count > 0)
    {
        writeln!(
            out,
            "{}",
            format!("  {name:8} {:>7}  {}", grouped(stock.count), one_line(&stock.listed))
                .trim_end()
        )?;
    }
    for game in &report.games {
        let calls = match game.calls.len() {
            0 => String::new(),
            calls => format!(" after {}", counted(calls, "call")),
        };
        writeln!(out, "\n{} ({}{calls})", one_line(&game.label), game.state.replace('-', " "))?;
        for (number, prize) in (1..).zip(&game.prizes) {
            writeln!(out, "  {}", prize_line(number, prize))?;
        }
        game.corrections
            .iter()
            .try_for_each(|correction| writeln!(out, "  On record: {}", one_line(correction)))?;
    }
    writeln!(out, "\nMoney")?;
    if let Some((takings, price)) = report.takings.zip(report.price) {
        writeln!(
            out,
            "  takings    {:>14}  {} at {}",
            money(takings),
            grouped(report.sold.count),
            money(price)
        )?;
    }
    if report.too_late.count > 0 {
        let count = counted(report.too_late.count, "card");
        let cards = one_line(&report.too_late.listed);
        writeln!(out, "  not counted: {count} sold too late for any game ({cards})")?;
    }
    if report.lost.count > 0 {
        let count = counted(report.lost.count, "void card");
        let cards = one_line(&report.lost.listed);
        writeln!(out, "  not counted: {count} that had been sold ({cards})")?;
    }
    let totals =
        [("paid out", report.paid), ("remainders", report.remainder), ("not won", report.not_won)];
    totals.iter().try_for_each(|&(name, amount)| writeln!(out, "  {name:10} {:>14}", money(amount)))
}
