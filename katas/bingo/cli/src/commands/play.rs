//! `bingo play`.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use bingo::{Award, Draw, Hall, Pattern};
use kata_console::args::count;
use kata_console::output::{Format, print, write_json};
use kata_console::seed::SeedArg;
use kata_console::terminal::is_screen;
use serde_json::{Value, json};

use super::cards::deal;
use super::options::{PrizesArg, VariantArg};
use crate::game_view::GameView;
use crate::variant::NamedVariant;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// How many cards are in play
    #[arg(long, default_value_t = 6, value_parser = count::<usize>)]
    cards: usize,
    #[command(flatten)]
    variant: VariantArg,
    #[command(flatten)]
    prizes: PrizesArg,
    #[command(flatten)]
    seed: SeedArg,
    /// Seconds between calls [default: 1 on a terminal, and otherwise 0]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    delay: Option<Duration>,
    /// How to write the result
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let NamedVariant { name, variant } = args.variant.load()?;
    let prizes = args.prizes.resolve(&variant)?;
    let seed = args.seed.settle()?;
    let deck = deal(&variant, args.cards, &seed)?;
    let hall = Hall::from(&deck);
    let whole = Draw::random(&variant, &mut seed.rng(1));
    let wins = hall.award(&prizes, &whole)?;
    let calls = &whole.calls()[..wins.last().map_or(0, Award::call)];

    if args.format == Format::Json {
        let prize = |(pattern, win): (&Pattern, &Award)| {
            let ids: Value = win.indices().iter().map(|index| (index + 1).to_string()).collect();
            json!({ "pattern": pattern.to_string(), "call": win.call(), "winners": ids })
        };
        let prizes = prizes.iter().zip(&wins).map(prize);
        let calls: Value = calls.iter().map(|ball| ball.number()).collect();
        let game = json!({ "variant": name, "seed": seed.text(), "calls": calls, "prizes": prizes.collect::<Value>() });
        return print(|out| write_json(out, &game));
    }

    let is_live = is_screen();
    let delay = args.delay.unwrap_or(Duration::from_secs(is_live.into()));
    let mut view = GameView {
        deck: &deck,
        hall: &hall,
        prizes: &prizes,
        wins: &wins,
        seed: seed.text(),
        draw: Draw::empty(&variant),
    };
    for &ball in calls {
        view.draw.call(ball)?;
        if is_live {
            view.redraw()?
        } else {
            view.announce()?
        }
        if view.draw.calls().len() < calls.len() {
            // A win stays on the screen for longer.
            thread::sleep(delay * if view.won_now().next().is_some() { 3 } else { 1 });
        }
    }
    Ok(())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0 to 3600")
}
