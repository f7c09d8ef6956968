//! The attempts in `formats/v1/attempts`, which version 0.1.0 wrote. Never change them.
//!
//! Each was started afresh once. Then it passed two steps, had a red run, and stopped at step 3.

use std::fs::File;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use kata_harness::Step;

use super::attempt::Attempt;

pub fn path(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1").join(file)
}

pub fn unpack(language: &'static str) -> Attempt {
    let kata = match language {
        "rust" => bingo_suite::kata(),
        "python" => jelly_vs_tower_suite::kata(),
        _ => dice_duel_suite::kata(),
    };
    let attempt = Attempt::planned(kata, language);
    let packed = File::open(path(&format!("attempts/{language}.tar.gz"))).unwrap();
    tar::Archive::new(GzDecoder::new(packed)).unpack(attempt.path("")).unwrap();
    attempt
}

/// Checks that the attempt resumes at its step, and gets the verdicts that it got then.
pub fn assert_resumes(language: &'static str) {
    let attempt = unpack(language);
    let runs = attempt.runs();
    let screen = attempt.live(&[]).verdict();
    assert!(screen.contains("Step 3 of") && screen.contains("GREEN  2 tests"), "{screen}");

    let run = attempt.once(&[]);
    run.assert_shows(r#""ran": 2"#);
    let first_two: Vec<&str> = attempt.kata.steps()[..2].iter().map(Step::name).collect();
    let scenarios = run.each("step").into_iter().zip(run.each("verdict"));
    let verdicts: Vec<String> = scenarios
        .filter(|(step, _)| first_two.contains(&step.as_str()))
        .map(|(_, verdict)| verdict)
        .collect();
    assert!(verdicts.len() > 2 && verdicts.iter().all(|verdict| verdict == "pass"), "{run:?}");

    let red = runs.iter().rfind(|run| run["tests"] == "fail").unwrap();
    let [library, tests, driver] = attempt.files();
    let own = |name: &String| attempt.read(name);
    let before = [&library, &tests, &driver].map(own);
    attempt.dojo(&["restore", &red["run"].to_string()]).assert_shows("Restored run");
    let after = [&library, &tests, &driver].map(own);
    assert_eq!(before.iter().zip(&after).filter(|(old, new)| old != new).count(), 1);
    assert_eq!(attempt.own_tests().0, "fail");
    assert_eq!(attempt.runs()[..runs.len()], runs);
}
