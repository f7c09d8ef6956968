use serde_json::{Value, json};

use super::{Request, check};

fn solution(request: &Request, mistake: &str) -> Option<Value> {
    let mut text: String = request.get("numbers");
    let mut separators = vec!["\n".to_owned()];
    if let Some((first, rest)) = text.strip_prefix("//").and_then(|text| text.split_once('\n')) {
        if mistake == "drops the usual separators" {
            separators.clear();
        }
        separators
            .extend(first.split(['[', ']']).filter(|part| !part.is_empty()).map(str::to_owned));
        text = rest.to_owned();
    }
    if mistake != "shortest first" {
        separators.sort_by_key(|separator| std::cmp::Reverse(separator.len()));
    }
    for separator in separators {
        text = text.replace(&separator, ",");
    }
    let parts = text.split(',').filter(|_| !text.is_empty());
    let parts = parts.take(if mistake == "two numbers" { 2 } else { usize::MAX });
    let numbers: Vec<i32> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let mut checked =
        numbers.iter().take(if mistake == "checks the first" { 1 } else { usize::MAX });
    if checked.any(|&number| number < 0) {
        return None;
    }
    let highest = if mistake == "leaves out 1000" { 999 } else { 1000 };
    Some(json!(numbers.iter().filter(|&&number| number <= highest).sum::<i32>()))
}

#[test]
fn it_catches_the_usual_mistakes() {
    check(
        "string-calculator",
        solution,
        &[
            ("two numbers", "commas"),
            ("drops the usual separators", "separator"),
            ("checks the first", "negative"),
            ("leaves out 1000", "large"),
            ("shortest first", "long-separators"),
        ],
    );
}
