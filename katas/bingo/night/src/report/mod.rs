//! The treasurer's report. Amounts are in minor units.

mod cells;
mod sheet;

use serde::Serialize;

pub use self::cells::text as spreadsheet_text;
pub use self::sheet::DecimalMark;
use crate::sales::Sale;
use crate::{Currency, PrizeStatus, State};

#[derive(Debug, Serialize)]
pub struct Report {
    pub title: String,
    pub currency: Currency,
    pub sold: Stock,
    /// Paid for, but too late for every game that was played, so their price is owed back.
    pub too_late: Stock,
    pub returned: Stock,
    pub void: Stock,
    /// The void books that had been sold.
    pub lost: Stock,
    pub unsold: Stock,
    pub price: Option<u64>,
    /// The price of every book that is sold, and not too late, returned or void.
    pub takings: Option<u64>,
    pub games: Vec<GameReport>,
    pub paid: u64,
    /// What is left of prizes that were shared.
    pub remainder: u64,
    pub not_won: u64,
}

#[derive(Debug, Serialize)]
pub struct Stock {
    pub count: usize,
    pub cards: Vec<String>,
    /// The same ids as one list with ranges, such as `1-180,201-215`.
    pub listed: String,
}

impl Stock {
    fn new(state: &State, books: impl IntoIterator<Item = usize>) -> Self {
        let books: Vec<usize> = books.into_iter().collect();
        let ids = &state.books().ids;
        let cards = books.iter().map(|&book| ids.name(book).to_owned()).collect();
        Self { count: books.len(), cards, listed: ids.list(books) }
    }
}

#[derive(Debug, Serialize)]
pub struct GameReport {
    pub game: usize,
    pub label: String,
    /// `ended`, `in-play` or `not-played`.
    pub state: &'static str,
    pub calls: Vec<u8>,
    pub prizes: Vec<PrizeStatus>,
    pub corrections: Vec<String>,
    pub commitment: String,
    pub closing: Option<String>,
}

impl Report {
    pub fn new(state: &State) -> Self {
        let stock = |has_status: fn(Sale) -> bool| Stock::new(state, state.books_that(has_status));
        let (too_late, sold): (Vec<usize>, Vec<usize>) =
            state.books_that(Sale::is_paid).partition(|&book| state.misses_every_game(book));
        let programme = state.programme();
        let sold = Stock::new(state, sold);
        let games: Vec<GameReport> =
            (0..programme.games.len()).map(|game| GameReport::new(state, game)).collect();
        let prizes = || games.iter().flat_map(|game| &game.prizes);
        Self {
            title: programme.title.clone(),
            currency: programme.currency.clone(),
            price: programme.price,
            takings: programme.price.map(|price| price * sold.count as u64),
            sold,
            too_late: Stock::new(state, too_late),
            returned: stock(|sale| sale == Sale::Returned),
            void: stock(|sale| sale == Sale::Void),
            lost: Stock::new(state, state.lost().iter().copied()),
            unsold: stock(|sale| sale == Sale::Unsold),
            paid: prizes().filter_map(|prize| Some(prize.each? * prize.winners.len() as u64)).sum(),
            remainder: prizes().filter_map(|prize| prize.each.and(prize.remainder)).sum(),
            not_won: prizes()
                .filter(|prize| prize.each.is_none())
                .filter_map(|prize| prize.remainder)
                .sum(),
            games,
        }
    }

    /// The books grouped by sale status, with the name of each group.
    pub fn stocks(&self) -> [(&'static str, &Stock); 5] {
        [
            ("sold", &self.sold),
            ("too-late", &self.too_late),
            ("returned", &self.returned),
            ("void", &self.void),
            ("unsold", &self.unsold),
        ]
    }
}

impl GameReport {
    fn new(state: &State, index: usize) -> Self {
        let game = &state.games()[index];
        let corrections =
            state.record().filter(|entry| entry.game == index + 1 && entry.event.is_correction());
        Self {
            game: index + 1,
            label: state.label(index),
            state: match game.closing {
                Some(_) => "ended",
                None if game.has_begun() => "in-play",
                None => "not-played",
            },
            calls: game.calls(),
            prizes: state.prizes(index),
            corrections: corrections.map(|entry| state.describe(entry)).collect(),
            commitment: state.setup().secrets[index].commitment.clone(),
            closing: game.closing.clone(),
        }
    }
}
