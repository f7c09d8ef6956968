//! The time to load a large exercise in Exercism's format, beside a bare parse of its file.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const CASES: usize = 100;
const TARGET: Duration = Duration::from_millis(20);

fn main() {
    let case = |number: usize| {
        let rows: Vec<Value> =
            (0..4).map(|row| json!({"row": row, "cells": [number, 1, 2]})).collect();
        json!({"description": format!("case {number}"), "property": "turn", "input": {"rows": rows}, "expected": rows})
    };
    let cases: Vec<Value> = (0..CASES).map(case).collect();
    let text = format!("{:#}", json!({"exercise": "large", "cases": cases}));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("canonical-data.json");
    fs::write(&file, &text).unwrap();

    let ours = median(|| {
        let exercise = dojo::parsers::find_kata(folder.path().to_str().unwrap()).unwrap();
        assert_eq!(exercise.kata.steps().len(), CASES);
    });
    let baseline = median(|| {
        black_box(serde_json::from_slice::<Value>(&fs::read(&file).unwrap()).unwrap());
    });
    println!(
        "{CASES} cases in {} kB load in {ours:.1?}; a bare parse takes {baseline:.1?}",
        text.len() / 1000
    );
    println!("The target is {TARGET:?}: {}", if ours <= TARGET { "met" } else { "MISSED" });
}

fn median(job: impl Fn()) -> Duration {
    let time = |_| {
        let started = Instant::now();
        job();
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..21).map(time).collect();
    times.sort();
    times[times.len() / 2]
}
