use std::process::Command;

use crate::common::attempt::Attempt;
use crate::common::stored;

fn for_node(text: &str) -> String {
    format!(
        "import assert from 'node:assert/strict';\nimport {{ describe, test }} from 'node:test';\n\
         import * as game from './bingo.ts';\n{text}\n"
    )
}

#[test]
fn typescript_verdicts_are_told_apart() {
    let attempt = Attempt::started(bingo_suite::kata(), "typescript");
    let body = |body: &str| for_node(&format!("test('it', async (t) => {{ {body} }});"));
    let after_a_pass = |text: &str| for_node(&format!("test('fine', () => {{}});\n{text}"));
    attempt.assert_verdicts(&[
        (
            body("enum Color { Red } assert.equal(Color.Red, 0); console.log('1 failed')"),
            "pass",
            "",
        ),
        (body("assert.equal(1, 2)"), "fail", "1 !== 2"),
        (body("const ball: number = 'seven'; assert.ok(ball)"), "does-not-compile", "TS2322"),
        (body("1 +"), "does-not-compile", "bingo.test.ts"),
        (body("t.skip()"), "no-tests", ""),
        (
            for_node("test.todo('later', () => assert.fail()); describe('empty', () => {});"),
            "no-tests",
            "",
        ),
        (body("await t.test('inner', () => assert.fail('why'))"), "fail", "it › inner\n"),
        (body("await t.test('inner', () => {}); assert.fail('outer')"), "fail", "outer"),
        (after_a_pass("describe('s', () => { throw new Error('declared') });"), "fail", "declared"),
        (after_a_pass("throw new Error('loaded');"), "fail", "loaded"),
        (body("const f = (): number => f() + 1; f()"), "fail", "Maximum call stack"),
        (
            after_a_pass("test('a', () => process.exit(0)); test('b', () => assert.fail());"),
            "crash",
            "ended the whole program",
        ),
        (body("process.abort()"), "crash", "ended the whole program"),
        (body("for (;;) console.log('x'.repeat(9999))"), "timeout", "loop that never ends"),
    ]);
    attempt.write("bingo.test.ts", &for_node("describe('row', () => { test('wins', () => {}) });"));
    assert_eq!(attempt.names()[0], ["bingo.test.ts › row › wins"]);

    attempt.write("bingo.ts", "export {};\nprocess.exit(0);");
    attempt.append("dojo.toml", "test_timeout = 3\ndriver_timeout = 0.05");
    attempt.assert_verdicts(&[(body(""), "crash", "ended the whole program")]);
    attempt.write("bingo.ts", "export {};\nfor (;;) {}");
    attempt.assert_verdicts(&[(body(""), "timeout", "did not finish in 3 s")]);
}

#[test]
fn vitest_runs_the_files_that_import_it() {
    let attempt = Attempt::started(bingo_suite::kata(), "typescript");
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let mut install = Command::new(npm);
    install.args(["install", "-D", "--silent", "vitest@3", "vite@6"]).current_dir(attempt.path(""));
    assert!(install.status().unwrap().success());
    attempt.append("dojo.toml", "test_timeout = 30");
    let file = |text: &str| format!("import {{ describe, expect, test }} from 'vitest';\n{text}\n");
    attempt.assert_verdicts(&[
        (file("enum E { A }\ntest('a', () => expect(E.A).toBe(0));"), "pass", ""),
        (file("test.todo('a'); test.skip('b', () => {});"), "no-tests", ""),
        (file(""), "no-tests", ""),
        (file("test('a', () => { const n: number = ''; });"), "does-not-compile", "TS2322"),
        (file("test('a', () => process.exit(0));"), "fail", "process.exit"),
        (
            file("test('a', () => {}); describe('s', () => { throw new Error('declared') });"),
            "fail",
            "declared",
        ),
        (
            file("describe('row', () => test('wins', () => expect(1).toBe(2)));"),
            "fail",
            "expected 1 to be 2",
        ),
    ]);
    attempt.write("more.test.ts", &for_node("test('too', () => {});"));
    assert_eq!(attempt.names(), [["more.test.ts › too"], ["bingo.test.ts.row > wins"]]);
}

#[test]
fn a_stored_attempt_has_its_types_checked_and_its_files_left_alone() {
    let attempt = stored::unpack("typescript");
    attempt.append("dice_duel.ts", "export enum Side { First }");
    let before = attempt.sources();
    assert_eq!(attempt.own_tests().0, "pass");
    assert_eq!(attempt.sources(), before);
    attempt.append("dice_duel.ts", "export const health: number = 'full';");
    assert_eq!(attempt.own_tests().0, "does-not-compile");
    attempt.append("dojo.toml", "test = 'node --version'\ndriver = 'node --version'");
    assert_eq!(attempt.own_tests().0, "does-not-compile");
}
