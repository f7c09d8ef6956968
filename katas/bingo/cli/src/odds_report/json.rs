//! The odds report as JSON.

use bingo_night::names;
use serde_json::{Value, json};

use super::{Figure, Method, OddsReport};

/// The largest tie that has a figure of its own.
const TIES: usize = 10;

pub fn document(report: &OddsReport) -> Value {
    let question = report.question;
    let jackpot = |&percent: &f64| {
        let calls = report.jackpot(percent);
        json!({ "percent": percent, "calls": calls, "probability": calls.map(|calls| report.within[calls].value) })
    };
    let mut document = json!({
        "variant": question.variant,
        "pattern": question.pattern.to_string(),
        "cards": question.cards,
        "method": "exact",
        "note": report.source(),
        "mean_calls": report.mean_calls.value,
        "within": report.within.iter().map(|chance| chance.value).collect::<Value>(),
        "shared": report.shared.value,
        "mean_winners": report.mean_winners.value,
        "jackpots": question.jackpots.iter().map(jackpot).collect::<Value>(),
    });
    match &report.method {
        Method::IndependentCards => {}
        Method::OneCard(odds) => {
            document["mean_calls_fraction"] = odds.mean_calls().to_string().into();
            document["within_fractions"] =
                (0..report.within.len()).map(|calls| odds.within(calls).to_string()).collect();
        }
        Method::Simulated { tally, seed, .. } => {
            let with_chance = |mut item: Value, chance: Figure| {
                (item["probability"], item["interval"]) =
                    (json!(chance.value), json!(chance.interval));
                item
            };
            let shapes = question.pattern.shapes().iter().enumerate().map(|(index, shape)| {
                let name = names::shape(question.pattern.variant(), shape);
                with_chance(
                    json!({ "name": name, "shape": shape.to_string() }),
                    tally.won_with(index).into(),
                )
            });
            document["method"] = "simulated".into();
            document["games"] = tally.games().into();
            document["seed"] = seed.as_str().into();
            document["shapes"] = shapes.collect();
            document["ties"] = (2..=TIES)
                .map(|cards| {
                    with_chance(
                        json!({ "at_least": cards }),
                        tally.shared_by_at_least(cards).into(),
                    )
                })
                .collect();
            document["intervals"] = json!({
                "mean_calls": report.mean_calls.interval,
                "within": report.within.iter().map(|chance| chance.interval).collect::<Vec<_>>(),
                "shared": report.shared.interval,
                "mean_winners": report.mean_winners.interval,
            });
        }
    }
    document
}
