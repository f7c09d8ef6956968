//! An event as the night's file stores it, with anything that it added.

use serde::{Deserialize, Serialize};

use crate::addition::Addition;
use crate::{Entry, Event};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row<A> {
    at: String,
    game: usize,
    event: Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    addition: Option<A>,
}

pub fn write(entry: &Entry) -> serde_json::Result<String> {
    let Entry { at, game, event, addition } = entry.clone();
    serde_json::to_string(&Row { at, game, event, addition: addition.as_deref() })
}

pub fn read(json: &str) -> serde_json::Result<Entry> {
    let Row::<Addition> { at, game, event, addition } = serde_json::from_str(json)?;
    Ok(Entry { at, game, event, addition: addition.map(Into::into) })
}
