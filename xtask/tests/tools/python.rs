use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::attempt::Attempt;
use crate::common::run;

/// The programs of a virtual environment that has these packages and no others.
fn environment(name: &str, packages: &[&str]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let programs = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let lock = File::create(folder.with_extension("lock")).unwrap();
    lock.lock().unwrap();
    if !folder.join("ready").exists() {
        let python = if cfg!(windows) { "python" } else { "python3" };
        assert!(Command::new(python).args(["-m", "venv"]).arg(&folder).status().unwrap().success());
        for package in packages {
            let mut pip = Command::new(programs.join("pip"));
            assert!(pip.args(["install", "--quiet", package]).status().unwrap().success());
        }
        fs::write(folder.join("ready"), "").unwrap();
    }
    programs
}

fn started(programs: PathBuf) -> Attempt {
    let mut attempt = Attempt::planned(bingo_suite::kata(), "python");
    attempt.programs = Some(programs);
    attempt.once(&["--language=python"]).assert_shows("no-tests");
    attempt
}

fn without_pytest() -> Attempt {
    started(environment("python-alone", &[]))
}

fn with_pytest() -> Attempt {
    started(environment("python-with-pytest", &["pytest"]))
}

fn assert_verdicts_are_told_apart(attempt: &Attempt) {
    let file = |text: &str| format!("import os, sys, unittest\nimport bingo as game\n{text}\n");
    let case = |members: &str| file(&format!("class T(unittest.TestCase):\n    {members}"));
    let body = |body: &str| case(&format!("def test_it(self):\n        {body}"));
    let and_a_pass = |text: String| text + "\ndef test_fine(): pass\n";
    attempt.assert_verdicts(&[
        (body("print('pass 0', '1 failed', end='')"), "pass", ""),
        (body("print('seen'); self.assertEqual(1, 2)"), "fail", "1 != 2"),
        (body("print('seen'); self.fail()"), "fail", "Printed:\nseen"),
        (body("self.skipTest('later')"), "no-tests", ""),
        (body("game.Card()"), "fail", "has no attribute 'Card'"),
        (body("raise ImportError('in a test')"), "fail", "in a test"),
        (body("1 +"), "does-not-compile", "SyntaxError"),
        (body("self.test_it()"), "fail", "RecursionError"),
        (body("os._exit(0)"), "crash", "The test test_bingo.T.test_it ended"),
        (and_a_pass(body("sys.exit(0)")), "fail", "SystemExit"),
        (body("while True: print('x' * 9999)"), "timeout", "printed more than"),
        (and_a_pass(body("with self.subTest(): self.fail('inner')")), "fail", "inner"),
        (case("@unittest.expectedFailure\n    def test_it(self): self.fail()"), "no-tests", ""),
        (
            and_a_pass(case(
                "@classmethod\n    def setUpClass(cls): 1 / 0\n    def test_it(self): pass",
            )),
            "fail",
            "ZeroDivision",
        ),
        (and_a_pass(case("async def test_it(self): self.fail()")), "fail", "never ran"),
        (and_a_pass(body("yield")), "fail", "never ran"),
        (and_a_pass(file("async def test_it(): assert False")), "fail", "async"),
        (and_a_pass(file("def test_it(): yield")), "fail", "never ran"),
        (
            file("class T(unittest.IsolatedAsyncioTestCase):\n    async def test_it(self): pass"),
            "pass",
            "",
        ),
        (file("def test_it(): assert 1 + 1 == 2"), "pass", ""),
        (body("pass") + "unittest.main()", "pass", ""),
        (and_a_pass(file("class TestCard:\n    class TestRows:\n        def test_it(self): assert 0")), "fail", "TestRows.test_it"),
        (and_a_pass(file("class TestBase:\n    __test__ = False\n    def test_it(self): assert 0")), "pass", ""),
        (file("def hide(f): return lambda: f()\n@hide\ndef test_it(): yield"), "fail", "never ran"),
        (file("def load_tests(*_): return unittest.TestSuite([unittest.FunctionTestCase(lambda: 1 / 0)])"), "fail", "ZeroDivision"),
        (file("class TestCard:\n    def test_it(self): assert 1 == 2"), "fail", "assert 1 == 2"),
    ]);

    let class = |name: &str, sum| {
        format!("class {name}(unittest.TestCase):\n    def test_wins(self): assert {sum} == 1\n")
    };
    attempt.write(
        "test_bingo.py",
        &file(&(class("Row", 2) + &class("Column", 2) + &class("Diagonal", 1))),
    );
    let [passed, failed] = attempt.names();
    assert_eq!(passed, ["test_bingo.Diagonal.test_wins"]);
    assert_eq!(failed, ["test_bingo.Column.test_wins", "test_bingo.Row.test_wins"]);

    attempt.write("bingo.py", "import sys\nsys.exit(0)");
    attempt.assert_verdicts(&[(body("pass"), "crash", "The tests ended")]);
    attempt.append("dojo.toml", "test_timeout = 3\ndriver_timeout = 0.05");
    attempt.write("bingo.py", "while True: pass");
    attempt.assert_verdicts(&[(body("pass"), "timeout", "The tests did not finish in 3 s")]);
    attempt.write("bingo.py", "");
    attempt.assert_verdicts(&[(body("while True: pass"), "timeout", "T.test_it did not finish")]);
}

