//! `bingo odds` and `bingo simulate`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use bingo::{CardOdds, HallOdds, Simulation};
use kata_console::args::count;
use kata_console::files::Output;
use kata_console::output::{Format, print, write_json};
use kata_console::seed::SeedArg;
use kata_console::terminal::progress;
use kata_console::threads::Threads;
use kata_console::words::grouped;

use super::options::{PatternArg, VariantArg};
use crate::odds_report::{OddsReport, Question, json, svg, text};
use crate::threads;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// How many cards are in play
    #[arg(long, default_value_t = 1, value_parser = count::<u64>)]
    cards: u64,
    #[command(flatten)]
    variant: VariantArg,
    #[command(flatten)]
    pattern: PatternArg,
    /// Find the call limit at which a jackpot is won in at most this share of games
    #[arg(long, value_name = "PERCENT", value_parser = percent, default_values = ["1", "5", "10"], num_args = 1..)]
    jackpot: Vec<f64>,
    /// Also draw the chart into this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "svg")]
    force: bool,
    /// How many games to simulate [default: 200,000, or fewer with over 1,000 cards]
    #[arg(long, value_parser = count::<u64>)]
    games: Option<u64>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: Threads,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn odds(args: &Args) -> Result<()> {
    let question = args.question()?;
    let exact = if args.cards == 1 {
        CardOdds::new(&question.pattern).map(|odds| OddsReport::of_card(&question, &odds))
    } else {
        HallOdds::new(&question.pattern, args.cards)
            .map(|odds| OddsReport::of_hall(&question, &odds))
    };
    let report = match exact {
        Ok(report) if !question.needs_a_real_deck() => report,
        Ok(_) => {
            let different = grouped(question.pattern.variant().number_sets());
            let why = format!(
                "only {different} cards have different numbers, so a deck's cards are not independent"
            );
            args.play(&question, Some(why))?
        }
        Err(why) => args.play(&question, Some(why.to_string()))?,
    };
    args.report(&report)
}

pub fn simulate(args: &Args) -> Result<()> {
    args.report(&args.play(&args.question()?, None)?)
}

impl Args {
    fn chart(&self) -> Result<Option<Output<'_>>> {
        let output =
            self.svg.as_deref().map(|path| Output::new(path, &["svg"], self.force)).transpose()?;
        ensure!(!output.as_ref().is_some_and(Output::is_standard), "--svg needs a file's name");
        Ok(output)
    }

    fn question(&self) -> Result<Question> {
        self.chart()?;
        let named_variant = self.variant.load()?;
        let pattern = self.pattern.resolve(&named_variant.variant)?;
        Ok(Question {
            variant: named_variant.name,
            pattern,
            cards: self.cards,
            jackpots: self.jackpot.clone(),
        })
    }

    fn play<'a>(&self, question: &'a Question, why: Option<String>) -> Result<OddsReport<'a>> {
        let games = self.games.unwrap_or((200_000_000 / self.cards).clamp(100, 200_000));
        let cards = usize::try_from(self.cards)?;
        let seed = self.seed.settle()?;
        let simulation = Simulation::new(&question.pattern, cards, games, &mut seed.rng(2))?;
        let bar = progress(games).with_message("games");
        let tally = threads::play(&simulation, self.threads, |games| bar.inc(games))?;
        Ok(OddsReport::of_games(question, tally, seed.text(), why))
    }

    fn report(&self, report: &OddsReport) -> Result<()> {
        if let Some(output) = self.chart()? {
            output.write("the chart", svg::chart(report))?;
        }
        print(|out| match self.format {
            Format::Text => text::write(out, report),
            Format::Json => write_json(out, &json::document(report)),
        })
    }
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let percent =
        text.trim_end_matches('%').parse().ok().filter(|&percent| 0.0 < percent && percent < 100.0);
    percent.ok_or("expected a percentage above 0 and below 100")
}
