//! Which books have been bought.

use bingo::Admission;
use serde::{Deserialize, Serialize};

/// A book's sale status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sale {
    Unsold,
    Sold,
    /// Sold after the game's first ball.
    Late,
    Returned,
    Void,
}

/// What can happen to a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trade {
    Sell,
    Return,
    Void,
    Admit,
}

impl Sale {
    pub fn admission(self) -> Admission {
        match self {
            Self::Sold => Admission::InPlay,
            Self::Late => Admission::NextGame,
            Self::Void => Admission::Void,
            Self::Unsold | Self::Returned => Admission::NotSold,
        }
    }

    pub fn is_paid(self) -> bool {
        matches!(self, Self::Sold | Self::Late)
    }

    /// The book's status after a trade, if the trade applies to it.
    pub fn after(self, trade: Trade, has_begun: bool) -> Option<Self> {
        match (trade, self) {
            (Trade::Sell, Self::Unsold | Self::Returned) if has_begun => Some(Self::Late),
            (Trade::Sell, Self::Unsold | Self::Returned) | (Trade::Admit, Self::Late) => {
                Some(Self::Sold)
            }
            (Trade::Return, Self::Sold | Self::Late | Self::Void) => Some(Self::Returned),
            (Trade::Void, Self::Unsold | Self::Sold | Self::Late | Self::Returned) => {
                Some(Self::Void)
            }
            _ => None,
        }
    }

    /// The status in words, to explain why a trade skipped the book.
    pub fn words(self) -> &'static str {
        match self {
            Self::Unsold | Self::Returned => "not sold",
            Self::Sold => "in play already",
            Self::Late => "sold already, but after the first ball",
            Self::Void => "void (return it to undo that)",
        }
    }
}
