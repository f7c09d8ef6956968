//! Reading a transcript that someone has handed over. It is refused at its first wrong value.

use anyhow::{Context, Error, Result, anyhow, ensure};
use kata_console::words::{grouped, shortened};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::hashing::hash_as_written;
use super::{FORMAT, Transcript};
use crate::bounded::Bounded;
use crate::{Entry, Event};

const MOST_EVENTS: usize = 200_000;

/// The most values in all of a game's events. Selling every card of the largest game takes 100,000.
const MOST_EVENT_VALUES: usize = 3_000_000;

/// A transcript, and the hashes of its two parts just as they were written.
pub struct Received {
    pub(super) transcript: Transcript,
    pub(super) commitment: String,
    pub(super) closing: String,
}

/// The top of a transcript of any version, with its values unread.
#[derive(Deserialize)]
struct Outline<'t> {
    format: String,
    version: u32,
    #[serde(borrow)]
    played: Option<&'t RawValue>,
    #[serde(borrow)]
    committed: Option<&'t RawValue>,
}

impl Received {
    pub fn read(text: &str) -> Result<Self> {
        ensure!(text.trim_start().starts_with('{'), "it is not a transcript");
        let transcript = serde_json::from_str::<Transcript>(text);
        // A file of another kind or a later version also fails as a transcript, so that is said first.
        let outline: Outline =
            serde_json::from_str(text).map_err(brief).context("it is not a transcript")?;
        ensure!(outline.format == FORMAT, "it is not a transcript");
        ensure!(
            (1..=Event::NEWEST_VERSION).contains(&outline.version),
            "it has version {}, and this bingo reads versions 1 to {}",
            outline.version,
            Event::NEWEST_VERSION
        );

        let transcript = transcript.map_err(brief)?;
        let needed = transcript.played.version();
        ensure!(
            transcript.version == needed,
            "it has version {}, but the events of version {needed}",
            transcript.version
        );
        let hash = |part: Option<&RawValue>| hash_as_written(part.context("a part is missing")?);
        Ok(Self {
            transcript,
            commitment: hash(outline.committed)?,
            closing: hash(outline.played)?,
        })
    }
}

/// The parser's error quotes the wrong value, which may be as long as the file.
fn brief(error: serde_json::Error) -> Error {
    let message = error.to_string();
    if message.len() <= 500 {
        return error.into();
    }
    anyhow!("{} at line {} column {}", shortened(&message), error.line(), error.column())
}

/// Serde holds all of an event's values before it looks at the kind, so their number is checked first.
pub(super) fn events<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Entry>, D::Error> {
    let entries = Bounded::<&RawValue, MOST_EVENTS>::deserialize(deserializer)?;
    let values: usize = entries.iter().map(|entry| most_values_in(entry.get())).sum();
    if values > MOST_EVENT_VALUES {
        let most = grouped(MOST_EVENT_VALUES);
        return Err(D::Error::custom(format!("the events have more than {most} values")));
    }
    let read = |(place, entry): (usize, &&RawValue)| {
        serde_json::from_str(entry.get())
            .map_err(|error| D::Error::custom(format!("event {place} is wrong ({error} of it)")))
    };
    (1..).zip(entries.iter()).map(read).collect()
}

/// Every value but the outermost follows one of these marks.
fn most_values_in(json: &str) -> usize {
    1 + json.bytes().filter(|byte| b",[{".contains(byte)).count()
}
