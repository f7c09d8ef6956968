use std::fs;

use serde_json::Value;

use crate::common::stored;

#[test]
fn a_stored_attempt_in_each_language_has_its_whole_history() {
    for language in ["rust", "python", "typescript"] {
        let attempt = stored::unpack(language);
        let listed = fs::read(stored::path(&format!("attempts/{language}.history.json"))).unwrap();
        let listed: Value = serde_json::from_slice(&listed).unwrap();
        let run = attempt.dojo(&["history", "--format=json"]);
        kata_testing::assert_has(&run.json(), &listed);
        assert_eq!(run.stderr, "");
        attempt
            .dojo(&["retro", "--archived", "-o-"])
            .assert_shows("2 attempts, side by side")
            .assert_shows("✓ test first")
            .assert_shows("sums")
            .assert_shows("Ada");

        let latest = attempt.sources();
        for run in attempt.runs() {
            let number = run["run"].to_string();
            attempt.dojo(&["restore", &number]).assert_shows("Restored run");
            assert!(number != "1" || attempt.sources() != latest);
        }
        assert_eq!(attempt.sources(), latest);
    }
}

#[test]
fn a_stored_rust_attempt_resumes() {
    stored::assert_resumes("rust");
}

#[test]
fn a_stored_attempt_gets_the_current_contract_and_keeps_its_own_files() {
    const CONTRACT: &str = "driver/contract/contract.rs";
    let attempt = stored::unpack("rust");
    attempt.append(CONTRACT, "// As an older kata had it.");
    let old = attempt.read(CONTRACT);
    let mut before = attempt.sources();

    let run = attempt.once(&[]);
    assert_eq!(attempt.read(CONTRACT), attempt.kata.contract());
    let kept = run.stderr.split_whitespace().find(|word| word.starts_with(".dojo/replaced"));
    assert_eq!(attempt.read(kept.unwrap().trim_end_matches('.')), old);
    let mut after = attempt.sources();
    for sources in [&mut before, &mut after] {
        sources.retain(|path, _| !path.starts_with("driver/contract"));
    }
    assert_eq!(before, after);

    // Its manifest switches doctests off, as the runner of its day wrote it.
    attempt.append("src/lib.rs", "/// ```\n/// assert!(false);\n/// ```\npub fn broken() {}");
    assert_eq!(attempt.own_tests().0, "fail");
}
