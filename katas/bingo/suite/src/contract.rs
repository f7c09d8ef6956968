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

    /// Bonus: calls numbers until some card has a line.
    ///
    /// # Errors
    ///
    /// None, once it is connected.
    fn hall(&self, _request: HallRequest) -> Answer<HallAnswer> {
        Err(Refusal::NotYet)
    }

    /// Bonus: marks the calls on the card, and looks for a pattern.
    ///
    /// # Errors
    ///
    /// None, once it is connected.
    fn pattern(&self, _request: PatternRequest) -> Answer<PatternAnswer> {
        Err(Refusal::NotYet)
    }

    /// Bonus: deals a new UK ticket.
    ///
    /// # Errors
    ///
    /// None, once it is connected.
    fn ticket(&self, _request: TicketRequest) -> Answer<TicketAnswer> {
        Err(Refusal::NotYet)
    }

    /// Bonus: deals a new strip of UK tickets.
    ///
    /// # Errors
    ///
    /// None, once it is connected.
    fn strip(&self, _request: StripRequest) -> Answer<StripAnswer> {
        Err(Refusal::NotYet)
    }
}

/// What an operation gives back. `?` turns an [`Error`] into a refusal.
pub type Answer<T> = Result<T, Refusal<Error>>;

/// The rows of a card from the top, with `None` for the free space.
pub type Grid = [[Option<i32>; 5]; 5];

/// Which cells of a card are marked, in rows from the top.
pub type Marks = [[bool; 5]; 5];

/// The rows of a UK ticket from the top, with `None` for a blank.
pub type Ticket = [[Option<i32>; 9]; 3];

/// Six tickets that hold each number once.
pub type Strip = [Ticket; 6];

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

/// The cards in a game, and the numbers that may be called.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HallRequest {
    /// Legal cards.
    pub cards: Vec<Grid>,
    /// Different numbers from 1 to 75, in order.
    pub calls: Vec<i32>,
}

/// How the game ended. Start from `default()`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct HallAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    called: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winners: Option<Vec<usize>>,
}

impl HallAnswer {
    /// Says how many calls the game took.
    pub fn called(mut self, called: usize) -> Self {
        self.called = Some(called);
        self
    }

    /// Says which cards won, by their places from 0, rising.
    pub fn winners(mut self, winners: Vec<usize>) -> Self {
        self.winners = Some(winners);
        self
    }
}

/// A card, its calls and the pattern that wins.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PatternRequest {
    /// A legal card.
    pub card: Grid,
    /// Different numbers from 1 to 75, in order.
    pub calls: Vec<i32>,
    /// What to look for.
    pub pattern: Pattern,
}

/// A way to win, other than a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    /// The four corner cells.
    FourCorners,
    /// Both diagonals.
    X,
    /// A block of 2 by 2 in any corner.
    PostageStamp,
    /// Any two different lines.
    TwoLines,
    /// Every cell.
    Blackout,
}

impl Pattern {
    /// The name that a request gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::FourCorners => "four-corners",
            Self::X => "x",
            Self::PostageStamp => "postage-stamp",
            Self::TwoLines => "two-lines",
            Self::Blackout => "blackout",
        }
    }
}

/// The verdict on a pattern. Start from `default()`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct PatternAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
}

impl PatternAnswer {
    /// Says whether the card has the pattern.
    pub fn won(mut self, won: bool) -> Self {
        self.won = Some(won);
        self
    }
}

/// A request for a new ticket.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TicketRequest {
    /// A seed for your random generator, to use or ignore.
    pub seed: Option<u64>,
}

/// The new ticket. Start from `default()`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct TicketAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    ticket: Option<Ticket>,
}

impl TicketAnswer {
    /// Says what is on the ticket.
    pub fn ticket(mut self, ticket: Ticket) -> Self {
        self.ticket = Some(ticket);
        self
    }
}

/// A request for a new strip.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StripRequest {
    /// A seed for your random generator, to use or ignore.
    pub seed: Option<u64>,
}

/// The new strip. Start from `default()`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct StripAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    tickets: Option<Strip>,
}

impl StripAnswer {
    /// Says what is on its tickets.
    pub fn tickets(mut self, tickets: Strip) -> Self {
        self.tickets = Some(tickets);
        self
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub(crate) enum Request {
    Play(PlayRequest),
    Call(CallRequest),
    Card(CardRequest),
    Hall(HallRequest),
    Pattern(PatternRequest),
    Ticket(TicketRequest),
    Strip(StripRequest),
    #[serde(other)]
    Unknown,
}

/// Reads one request and has `driver` answer it.
pub fn answer(driver: &dyn Driver, line: &str) -> Reply {
    protocol::respond(line, |request| match request {
        Request::Play(request) => Reply::new(driver.play(request)),
        Request::Call(request) => Reply::new(driver.call(request)),
        Request::Card(request) => Reply::new(driver.card(request)),
        Request::Hall(request) => Reply::new(driver.hall(request)),
        Request::Pattern(request) => Reply::new(driver.pattern(request)),
        Request::Ticket(request) => Reply::new(driver.ticket(request)),
        Request::Strip(request) => Reply::new(driver.strip(request)),
        Request::Unknown => Reply::not_yet(),
    })
}
