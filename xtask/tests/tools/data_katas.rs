//! Katas of data, and adopted projects, in the languages that need more than Rust.

use crate::common::home::Home;

/// Connects `fizzbuzz` with edits of the driver, which pass the first step and fail the next.
fn connect(options: &str, driver: &str, edits: &[(&str, &str)]) {
    let home = Home::with(&[]);
    let once = format!("practice fizzbuzz --dir a --once --format=json --language={options}");
    let run = home.dojo(&once);
    assert_eq!(run.distinct("verdict"), ["not-yet"], "{run:?}");
    let driver = format!("a/{driver}");
    assert!(home.read(&driver).contains(r#"{"op":"say","input":{"number":1}}"#));
    for (from, to) in edits {
        home.edit(&driver, from, to);
    }
    let run = home.dojo(&once);
    assert_eq!(run.each("verdict")[5..7], ["pass", "fail"], "{run:?}");
}

#[test]
fn one_line_connects_python() {
    connect(
        "python",
        "driver.py",
        &[("  raise NotYet", r#"  return str(request["input"]["number"])"#)],
    );
}

#[test]
fn one_line_connects_typescript() {
    connect(
        "typescript",
        "driver.ts",
        &[("  throw new NotYet();", "  return `${request.input.number}`;")],
    );
}

#[test]
fn one_line_connects_java() {
    let answer = r#"return "" + request.get("input").get("number").asInt();"#;
    connect("java", "driver/kata/Driver.java", &[("throw new Protocol.NotYet();", answer)]);
}

#[test]
fn two_lines_and_an_import_connect_go() {
    let edits = [
        ("import _ \"fizzbuzz\"", "import \"strconv\""),
        ("struct{})", "struct{ Input struct{ Number int } })"),
        ("nil, ErrNotYet", "strconv.Itoa(request.Input.Number), nil"),
    ];
    connect("go", "driver/main.go", &edits);
}

#[test]
fn one_line_connects_csharp() {
    let answer = r#"request["input"].As<int>("number").ToString());"#;
    connect(
        "csharp --test-command=dotnet",
        "driver/Program.cs",
        &[("throw new NotYetException());", answer)],
    );
}

#[test]
fn a_new_kata_reaches_a_green_first_step_in_python() {
    let home = Home::with(&[]);
    home.dojo("new-kata hello");
    let mut live = home.live("practice ./hello --language python --dir a");
    live.verdict();
    live.quit();
    home.write("a/hello.py", "def greet(name):\n    return f'Hello, {name}!'\n");
    home.write("a/test_hello.py", "from hello import *\ndef test_it():\n    assert greet('a')\n");
    home.edit("a/driver.py", "  raise NotYet", r#"  return game.greet(request["input"]["name"])"#);
    let screen = home.live("practice a").verdict();
    assert!(screen.contains("GREEN  1 test passed\nSteps       PASS  1 of 2"), "{screen}");
}

#[test]
fn a_project_is_recognised_by_its_manifest_and_gains_no_other_file() {
    let node_test = "require('node:test')('it', () => {});";
    for files in [
        [("p/pyproject.toml", ""), ("p/test_a.py", "def test_a():\n    pass\n")],
        [
            ("p/go.mod", "module p\n"),
            ("p/a_test.go", "package p\nimport \"testing\"\nfunc TestA(*testing.T) {}"),
        ],
        [("p/package.json", r#"{"scripts": {"test": "node --test"}}"#), ("p/a.test.js", node_test)],
    ] {
        let home = Home::with(&files);
        home.dojo("practice --adopt --dir p --once").assert_shows("GREEN  1 test passed");
        assert_eq!(std::fs::read_dir(home.path("p")).unwrap().count(), 4, "{files:?}");
    }
}
