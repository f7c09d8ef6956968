use serde_json::{Value, json};

use super::{Request, check};

fn solution(request: &Request, mistake: &str) -> Option<Value> {
    let points: String = request.get("points");
    let lead = if mistake == "wins by one" { 1 } else { 2 };
    let is_over = |a: usize, b: usize| a.max(b) >= 4 && a.abs_diff(b) >= lead;
    let (mut a, mut b) = (0, 0);
    for point in points.chars() {
        match point {
            _ if is_over(a, b) && mistake != "only counts" => return None,
            'A' => a += 1,
            'B' => b += 1,
            _ => return None,
        }
    }
    let names = ["Love", "Fifteen", "Thirty", "Forty", "Game"];
    let leader = if a > b { "A" } else { "B" };
    let deuce_from = match mistake {
        "deuce at thirty" => 2,
        "forty all" => 4,
        _ => 3,
    };
    let score = match (a, b) {
        _ if is_over(a, b) => format!("Game {leader}"),
        _ if a == b && a >= deuce_from => "Deuce".to_owned(),
        _ if a == b => format!("{}-All", names[a]),
        (3.., 3..) => format!("Advantage {leader}"),
        _ if mistake == "the leader first" => format!("{}-{}", names[a.max(b)], names[a.min(b)]),
        _ => format!("{}-{}", names[a], names[b]),
    };
    Some(json!(score))
}

#[test]
fn it_catches_the_usual_mistakes() {
    check(
        "tennis",
        solution,
        &[
            ("the leader first", "names"),
            ("deuce at thirty", "level"),
            ("forty all", "deuce"),
            ("wins by one", "deuce"),
            ("only counts", "impossible"),
        ],
    );
}
