//! `duel simulate`.

use anyhow::{Context, Result, ensure};
use dice_duel::{Battle, Greedy, RngDice, Side, Strategy, Tally, play_out};
use kata_console::args::games;
use kata_console::output::{Format, print, write_json};
use kata_console::seed::SeedArg;
use kata_console::terminal::{HEADING, progress};
use kata_console::threads::Threads;
use kata_console::words::counted;
use serde_json::json;

use super::pairing::Pairing;
use super::solve::{OUTCOMES, labels};
use crate::catalogue::Catalogue;
use crate::play::solve;
use crate::save::Player;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pairing: Pairing,
    /// How each side plays: perfect or greedy
    #[arg(long, value_name = "FIRST,SECOND", default_value = "perfect,perfect", value_parser = super::play::players)]
    players: [Player; 2],
    /// How many battles to play, up to a billion
    #[arg(long, default_value_t = 10_000, value_parser = games)]
    games: u64,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: Threads,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args, catalogue: &mut Catalogue) -> Result<()> {
    ensure!(
        !args.players.contains(&Player::Human),
        "in a simulation, --players are perfect or greedy"
    );
    let heroes = args.pairing.heroes(catalogue)?;
    let seed = args.seed.settle()?;
    let heroes = heroes.each_ref();
    let greedy = Greedy::new(heroes);
    let solution = args.players.contains(&Player::Perfect).then(|| solve(heroes)).transpose();
    let solution = solution.context("only --players greedy,greedy can simulate these heroes")?;

    let bar = progress(args.games).with_message("battles");
    let piece = |numbers: std::ops::Range<u64>| {
        let strategies = args.players.map(|player| match &solution {
            Some(solution) if player == Player::Perfect => solution as &dyn Strategy,
            _ => &greedy,
        });
        let mut tally = Tally::default();
        for number in numbers {
            let mut battle = Battle::between(heroes);
            play_out(&mut battle, heroes, strategies, &mut RngDice::new(seed.rng(number)))?;
            tally.add(&battle);
            bar.inc(1);
        }
        Ok(tally)
    };
    let tally = args.threads.spread(args.games, piece, Tally::merge)?;
    drop(bar);

    let shares = OUTCOMES.iter().map(|&(name, outcome)| (name, tally.share(outcome)));
    let figures = shares.chain([("score", tally.score(Side::First))]);
    print(|out| {
        if args.format == Format::Json {
            let mut document = json!({
                "first": heroes[0].id().as_str(),
                "second": heroes[1].id().as_str(),
                "players": args.players,
                "games": tally.battles(),
                "seed": seed.text(),
                "mean_turns": tally.mean_turns(),
            });
            for (name, share) in figures {
                (document[name], document["intervals"][name]) =
                    (share.value().into(), json!([share.low(), share.high()]));
            }
            return write_json(out, &document);
        }
        let battles = counted(tally.battles(), "battle");
        let [first, second] = args.players;
        writeln!(
            out,
            "{HEADING}{battles}, {first} against {second}{HEADING:#} (with 95% confidence intervals)"
        )?;
        for (label, (_, share)) in labels(heroes).iter().zip(figures) {
            let [value, low, high] =
                [share.value(), share.low(), share.high()].map(|share| 100.0 * share);
            writeln!(out, "{label}  {value:6.2}%  ({low:.2}% to {high:.2}%)")?;
        }
        writeln!(out, "A battle takes {:.1} turns on average.", tally.mean_turns())
    })
}
