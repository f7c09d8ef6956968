//! What has happened in a night. Nothing is ever taken off this record.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Reward;
use crate::addition::Addition;
use crate::sales::Trade;

/// An event, with its time and the number of its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub at: String,
    pub game: usize,
    pub event: Event,
    /// What the event added to the night. Only the night's file has it.
    #[serde(skip)]
    pub(crate) addition: Option<Arc<Addition>>,
}

impl Entry {
    /// An event of the game with this index.
    pub(crate) fn new(at: &str, game: usize, event: Event) -> Self {
        Self { at: at.to_owned(), game: game + 1, event, addition: None }
    }
}

/// Cards are given by their ids, and prizes count from 1. Events are stored and hashed as they are
/// here, so a new kind or field needs a new version of both the night and the transcript.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    Sold {
        cards: Vec<String>,
    },
    Returned {
        cards: Vec<String>,
    },
    Voided {
        cards: Vec<String>,
    },
    Admitted {
        cards: Vec<String>,
    },
    Phrase {
        text: String,
    },
    Drawn {
        number: u8,
    },
    Typed {
        number: u8,
    },
    /// With no new number, the ball was struck out.
    Corrected {
        was: u8,
        number: Option<u8>,
    },
    Awarded {
        card: String,
        prize: usize,
    },
    /// An award by the host's ruling that the card was shouted on an earlier call.
    Backdated {
        card: String,
        prize: usize,
        call: usize,
    },
    Refused {
        card: String,
        reason: String,
        why: String,
    },
    Withdrawn {
        card: String,
        prize: usize,
        why: Option<String>,
    },
    Closed {
        prize: usize,
    },
    Reopened {
        prize: usize,
    },
    PrizeSet {
        prize: usize,
        reward: Reward,
    },
    /// The commitment is to the new cards of the first game that had not ended.
    BooksAdded {
        cards: Vec<String>,
        commitment: String,
    },
    GameAdded {
        number: usize,
        commitment: String,
    },
    Ended {
        closing: String,
    },
    Started,
}

impl Event {
    pub(crate) const NEWEST_VERSION: u32 = 3;

    /// The first version of the night and the transcript that has this kind of event. A file has the
    /// lowest version that holds its events, so that older programs read all that they can.
    pub(crate) fn version(&self) -> u32 {
        match self {
            Self::BooksAdded { .. } | Self::GameAdded { .. } => 3,
            Self::Backdated { .. } => 2,
            _ => 1,
        }
    }

    /// Whether it changes something that had been settled.
    pub(crate) fn is_correction(&self) -> bool {
        matches!(
            self,
            Self::Corrected { .. }
                | Self::Backdated { .. }
                | Self::Withdrawn { .. }
                | Self::Reopened { .. }
                | Self::PrizeSet { .. }
        )
    }

    pub(crate) fn is_award(&self) -> bool {
        matches!(self, Self::Awarded { .. } | Self::Backdated { .. })
    }

    pub(crate) fn is_claim(&self) -> bool {
        self.is_award() || matches!(self, Self::Refused { .. })
    }

    pub(crate) fn of_trade(trade: Trade, cards: Vec<String>) -> Self {
        match trade {
            Trade::Sell => Self::Sold { cards },
            Trade::Return => Self::Returned { cards },
            Trade::Void => Self::Voided { cards },
            Trade::Admit => Self::Admitted { cards },
        }
    }
}
