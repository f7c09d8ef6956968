//! `bingo check`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use bingo::{Draw, Pattern, Shape, Standing};
use kata_console::files;
use kata_console::output::{Format, compact_json};
use kata_console::terminal::{GOOD, HEADING, WIDTH, one_line, warn};
use kata_console::words::counted;
use serde::Serialize;
use textwrap::core::display_width;

use super::options::{Offering, PatternArg, print};
use crate::kind::Kind;
use crate::read::{self, Entry};
use crate::{grid, write};

/// A million cards as indented JSON take about half of this.
const CARDS_MEGABYTES: u64 = 1000;

/// How many of the cards that tie are drawn.
const DRAWN: usize = 6;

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
    #[arg(long, value_parser = Offering::variants())]
    variant: Option<String>,
    #[command(flatten)]
    pattern: PatternArg,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// Cards that have been judged.
struct Report {
    kind: Kind,
    pattern: Pattern,
    draw: Draw,
    cards: Vec<(Entry, Standing)>,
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

    let (told, name) =
        (args.variant.as_deref().map(Kind::load).transpose()?, files::name(&args.file));
    let file = read::cards(&read::text(&args.file, CARDS_MEGABYTES)?, &name, told)?;
    file.warnings.iter().for_each(|warning| warn(warning));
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
        Some(path) => read::calls(&read::text(path, 1)?, variant, true)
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

#[derive(Serialize)]
struct CardJson<'a> {
    id: &'a str,
    won_at: Option<usize>,
    needs: Vec<u8>,
    cells: BTreeSet<[usize; 2]>,
    grid: Option<Vec<Vec<Option<u8>>>>,
}

impl Report {
    fn first_call(&self) -> Option<usize> {
        self.cards.iter().filter_map(|(_, standing)| standing.won_at()).min()
    }

    fn winners(&self) -> Vec<&(Entry, Standing)> {
        let first = self.first_call();
        self.cards
            .iter()
            .filter(|(_, standing)| first.is_some() && standing.won_at() == first)
            .collect()
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let calls: Vec<u8> = self.draw.calls().iter().map(|ball| ball.number()).collect();
        let winners: Vec<&str> =
            self.winners().iter().map(|(entry, _)| entry.id.as_str()).collect();
        write!(
            out,
            "{{\"variant\": {}, \"pattern\": {}, \"calls\": {}, \"winners\": {}, \"cards\": [",
            compact_json(&self.kind.name)?,
            compact_json(&self.pattern.to_string())?,
            compact_json(&calls)?,
            compact_json(&winners)?
        )?;
        for (index, (entry, standing)) in self.cards.iter().enumerate() {
            let won = standing.shapes().iter().flat_map(Shape::cells).filter(|_| entry.has_rows);
            let card = CardJson {
                id: &entry.id,
                won_at: standing.won_at(),
                needs: standing.needs().iter().map(|ball| ball.number()).collect(),
                cells: won.map(|cell| [cell.row, cell.column]).collect(),
                grid: entry.has_rows.then(|| write::rows(&entry.card)),
            };
            write!(out, "{}\n  {}", if index > 0 { "," } else { "" }, compact_json(&card)?)?;
        }
        writeln!(out, "\n]}}")
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (cards, calls) =
            (counted(self.cards.len(), "card"), counted(self.draw.calls().len(), "call"));
        writeln!(
            out,
            "{HEADING}{} among {cards} ({}), after {calls}{HEADING:#}\n",
            self.pattern,
            one_line(&self.kind.name)
        )?;
        self.write_winners(out)?;

        let id = |entry: &Entry| one_line(&entry.id);
        let widest = self
            .cards
            .iter()
            .map(|(entry, _)| display_width(&id(entry)))
            .max()
            .unwrap_or(0)
            .min(40);
        for (entry, standing) in &self.cards {
            let id = id(entry);
            write!(out, "{id}{:1$}  ", "", widest.saturating_sub(display_width(&id)))?;
            if let Some(call) = standing.won_at() {
                writeln!(out, "{GOOD}complete on call {call}{}{GOOD:#}", self.with(standing))?;
            } else {
                write!(out, "needs {}:", standing.needs().len())?;
                standing.needs().iter().try_for_each(|ball| write!(out, " {ball}"))?;
                writeln!(out)?;
            }
        }
        Ok(())
    }

    fn write_winners(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(call) = self.first_call() else { return writeln!(out, "No card has won.\n") };
        let (winners, when) =
            (self.winners(), format!("on call {call} (ball {})", self.draw.calls()[call - 1]));
        match winners[..] {
            [(entry, standing)] => writeln!(
                out,
                "{GOOD}{} wins {when}{}.{GOOD:#}\n",
                one_line(&entry.name()),
                self.with(standing)
            )?,
            _ => writeln!(
                out,
                "{GOOD}{} share the win {when}.{GOOD:#}\n",
                counted(winners.len(), "card")
            )?,
        }
        let picture = |(entry, standing): &&(Entry, Standing)| {
            [vec![one_line(&entry.name())], grid::card(&entry.card, &self.draw, standing.shapes())]
                .concat()
        };
        let pictures: Vec<Vec<String>> =
            winners.iter().filter(|(entry, _)| entry.has_rows).take(DRAWN).map(picture).collect();
        write!(out, "{}", grid::gallery(&pictures, WIDTH))
    }

    /// Which lines a card won with, as the end of a sentence.
    fn with(&self, standing: &Standing) -> String {
        let lines = standing.shapes().iter().filter(|shape| shape.line().is_some());
        let names: Vec<String> =
            lines.map(|shape| grid::shape_name(&self.kind.variant, shape)).collect();
        if names.is_empty() { String::new() } else { format!(", with {}", names.join(" and ")) }
    }
}
