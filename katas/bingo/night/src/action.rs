//! What the host can ask for, and the answers.

use serde::{Deserialize, Serialize};

use crate::print::Selection;
use crate::{Check, Entry, Event, GameForm};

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
    /// With no prize, it is for each open one that the card has won.
    Claim {
        card: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prize: Option<usize>,
    },
    /// With no call, it is the latest on which the claim would have been good.
    Backdate {
        card: String,
        call: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prize: Option<usize>,
    },
    Withdraw {
        card: String,
        prize: Option<usize>,
        why: Option<String>,
    },
    /// With no prize, it closes each that has been won.
    Close {
        #[serde(default)]
        unwon: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prize: Option<usize>,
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
    /// Either books, for paper and for phones, or a game.
    Add {
        #[serde(default)]
        cards: usize,
        #[serde(default)]
        phones: usize,
        game: Option<GameForm>,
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
    /// For an addition, what is new on paper.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_print: Option<Selection>,
}

impl Done {
    /// The index of the game that this ended, if it ended one.
    pub fn ended(&self) -> Option<usize> {
        let ending = self.events.iter().find(|entry| matches!(entry.event, Event::Ended { .. }));
        ending.map(|entry| entry.game - 1)
    }
}
