//! The requests and answers of the bingo kata.

use serde::{Deserialize, Serialize};

use crate::protocol::{self, Refusal, Reply};

/// The kata's operations. Each answers "not yet" until it is connected.
pub trait Driver {
    /// Marks the calls on the card, one after another.
    ///
    /// # Errors
    ///
    /// [`Error::NumberOutOfRange`] if a call is not 1 to 75.
    fn play(&self, _request: PlayRequest) -> Answer<PlayAnswer> {
        Err(Refusal::NotYet)
    }

    /// Calls the first numbers of a new game.
    ///
    /// # Errors
    ///
    /// [`Error::NoNumbersLeft`] if more than 75 are asked for.
    fn call(&self, _request: CallRequest) -> Answer<CallAnswer> {
        Err(Refusal::NotYet)
    }

    /// Deals a new random card.
    ///
    /// # Errors
    ///
    /// None, once it is connected.
    fn card(&self, _request: CardRequest) -> Answer<CardAnswer> {
        Err(Refusal::NotYet)
    }
}

/// What an operation gives back. `?` turns an [`Error`] into a refusal.
pub type Answer<T> = Result<T, Refusal<Error>>;

/// The rows of a card from the top, with `None` for the free space.
pub type Grid = [[Option<i32>; 5]; 5];

/// Which cells of a card are marked, in rows from the top.
pub type Marks = [[bool; 5]; 5];

/// What the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// A call is not 1 to 75.
    NumberOutOfRange,
    /// All 75 numbers have been called.
    NoNumbersLeft,
}

/// A card, and the numbers that are called.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayRequest {
    /// A legal card.
    pub card: Grid,
    /// The numbers, in order.
    pub calls: Vec<i32>,
}

/// The card after all the calls. Start from `default()`, and add the fields that you have.
#[derive(Clone, Debug, Default, Serialize)]
pub struct PlayAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    marked: Option<Marks>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[expect(clippy::option_option, reason = "left out and null are different answers")]
    win: Option<Option<Line>>,
}

impl PlayAnswer {
    /// Says which cells are marked.
    pub fn marked(self, marked: Marks) -> Self {
        Self { marked: Some(marked), ..self }
    }

    /// Says which line has won, or that none has.
    pub fn win(self, win: Option<Line>) -> Self {
        Self { win: Some(win), ..self }
    }
}

/// A line of a card. Rows count from the top and columns from the left, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub enum Line {
    /// `"row 0"` to `"row 4"`.
    Row(usize),
    /// `"column 0"` to `"column 4"`.
    Column(usize),
    /// `"diagonal main"`, from the top left.
    DiagonalMain,
    /// `"diagonal anti"`, from the top right.
    DiagonalAnti,
}

impl From<Line> for String {
    fn from(line: Line) -> Self {
        match line {
            Line::Row(row) => format!("row {row}"),
            Line::Column(column) => format!("column {column}"),
            Line::DiagonalMain => "diagonal main".to_owned(),
            Line::DiagonalAnti => "diagonal anti".to_owned(),
        }
    }
}

/// How many numbers to call.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CallRequest {
    /// How many.
    pub count: usize,
    /// A seed for your random generator, to use or ignore.
    pub seed: Option<u64>,
}

/// The numbers called. Start from `default()`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct CallAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<Vec<i32>>,
}

impl CallAnswer {
    /// Says which numbers were called, in order.
    pub fn calls(mut self, calls: Vec<i32>) -> Self {
        self.calls = Some(calls);
        self
    }
}

/// A request for a new card.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CardRequest {
    /// A seed for your random generator, to use or ignore.
    pub seed: Option<u64>,
}

/// The new card. Start from `default()`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct CardAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    card: Option<Grid>,
}

impl CardAnswer {
    /// Says what is on the card.
    pub fn card(mut self, card: Grid) -> Self {
        self.card = Some(card);
        self
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub(crate) enum Request {
    Play(PlayRequest),
    Call(CallRequest),
    Card(CardRequest),
    #[serde(other)]
    Unknown,
}

/// Reads one request and has `driver` answer it.
pub fn answer(driver: &dyn Driver, line: &str) -> Reply {
    protocol::respond(line, |request| match request {
        Request::Play(request) => Reply::new(driver.play(request)),
        Request::Call(request) => Reply::new(driver.call(request)),
        Request::Card(request) => Reply::new(driver.card(request)),
        Request::Unknown => Reply::not_yet(),
    })
}
