//! The odds report for the terminal: the answers, then a table that is also a chart.

use std::io::{self, Write};

use bingo::Tally;
use bingo_night::names;
use kata_console::terminal::{GOOD, HEADING, QUIET, WIDTH, paragraph};

use super::{Figure, Method, OddsReport, one_in, percent};

/// The most shapes that are ranked.
const SHAPES: usize = 12;

pub fn write(out: &mut dyn Write, report: &OddsReport) -> io::Result<()> {
    let caveat = match report.method {
        Method::OneCard(_) => "",
        Method::IndependentCards if report.question.is_crowded() => "",
        Method::IndependentCards => " A deck repeats no card, which shifts them slightly.",
        Method::Simulated { .. } => " Ranges in brackets are 95% confidence intervals.",
    };
    writeln!(
        out,
        "{HEADING}{}{HEADING:#}\n{}\n",
        report.title(),
        paragraph(&(report.source() + caveat), "")
    )?;
    write_answers(out, report)?;
    writeln!(out)?;
    write_table(out, report)?;
    match &report.method {
        Method::Simulated { tally, .. } if report.question.pattern.shapes().len() > 1 => {
            write_shapes(out, report, tally)
        }
        _ => Ok(()),
    }
}

fn write_answers(out: &mut dyn Write, report: &OddsReport) -> io::Result<()> {
    let mut answer =
        |topic: &str, text: String| writeln!(out, "{HEADING}{topic:<9}{HEADING:#}{text}");
    let mean = report.mean_calls;
    let winners = report.mean_winners;
    answer("Length", format!("{} calls on average{}", decimal(mean.value), range(mean, decimal)))?;
    let [early, half, late] = [0.05, 0.5, 0.95].map(|share| report.call_for(share));
    answer(
        "",
        format!("half of games end by call {half}, and nine in ten on calls {early} to {late}"),
    )?;

    if report.question.cards > 1 {
        answer(
            "Ties",
            format!(
                "the prize is shared in {} of games{}",
                percent(report.shared.value),
                range(report.shared, percent)
            ),
        )?;
        if let Method::Simulated { tally, .. } = &report.method {
            let three = Figure::from(tally.shared_by_at_least(3));
            answer(
                "",
                format!(
                    "three or more share it in {}{}",
                    percent(three.value),
                    range(three, percent)
                ),
            )?;
        }
        answer(
            "",
            format!("{} cards win on average{}", decimal(winners.value), range(winners, decimal)),
        )?;
    }

    for (index, &most) in report.question.jackpots.iter().enumerate() {
        let advice = if let Some(calls) = report.jackpot(most) {
            let chance = report.within[calls];
            format!(
                "within {calls} calls, won in {}{}",
                percent(chance.value),
                range(chance, percent)
            )
        } else if report.may_hide_jackpot(most) {
            "too few games to tell; raise --games".to_owned()
        } else {
            let calls = report.call_for(f64::MIN_POSITIVE);
            format!(
                "none; even {calls} calls win too often, in {}",
                percent(report.within[calls].value)
            )
        };
        answer(
            if index == 0 { "Jackpot" } else { "" },
            format!("for at most {most}% of games: {advice}"),
        )?;
    }
    Ok(())
}

fn write_table(out: &mut dyn Write, report: &OddsReport) -> io::Result<()> {
    let beside = |chance: Figure| match chance.interval {
        Some(_) => range(chance, percent).trim_start().to_owned(),
        None if chance.value < 0.5 => one_in(chance.value),
        None => String::new(),
    };
    let calls = report.likely_calls();
    let width = calls.clone().map(|call| beside(report.within[call]).len()).max().unwrap_or(0);
    let tallest = calls.clone().map(|call| report.on(call)).fold(0.0, f64::max);
    writeln!(out, "{HEADING}Call  Won by then {:width$}  Ends on this call{HEADING:#}", "")?;
    for call in calls {
        let within = report.within[call];
        let on = report.on(call);
        let won = percent(within.value);
        let aside = beside(within);
        let bar = bar(on / tallest, WIDTH - 31 - width);
        writeln!(
            out,
            "{call:>4}  {won:>10}  {QUIET}{aside:<width$}{QUIET:#}  {:>7} {GOOD}{bar}{GOOD:#}",
            percent(on)
        )?;
    }
    Ok(())
}

fn write_shapes(out: &mut dyn Write, report: &OddsReport, tally: &Tally) -> io::Result<()> {
    let pattern = &report.question.pattern;
    let shapes = pattern.shapes().iter().enumerate();
    let mut shapes: Vec<(String, Figure)> = shapes
        .map(|(index, shape)| {
            (names::shape(pattern.variant(), shape), tally.won_with(index).into())
        })
        .collect();
    shapes.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let width = shapes.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    writeln!(out, "\n{HEADING}Won with{HEADING:#} (a game can count for several)")?;
    for (name, chance) in shapes.iter().take(SHAPES) {
        writeln!(
            out,
            "{name:<width$}  {:>7}{QUIET}{}{QUIET:#}",
            percent(chance.value),
            range(*chance, percent)
        )?;
    }
    if shapes.len() > SHAPES {
        writeln!(out, "and {} more, which --format json lists", shapes.len() - SHAPES)?;
    }
    Ok(())
}

fn decimal(value: f64) -> String {
    format!("{value:.2}")
}

fn range(figure: Figure, show: fn(f64) -> String) -> String {
    figure
        .interval
        .map(|[low, high]| format!(" ({} to {})", show(low), show(high)))
        .unwrap_or_default()
}

/// A bar that fills a share of a width, to half a character.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, clippy::cast_precision_loss)]
fn bar(share: f64, width: usize) -> String {
    let halves = (share * 2.0 * width as f64).round() as usize;
    "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
}
