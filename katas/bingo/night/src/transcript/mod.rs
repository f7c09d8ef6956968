//! A game's transcript: what was fixed before its first ball, and what happened in it.
//!
//! Each of the two parts has a hash that the room is shown. People keep those, so the fields here and
//! the way that they are hashed never change within a version.

mod opening;
mod reading;
mod verify;

use std::collections::BTreeMap;
use std::io;

use anyhow::{Result, bail};
use kata_console::output::compact_json;
use serde::{Deserialize, Serialize};

pub use self::reading::Received;
pub use self::verify::{Hashes, Verified, read_hash};
use crate::addition::Addition;
use crate::bounded::Bounded;
use crate::commitment::{AddedCards, Committed, ForEachCard, ForEachPrize};
use crate::hashing::hash;
use crate::sales::Sale;
use crate::{Currency, Entry, Event, GamePlan, PrizePlan, Reward, State};

const FORMAT: &str = "bingo-transcript";

type ForEachBall<T> = Bounded<T, 256>;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transcript {
    #[serde(deserialize_with = "reading::format")]
    format: String,
    #[serde(deserialize_with = "reading::version")]
    version: u32,
    /// The hash of `played`.
    pub closing: String,
    played: Played,
    committed: Committed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    added: Option<Bounded<AddedCards, { Addition::MOST }>>,
}

/// All that happened. Its hash is the closing hash.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Played {
    commitment: String,
    /// The hash of the last addition of cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    addition: Option<String>,
    title: String,
    name: Option<String>,
    currency: Currency,
    calls: ForEachBall<u8>,
    /// One for each pattern.
    prizes: ForEachPrize<Awarded>,
    /// The cards' ids by their sale status when the game started. Unsold cards are left out.
    opening: BTreeMap<Sale, ForEachCard<String>>,
    #[serde(deserialize_with = "reading::events")]
    events: Vec<Entry>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Awarded {
    reward: Option<Reward>,
    winners: ForEachCard<String>,
}

impl Played {
    pub fn new(state: &State, index: usize) -> Self {
        let game = &state.games()[index];
        let programme = state.programme();
        let mut opening = BTreeMap::<Sale, Vec<String>>::new();
        for (&sale, id) in game.opening.iter().zip(state.books().ids.names()) {
            opening.entry(sale).or_default().push(id.clone());
        }
        opening.remove(&Sale::Unsold);
        let own =
            state.record().filter(|entry| entry.game == index + 1 && entry.event != Event::Started);
        let awarded = |prize: crate::PrizeStatus| Awarded {
            reward: prize.reward,
            winners: prize.winners.into_iter().map(|winner| winner.id).collect(),
        };
        Self {
            commitment: state.setup().secrets[index].commitment.clone(),
            addition: game.additions.last().map(|(_, hash)| hash.clone()),
            title: programme.title.clone(),
            name: programme.games[index].name.clone(),
            currency: programme.currency.clone(),
            calls: Bounded(game.calls()),
            prizes: state.prizes(index).into_iter().map(awarded).collect(),
            opening: opening.into_iter().map(|(sale, ids)| (sale, Bounded(ids))).collect(),
            events: own
                .take_while(|entry| !matches!(entry.event, Event::Ended { .. }))
                .cloned()
                .collect(),
        }
    }

    pub fn hash(&self) -> serde_json::Result<String> {
        hash(self)
    }
}

impl Transcript {
    /// The transcript of the game with this number, or by default of the last game that ended. It
    /// reveals the game's seed.
    pub fn new(state: &State, number: Option<usize>) -> Result<Self> {
        let last = state.games().iter().rposition(|game| game.closing.is_some());
        let index = number.map_or(Ok(last.unwrap_or(0)), |number| state.game_numbered(number))?;
        let Some(closing) = state.games()[index].closing.clone() else {
            bail!("game {} has not ended, and its transcript would give its seed away", index + 1)
        };
        let plan = &state.programme().games[index];
        let seed = &state.setup().secrets[index].seed;
        let played = Played::new(state, index);
        let game = &state.games()[index];
        let committed = Committed::new(index, plan, state.books(), game.committed_books, seed)?;
        let mut after = &played.commitment;
        let mut added = Vec::new();
        for (books, hash) in &game.additions {
            added.push(AddedCards::new(index, state.books(), books.clone(), after)?);
            after = hash;
        }
        let added = (!added.is_empty()).then_some(Bounded(added));
        let transcript =
            Self { format: FORMAT.to_owned(), version: 0, closing, played, committed, added };
        Ok(Self { version: transcript.needed_version(), ..transcript })
    }

    /// The lowest version that can hold it.
    fn needed_version(&self) -> u32 {
        if self.plan().needs_version_3() || !self.committed.words.is_empty() || self.added.is_some()
        {
            return 3;
        }
        self.played.events.iter().map(|entry| entry.event.version()).max().unwrap_or(1)
    }

    fn plan(&self) -> GamePlan {
        let Self { committed, played, .. } = self;
        let prizes = committed.patterns.iter().zip(played.prizes.iter());
        let prizes = prizes.map(|(pattern, prize)| PrizePlan {
            pattern: pattern.clone(),
            reward: prize.reward.clone(),
        });
        GamePlan {
            name: played.name.clone(),
            rule: committed.rule,
            prizes: prizes.collect(),
            together: committed.together,
            skip_columns: committed.skip_columns,
        }
    }

    /// As JSON, with each event and each card on a line of its own.
    pub fn text(&self) -> io::Result<String> {
        // These can only start an event or a card, since a quote inside a string has a backslash.
        let text =
            compact_json(self)?.replace("{\"at\":", "\n{\"at\":").replace("{\"id\":", "\n{\"id\":");
        Ok(text
            .replace(",\"played\":", ",\n\"played\":")
            .replace(",\"committed\":", ",\n\"committed\":")
            .replace(",\"added\":", ",\n\"added\":")
            + "\n")
    }
}
