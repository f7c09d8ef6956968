//! Requests and answers for a kata that is only data.

use serde::Deserialize;
use serde::de::DeserializeOwned;
pub use serde_json::{Value, json};

use crate::protocol::{self, Refusal, Reply};

/// Any JSON value, or why there is none.
pub type Answer = Result<Value, Refusal<String>>;

#[derive(Deserialize)]
pub struct Request {
    pub op: String,
    #[serde(default)]
    input: Value,
}

impl Request {
    /// One field of the input, as in `request.input::<Vec<i32>>("rolls")?`.
    pub fn input<T: DeserializeOwned>(&self, name: &str) -> Result<T, Refusal<String>> {
        T::deserialize(&self.input[name]).map_err(|error| Refusal::BadRequest(format!("{name}: {error}")))
    }
}

pub trait Driver {
    fn answer(&self, request: &Request) -> Answer;
}

pub fn answer(driver: &dyn Driver, line: &str) -> Reply {
    protocol::respond(line, |request: Request| Reply::new(driver.answer(&request)))
}
