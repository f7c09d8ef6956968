//! Comparing today's JSON with a release's.

use serde_json::Value;

/// Asserts that `now` has every value of `then`. A later release may add fields.
#[track_caller]
pub fn assert_has(now: &Value, then: &Value) {
    assert!(has(now, then), "{now:#}\nlacks some of\n{then:#}");
}

fn has(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| has(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has(now, then))
        }
        _ => now == then,
    }
}
