use serde_json::Value;

use crate::duel;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn every_built_in_pairing_is_balanced() {
    let table = duel("table --format json").json();
    let heroes = table["heroes"].as_array().unwrap();
    let scores: Vec<f64> = heroes
        .iter()
        .flat_map(|hero| hero["scores"].as_array().unwrap())
        .filter_map(Value::as_f64)
        .collect();
    assert!(
        scores.len() == 12 && scores.iter().all(|score| (0.45..=0.55).contains(score)),
        "{scores:?}"
    );
}

#[test]
fn simulation_agrees_with_the_solution() {
    let solved = duel("solve thistle willow --format json").json();
    let played = duel("simulate thistle willow --games 3000 --seed a --format json").json();
    for figure in ["first_wins", "second_wins", "draw", "score"] {
        let [low, high] = [0, 1].map(|end| number(&played["intervals"][figure][end]));
        assert!((low..=high).contains(&number(&solved[figure])), "{solved} {played}");
    }
}

#[test]
fn the_thread_count_changes_no_result() {
    let on = |threads: u8| {
        duel(&format!(
            "simulate anvil tempo --players greedy,greedy --games 1500 --seed a --threads {threads}"
        ))
    };
    assert_eq!(on(1).says("1,500 battles").out, on(3).out);
    duel("simulate anvil tempo --players human,greedy").refuses("perfect or greedy");
}
