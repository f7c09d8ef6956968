use kata_testing::manual::{Example, pages};

use crate::common::attempt::Attempt;

/// `doctor` has a test of its own, and the other two stand for a reader's own programs.
const LEFT_OUT: [&str; 3] = ["doctor", "practice bingo --language go", "kata bingo --driver"];

/// For each command, words that show that it did its job.
const SIGNS: [(&str, &str); 9] = [
    ("new-kata", "Wrote kata.toml"),
    ("check-kata", "no mistake"),
    ("kata", "PASSED"),
    ("list", "Win with a row"),
    ("history", "green"),
    ("restore", "Restored run"),
    ("retro", "the retrospective"),
    ("grade", "Your tests caught 2 of 2"),
    ("solution", "The worked solution is in"),
];

#[test]
fn the_manuals_commands_work() {
    let attempt = Attempt::bingo_after(0);
    attempt.write("src/lib.rs", "pub fn is_over(is_won: bool) -> bool {\n    is_won\n}\n");
    attempt.append(
        "tests/rules.rs",
        "#[test] fn rules() { assert!(is_over(true) && !is_over(false)); }",
    );
    attempt.once(&[]);
    let examples = pages().into_iter().flat_map(|page| page.examples("cargo xtask"));
    // The manual's room is on a network, and a test stays on loopback. Rooms have tests of their own.
    let examples =
        examples.filter(|example| !example.args.iter().any(|arg| arg == "room" || arg == "--room"));
    let examples: Vec<Example> =
        examples.filter(|example| !LEFT_OUT.iter().any(|words| example.is(words))).collect();
    for example in &examples {
        let args: Vec<&str> = example.args.iter().map(String::as_str).collect();
        if example.is("practice") {
            let new = Attempt::planned(bingo_suite::kata(), "rust");
            let sign = if args.contains(&"--from-solution") { "unguarded" } else { "not yet" };
            new.dojo(&[&args[..], &["--once"]].concat()).assert_shows(sign);
            continue;
        }
        let run = attempt.dojo(&args);
        let (_, sign) = SIGNS.iter().find(|(command, _)| example.is(command)).unwrap();
        assert_eq!(run.code, Some(0), "{args:?}: {run:?}");
        assert!(run.stdout.contains(sign) || run.stderr.contains(sign), "{args:?}: {run:?}");
        if let Some(place) = args.iter().position(|&arg| arg == "-o") {
            let page = std::fs::read_to_string(attempt.home.path().join(args[place + 1])).unwrap();
            assert!(page.contains("Looking back on bingo"), "{args:?}");
        }
    }
    for (command, _) in SIGNS {
        assert!(examples.iter().any(|example| example.is(command)), "no example of {command}");
    }
}
