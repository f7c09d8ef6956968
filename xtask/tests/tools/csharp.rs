//! xUnit's packages are not fetched here, so only the library and the driver are run.

use crate::common::attempt::Attempt;

const LIBRARY: &str = "public static class Bingo
{
    public static bool IsMarked(int? number, int[] calls) => number is not int n || calls.Contains(n);
}";

const PLAY: &str = r#"driver.Add("play", request => new
        {
            Marked = request.As<int?[][]>("card").Select(row => row.Select(n => Bingo.IsMarked(n, request.As<int[]>("calls")))),
        });
        driver.Serve();"#;

#[test]
fn the_first_step_passes_through_the_csharp_driver() {
    let attempt = Attempt::planned(bingo_suite::kata(), "csharp");
    let run = attempt.once(&["--language=csharp", "--test-command=dotnet --version"]);
    assert_eq!(run.distinct("verdict"), ["not-yet"], "{run:?}");

    let [library, _, driver] = attempt.files();
    attempt.edit(&driver, "driver.Serve();", PLAY);

    let screen = attempt.live(&["--core"]).verdict();
    assert!(screen.contains("DRIVER DOES NOT COMPILE"), "{screen}");
    attempt.append(&library, LIBRARY);
    let screen = attempt.live(&["--core"]).verdict();
    // A session that starts with its first step done may go straight on to the second.
    assert!(screen.contains("PASS  1 of") || screen.contains("1 of 8 steps done"), "{screen}");
}
