use serde_json::{Value, json};

use super::{Request, check};

const VALUES: [(&str, i32); 14] = [
    ("M", 1000),
    ("CM", 900),
    ("D", 500),
    ("CD", 400),
    ("C", 100),
    ("IC", 99),
    ("XC", 90),
    ("L", 50),
    ("XL", 40),
    ("X", 10),
    ("IX", 9),
    ("V", 5),
    ("IV", 4),
    ("I", 1),
];

fn solution(request: &Request, mistake: &str) -> Option<Value> {
    if request.op() == "to_roman" {
        return to_roman(request.get("number"), mistake).map(Value::from);
    }
    let numeral: String = request.get("numeral");
    let mut rest = &*numeral;
    let mut number = 0;
    for (letters, value) in VALUES {
        while let Some(after) = rest.strip_prefix(letters) {
            rest = after;
            number += value;
        }
    }
    (to_roman(number, "")? == numeral || mistake == "reads any numeral").then(|| json!(number))
}

fn to_roman(mut number: i32, mistake: &str) -> Option<String> {
    let lowest = i32::from(mistake != "writes zero");
    let highest = if mistake == "writes 4000" { 4000 } else { 3999 };
    if !(lowest..=highest).contains(&number) {
        return None;
    }
    let is_used = |letters: &str| match letters {
        "IC" => mistake == "has IC",
        _ => mistake != format!("has no {letters}"),
    };
    let mut numeral = String::new();
    for (letters, value) in VALUES.into_iter().filter(|(letters, _)| is_used(letters)) {
        while number >= value {
            numeral += letters;
            number -= value;
        }
    }
    Some(numeral)
}

#[test]
fn it_catches_the_usual_mistakes() {
    check(
        "roman-numerals",
        solution,
        &[
            ("has no V", "fives-and-tens"),
            ("has no IX", "fours-and-nines"),
            ("has no D", "large"),
            ("has no CD", "large-fours-and-nines"),
            ("has IC", "large-fours-and-nines"),
            ("writes zero", "range"),
            ("writes 4000", "range"),
            ("reads any numeral", "back"),
        ],
    );
}
