use serde_json::{Value, json};

use super::{Request, check};

#[expect(clippy::unnecessary_wraps, reason = "this kata has no errors")]
fn solution(request: &Request, mistake: &str) -> Option<Value> {
    let year: u32 = request.get("year");
    let every = |years| year.is_multiple_of(years);
    Some(json!(match mistake {
        "even years" => every(2),
        "every eighth" => every(8),
        "no centuries rule" => every(4),
        "every second century" => every(4) && (!every(100) || every(200)),
        "every thousand" => every(4) && (!every(100) || every(1000)),
        "no century leaps" => every(4) && !every(100),
        _ => every(4) && (!every(100) || every(400)),
    }))
}

#[test]
fn it_catches_the_usual_mistakes() {
    check(
        "leap-years",
        solution,
        &[
            ("even years", "common"),
            ("every eighth", "fourth"),
            ("no centuries rule", "century"),
            ("every second century", "century"),
            ("every thousand", "century"),
            ("no century leaps", "fourth-century"),
        ],
    );
}
