use crate::common::attempt::Attempt;

#[test]
fn the_page_shows_each_change_as_text_and_loads_nothing() {
    let attempt = Attempt::bingo_after(1);
    attempt.append("src/lib.rs", "// </pre><script>alert('{}')</script> & \x1b[2J");
    let mut live = attempt.live(&["--mob=<b>"]);
    live.verdict();
    live.quit();

    let run = attempt.dojo(&["retro", "bingo"]);
    assert!(run.stdout.is_empty() && run.stderr.contains("retro.html"), "{run:?}");
    let page = attempt.read("retro.html");
    assert!(page.contains(
        r"<ins>+ // &lt;/pre&gt;&lt;script&gt;alert('{}')&lt;/script&gt; &amp; \u{1b}[2J</ins>"
    ));
    assert!(page.contains("· &lt;b&gt;</span>") && page.contains("⚠ no new test seen to fail"));
    assert!(
        !["<script", "src=", "<link", "url(", "@import", "href=\"http"]
            .iter()
            .any(|load| page.contains(load))
    );
}

#[test]
fn a_page_is_replaced_only_with_force() {
    let attempt = Attempt::bingo_after(0);
    attempt.write("retro.html", "mine");
    attempt.dojo(&["retro"]).assert_refused("add --force");
    assert_eq!(attempt.read("retro.html"), "mine");
    attempt.dojo(&["retro", "--force"]);
    assert!(attempt.read("retro.html").contains("Looking back on bingo"));
    attempt.once(&["--dir=attempts/partner", "--language=other"]);
    attempt.dojo(&["retro", "attempts", "-o-"]).assert_shows("2 attempts, side by side");
    attempt.dojo(&["retro", "jelly-vs-tower"]).assert_refused("there is no attempt in");
}
