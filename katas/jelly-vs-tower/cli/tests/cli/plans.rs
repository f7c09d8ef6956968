use serde_json::{Value, json};

use crate::{jelly, piped};

const LANE: &str = "level-v1.toml --plan plan-v1.toml --seed a --format json";

fn game(number: u64) -> Value {
    let run = jelly(&format!("run {LANE} --game {number}"));
    let game: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(game["won"], json!(run.code == 0));
    game
}

#[test]
fn a_plan_builds_upgrades_and_aims() {
    let game = game(1);
    let tower = |index: usize| {
        ["slot", "color", "level", "priority"].map(|key| game["towers"][index][key].clone())
    };
    assert_eq!(
        json!([tower(0), tower(1)]),
        json!([[1, "blue", 2, "strongest"], [2, "red", 1, "weakest"]])
    );
    assert_eq!((&game["orders_left"], &game["waves"][1]["jellies"]), (&json!(0), &json!(3)));
}

#[test]
fn a_faulty_plan_gets_every_fault_with_its_line() {
    let plan = "orders = [\n{ upgrade = 1 },\n{ build = 3, color = 'red', priority = 'first' },\n{ build = 1, color = 'pink' },\n\
                { build = 1, upgrade = 1 },\n{ aim = 1 },\n{ upgrade = 0 },\n]";
    piped("run level-v1.toml --plan -", plan)
        .refuses("has 6 faults")
        .refuses("line 2: cannot upgrade slot 1: the slot has no tower")
        .refuses("line 3: cannot build a red tower on slot 3: there is no such slot; the map has 2")
        .refuses("line 4: there is no colour \"pink\"")
        .refuses("line 5: an order needs just one of")
        .refuses("line 6: priority is missing")
        .refuses("line 7: upgrade must be a whole number from 1");
}

#[test]
fn orders_that_never_got_their_turn_are_reported() {
    let run = piped(
        "run level-v1.toml --plan -",
        "orders = [{ build = 2, color = 'red', round = 9999 }]",
    );
    assert!(
        run.out.contains("1 order to go; the next was to build a red tower on slot 2"),
        "{run:?}"
    );
}

#[test]
fn balance_sums_the_games_that_run_plays() {
    let games: Vec<Value> = (1..=16).map(game).collect();
    let balance = jelly(&format!("balance {LANE} --games 16")).json();
    let mean = |path: &str| {
        json!(
            games.iter().map(|game| game.pointer(path).unwrap().as_f64().unwrap()).sum::<f64>()
                / 16.0
        )
    };
    for path in ["/lives", "/waves/1/leaks", "/towers/0/damage", "/towers/1/kills"] {
        let (within, name) = path.rsplit_once('/').unwrap();
        assert_eq!(balance.pointer(&format!("{within}/mean_{name}")), Some(&mean(path)), "{path}");
    }
    let losses: Vec<u64> = (1..)
        .zip(&games)
        .filter(|(_, game)| game["won"] == false)
        .map(|(number, _)| number)
        .collect();
    assert_eq!(
        (&balance["wins"], &balance["first_loss"]),
        (&json!(16 - losses.len()), &json!(losses[0]))
    );
    assert!(losses.len() < 16);
}

#[test]
fn the_thread_count_changes_no_result() {
    let on =
        |threads: u8| jelly(&format!("balance {LANE} --games 2500 --threads {threads}")).json();
    assert_eq!([on(2), on(7)], [on(1), on(1)]);
    jelly("balance meadow --games 1,000,000,001").refuses("at most");
}

#[test]
fn what_was_never_reached_does_not_look_like_a_success() {
    let late = "orders = [{ build = 2, color = 'red', round = 9999 }]";
    let balance = piped("balance meadow --games 5 --plan - --format json", late).json();
    let shares = ["/waves/0/played_out", "/waves/5/played_out", "/towers/0/built"];
    assert_eq!(json!(shares.map(|path| balance.pointer(path))), json!([1.0, 0.0, 0.0]));
    assert!(jelly("run meadow --plan none").out.contains("(cut short)"));
}

#[test]
fn a_plans_seed_is_used_unless_another_is_given() {
    let seed = |flags: &str| {
        let run =
            piped(&format!("run level-v1.toml --plan - --format json{flags}"), "seed = 'mine'");
        serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["seed"].clone()
    };
    assert_eq!([seed(""), seed(" --seed other")], ["mine", "other"]);
}

#[test]
fn any_seed_is_written_so_that_it_reads_back() {
    let seed = kata_console::seed::Seed::new("a\"\\\n\u{7f}\u{a0}é😀");
    let plan = jelly_cli::files::plan::write(&[], &[], Some(&seed)).unwrap();
    let run = piped("run level-v1.toml --plan - --format json", plan);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["seed"], seed.text());
}

#[test]
fn a_sale_or_an_early_wave_that_cannot_happen_gets_its_line() {
    piped("run meadow --plan -", "orders = [{ sell = 1 }]\nearly_waves = [\n5,\n'x']")
        .refuses("line 1: cannot sell the tower on slot 1: the slot has no tower")
        .refuses("line 3: cannot send a wave before round 5: the wave before it is still entering")
        .refuses("line 4: early_waves must be a whole number");
}
