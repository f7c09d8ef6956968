use std::fs;

use serde_json::{Value, json};

use crate::common::DOJO;
use crate::common::attempt::Attempt;
use crate::runner;

crate::tests! {
    green_needs_status_0_a_pass_and_no_failure,
    each_dialect_of_junit_is_read,
    trx_is_read_whatever_language_the_summary_is_in,
    a_report_is_found_in_the_usual_places_or_by_a_folder_or_a_glob,
    a_report_that_an_earlier_run_left_is_not_used,
    a_report_among_the_tests_is_the_learners_own_file,
    a_report_past_a_limit_is_refused_and_entities_are_not_expanded,
    with_no_report_the_printed_words_decide,
    a_helper_that_stays_running_does_not_hold_up_the_verdict,
}

const PASSING: &str = r#"<testsuite name="s"><testcase classname="Card" name="wins"/></testsuite>"#;

/// An attempt whose tests are the runner with these steps.
fn attempt(steps: &str, flags: &[&str]) -> Attempt {
    let attempt = Attempt::planned(bingo_suite::kata(), "other");
    attempt.once(&[&["--language=other"], flags].concat());
    attempt.append("dojo.toml", &format!("test = '{}'", runner(steps)));
    attempt.append("dojo.toml", &format!("driver = '\"{DOJO}\" drive bingo'"));
    attempt
}

fn tests_of(attempt: &Attempt) -> Value {
    attempt.once(&["--core"]).json()["tests"].take()
}

/// The result of a run that writes this report, and then takes these steps.
fn reported(report: impl AsRef<[u8]>, steps: &str) -> Value {
    let attempt = attempt(&format!("copy out.xml {steps}"), &["--report=out.xml"]);
    fs::write(attempt.path("next.txt"), report).unwrap();
    tests_of(&attempt)
}

#[track_caller]
fn assert_is(tests: &Value, verdict: &str, words: &str) {
    assert!(
        tests["verdict"] == verdict && tests["output"].as_str().unwrap().contains(words),
        "{tests}"
    );
}

