//! What the host can ask for, and the answers.

use serde::{Deserialize, Serialize};

use crate::{Check, Entry, Event};

/// One request of the host's, with its text as it was typed. Games and prizes count from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    Sell {
        cards: String,
    },
    Return {
        cards: String,
    },
    Void {
        cards: String,
    },
    Admit {
        cards: String,
    },
    Phrase {
        text: String,
    },
    /// With no number, the program draws the ball.
    Call {
        number: Option<String>,
    },
    /// With no new number, the ball is struck out.
    Correct {
        was: String,
        number: Option<String>,
    },
    Claim {
        card: String,
    },
    /// With no call, it is the latest on which the claim would have been good.
    Backdate {
        card: String,
        call: Option<usize>,
    },
    Withdraw {
        card: String,
        prize: Option<usize>,
        why: Option<String>,
    },
    Close {
        #[serde(default)]
        unwon: bool,
    },
    Reopen {
        prize: Option<usize>,
    },
    Prize {
        game: Option<usize>,
        prize: usize,
        money: Option<String>,
        item: Option<String>,
        /// A stored request is compared with its retry as JSON, and older ones lack this field.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        as_item: bool,
    },
    End {
        #[serde(default)]
        unwon: bool,
        #[serde(default)]
        unplayed: bool,
    },
    Next {
        #[serde(default)]
        unwon: bool,
        #[serde(default)]
        unplayed: bool,
    },
}

/// What came of an action.
#[derive(Debug, Default, Serialize)]
pub struct Done {
    pub events: Vec<Entry>,
    /// A sentence for each event, then anything else that the host should know.
    pub said: Vec<String>,
    /// For a claim, how the card stood when it was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<Check>,
}

impl Done {
    /// The index of the game that this ended, if it ended one.
    pub fn ended(&self) -> Option<usize> {
        let ending = self.events.iter().find(|entry| matches!(entry.event, Event::Ended { .. }));
        ending.map(|entry| entry.game - 1)
    }
}
