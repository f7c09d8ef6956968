//! Each kata on the shelf passes a plain solution, and fails the usual wrong ones.
//!
//! A solution takes the name of a mistake to make, or "" to make none.

mod bowling;
mod fizzbuzz;
mod game_of_life;
mod leap_years;
mod mars_rover;
mod roman_numerals;
mod string_calculator;
mod tennis;

use kata_harness::protocol::Reply;
use kata_harness::testing::first_step_missed;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::common::dojo;

struct Request(Value);

impl Request {
    fn op(&self) -> &str {
        self.0["op"].as_str().unwrap()
    }

    fn get<T: DeserializeOwned>(&self, name: &str) -> T {
        serde_json::from_value(self.0["input"][name].clone()).unwrap()
    }
}

/// `solution` gives `None` for an error. Each mistake stands beside the step that must catch it.
fn check(kata: &str, solution: fn(&Request, &str) -> Option<Value>, mistakes: &[(&str, &str)]) {
    let kata = dojo::parsers::find_kata(kata).unwrap().kata;
    let missed = |mistake: &str| {
        first_step_missed(&kata, |line| {
            let result = solution(&Request(serde_json::from_str(line).unwrap()), mistake);
            Reply::new::<_, &str>(result.ok_or("refused".into()))
        })
    };
    assert_eq!(missed(""), None);
    for &(mistake, step) in mistakes {
        assert_eq!(missed(mistake), Some(step), "{mistake}");
    }
}

#[test]
fn the_shelf_is_listed_apart_from_the_katas_that_have_a_reference() {
    let list = dojo(&["list", "--format=json"]).json();
    let lengths = ["katas", "shelf"].map(|part| list[part].as_array().unwrap().len());
    assert_eq!(lengths, [3, 8]);
}
