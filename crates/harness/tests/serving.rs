//! The driver's side of the protocol.

use kata_harness::protocol::{self, MAX_LINE_BYTES, Refusal, Reply};
use serde::Deserialize;

#[derive(Deserialize)]
struct Halve {
    number: i32,
}

fn halve(request: &Halve) -> Result<i32, Refusal<&'static str>> {
    match request.number {
        0 => Err(Refusal::NotYet),
        number if number % 2 == 1 => Err("odd".into()),
        number => Ok(number / 2),
    }
}

/// The answers, and the lines that were complained of.
fn serve(input: &[u8]) -> (String, Vec<usize>) {
    let mut output = Vec::new();
    let mut complaints = Vec::new();
    let answer = |line: &str| protocol::respond(line, |request| Reply::new(halve(&request)));
    protocol::serve(input, &mut output, |line, _| complaints.push(line), answer).unwrap();
    (String::from_utf8(output).unwrap(), complaints)
}

const TWO: &str = "@answer {\"ok\":2}\n";
const BAD: &str = "@answer {\"error\":\"bad-request\"}\n";

#[test]
fn each_request_gets_one_marked_answer() {
    let (output, _) = serve(b"{\"number\":4,\"unknown\":1}\n{\"number\":3}\n{\"number\":0}");
    assert_eq!(output, format!("{TWO}@answer {{\"error\":\"odd\"}}\n@answer {{\"todo\":true}}\n"));
}

#[test]
fn blank_lines_and_carriage_returns_change_nothing() {
    let input = "{\"number\":4}\r\n\r\n  \n {\"number\":4} \r\n";
    assert_eq!(serve(input.as_bytes()), (TWO.repeat(2), vec![]));
}

#[test]
fn serving_carries_on_after_a_malformed_request() {
    let input = b"nonsense\n[4]\n{\"number\":\"4\"}\n\xff\xfe\n\n{\"number\":\n{\"number\":4}\n";
    assert_eq!(serve(input), (BAD.repeat(5) + TWO, vec![1, 2, 3, 4, 6]));
}

#[test]
fn a_request_may_be_as_long_as_the_limit_and_no_longer() {
    let padded = |length: usize| format!("{{\"number\":4}}{}\n", " ".repeat(length - 12));
    let input = [MAX_LINE_BYTES, MAX_LINE_BYTES + 1, 3 * MAX_LINE_BYTES, 12].map(padded).concat();
    assert_eq!(serve(input.as_bytes()), ([TWO, BAD, BAD, TWO].concat(), vec![2, 3]));
}
