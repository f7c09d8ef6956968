//! Picks the answers out of a driver's output, in bounded memory.

use kata_harness::protocol::{MARKER, MAX_LINE_BYTES};
use memchr::{memchr, memmem};

use crate::process::Tail;

/// An answer has passed the limit for a line.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

/// Splits a stream into answers and the driver's own output.
pub struct Scanner {
    /// The start of a marker, or of an answer, that a later chunk may complete.
    pending: Vec<u8>,
    output: Tail,
}

impl Scanner {
    pub fn new(output: Tail) -> Self {
        Self { pending: Vec::new(), output }
    }

    /// Takes the next chunk of the stream, and returns the answers that it completes.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<Vec<String>, TooLong> {
        self.pending.extend_from_slice(chunk);
        let mut rest = &self.pending[..];
        let mut answers = Vec::new();
        loop {
            let start = memmem::find(rest, MARKER.as_bytes())
                .unwrap_or_else(|| rest.len() - unfinished_marker(rest));
            self.output.push(&rest[..start]);
            rest = &rest[start..];
            let Some(answer) = rest.strip_prefix(MARKER.as_bytes()) else { break };
            match memchr(b'\n', answer) {
                end if end.unwrap_or(answer.len()) > MAX_LINE_BYTES => return Err(TooLong),
                None => break,
                Some(end) => {
                    answers.push(String::from_utf8_lossy(&answer[..end]).trim().to_owned());
                    rest = &answer[end + 1..];
                }
            }
        }
        self.pending.drain(..self.pending.len() - rest.len());
        Ok(answers)
    }

    /// Counts an answer that never got its line end as output, so that its author sees it.
    pub fn finish(self) {
        self.output.push(&self.pending);
    }
}

/// How many bytes at the end could be the start of a marker.
fn unfinished_marker(bytes: &[u8]) -> usize {
    (1..MARKER.len()).find(|&length| bytes.ends_with(&MARKER.as_bytes()[..length])).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_found_wherever_the_chunks_break() {
        let stream = "hello\n@answer 1\r\nme@ans @@answer é\n@answer \nbye @answer 3";
        for size in 1..=stream.len() {
            let output = Tail::default();
            let mut scanner = Scanner::new(output.clone());
            let answers: Vec<String> = stream
                .as_bytes()
                .chunks(size)
                .flat_map(|chunk| scanner.feed(chunk).unwrap())
                .collect();
            scanner.finish();
            assert_eq!(answers, ["1", "é", ""]);
            assert_eq!(output.take(), "hello\nme@ans @bye @answer 3");
        }
    }

    #[test]
    fn an_answer_may_be_as_long_as_the_limit_and_no_longer() {
        let feed = |length| {
            Scanner::new(Tail::default())
                .feed(format!("@answer {}\n", "x".repeat(length)).as_bytes())
        };
        assert_eq!(feed(MAX_LINE_BYTES).unwrap()[0].len(), MAX_LINE_BYTES);
        assert_eq!(feed(MAX_LINE_BYTES + 1), Err(TooLong));
    }

    #[test]
    fn an_endless_line_of_output_is_not_kept() {
        let output = Tail::default();
        let mut scanner = Scanner::new(output.clone());
        for _ in 0..1000 {
            assert_eq!(scanner.feed(&[b'x'; 10_000]), Ok(vec![]));
        }
        assert!(scanner.pending.capacity() < 100_000);
        assert_eq!(output.take(), format!("(10000000 bytes, which end:)\n{}", "x".repeat(4096)));
    }
}