#[test]
fn python_verdicts_are_told_apart_without_pytest() {
    assert_verdicts_are_told_apart(&without_pytest());
}

#[test]
fn python_verdicts_are_told_apart_with_pytest() {
    assert_verdicts_are_told_apart(&with_pytest());
}

#[test]
fn a_test_that_needs_pytest_runs_with_it_and_asks_for_it_otherwise() {
    let needs_a_fixture = "def test_it(tmp_path): assert tmp_path.is_dir()";
    let imports_it =
        "import pytest\n@pytest.mark.parametrize('n', [1, 2])\ndef test_it(n): assert n";
    let with = with_pytest();
    let without = without_pytest();
    for text in [needs_a_fixture, imports_it] {
        with.assert_verdicts(&[(text.to_owned(), "pass", "")]);
        without.write("test_bingo.py", text);
        without.once(&[]).assert_refused("needs pytest; install it with");
    }
    let stops = "import pytest\ndef test_a(): pass\ndef test_b(): pytest.exit('', 0)\ndef test_c(): assert 0";
    with.assert_verdicts(&[(stops.to_owned(), "crash", "test_b ended")]);
}

#[test]
fn no_python_test_is_passed_over() {
    for attempt in [without_pytest(), with_pytest()] {
        attempt.do_step(0);
        fs::create_dir(attempt.path("more")).unwrap();
        attempt.write(
            "more/test_more.py",
            "import unittest\nclass T(unittest.TestCase):\n    def test_it(self): self.fail()\n",
        );
        attempt.write("more/test_bingo.py", "def test_too(): pass\n");
        fs::write(attempt.path("../pytest.ini"), "[pytest]\naddopts = -k test_too").unwrap();
        attempt.write("more/card_test.py", "def test_it(): assert False\n");
        assert_eq!(attempt.names()[1], ["more.card_test.test_it", "more.test_more.T.test_it"]);
    }
}

#[test]
fn bytecode_from_a_run_by_hand_is_not_used() {
    let attempt = without_pytest();
    attempt.write("test_bingo.py", "import bingo\ndef test_it(): assert bingo.BALLS == 75");
    attempt.write("bingo.py", "BALLS = 75");
    let python = attempt.programs.as_ref().unwrap().join("python");
    let mut by_hand = Command::new(python);
    by_hand.args(["-c", "import bingo"]).env_remove("PYTHONDONTWRITEBYTECODE");
    assert!(by_hand.current_dir(attempt.path("")).status().unwrap().success());
    assert!(attempt.path("__pycache__").exists());

    let time = fs::metadata(attempt.path("bingo.py")).unwrap().modified().unwrap();
    attempt.write("bingo.py", "BALLS = 90");
    File::options().write(true).open(attempt.path("bingo.py")).unwrap().set_modified(time).unwrap();
    assert_eq!(attempt.own_tests().0, "fail");
}

#[test]
fn the_users_python_settings_do_not_switch_assertions_off() {
    let attempt = without_pytest();
    attempt.append("test_bingo.py", "class T(unittest.TestCase):\n    def test_it(self): assert 0");
    let mut once = attempt.command(&["practice", "bingo", "--once"]);
    run(once.env("PYTHONOPTIMIZE", "1"), b"").assert_shows("Your tests  RED");
}

#[test]
fn pytests_own_report_is_read() {
    let attempt = with_pytest();
    attempt.append("dojo.toml", "test = 'python -m pytest --junit-xml=junit.xml'");
    attempt.write("test_bingo.py", "def test_a(): pass\ndef test_b(): assert 0");
    assert_eq!(attempt.names(), [["test_bingo.test_a"], ["test_bingo.test_b"]]);
    attempt.assert_verdicts(&[("1 +".to_owned(), "does-not-compile", "SyntaxError")]);
}
