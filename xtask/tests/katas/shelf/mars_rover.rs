use serde_json::{Value, json};

use super::{Request, check};

const FACINGS: [(&str, [i32; 2]); 4] =
    [("N", [0, 1]), ("E", [1, 0]), ("S", [0, -1]), ("W", [-1, 0])];

fn solution(request: &Request, mistake: &str) -> Option<Value> {
    let commands: String = request.get("commands");
    if mistake != "reads as it goes" && commands.contains(|letter| !"FBLR".contains(letter)) {
        return None;
    }
    let mut size: [i32; 2] = request.get("size");
    if mistake == "a square grid" {
        size[1] = size[0];
    }
    let obstacles: Vec<[i32; 2]> = request.get("obstacles");
    let mut place: [i32; 2] = [request.get("x"), request.get("y")];
    let mut facing =
        FACINGS.iter().position(|(name, _)| *name == request.get::<String>("facing"))?;
    for command in commands.chars() {
        let sign = match command {
            'R' => {
                facing = (facing + 1) % 4;
                continue;
            }
            'L' => {
                facing = (facing + if mistake == "left is right" { 1 } else { 3 }) % 4;
                continue;
            }
            'F' => 1,
            'B' => -1,
            _ => return None,
        };
        let moved = [0, 1].map(|axis| place[axis] + sign * FACINGS[facing].1[axis]);
        let wrapped = [0, 1].map(|axis| {
            if mistake == "a negative remainder" {
                moved[axis] % size[axis]
            } else {
                moved[axis].rem_euclid(size[axis])
            }
        });
        if !obstacles.contains(if mistake == "looks before wrapping" { &moved } else { &wrapped }) {
            place = wrapped;
        } else if mistake != "carries on" {
            break;
        }
    }
    Some(json!({"x": place[0], "y": place[1], "facing": FACINGS[facing].0}))
}

#[test]
fn it_catches_the_usual_mistakes() {
    check(
        "mars-rover",
        solution,
        &[
            ("left is right", "turn"),
            ("a square grid", "wrap"),
            ("a negative remainder", "wrap"),
            ("looks before wrapping", "obstacles"),
            ("carries on", "obstacles"),
            ("reads as it goes", "unknown"),
        ],
    );
}