fn green_needs_status_0_a_pass_and_no_failure() {
    assert_is(&reported(PASSING, ""), "pass", "");
    assert_is(&reported(PASSING, "exit 1"), "fail", "");
    assert_is(&reported(PASSING.replace("/>", "><skipped/></testcase>"), ""), "no-tests", "");
    assert_is(&reported("<testsuites/>", "print \"3 passed\""), "no-tests", "");
    let errored = PASSING
        .replace("/>", r#"/><testcase name="b"><error message="no &lt;card&gt;"/></testcase>"#);
    assert_is(&reported(errored, ""), "fail", "no <card>");
    let counted = PASSING.replace("name=\"s\"", "name=\"s\" errors=\"1\"");
    assert_is(&reported(counted, ""), "fail", "names no test");
}

fn each_dialect_of_junit_is_read() {
    let report = r#"<?xml version="1.0"?>
        <testsuites failures="3">
          <testcase name="directly under the root" classname="test"/>
          <testsuite name="outer"><testsuite name="inner">
            <testcase name="nested" classname="test"><failure><![CDATA[1 < 2]]></failure></testcase>
            <testcase name="to do"><skipped type="todo"/><failure/></testcase>
          </testsuite></testsuite>
          <testsuite name="others">
            <testcase name="wins" classname="Row"><failure message="no row"/></testcase>
            <testcase name="wins" classname="Column"><flakyFailure/><system-out>FAIL</system-out></testcase>
            <testcase name="said twice" classname="said twice"/>
            <testcase name="off" status="notrun"/>
            <testcase name="by status" status="fail"/>
          </testsuite>
        </testsuites>"#;
    let marked = format!("\u{feff}{}", report.replace('\n', "\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [report.into(), marked.into_bytes(), utf16] {
        let tests = reported(bytes, "");
        assert_eq!(
            tests["passed"],
            json!(["directly under the root", "Column.wins", "said twice"])
        );
        assert_eq!(tests["failed"], json!(["outer.inner.nested", "Row.wins", "others.by status"]));
        assert_is(&tests, "fail", "1 < 2");
    }
}

fn trx_is_read_whatever_language_the_summary_is_in() {
    let report = |results: &str, outcome: &str| {
        format!(
            r#"<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010">
              <Results><UnitTestResult testId="1" testName="Wins" outcome="Passed"/>{results}</Results>
              <TestDefinitions><UnitTest id="1"><TestMethod className="Kata.Rows, Tests"/></UnitTest></TestDefinitions>
              <ResultSummary outcome="{outcome}"><RunInfos><RunInfo><Text>the host ended</Text></RunInfo></RunInfos></ResultSummary>
            </TestRun>"#
        )
    };
    let tests = reported(report("", "Completed"), "print 已通过!");
    assert_eq!((&tests["verdict"], &tests["passed"]), (&json!("pass"), &json!(["Kata.Rows.Wins"])));
    assert_is(&reported(report("", "Aborted"), ""), "fail", "the host ended");

    let rows = r#"<UnitTestResult testName="Later" outcome="NotExecuted"/>
        <UnitTestResult testId="1" testName="Each" outcome="Failed"><InnerResults>
          <UnitTestResult testId="1" testName="Each (1)" outcome="Passed"/>
          <UnitTestResult testId="1" testName="Each (2)" outcome="Failed">
            <Output><ErrorInfo><Message>2 is even</Message></ErrorInfo></Output>
          </UnitTestResult>
        </InnerResults></UnitTestResult>"#;
    let tests = reported(report(rows, "Failed"), "exit 1");
    assert_eq!((&tests["ran"], &tests["failed"]), (&json!(3), &json!(["Kata.Rows.Each (2)"])));
    assert_is(&tests, "fail", "2 is even");
}

fn a_report_is_found_in_the_usual_places_or_by_a_folder_or_a_glob() {
    for (path, flags) in [
        ("target/surefire-reports/TEST-a.xml", &[][..]),
        ("app/build/test-results/test/TEST-a.xml", &[]),
        ("junit.xml", &[]),
        ("out/deep/a.xml", &["--report=out"]),
        ("out/a.xml", &["--report=*/a.*"]),
    ] {
        let attempt = attempt(&format!("copy {path} print \"BUILD SUCCESSFUL\""), flags);
        attempt.write("next.txt", PASSING);
        // The second run writes the same bytes again.
        for _ in 0..2 {
            assert_eq!(tests_of(&attempt)["passed"], json!(["Card.wins"]), "{path}");
        }
        assert_eq!(attempt.runs().last().unwrap()["changed"], json!([]), "{path}");
    }
}

fn a_report_that_an_earlier_run_left_is_not_used() {
    for flags in [&[][..], &["--report=junit.xml"]] {
        let attempt = attempt("print done", flags);
        attempt.write("junit.xml", PASSING);
        assert_is(&tests_of(&attempt), "no-tests", "report");
        assert_eq!(attempt.read("junit.xml"), PASSING);
    }
}

fn a_report_among_the_tests_is_the_learners_own_file() {
    let attempt = attempt("print done", &[]);
    tests_of(&attempt);
    kata_console::files::write(&attempt.path("tests/example.xml"), PASSING).unwrap();
    assert_is(&tests_of(&attempt), "no-tests", "");
    assert_eq!(attempt.runs().last().unwrap()["changed"], json!(["tests/example.xml"]));
}

fn a_report_past_a_limit_is_refused_and_entities_are_not_expanded() {
    let deep = "<testsuite>".repeat(100_000);
    assert_is(&reported(deep, ""), "crash", "nested more than 100 deep");
    assert_is(&reported(&PASSING[..60], ""), "crash", "out.xml cannot be read");
    assert_is(&reported("<html/>", ""), "crash", "neither JUnit XML nor TRX");
    let large = PASSING.to_owned() + &" ".repeat(64 << 20);
    assert_is(&reported(large, ""), "crash", "64 MiB");

    let entities = r#"<!DOCTYPE t [<!ENTITY a "expanded"><!ENTITY b SYSTEM "BRIEF.md">]>
        <testsuite><testcase name="&a;"><failure>&a; &b; &#233;</failure></testcase></testsuite>"#;
    let tests = reported(entities, "");
    assert_eq!(tests["failed"], json!(["&a;"]));
    assert_is(&tests, "fail", "&a; &b; é");
}

fn with_no_report_the_printed_words_decide() {
    let printed = |steps: &str| tests_of(&attempt(steps, &[]));
    assert_is(&printed("print \"2 passing, 1 failing\""), "fail", "1 failing");
    assert_is(&printed("print \"ESC[32m2 passingESC[0m\""), "pass", "");
    assert_is(
        &printed("print \"[ 2 tests successful ]\" print \"[ 0 tests failed ]\""),
        "pass",
        "",
    );
    let failing = printed("print \"ESC[31m[ 1 tests failed ]ESC[0m\" exit 1");
    assert_eq!(failing["output"], "[ 1 tests failed ]\n");
}

fn a_helper_that_stays_running_does_not_hold_up_the_verdict() {
    // A verdict that waited for the helper would be a timeout.
    assert_is(&reported(PASSING, "helper _"), "pass", "");
}
