//! Exercises in Exercism's format. The data here is written for these tests.

use dojo::parsers::find_kata;
use kata_harness::protocol::Reply;
use kata_harness::testing::first_step_missed;
use serde_json::{Value, json};

use crate::common::home::Home;

const DATA: &str = r#"{"exercise": "halves", "cases": [
  {"uuid": "a", "description": "Old wording", "property": "half", "input": {"n": 2}, "expected": 7},
  {"uuid": "b", "reimplements": "a", "description": "Even", "property": "half", "input": {"n": 2}, "expected": 1},
  {"description": "Edges", "cases": [
    {"description": "Sizes", "cases": [
      {"uuid": "c", "description": "large", "property": "half", "input": {"n": 18014398509481986}, "expected": 9007199254740993},
      {"uuid": "d", "description": "rounded", "property": "third", "input": {"n": 2}, "expected": 0.67}]},
    {"uuid": "e", "description": "nothing", "property": "half", "input": {"n": null}, "expected": null},
    {"uuid": "f", "description": "negative", "property": "half", "input": {"n": -2}, "expected": {"error": "below zero"}}]}]}"#;

fn exercise(data: &str) -> Home {
    Home::with(&[("x/canonical-data.json", data), ("x/instructions.md", "Halve a number.")])
}

fn right(op: &str, n: Option<i64>) -> Result<Value, &'static str> {
    match (op, n) {
        ("third", _) => Ok(json!(2.0 / 3.0)),
        (_, Some(..0)) => Err("any words"),
        (_, n) => Ok(json!(n.map(|n| n / 2))),
    }
}

fn step_missed(
    answer: impl Fn(&str, Option<i64>) -> Result<Value, &'static str>,
) -> Option<String> {
    let kata = find_kata(exercise(DATA).path("x").to_str().unwrap()).unwrap().kata;
    let answer = |line: &str| {
        let request: Value = serde_json::from_str(line).unwrap();
        let result = answer(request["op"].as_str().unwrap(), request["input"]["n"].as_i64());
        Reply::new::<_, &str>(result.map_err(Into::into))
    };
    first_step_missed(&kata, answer).map(str::to_owned)
}

#[test]
fn the_cases_are_the_steps_and_the_instructions_are_the_brief() {
    let home = exercise(DATA);
    home.dojo("brief x").assert_shows("Halve a number.");
    let steps = home.dojo("list x --format=json").json()["katas"][0]["steps"].clone();
    let titles: Vec<&Value> = steps.as_array().unwrap().iter().map(|step| &step["title"]).collect();
    assert_eq!(titles, ["Even", "Edges: Sizes", "Edges"]);
}

#[test]
fn a_right_solution_passes_and_each_wrong_answer_fails() {
    assert_eq!(step_missed(right), None);
    for (request, wrong, step) in [
        (("half", Some(2)), Ok(json!(7)), "even"),
        (("half", Some(18_014_398_509_481_986)), Ok(json!(9_007_199_254_740_992_u64)), "sizes"),
        (("third", Some(2)), Ok(json!(0.66)), "sizes"),
        (("half", None), Ok(json!(0)), "edges"),
        (("half", None), Err("no"), "edges"),
        (("half", Some(-2)), Ok(json!({"error": "below zero"})), "edges"),
    ] {
        let missed =
            step_missed(|op, n| if (op, n) == request { wrong.clone() } else { right(op, n) });
        assert_eq!(missed.as_deref(), Some(step), "{request:?}");
    }
}

#[test]
fn prose_in_place_of_data_is_named_and_can_be_practised_without_steps() {
    let home = exercise(&DATA.replace("0.67", r#""third >= 0 && third <= 1""#));
    let run = home.dojo("practice x --once");
    run.assert_refused("line 7, the case \"rounded\"");
    run.assert_refused("--tests-only");
    home.dojo("practice x --tests-only --once").assert_shows("NO TESTS");
    assert!(home.read("attempts/halves/BRIEF.md").contains("Halve a number."));
}

#[test]
fn a_damaged_file_is_refused_with_its_line() {
    exercise(&DATA.replace("\"Even\",", "\"Even\"")).dojo("list x").assert_refused("line 3");
}

#[test]
fn an_exercise_whose_results_stand_in_its_input_gets_a_warning() {
    let case =
        r#"{"description": "a", "property": "run", "input": {"operations": []}, "expected": {}}"#;
    let run =
        exercise(&format!(r#"{{"exercise": "queue", "cases": [{case}]}}"#)).dojo("check-kata x");
    assert!(run.stderr.contains("only if your driver checks them"), "{run:?}");
}
