use kata_testing::manual::pages;

use crate::common::attempt::Attempt;

/// `doctor` has a test of its own, and the other two stand for a reader's own programs.
const LEFT_OUT: [&str; 3] = ["doctor", "practice bingo --language go", "kata bingo --driver"];

#[test]
fn the_manuals_commands_work() {
    let (attempt, mut count) = (Attempt::bingo_after(0), 0);
    attempt.write("src/lib.rs", "pub fn is_over(is_won: bool) -> bool {\n    is_won\n}\n");
    attempt.append(
        "tests/rules.rs",
        "#[test] fn rules() { assert!(is_over(true) && !is_over(false)); }",
    );
    attempt.once(&[]);
    for example in pages().iter().flat_map(|page| page.examples("cargo xtask")) {
        let args: Vec<&str> = example.args.iter().map(String::as_str).collect();
        if example.is("practice") && !LEFT_OUT.iter().any(|words| example.is(words)) {
            let new = Attempt::planned(bingo_suite::kata(), "rust");
            new.dojo(&[&args[..], &["--once"]].concat()).assert_shows("not yet");
        } else if !LEFT_OUT.iter().any(|words| example.is(words)) {
            let run = attempt.dojo(&args);
            assert_eq!(run.code, Some(0), "{args:?}: {run:?}");
            count += 1;
        }
    }
    assert!(count >= 8, "{count}");
}
