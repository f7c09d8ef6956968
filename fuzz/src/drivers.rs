//! A kata's files, both sides of the driver protocol, and what a learner's tests print.

use std::io;

use dojo::parsers::{
    Scanner, Tail, TestResults, exercism, go_json, kata_file, katas, printed, read_report,
};
use kata_harness::{Driver, Exchange, Kata, Step, protocol};

pub fn kata(text: &str) {
    _ = kata_file("kata.toml", text, None);
    _ = exercism(text, String::new(), true);
}

/// Lines for `dojo drive`.
pub fn requests(bytes: &[u8]) {
    for kata in katas() {
        protocol::serve(bytes, io::sink(), |_, _| (), kata.reference().unwrap()).unwrap();
    }
}

/// The reference, with one word of some answers replaced, so that most of each is still believed.
struct Slipping<'a> {
    kata: &'a Kata,
    /// How many exchanges go well first.
    after: u8,
    word: usize,
    slip: &'a str,
}

impl Driver for Slipping<'_> {
    fn ask(&mut self, requests: &[String]) -> Exchange {
        let is_due = self.after == 0;
        self.after = self.after.saturating_sub(1);
        let answer = |request: &String| {
            let right = self.kata.reference().unwrap()(request).into_json();
            let is_word = |byte: &u8| !b",:[]{}".contains(byte);
            let mut words: Vec<&[u8]> =
                right.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b)).collect();
            let place = self.word % words.len();
            if is_due {
                words[place] = self.slip.as_bytes();
            }
            String::from_utf8_lossy(&words.concat()).into_owned()
        };
        let mut exchange = Exchange::default();
        exchange.answers = requests.iter().map(answer).collect();
        exchange
    }
}

/// Five bytes pick a scenario and a place in its answers, and the rest is put there.
pub fn answer(bytes: &[u8]) {
    let &[kata, step, scenario, after, word, ref slip @ ..] = bytes else { return };
    let kata: &Kata = pick(katas(), kata).as_ref();
    let scenario = pick(Step::scenarios(pick(kata.steps(), step)), scenario);
    let slip = &String::from_utf8_lossy(slip);
    let outcome = scenario.run(&mut Slipping { kata, after: after % 4, word: word.into(), slip });
    _ = outcome.evidence.map(|evidence| evidence.to_string());
}

fn pick<T>(items: &[T], byte: u8) -> &T {
    &items[usize::from(byte) % items.len()]
}

/// A child's output gives the same answers, however it is cut up.
pub fn output(bytes: &[u8]) {
    let answers = |size: usize| {
        let mut scanner = Scanner::new(Tail::default());
        bytes.chunks(size).flat_map(|chunk| scanner.feed(chunk).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(answers(3), answers(usize::MAX));
    let text = String::from_utf8_lossy(bytes);
    _ = printed::any(&text);
    _ = go_json::read(&text);
    _ = read_report(&text, &mut TestResults::default());
}
