use std::process::Command;

use crate::common::attempt::Attempt;
use crate::common::{run, stored};

#[test]
fn every_kata_can_be_played_in_python_on_the_hints() {
    Attempt::planned(bingo_suite::kata(), "python").walk();
    Attempt::planned(jelly_vs_tower_suite::kata(), "python").walk();
    Attempt::planned(dice_duel_suite::kata(), "python").walk();
}

#[test]
fn every_kata_can_be_played_in_typescript_on_the_hints() {
    Attempt::planned(bingo_suite::kata(), "typescript").walk();
    Attempt::planned(jelly_vs_tower_suite::kata(), "typescript").walk();
    Attempt::planned(dice_duel_suite::kata(), "typescript").walk();
}

#[test]
fn every_python_solution_passes_its_own_tests_and_every_step() {
    Attempt::solved(bingo_suite::kata(), "python").assert_finished();
    Attempt::solved(jelly_vs_tower_suite::kata(), "python").assert_finished();
    Attempt::solved(dice_duel_suite::kata(), "python").assert_finished();
}

#[test]
fn every_typescript_solution_passes_its_own_tests_and_every_step() {
    Attempt::solved(bingo_suite::kata(), "typescript").assert_finished();
    Attempt::solved(jelly_vs_tower_suite::kata(), "typescript").assert_finished();
    Attempt::solved(dice_duel_suite::kata(), "typescript").assert_finished();
}

/// Puts each body in a test of its own, and expects that verdict and those words.
fn assert_verdicts(language: &'static str, test: fn(&str) -> String, cases: &[(&str, &str, &str)]) {
    let attempt = Attempt::started(bingo_suite::kata(), language);
    attempt.append("dojo.toml", "test_timeout = 3");
    let [_, file, _] = attempt.files();
    let empty = attempt.read(&file);
    for (body, verdict, words) in cases {
        attempt.write(&file, &format!("{empty}\n{}\n", test(body)));
        let (actual, output) = attempt.own_tests();
        assert!(actual == *verdict && output.contains(words), "{body}: {actual}\n{output}");
    }
}

#[test]
fn python_verdicts_are_told_apart() {
    assert_verdicts(
        "python",
        |body| format!("class T(unittest.TestCase):\n    def test_it(self):\n        {body}"),
        &[
            ("self.assertEqual(1, 1)", "pass", ""),
            ("self.assertEqual(1, 2)", "fail", "1 != 2"),
            ("self.skipTest('later')", "no-tests", ""),
            ("game.Card()", "fail", "has no attribute 'Card'"),
            ("1 +", "does-not-compile", "SyntaxError"),
            ("self.test_it()", "fail", "RecursionError"),
            ("import os; os._exit(0)", "crash", "The test test_it ended"),
            ("while True: pass", "timeout", "The test test_it did not finish"),
            ("while True: print('x' * 9999)", "timeout", "printed more than"),
        ],
    );
}

#[test]
fn typescript_verdicts_are_told_apart() {
    assert_verdicts(
        "typescript",
        |body| format!("test('it', (t) => {{ {body} }});"),
        &[
            ("assert.equal(1, 1)", "pass", ""),
            ("assert.equal(1, 2)", "fail", "1 !== 2"),
            ("t.skip()", "no-tests", ""),
            ("1 +", "does-not-compile", "bingo.test.ts"),
            ("const f = (): number => f() + 1; f()", "fail", "Maximum call stack"),
            ("process.abort()", "crash", "ended the whole program"),
            ("for (;;) {}", "timeout", "did not finish"),
            ("for (;;) console.log('x'.repeat(9999))", "timeout", "loop that never ends"),
        ],
    );
}

#[test]
fn a_driver_that_cannot_load_does_not_hide_the_tests() {
    for language in ["python", "typescript"] {
        let attempt = Attempt::started(bingo_suite::kata(), language);
        attempt.do_step(0);
        attempt.append(&attempt.files()[2], "1 +)");
        let screen = attempt.live(&[]).verdict();
        assert!(
            screen.contains("GREEN  1 test passed\nSteps       DRIVER DOES NOT COMPILE"),
            "{screen}"
        );
    }
}

