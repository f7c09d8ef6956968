use serde_json::{Value, json};

use super::{Request, check};

#[expect(clippy::unnecessary_wraps, reason = "this kata has no errors")]
fn solution(request: &Request, mistake: &str) -> Option<Value> {
    let generations = if request.op() == "after" { request.get("generations") } else { 1 };
    let mut grid: Vec<String> = request.get("grid");
    for _ in 0..generations {
        grid = next(&grid, mistake);
    }
    Some(json!(grid))
}

fn next(grid: &[String], mistake: &str) -> Vec<String> {
    let (height, width) = (grid.len(), grid[0].len());
    let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let mut new = grid.to_vec();
    for (row, column) in cells.clone() {
        let seen = if mistake == "changes in place" { &new } else { grid };
        let is_alive = |y: usize, x: usize| seen[y].as_bytes()[x] == b'#';
        let distance = |a: usize, b: usize, size: usize| match mistake {
            "wraps round" => a.abs_diff(b).min(size - a.abs_diff(b)),
            _ => a.abs_diff(b),
        };
        let is_neighbour = |y, x| match (distance(y, row, height), distance(x, column, width)) {
            (0, 0) => mistake == "counts itself",
            (1, 1) => mistake != "no corners",
            (down, across) => down <= 1 && across <= 1,
        };
        let neighbours = cells.clone().filter(|&(y, x)| is_alive(y, x) && is_neighbour(y, x));
        let lives = match (is_alive(row, column), neighbours.count()) {
            (true, 2) | (_, 3) => true,
            (true, 4..) => mistake == "never too many",
            (false, 4..) => mistake == "born with three or more",
            _ => false,
        };
        new[row].replace_range(column..=column, if lives { "#" } else { "." });
    }
    new
}

#[test]
fn it_catches_the_usual_mistakes() {
    check(
        "game-of-life",
        solution,
        &[
            ("wraps round", "too-few"),
            ("counts itself", "too-few"),
            ("no corners", "survival"),
            ("changes in place", "survival"),
            ("born with three or more", "birth"),
            ("never too many", "too-many"),
        ],
    );
}
