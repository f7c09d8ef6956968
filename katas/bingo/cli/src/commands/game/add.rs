//! `bingo game add`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::slice;

use anyhow::{Context, Result};
use bingo_night::print::{self, Selection};
use bingo_night::{Action, GameForm, Night, PrizeForm};
use kata_console::args::count;
use kata_console::files::Output;
use kata_console::terminal::warn;

use super::new::GameArgs;
use super::{NightArgs, show};
use crate::commands::options::patterns;
use crate::commands::paper::PaperArgs;
use crate::variant::pattern;

#[derive(Debug, clap::Args)]
#[command(group(clap::ArgGroup::new("addition").required(true).multiple(true)))]
#[command(mut_group("GameArgs", |group| group.requires("prize")))]
pub struct Args {
    #[command(flatten)]
    night: NightArgs,
    /// How many books to add, for printing
    #[arg(long, group = "addition", value_parser = count::<usize>)]
    cards: Option<usize>,
    /// How many books to add, for phones
    #[arg(long, group = "addition", value_name = "CARDS", value_parser = count::<usize>)]
    phones: Option<usize>,
    /// Add a game at the end, for these patterns
    #[arg(long, group = "addition", num_args = 1.., value_name = "PATTERN", conflicts_with_all = ["cards", "phones"], value_parser = patterns(), hide_possible_values = true)]
    prize: Vec<String>,
    /// What the game is called
    #[arg(long, requires = "prize")]
    name: Option<String>,
    #[command(flatten)]
    game: GameArgs,
    /// Play its prizes in order, even if those of the game before are together
    #[arg(long, requires = "prize", conflicts_with = "together")]
    in_order: bool,
    /// Print what is new to this file [default: one beside the night]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    paper: PaperArgs,
}

impl Args {
    pub fn run(&self) -> Result<ExitCode> {
        let mut night = Night::open(&self.night.file)?;
        if let Some(path) = &self.output {
            night.must_not_be(path)?;
            anyhow::ensure!(path != "-", "the new cards need a file's name");
            Output::new(path, &["pdf"], self.force)?;
        }
        let done = night.act(&self.action(&night)?)?;
        // The addition is saved, so a failure here must not make the host add it again.
        if let Some(selection) = &done.to_print
            && let Err(error) = self.print(&night, selection)
        {
            warn(&format!("{error:#}; `bingo game print` with {} prints it", options(selection)));
        }
        show::done(&night, &done, self.night.format)
            .with_context(|| format!("this is saved, but cannot be shown: {}", done.said.join(" ")))
    }

    fn action(&self, night: &Night) -> Result<Action> {
        let prize = |text: &String| {
            let pattern = pattern(&night.state().books().variant, slice::from_ref(text))?;
            Ok(PrizeForm { pattern: pattern.to_string(), ..PrizeForm::default() })
        };
        let game = GameForm {
            name: self.name.clone().unwrap_or_default(),
            rule: self
                .game
                .rule
                .or(night.state().programme().games.last().map(|last| last.rule))
                .unwrap_or_default(),
            together: self.game.together
                || !self.in_order
                    && night.state().programme().games.last().is_some_and(|last| last.together),
            skip_columns: self.game.skip_columns,
            prizes: self.prize.iter().map(prize).collect::<Result<_>>()?,
        };
        let game = (!self.prize.is_empty()).then_some(game);
        Ok(Action::Add { cards: self.cards.unwrap_or(0), phones: self.phones.unwrap_or(0), game })
    }

    fn print(&self, night: &Night, selection: &Selection) -> Result<()> {
        let path = self.output.clone().unwrap_or_else(|| beside(night.path(), selection));
        let output = Output::new(&path, &["pdf"], self.force)?;
        self.paper.print(&output, |options| print::night(night.state(), selection, None, options))
    }
}

fn options(selection: &Selection) -> String {
    match selection.game {
        Some(game) => format!("--game {game}"),
        None => format!("--cards {}", selection.cards.as_deref().unwrap_or_default()),
    }
}

/// Such as `night-cards-201-220.pdf`. An id may have any character, and a file's name may not.
fn beside(night: &Path, selection: &Selection) -> PathBuf {
    let part = options(selection).replace(|c: char| !c.is_alphanumeric(), "-");
    let stem = night.file_stem().unwrap_or_default().to_string_lossy();
    night.with_file_name(format!("{stem}-{:.60}.pdf", part.trim_start_matches('-')))
}
