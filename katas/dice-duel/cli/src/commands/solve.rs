//! `duel solve`.

use anyhow::Result;
use dice_duel::{Hero, Outcome, Side};
use kata_console::output::{Format, print, write_json};
use kata_console::terminal::HEADING;
use serde_json::{Value, json};

use super::pairing::Pairing;
use crate::catalogue::Catalogue;
use crate::play::solve;
use crate::solved::Chances;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pairing: Pairing,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// Each outcome, with its name in JSON.
pub const OUTCOMES: [(&str, Outcome); 3] = [
    ("first_wins", Outcome::Won(Side::First)),
    ("second_wins", Outcome::Won(Side::Second)),
    ("draw", Outcome::Draw),
];

/// What to call each outcome, and then the first side's score, all of one width.
pub fn labels([first, second]: [&Hero; 2]) -> [String; 4] {
    let labels = [
        format!("{} (first) wins", first.id()),
        format!("{} (second) wins", second.id()),
        "Draw".to_owned(),
        "The first's score".to_owned(),
    ];
    let width = labels.iter().map(String::len).max().unwrap_or(0);
    labels.map(|label| format!("{label:width$}"))
}

pub fn as_json([first, second]: [&Hero; 2], chances: Chances) -> Value {
    json!({
        "first": first.id().as_str(),
        "second": second.id().as_str(),
        "first_wins": chances.first_wins,
        "second_wins": chances.second_wins,
        "draw": chances.draw,
        "score": chances.scores[0],
    })
}

pub fn run(args: &Args, catalogue: &mut Catalogue) -> Result<()> {
    let heroes = args.pairing.heroes(catalogue)?;
    let heroes = heroes.each_ref();
    let chances = Chances::from(solve(heroes)?.chances());
    print(|out| {
        if args.format == Format::Json {
            return write_json(out, &as_json(heroes, chances));
        }
        writeln!(
            out,
            "{HEADING}When both play perfectly{HEADING:#} (a score is wins plus half the draws)"
        )?;
        let figures = [chances.first_wins, chances.second_wins, chances.draw, chances.scores[0]];
        labels(heroes)
            .iter()
            .zip(figures)
            .try_for_each(|(label, chance)| writeln!(out, "{label}  {:8.4}%", 100.0 * chance))
    })
}
