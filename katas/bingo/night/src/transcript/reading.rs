//! Reading a transcript that someone has handed over. It is refused at its first wrong value.

use anyhow::{Error, Result, anyhow, ensure};
use kata_console::words::{grouped, shortened};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::{FORMAT, Transcript};
use crate::bounded::Bounded;
use crate::hashing::hash_as_written;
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

/// A transcript's two parts, unread.
#[derive(Deserialize)]
struct Parts<'t> {
    #[serde(borrow)]
    played: &'t RawValue,
    #[serde(borrow)]
    committed: &'t RawValue,
}

impl Received {
    pub fn read(text: &str) -> Result<Self> {
        let transcript: Transcript = serde_json::from_str(text).map_err(|error| wrong(&error))?;
        let needed = transcript.needed_version();
        ensure!(
            transcript.version == needed,
            "it has version {}, but the events of version {needed}",
            transcript.version
        );
        let Parts { played, committed } =
            serde_json::from_str(text).map_err(|error| wrong(&error))?;
        Ok(Self {
            transcript,
            commitment: hash_as_written(committed)?,
            closing: hash_as_written(played)?,
        })
    }

    /// Refuses the start of a file if it has a wrong value, so that the rest need not be read.
    pub fn check_start(start: &str) -> Result<()> {
        match serde_json::from_str::<Transcript>(start) {
            Err(error) if !error.is_eof() => Err(wrong(&error)),
            _ => Ok(()),
        }
    }
}

pub(super) fn format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let format = String::deserialize(deserializer)?;
    if format != FORMAT {
        return Err(D::Error::custom(format!("its format is not {FORMAT}")));
    }
    Ok(format)
}

pub(super) fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let version = u32::deserialize(deserializer)?;
    let newest = Event::NEWEST_VERSION;
    if version > newest {
        return Err(D::Error::custom(format!(
            "it has version {version}, and the newest known is {newest}"
        )));
    }
    Ok(version)
}

/// The parser's error quotes the wrong value, which may be as long as the file.
fn wrong(error: &serde_json::Error) -> Error {
    let mut cause = error.to_string();
    if cause.len() > 500 {
        cause = format!("{} at line {} column {}", shortened(&cause), error.line(), error.column());
    }
    anyhow!("it is not a transcript that this bingo reads: {cause}")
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
        serde_json::from_str(entry.get()).map_err(|error| {
            // The error's own line and column count from the start of the event, and would mislead.
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            D::Error::custom(format!("event {place} is wrong: {cause}; the events end"))
        })
    };
    (1..).zip(entries.iter()).map(read).collect()
}

/// Every value but the outermost follows one of these marks.
fn most_values_in(json: &str) -> usize {
    1 + json.bytes().filter(|byte| b",[{".contains(byte)).count()
}
