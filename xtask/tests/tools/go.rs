use crate::common::attempt::Attempt;

const LIBRARY: &str = "package bingo

import \"slices\"

func IsMarked(number *int, calls []int) bool {
	return number == nil || slices.Contains(calls, *number)
}
";

const PLAY: &str = "func play(request struct {
	Card  [5][5]*int
	Calls []int
}) (any, error) {
	var marked [5][5]bool
	for row, numbers := range request.Card {
		for column, number := range numbers {
			marked[row][column] = bingo.IsMarked(number, request.Calls)
		}
	}
	return map[string]any{\"marked\": marked}, nil
}
";

fn file(tests: &str) -> String {
    format!(
        "package bingo\nimport (\"os\"; \"syscall\"; \"testing\")\nvar _, _ = os.Exit, syscall.Exit\n{tests}\n"
    )
}

fn body(body: &str) -> String {
    file(&format!("func TestIt(t *testing.T) {{ {body} }}"))
}

#[test]
fn the_first_step_can_be_done_in_go() {
    let attempt = Attempt::started(bingo_suite::kata(), "go");
    attempt.assert_verdicts(&[(
        body("if !IsMarked(nil, nil) { t.Fail() }"),
        "does-not-compile",
        "undefined: IsMarked",
    )]);
    attempt.write("bingo.go", LIBRARY);
    attempt.edit("driver/main.go", "import _ ", "import ");
    assert!(
        attempt
            .live(&[])
            .verdict()
            .contains("GREEN  1 test passed\nSteps       DRIVER DOES NOT COMPILE")
    );
    attempt.edit("driver/main.go", "\"play\": ", "\"play\": operation(play),\n\"unused\": ");
    attempt.append("driver/main.go", PLAY);
    attempt.assert_first_step_done();
}

#[test]
fn go_verdicts_are_told_apart() {
    let attempt = Attempt::started(bingo_suite::kata(), "go");
    let sub_tests =
        r#"t.Run("a", func(t *testing.T) {}); t.Run("b", func(t *testing.T) { t.Error("inner") })"#;
    attempt.assert_verdicts(&[
        (body(r#"println("1 failed")"#), "pass", ""),
        (body("t.Skip()"), "no-tests", ""),
        (body(r#"panic("no card")"#), "fail", "no card"),
        (body("os.Exit(0)"), "fail", "os.Exit(0)"),
        (body("syscall.Exit(0)"), "crash", "The test bingo.TestIt ended"),
        (body("") + "func init() { os.Exit(0) }", "crash", "The tests ended"),
        (body(sub_tests), "fail", "inner"),
    ]);
    assert_eq!(attempt.names(), [["bingo.TestIt/a"], ["bingo.TestIt/b"]]);
    if cfg!(target_os = "linux") {
        let hoard = "var all [][]byte; for i := 0; i < 48; i++ { b := make([]byte, 64<<20); for j := 0; j < len(b); j += 4096 { b[j] = 1 }; all = append(all, b) }; for len(all) > 0 {}; t.Log(all)";
        attempt.append("dojo.toml", "test_timeout = 60");
        attempt.assert_verdicts(&[(body(hoard), "crash", "more than 2 GiB")]);
        attempt.edit("dojo.toml", "test_timeout = 60", "");
    }
    attempt.append("dojo.toml", "test_timeout = 3");
    attempt.assert_verdicts(&[
        (body("for {}"), "timeout", "The test bingo.TestIt did not finish"),
        (body("") + "func init() { for {} }", "timeout", "The tests did not finish"),
    ]);
}
