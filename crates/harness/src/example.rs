//! An example: one input to an operation, and its result.

use serde_json::value::RawValue;

use crate::answer::excerpt;
use crate::difference::difference;
use crate::{Answer, Check, Data, Miss, Tolerance};

/// What a kata that is only data has in place of a scenario.
#[derive(Clone, Debug)]
pub struct Example {
    /// A sentence about the kata.
    pub name: String,
    /// The operation.
    pub op: String,
    /// What the operation is given.
    pub input: Data,
    /// `None` if the answer must be an error.
    pub expected: Option<Data>,
    /// For the numbers in `expected`.
    pub tolerance: Tolerance,
}

impl Example {
    /// The request, as JSON.
    pub fn request(&self) -> String {
        format!(r#"{{"op":{},"input":{}}}"#, Data::Text(self.op.clone()), self.input)
    }

    /// The expected result, for a person to read.
    pub fn expected_text(&self) -> String {
        self.expected.as_ref().map_or_else(|| "an error".to_owned(), ToString::to_string)
    }

    /// Whether this result passes. `None` is an error.
    pub fn accepts(&self, result: Option<&Data>) -> bool {
        match (&self.expected, result) {
            (Some(expected), Some(result)) => {
                difference(expected, result, self.tolerance, "").is_none()
            }
            (expected, result) => expected.is_none() && result.is_none(),
        }
    }

    /// The check that a driver gives the expected result.
    pub fn into_check(self) -> Check {
        let request = RawValue::from_string(self.request()).expect("data displays as JSON");
        let given = format!("{} {}", self.op, shortened(&self.input.to_string()));
        Check::new(given, shortened(&self.expected_text()), &request, move |answer| {
            self.judge(answer)
        })
    }

    fn judge(&self, answer: &Answer<'_>) -> Result<(), Miss> {
        let Some(expected) = &self.expected else { return answer.is_any_error() };
        let json = answer.result()?;
        let actual = Data::parse(json).map_err(|error| {
            Miss::Wrong(format!("{}\nwhich cannot be read: {error}", excerpt(json)))
        })?;
        match difference(expected, &actual, self.tolerance, "") {
            None => Ok(()),
            Some(place) => {
                Err(Miss::Wrong(format!("{}\n({place})", shortened(&actual.to_string()))))
            }
        }
    }
}

/// A value that fills more than a screen is cut. The request is still shown whole.
fn shortened(text: &str) -> String {
    const MOST_CHARS: usize = 1500;
    match text.char_indices().nth(MOST_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
