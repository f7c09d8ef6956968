use super::*;

fn changes(grammar: &str, source: &str) -> Vec<String> {
    let mutants = ChangeFinder::new(grammar).unwrap().changes_to("file", source).unwrap();
    mutants.into_iter().map(|mutant| mutant.change).collect()
}

#[test]
fn each_language_gets_every_kind_of_change() {
    let sources = [
        ("rust", "fn f(a: i32) -> i32 { if a < 7 && !g(\"s\", true) { h(a); } a + b }"),
        (
            "python",
            "def f(a) -> int:\n  if a < 7 and not g(\"s\", True):\n    h(a)\n  return a + b",
        ),
        (
            "typescript",
            "function f(a): number { if (a < 7 && !g(\"s\", true)) h(a); return a + b; }",
        ),
        ("java", "class C { int f(int a) { if (a < 7 && !g(\"s\", true)) h(a); return a + b; } }"),
        (
            "go",
            "package p\nfunc f(a int) int { if a < 7 && !g(\"s\", true) { h(a) }; return a + b }",
        ),
        (
            "csharp",
            "class C { int f(int a) { if (a < 7 && !g(\"s\", true)) h(a); return a + b; } }",
        ),
    ];
    for (grammar, source) in sources {
        let in_c = changes(grammar, source).join("\n").to_lowercase().replace(';', "");
        let in_c = in_c.replace("and", "&&").replace(" or", " ||").replace("not ", "!");
        let expected = [
            "replace a < 7 && !g(\"s\", true) with true",
            "replace a < 7 && !g(\"s\", true) with false",
            "replace < with <=",
            "replace < with >=",
            "replace 7 with 8",
            "replace 7 with 6",
            "replace && with ||",
            "delete !",
            "replace \"s\" with \"\"",
            "replace true with false",
            "delete h(a)",
            "replace a + b with 0",
            "replace a + b with 1",
            "replace + with -",
        ];
        assert_eq!(in_c.replace("delete not", "delete !"), expected.join("\n"), "{grammar}");
    }
}

#[test]
fn every_form_of_number_is_changed() {
    let source = "const A: X = (0, 1_000u16, 0xff, vec![0b11], 2.5f32, 1e3);";
    let mutants = ChangeFinder::new("rust").unwrap().changes_to("file", source).unwrap();
    let new: Vec<String> = mutants.into_iter().map(|mutant| mutant.replacement).collect();
    assert_eq!(new, ["1", "1001u16", "999u16", "256", "254", "4", "2", "3.5f32", "1001.0"]);
}

#[test]
fn what_is_not_behaviour_is_left_alone() {
    let sources = [
        (
            "rust",
            "/// 1\n#[repr(align(8))] struct A([u8; 5]); const B: X = ('4', pair.0, x7 /* 2 */);",
        ),
        (
            "python",
            "'''Doc.'''\nP = Literal['x']\na: int | None\nif __name__ == '__main__':\n  f(1)",
        ),
        ("typescript", "import a from './a'; type P = 'x' | 1; interface I { a: 1 } let b: 2;"),
        ("java", "@Size(1) class C {}"),
        ("go", "package p\nimport \"fmt\"\ntype T struct { A [5]int `json:\"a\"` }"),
        ("csharp", "[Size(1)] class C {}"),
        ("python", "a = 1 + 2  # grade: skip"),
    ];
    for (grammar, source) in sources {
        assert_eq!(changes(grammar, source), [""; 0], "{source}");
    }
}

#[test]
fn an_error_may_be_dropped_but_its_message_is_left_alone() {
    assert_eq!(changes("python", "raise E('no')"), ["delete raise E('no')"]);
    assert_eq!(changes("typescript", "throw new E('no');"), ["delete throw new E('no');"]);
}

#[test]
fn rusts_tests_are_left_alone_and_the_code_after_them_is_not() {
    let source = "#[cfg(test)] mod tests { const A: u8 = 1; } #[test] #[ignore] fn t() { 2 } \
                  #[cfg(test)] const B: [u8; 1] = [3]; fn f() { 0 }";
    assert_eq!(changes("rust", source), ["replace 0 with 1"]);
}

#[test]
fn a_returned_value_is_replaced_by_one_of_its_type() {
    let rust =
        "fn a() -> Option<u8> { if b { return c; } d } fn e() -> bool { match f { G => h } }";
    assert_eq!(
        changes("rust", rust)[2..],
        [
            "replace c with None",
            "replace d with None",
            "replace match f { G => h } with true",
            "replace match f { G => h } with false",
        ]
    );
    assert_eq!(
        changes("go", "package p\nfunc f() (string, error) { return a, b }"),
        ["replace a with \"\"", "replace b with nil"]
    );
}

#[test]
fn an_arm_is_deleted_only_if_another_takes_its_cases() {
    assert_eq!(changes("rust", "fn f() { match a { B => c, _ => d } }"), ["delete B => c,"]);
    assert_eq!(changes("rust", "fn f() { match a { B => c, E => d } }"), [""; 0]);
}

#[test]
fn a_change_knows_its_place_among_wide_characters() {
    let source = "// é\r\nconst A: X = ('é', 75);\r\n";
    let mutant = &ChangeFinder::new("rust").unwrap().changes_to("file", source).unwrap()[0];
    assert_eq!((mutant.line, mutant.column, &*mutant.code), (2, 20, "const A: X = ('é', 75);"));
    assert_eq!(mutant.applied_to(source), source.replace("75", "76"));
}