#[test]
fn the_usual_test_command_works_in_an_attempt() {
    let (python, npm) = if cfg!(windows) { ("python", "npm.cmd") } else { ("python3", "npm") };
    for (language, program, args, words) in [
        ("python", python, &["-m", "unittest"][..], "Ran 1 test"),
        ("typescript", npm, &["test"], "pass 1"),
    ] {
        let attempt = Attempt::started(bingo_suite::kata(), language);
        attempt.do_step(0);
        let output =
            Command::new(program).args(args).current_dir(attempt.path("")).output().unwrap();
        let text = [output.stdout, output.stderr].concat();
        assert!(output.status.success() && String::from_utf8_lossy(&text).contains(words));
    }
}

#[test]
fn after_the_doctor_everything_works_offline() {
    let cache = tempfile::tempdir().unwrap();
    let doctor = run(crate::common::command(&["doctor"]).env("DOJO_CACHE", cache.path()), b"");
    assert_eq!(
        (doctor.code, doctor.stdout.matches("ready    ").count()),
        (Some(0), 4),
        "{doctor:?}"
    );

    for language in ["rust", "python", "typescript"] {
        let mut attempt = Attempt::planned(jelly_vs_tower_suite::kata(), language);
        attempt.cache = cache.path().to_owned();
        let offline = |args: &[&str]| {
            let mut command = attempt.command(args);
            run(
                command
                    .env("npm_config_offline", "true")
                    .env("npm_config_cache", cache.path().join("empty")),
                b"",
            )
        };
        offline(&["practice", "jelly-vs-tower", "--once", "--language", language])
            .assert_shows("NO TESTS");
        (0..jelly_vs_tower_suite::kata().steps().len()).for_each(|step| attempt.do_step(step));
        assert_eq!(offline(&["practice", "jelly-vs-tower", "--once"]).code, Some(0));
    }
}

#[test]
fn the_doctor_names_a_missing_tool() {
    let mut doctor = crate::common::command(&["doctor", "--language=python"]);
    let run = run(doctor.env("PATH", ""), b"");
    assert_eq!(run.assert_shows("problem  python      install Python").code, Some(1));
}

#[test]
fn a_library_that_cannot_load_does_not_compile_even_while_nothing_uses_it() {
    for language in ["python", "typescript"] {
        let attempt = Attempt::started(bingo_suite::kata(), language);
        attempt.append(&attempt.files()[0], "1 +)");
        assert_eq!(attempt.own_tests().0, "does-not-compile");
    }
}

#[test]
fn no_python_test_is_passed_over() {
    let attempt = Attempt::started(bingo_suite::kata(), "python");
    attempt.do_step(0);
    std::fs::create_dir(attempt.path("more")).unwrap();
    attempt.write(
        "more/test_more.py",
        "import unittest\nclass T(unittest.TestCase):\n    def test_it(self): self.fail()\n",
    );
    assert_eq!(attempt.own_tests().0, "fail");
    attempt.write("more/test_more.py", "def test_it(): assert False\n");
    assert!(attempt.own_tests().1.contains("more/test_more.py has a test outside any class"));
}

#[test]
fn stored_python_and_typescript_attempts_resume() {
    stored::assert_resumes("python");
    stored::assert_resumes("typescript");
}

#[test]
fn the_users_python_settings_do_not_switch_assertions_off() {
    let attempt = Attempt::started(bingo_suite::kata(), "python");
    attempt.append("test_bingo.py", "class T(unittest.TestCase):\n    def test_it(self): assert 0");
    let mut once = attempt.command(&["practice", "bingo", "--once"]);
    run(once.env("PYTHONOPTIMIZE", "1"), b"").assert_shows("Your tests  RED");
}
