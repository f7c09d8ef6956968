//! An outlook for scripts.

use bingo_night::names;
use serde_json::{Value, json};

use super::{Figure, Method, Outlook};

/// The largest tie that has a figure of its own.
const TIES: usize = 10;

pub fn document(outlook: &Outlook) -> Value {
    let question = outlook.question;
    let jackpot = |&percent: &f64| {
        let calls = outlook.jackpot(percent);
        json!({ "percent": percent, "calls": calls, "probability": calls.map(|calls| outlook.within[calls].value) })
    };
    let mut document = json!({
        "variant": question.variant,
        "pattern": question.pattern.to_string(),
        "cards": question.cards,
        "method": "exact",
        "note": outlook.source(),
        "mean_calls": outlook.mean_calls.value,
        "within": outlook.within.iter().map(|chance| chance.value).collect::<Value>(),
        "shared": outlook.shared.value,
        "mean_winners": outlook.mean_winners.value,
        "jackpots": question.jackpots.iter().map(jackpot).collect::<Value>(),
    });
    match &outlook.method {
        Method::IndependentCards => {}
        Method::OneCard(odds) => {
            document["mean_calls_fraction"] = odds.mean_calls().to_string().into();
            document["within_fractions"] =
                (0..outlook.within.len()).map(|calls| odds.within(calls).to_string()).collect();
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
                "mean_calls": outlook.mean_calls.interval,
                "within": outlook.within.iter().map(|chance| chance.interval).collect::<Vec<_>>(),
                "shared": outlook.shared.interval,
                "mean_winners": outlook.mean_winners.interval,
            });
        }
    }
    document
}
