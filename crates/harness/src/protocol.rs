//! The driver's side of the protocol: one JSON request a line in, one marked answer a line out.

use std::io::{self, BufRead, Read, Write};
use std::panic::{self, AssertUnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// What stands before an answer, to tell it from anything else that a driver prints.
pub const MARKER: &str = "@answer ";

/// The most bytes in a request, or in an answer.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The panic's own message is printed beside this.
const PANIC: &str =
    "panic\nIf the rules refuse this request, return an error code from the driver.";

/// Why an operation has no result. `Code` is the kata's own list of errors.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal<Code> {
    /// The operation is not built, or not connected, yet.
    NotYet,
    /// The rules refuse the request.
    Error(Code),
    /// The request makes no sense, for this reason. A suite never sends such a request.
    BadRequest(String),
}

impl<Code> From<Code> for Refusal<Code> {
    fn from(code: Code) -> Self {
        Self::Error(code)
    }
}

/// An answer, ready for the wire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    json: String,
    complaint: Option<String>,
}

impl Reply {
    /// The answer that stands for an operation's result.
    pub fn new<T: Serialize, Code: Serialize>(result: Result<T, Refusal<Code>>) -> Self {
        match result {
            Ok(value) => Self::wrap("ok", &value),
            Err(Refusal::Error(code)) => Self::wrap("error", &code),
            Err(Refusal::NotYet) => Self::not_yet(),
            Err(Refusal::BadRequest(reason)) => Self::bad_request(reason),
        }
    }

    /// The answer to an operation that the driver does not have.
    pub fn not_yet() -> Self {
        Self::wrap("todo", &true)
    }

    fn bad_request(reason: impl Into<String>) -> Self {
        Self { complaint: Some(reason.into()), ..Self::wrap("error", &"bad-request") }
    }

    fn wrap(key: &str, value: &impl Serialize) -> Self {
        let value = serde_json::to_string(value).expect("answers are plain data");
        Self { json: format!(r#"{{"{key}":{value}}}"#), complaint: None }
    }

    /// The answer as JSON, without the marker.
    pub fn into_json(self) -> String {
        self.json
    }
}

/// Reads one request and hands it to `handle`, or answers `bad-request`.
pub fn respond<Request: DeserializeOwned>(
    line: &str,
    handle: impl FnOnce(Request) -> Reply,
) -> Reply {
    if !line.trim_start().starts_with('{') {
        return Reply::bad_request("a request is a JSON object on one line");
    }
    match serde_json::from_str(line) {
        Ok(request) => handle(request),
        Err(error) => Reply::bad_request(error.to_string()),
    }
}

/// Answers each line of `input` until it ends. Blank lines are passed over, and the reason for
/// each `bad-request` goes to `complain`, with the number of its line.
///
/// # Errors
///
/// If reading or writing fails.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    mut complain: impl FnMut(usize, &str),
    mut answer: impl FnMut(&str) -> Reply,
) -> io::Result<()> {
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let reply = if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Reply::bad_request(format!("a request may have at most {MAX_LINE_BYTES} bytes"))
        } else {
            match str::from_utf8(&line).map(str::trim) {
                Ok("") => continue,
                Ok(text) => panic::catch_unwind(AssertUnwindSafe(|| answer(text)))
                    .unwrap_or_else(|_| Reply::wrap("exception", &PANIC)),
                Err(_) => Reply::bad_request("a request must be UTF-8 text"),
            }
        };
        if let Some(reason) = &reply.complaint {
            complain(number, reason);
        }
        output.write_all(format!("{MARKER}{}\n", reply.json).as_bytes())?;
        output.flush()?;
    }
    Ok(())
}
