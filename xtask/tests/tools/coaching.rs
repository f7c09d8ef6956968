//! Grading, and exceptions in a driver, in each language but Rust.

use crate::common::attempt::sources_in;
use crate::common::home::Home;

/// The tests check the first of two branches, so only changes to the second survive.
fn assert_graded(home: &Home, library: &str) {
    home.dojo("practice a --once").assert_shows("Your tests  GREEN");
    let before = sources_in(&home.path("a"));
    let run = home.dojo("grade a --format=json");
    let grade = run.json();
    let survivors = grade["survivors"].as_array().unwrap();
    let changes: Vec<String> =
        survivors.iter().map(|each| each["change"].as_str().unwrap().to_lowercase()).collect();
    assert_eq!(
        changes,
        ["replace big with true", "replace 5 with 6", "replace 5 with 4"],
        "{run:?}"
    );
    assert_eq!(
        (run.code, &grade["caught"], &survivors[0]["file"]),
        (Some(1), &3.into(), &library.into())
    );
    assert_eq!(sources_in(&home.path("a")), before);
}

fn attempt(language: &str, files: [(&str, &str); 2]) -> Home {
    let home = Home::with(&[]);
    home.dojo(&format!("practice coins --tests-only --language {language} --dir a --once"));
    for (file, text) in files {
        home.write(&format!("a/{file}"), text);
    }
    home
}

#[test]
fn python_is_graded() {
    let library = "def price(big):\n    if big:\n        return 9\n    return 5\n";
    let tests = "import coins\ndef test_big():\n    assert coins.price(True) == 9\n";
    let home = attempt("python", [("coins.py", library), ("test_coins.py", tests)]);
    assert_graded(&home, "coins.py");

    home.write("a/coins.py", "def price(big):\n    while not big:\n        pass\n    return 9\n");
    assert_eq!(home.dojo("grade a").assert_shows("caught 3 of 3").code, Some(0));
    home.edit("a/coins.py", "9", "8");
    home.dojo("grade a").assert_refused("must be green to be graded, and they are: red");
}

#[test]
fn typescript_is_graded() {
    let library = "export function price(big: boolean): number { if (big) return 9; return 5; }";
    let tests = "import { test } from 'node:test'; import assert from 'node:assert';
        import { price } from './coins.ts'; test('big', () => assert.equal(price(true), 9));";
    assert_graded(
        &attempt("typescript", [("coins.ts", library), ("coins.test.ts", tests)]),
        "coins.ts",
    );
}

#[test]
fn go_is_graded() {
    let library = "package coins\nfunc Price(big bool) int { if big { return 9 }; return 5 }";
    let tests = "package coins\nimport \"testing\"\nfunc TestBig(t *testing.T) { if Price(true) != 9 { t.Fail() } }";
    assert_graded(&attempt("go", [("coins.go", library), ("coins_test.go", tests)]), "coins.go");
}

#[test]
fn java_is_graded() {
    const LIBRARY: &str = "src/main/java/kata/Coins.java";
    let library = "package kata; class Coins { static int price(boolean big) { if (big) return 9; return 5; } }";
    let tests = "package kata; class CoinsTest { @org.junit.jupiter.api.Test void big() { assert Coins.price(true) == 9; } }";
    assert_graded(
        &attempt("java", [(LIBRARY, library), ("src/test/java/kata/CoinsTest.java", tests)]),
        LIBRARY,
    );
}

/// With a plain program as its tests, since xUnit needs a network.
#[test]
fn csharp_is_graded() {
    let project = "<Project Sdk='Microsoft.NET.Sdk'><PropertyGroup><OutputType>Exe</OutputType>\
        <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>\
        <UseAppHost>false</UseAppHost></PropertyGroup></Project>";
    let home = Home::with(&[
        ("a/a.csproj", project),
        (
            "a/Coins.cs",
            "class Coins { public static int Price(bool big) { if (big) return 9; return 5; } }",
        ),
        (
            "a/CoinsTests.cs",
            "System.Console.WriteLine(Coins.Price(true) == 9 ? \"1 passed\" : \"1 failed\");",
        ),
        (
            "a/dojo.toml",
            "kata = 'coins'\nlanguage = 'csharp'\ntests_only = true\nbuild = 'dotnet build -o .dojo/build -p:BaseIntermediateOutputPath=.dojo/obj/'\ntest = 'dotnet .dojo/build/a.dll'",
        ),
    ]);
    assert_graded(&home, "Coins.cs");
}

#[test]
fn an_exception_fails_its_scenario_alone_and_is_no_expected_error() {
    let kata = "name = 'k'\nop = 'go'\n[[step]]\nname = 'a'\n\
        example = [{ input = 1, error = true }, { input = 2, expected = 2 }]";
    for (language, driver, not_yet, connected, advice) in [
        (
            "python",
            "driver.py",
            "        raise NotYet",
            "        return 2 // (request['input'] - 1)",
            "except ZeroDivisionError:",
        ),
        (
            "typescript",
            "driver.ts",
            "throw new NotYet();\n",
            "return request.input > 1 ? 2 : request.a.b;",
            "new Refusal(",
        ),
        (
            "go",
            "driver/main.go",
            "struct{}) (any, error) {\n\t\treturn nil, ErrNotYet",
            "struct{ Input int }) (any, error) { return 2 / (request.Input - 1), nil",
            "Refusal(",
        ),
        (
            "java",
            "driver/kata/Driver.java",
            "throw new Protocol.NotYet();",
            "return 2 / (request.get(\"input\").asInt() - 1);",
            "Protocol.Refusal(",
        ),
    ] {
        let home = Home::with(&[("k/kata.toml", kata)]);
        home.dojo(&format!("practice k --language {language} --dir a --once"));
        home.edit(&format!("a/{driver}"), not_yet, connected);
        let run = home.dojo("practice a --once");
        run.assert_shows("1 pass, 1 fail").assert_shows("uncaught ").assert_shows(advice);
    }
}
