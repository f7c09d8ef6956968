use serde_json::{Value, json};

use super::{Request, check};

#[expect(clippy::unnecessary_wraps, reason = "this kata has no errors")]
fn solution(request: &Request, mistake: &str) -> Option<Value> {
    let number: u32 = request.get("number");
    let fizz = match mistake {
        "only three" => number == 3,
        "the digit three" => number.is_multiple_of(3) || number % 10 == 3,
        _ => number.is_multiple_of(3),
    };
    let buzz = if mistake == "ends in five" { number % 10 == 5 } else { number.is_multiple_of(5) };
    Some(match (fizz, buzz) {
        (true, true) if mistake != "three first" => json!("FizzBuzz"),
        (true, _) => json!("Fizz"),
        (false, true) => json!("Buzz"),
        _ if mistake == "no text" => json!(number),
        _ => json!(number.to_string()),
    })
}

#[test]
fn it_catches_the_usual_mistakes() {
    check(
        "fizzbuzz",
        solution,
        &[
            ("no text", "numbers"),
            ("the digit three", "numbers"),
            ("only three", "fizz"),
            ("ends in five", "buzz"),
            ("three first", "fizzbuzz"),
        ],
    );
}
