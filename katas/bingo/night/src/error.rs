//! Why the rules of a night refuse something. Games, prizes and calls count from 1.

use bingo::{
    Ball, CallError, InvalidCardError, NumberOutOfRangeError, OtherVariantError, PatternError,
    Refusal, RulingError,
};
use thiserror::Error;

use crate::ids::IdError;
use crate::names::TextError;
use crate::sales::Sale;

#[derive(Debug, Error)]
pub enum RuleError {
    #[error(transparent)]
    NeedsConfirmation(#[from] NeedsConfirmation),

    // Games
    #[error("there is no game {game}; the night has {games}")]
    NoSuchGame { game: usize, games: usize },
    #[error("game {0} has not started")]
    GameNotStarted(usize),
    #[error("game {0} is not being played")]
    GameNotCurrent(usize),
    #[error("game {0} has ended")]
    GameEnded(usize),
    #[error("game {0} is not next")]
    GameNotNext(usize),
    #[error("game {game} is the last{}", if *has_ended { "" } else { "; end it instead" })]
    LastGame { game: usize, has_ended: bool },

    #[error("add either books or a game, and then the other")]
    BooksOrGame,
    #[error("{0:#}")]
    CannotAdd(anyhow::Error),

    // Cards
    #[error("this night has no printed cards")]
    NoPrintedCards,
    #[error("no card is in play; mark cards as sold before the first ball")]
    NoCardInPlay,
    /// The text says why each card was left alone.
    #[error("{0}")]
    NothingToTrade(String),
    #[error("card {card} is {}", sale.words())]
    CannotTrade { card: String, sale: Sale },
    #[error("card {card} has won prize {prize}; withdraw that award or end the game first")]
    CardHoldsPrize { card: String, prize: usize },
    #[error("card {card} was added after game {game} had ended")]
    AddedLater { card: String, game: usize },
    #[error("card {card} is damaged")]
    DamagedCard { card: String, source: InvalidCardError },

    // Balls
    #[error("a phrase is mixed in before the first ball")]
    PhraseTooLate,
    #[error("the phrase {0:?} is not in plain words")]
    PhraseNotPlain(String),
    #[error("this game's balls are typed in")]
    BallsAreTyped,
    #[error("this game's balls are typed in; give the ball's number")]
    BallNeedsNumber,
    #[error("the program draws this game's balls, so none can be typed in")]
    BallsAreDrawn,
    #[error("every ball has been called")]
    NoBallLeft,
    #[error("the seed gives {due}, not {number}")]
    NotTheSeedsBall { due: Ball, number: u8 },
    #[error("a ball that the program drew cannot be taken back")]
    DrawnBallIsFinal,
    #[error("{0} has not been called")]
    NotCalled(String),
    #[error("{word} was call {call} already")]
    WordRepeated { word: String, call: usize },
    #[error("that would change nothing")]
    NoChange,
    #[error("card {card} would lose prize {prize}; withdraw that award first")]
    UndoesWin { card: String, prize: usize },

    // Claims
    #[error("card {card} cannot win")]
    CannotWin { card: String, source: Refusal },
    #[error("card {card} cannot win on call {call}")]
    CannotWinOnCall { card: String, call: usize, source: Refusal },
    #[error("card {0} is not late, so claim it as usual")]
    ClaimNotLate(String),
    #[error("only the last-ball rule makes a claim late, and this game does not have it")]
    NoLastBallRule,
    #[error("card {0} has won nothing in this game")]
    NothingToWithdraw(String),

    #[error("card {0} won several prizes on one ball, so say which prize")]
    WhichPrize(String),

    // Prizes
    #[error("there is no prize {prize}; the game has {prizes}")]
    NoSuchPrize { prize: usize, prizes: usize },
    #[error("prize {0} is not open")]
    PrizeNotOpen(usize),
    #[error("a prize has been won; close it first")]
    PrizeHeld,
    #[error("every prize is closed already")]
    EveryPrizeClosed,
    #[error("no prize is closed")]
    NoPrizeClosed,
    #[error("a prize is either money or an item")]
    MoneyOrItem,
    #[error("a prize is too large")]
    PrizeTooLarge,

    // What the host has typed
    #[error(transparent)]
    Id(#[from] IdError),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Amount(#[from] AmountError),

    // What the rules of bingo refuse
    #[error(transparent)]
    Call(#[from] CallError),
    #[error(transparent)]
    Number(#[from] NumberOutOfRangeError),
    #[error(transparent)]
    OtherVariant(#[from] OtherVariantError),
    #[error(transparent)]
    Pattern(#[from] PatternError),
    #[error(transparent)]
    Ruling(#[from] RulingError),

    /// The game's record cannot be hashed.
    #[error(transparent)]
    Record(#[from] serde_json::Error),
}

/// Why some text is not an amount of money.
#[derive(Debug, Error)]
pub enum AmountError {
    #[error("{typed:?} is not an amount such as {example}")]
    NotAnAmount { typed: String, example: String },
    #[error("{typed:?} could be read two ways; write it without a comma")]
    AmbiguousComma { typed: String },
    #[error("{typed:?} has more than {places} decimals")]
    TooManyDecimals { typed: String, places: usize },
    #[error("{typed:?} is more than {most}")]
    TooLarge { typed: String, most: String },
}

/// The action may be a mistake, so it is done only if the host confirms it.
#[derive(Debug, Error)]
pub enum NeedsConfirmation {
    /// The prize with this number would be given up.
    #[error("nobody has won prize {0}")]
    Unwon(usize),
    /// The game with this number would be given up.
    #[error("no ball has been called in game {0}")]
    Unplayed(usize),
    #[error("{typed:?} might be money; if it is, give an amount such as {example}")]
    MaybeMoney { typed: String, example: String },
}

impl NeedsConfirmation {
    /// The request for confirmation that an error holds, if any.
    pub fn within(error: &anyhow::Error) -> Option<&Self> {
        match error.downcast_ref() {
            Some(RuleError::NeedsConfirmation(question)) => Some(question),
            Some(RuleError::CannotAdd(cause)) => Self::within(cause),
            _ => None,
        }
    }

    /// Its name for scripts.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unwon(_) => "unwon",
            Self::Unplayed(_) => "unplayed",
            Self::MaybeMoney { .. } => "maybe-money",
        }
    }
}

/// Refuses with `error` unless the condition holds.
pub fn require<E>(condition: bool, error: E) -> Result<(), E> {
    if condition { Ok(()) } else { Err(error) }
}
