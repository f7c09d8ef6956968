//! Whether one claim is good.

use std::fmt;

use thiserror::Error;

use crate::{Ball, Card, Draw, OtherVariantError, Pattern, Shape, Standing};

/// When a claim is in time. It displays as `any-time` or `last-ball`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseRule {
    /// For as long as the prize is open.
    #[default]
    AnyTime,
    /// Only while the last ball called lies in a full shape of the pattern.
    LastBall,
}

/// Whether a card is in play in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Admission {
    /// It is sold, and can win.
    InPlay,
    /// Nobody has bought it.
    NotSold,
    /// It has been cancelled.
    Void,
    /// It was sold too late for this game.
    NextGame,
}

/// A good claim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub(super) id: usize,
    card: Card,
    call: usize,
    claimed_after: usize,
    shapes: Vec<Shape>,
}

/// Why a claim is not good. It displays as text such as "it is not sold".
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nobody has bought the card.
    #[error("it is not sold")]
    NotSold,
    /// The card has been cancelled.
    #[error("it is void")]
    Void,
    /// The card was sold too late for this game.
    #[error("it was sold after this game's first ball")]
    NextGame,
    /// Every prize is closed.
    #[error("it is too late, as every prize is closed")]
    NoPrizeOpen,
    /// The card has a share of the open prize.
    #[error("it has won this prize already")]
    AlreadyWon,
    /// The prize is closed, waits for another, or does not exist.
    #[error("that prize is not open")]
    NotOpen,
    /// The card has won another prize for the same pattern.
    #[error("it has won that pattern already, so this prize goes to another card")]
    WonThePattern,
    /// The card does not have the pattern.
    #[error("it still needs {}", numbers.iter().map(Ball::to_string).collect::<Vec<_>>().join(", "))]
    #[non_exhaustive]
    Needs {
        /// The fewest numbers that would complete a shape, rising.
        numbers: Vec<Ball>,
    },
    /// The card has the pattern, but not with the [last ball](HouseRule::LastBall).
    #[error("it is too late, as it was complete on call {call} and had to claim on that ball")]
    #[non_exhaustive]
    TooLate {
        /// The call that first completed a shape, counted from 1.
        call: usize,
    },
    /// The prize has been reopened, and the card did not have the pattern when another won it.
    #[error("it was not complete when the prize was won, on call {won_after}")]
    #[non_exhaustive]
    Overtaken {
        /// How many calls the winner had.
        won_after: usize,
    },
    /// A claim is [backdated](super::Referee::backdate) to a call that was never made, or on which
    /// the prize was not yet played for.
    #[error("the prize was not being played for then")]
    NotOpenThen,
    /// A claim is [backdated](super::Referee::backdate) to another call than the one that won the
    /// prize.
    #[error(
        "another card won the prize on call {won_after}, and that award stands until it is withdrawn"
    )]
    #[non_exhaustive]
    WonOnAnotherCall {
        /// How many calls the winner had.
        won_after: usize,
    },
    /// The card is of another variant.
    #[error(transparent)]
    OtherVariant(#[from] OtherVariantError),
}

impl HouseRule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::AnyTime, Self::LastBall];

    /// The rule that displays as this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.to_string() == name)
    }

    pub(super) fn judge(
        self,
        id: usize,
        card: &Card,
        pattern: &Pattern,
        draw: &Draw,
    ) -> Result<Win, Refusal> {
        let (first, first_shapes) = match pattern.standing(card, draw)? {
            Standing::Won { call, shapes } => (call, shapes),
            Standing::Needs { numbers } => return Err(Refusal::Needs { numbers }),
        };
        let claimed_after = draw.calls().len();
        let (call, shapes) = match self {
            Self::AnyTime => (first, first_shapes),
            Self::LastBall => (claimed_after, pattern.finished_on(claimed_after, card, draw)),
        };
        if shapes.is_empty() {
            return Err(Refusal::TooLate { call: first });
        }
        Ok(Win { id, card: card.clone(), call, claimed_after, shapes })
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AnyTime => "any-time",
            Self::LastBall => "last-ball",
        })
    }
}

impl Admission {
    pub(super) fn allows_a_claim(self) -> Result<(), Refusal> {
        match self {
            Self::InPlay => Ok(()),
            Self::NotSold => Err(Refusal::NotSold),
            Self::Void => Err(Refusal::Void),
            Self::NextGame => Err(Refusal::NextGame),
        }
    }
}

impl Win {
    /// The number that the card was claimed under.
    pub fn id(&self) -> usize {
        self.id
    }

    /// The card.
    pub fn card(&self) -> &Card {
        &self.card
    }

    /// The call that completed the winning shapes, counted from 1.
    pub fn call(&self) -> usize {
        self.call
    }

    /// How many calls the claim was judged by.
    pub fn claimed_after(&self) -> usize {
        self.claimed_after
    }

    /// The winning shapes. There is at least one.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }
}
