use std::fs;
use std::process::Command;

use crate::common::attempt::Attempt;

const LIBRARY: &str = "package kata;
import java.util.List;
public class Bingo {
  static boolean isMarked(Integer number, List<Integer> calls) {
    return number == null || calls.contains(number);
  }
}";

const PLAY: &str = r#"case "play":
        var calls = request.get("calls").asList(Json::asInt);
        var card = request.get("card").asList(row -> row.asList(Json::asInt));
        record Answer(Object marked) {}
        return new Answer(card.stream().map(row -> row.stream().map(n -> Bingo.isMarked(n, calls)).toList()).toList());
      case "unused":"#;

fn class(members: &str) -> String {
    format!(
        "package kata;\nimport static org.junit.jupiter.api.Assertions.*;\n\
         import org.junit.jupiter.api.*;\nclass BingoTest {{\n{members}\n}}\n"
    )
}

fn body(body: &str) -> String {
    class(&format!("@Test void it() {{ {body} }}"))
}

fn one_of_two_failing() -> String {
    class("@Test void a() {}\n@Test void b() { assertEquals(1, 2); }")
}

#[test]
fn the_first_step_can_be_done_in_java() {
    let attempt = Attempt::started(bingo_suite::kata(), "java");
    let [library, _, driver] = attempt.files();
    let test = body("assertTrue(Bingo.isMarked(null, null));");
    attempt.assert_verdicts(&[(test, "does-not-compile", "cannot find symbol")]);
    attempt.write(&library, LIBRARY);
    attempt.edit(&driver, r#"case "play":"#, PLAY);
    attempt.assert_first_step_done();
}

#[test]
fn java_verdicts_are_told_apart() {
    let attempt = Attempt::started(bingo_suite::kata(), "java");
    let dynamic = r#"@TestFactory DynamicTest made() { return DynamicTest.dynamicTest("d", () -> fail("inner")); }"#;
    attempt.assert_verdicts(&[
        (class("@Disabled @Test void it() {}"), "no-tests", ""),
        (body("assert 1 == 2;"), "fail", "AssertionError"),
        (
            class("@BeforeAll static void all() { fail(\"declared\"); }\n@Test void it() {}"),
            "fail",
            "declared",
        ),
        (class(dynamic), "fail", "inner"),
        (class("@TestFactory DynamicTest[] none() { return new DynamicTest[0]; }"), "no-tests", ""),
        (
            class("@Test void a() {}\n@Test private void b() {}"),
            "fail",
            "kata.BingoTest.b never ran",
        ),
        (body("System.exit(0);"), "crash", "The test kata.BingoTest.it ended"),
        (one_of_two_failing(), "fail", "expected: <1> but was: <2>"),
    ]);
    assert_eq!(attempt.names(), [["kata.BingoTest.a()"], ["kata.BingoTest.b()"]]);
    assert!(!attempt.own_tests().1.contains("at org.junit"));
    attempt.assert_verdicts(&[(
        body("while (true) {}"),
        "timeout",
        "BingoTest.it did not finish in 5 s",
    )]);
}

/// Debian's packages stand in for Maven's usual repository, so that no network is needed.
#[test]
fn mvn_test_works_as_it_is() {
    let attempt = Attempt::started(bingo_suite::kata(), "java");
    let repository = attempt.home.path().join("repository");
    let mut copy = Command::new("cp");
    copy.args(["-RL", "/usr/share/maven-repo"]).arg(&repository).output().unwrap();
    assert!(repository.is_dir());
    fs::create_dir(attempt.path(".mvn")).unwrap();
    attempt.write(
        ".mvn/maven.config",
        "--offline\n-Dmaven.repo.local=../../repository\n-Dsurefire.version=2.22.3\n",
    );
    attempt.append("dojo.toml", "test = 'mvn test'\ntest_timeout = 120");
    attempt.assert_verdicts(&[
        (body(""), "pass", ""),
        (body("missing();"), "does-not-compile", "cannot find symbol"),
        (one_of_two_failing(), "fail", "expected: <1> but was: <2>"),
    ]);
    assert_eq!(attempt.names(), [["kata.BingoTest.a"], ["kata.BingoTest.b"]]);
}
