//! TRX, the report that `dotnet test` writes.

use std::collections::HashMap;

use super::test_results::TestResults;
use super::xml::Element;

pub const ROOT: &str = "TestRun";

pub fn read(root: &Element, results: &mut TestResults) {
    let mut classes = HashMap::new();
    for test in root.descend(&["TestDefinitions", "UnitTest"]) {
        for method in test.children_named("TestMethod") {
            // An assembly's name may follow, after a comma.
            classes.insert(test.get("id"), method.get("className").split(',').next());
        }
    }
    for result in root.descend(&["Results"]).into_iter().flat_map(|list| &list.children) {
        let class = classes.get(result.get("testId")).copied().flatten();
        read_result(result, class.unwrap_or_default(), results);
    }
    for summary in root.children_named("ResultSummary") {
        let has_ended_well =
            ["Completed", "Passed", "Warning", ""].contains(&summary.get("outcome"));
        if !has_ended_well && !results.has_failure() {
            results.fail_suite("The test run", &texts(summary, &["RunInfos", "RunInfo", "Text"]));
        }
    }
}

fn read_result(result: &Element, class: &str, results: &mut TestResults) {
    // A test with rows of data has a result for each row.
    let rows = result.descend(&["InnerResults", "UnitTestResult"]);
    let failed_before = results.failed.len();
    for row in &rows {
        read_result(row, class, results);
    }
    let name = match result.get("testName") {
        name if name.starts_with(class) => name.to_owned(),
        name => format!("{class}.{name}"),
    };
    match result.get("outcome") {
        "Passed" | "Warning" if rows.is_empty() => results.passed.push(name),
        "Passed" | "Warning" | "NotExecuted" | "Inconclusive" | "Pending" => {}
        _ if results.failed.len() > failed_before => {}
        _ => {
            let message = texts(result, &["Output", "ErrorInfo", "Message"]);
            let trace = texts(result, &["Output", "ErrorInfo", "StackTrace"]);
            results.fail(name, &format!("{message}\n{trace}"));
        }
    }
}

fn texts(element: &Element, path: &[&'static str]) -> String {
    let texts: Vec<&str> = element.descend(path).iter().map(|found| &*found.text).collect();
    texts.join("\n")
}
