//! Feeds libFuzzer's bytes to the parser that `PARSER` names. `.ci/fuzz` runs this.
#![no_main]

mod bingo_files;
mod drivers;
mod game_files;

use std::sync::LazyLock;

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = |read: fn(&str)| {
        if let Ok(text) = kata_console::files::plain_text(bytes, "file") {
            read(&text);
        }
    };
    match PARSER.as_str() {
        "cards" => file(bingo_files::cards),
        "calls" => file(bingo_files::calls),
        "pattern" => file(bingo_files::pattern),
        "variant" => file(bingo_files::variant),
        "programme" => file(bingo_files::programme),
        "transcript" => file(bingo_files::transcript),
        "typed" => file(bingo_files::typed),
        "level" => file(game_files::level),
        "plan" => file(game_files::plan),
        "fight" => file(game_files::fight),
        "hero" => file(game_files::hero),
        "battle" => file(game_files::battle),
        "kata" => file(drivers::kata),
        "request" => drivers::requests(bytes),
        "answer" => drivers::answer(bytes),
        "output" => drivers::output(bytes),
        other => panic!("there is no parser called {other}"),
    }
});
