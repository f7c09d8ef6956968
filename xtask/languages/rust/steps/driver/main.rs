//! Connects the steps to your library. Keep it thin: the rules belong in `src/lib.rs`.
//!
//! Answer with a line such as `Ok(json!(kata_name::double(request.input("number")?)))`.
//! Where the rules refuse a request, answer `Err(Refusal::Error(error.to_string()))`.

#[allow(unused_imports)]
use contract::{Answer, Driver, Refusal, Request, json};

struct Solution;

impl Driver for Solution {
    fn answer(&self, request: &Request) -> Answer {
        match request.op.as_str() {
            // dojo: for each operation
            // Request: OP_REQUEST
            // Answer:  OP_ANSWER
            "OP_NAME" => Err(Refusal::NotYet),
            // dojo: end
            _ => Err(Refusal::NotYet),
        }
    }
}

fn main() -> std::io::Result<()> {
    contract::serve(&Solution)
}
