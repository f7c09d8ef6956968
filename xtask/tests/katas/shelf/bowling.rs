use serde_json::{Value, json};

use super::{Request, check};

fn solution(request: &Request, mistake: &str) -> Option<Value> {
    let rolls: Vec<i32> = request.get("rolls");
    if mistake != "any pins" && rolls.iter().any(|pins| !(0..=10).contains(pins)) {
        return None;
    }
    let mut score = 0;
    let mut next = 0;
    let mut end = 0;
    for _ in 0..10 {
        let is_strike = *rolls.get(next)? == 10
            || mistake == "any ten is a strike" && rolls.get(next + 1) == Some(&10);
        let two = rolls[next] + rolls.get(next + 1)?;
        let has_bonus = is_strike || two == 10 && mistake != "no spares";
        end = next + if has_bonus { 3 } else { 2 };
        let counted = rolls.get(next..end)?;
        let frame = if is_strike { &counted[1..] } else { &counted[..2] };
        if frame[0] < 10 && frame[0] + frame[1] > 10 && !(is_strike && mistake == "any bonus rolls")
        {
            return None;
        }
        score += counted.iter().sum::<i32>();
        if is_strike && mistake == "one bonus roll" {
            score -= counted[2];
        }
        next += if is_strike { 1 } else { 2 };
    }
    if mistake == "bonus rolls count again" {
        score += rolls[next..].iter().sum::<i32>();
    }
    (end == rolls.len() || mistake == "any length").then(|| json!(score))
}

#[test]
fn it_catches_the_usual_mistakes() {
    check(
        "bowling",
        solution,
        &[
            ("no spares", "spare"),
            ("any ten is a strike", "spare"),
            ("one bonus roll", "strike"),
            ("bonus rolls count again", "tenth"),
            ("any pins", "impossible"),
            ("any bonus rolls", "impossible"),
            ("any length", "impossible"),
        ],
    );
}
