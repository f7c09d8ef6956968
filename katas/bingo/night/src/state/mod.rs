//! How a night stands, after the events so far.

mod applying;

use std::collections::BTreeSet;
use std::sync::Arc;

use bingo::Admission;

use crate::error::require;
use crate::game::{Game, Source};
use crate::sales::Sale;
use crate::{Books, Entry, Programme, RuleError, Setup};

/// A night after some events. It is cheap to clone, so a change is tried on a copy and kept only once it is on the disk.
#[derive(Clone)]
pub struct State {
    setup: Arc<Setup>,
    books: Arc<Books>,
    /// The same two before anything was added.
    as_made: (Arc<Setup>, Arc<Books>),
    sales: Vec<Sale>,
    /// The books that were paid for when they were last voided.
    lost: BTreeSet<usize>,
    /// For each book, whether it has been in play for a ball since it was last refunded.
    has_played: Vec<bool>,
    games: Vec<Game>,
    current: usize,
    /// The book whose claim was the last thing to be judged.
    on_show: Option<usize>,
    record: Vec<Arc<Entry>>,
}

impl State {
    /// A night in which nothing has happened.
    pub(crate) fn new(setup: Setup, books: Books) -> Result<Self, RuleError> {
        let is_sold = |book: usize| setup.starts_sold && books.is_printed(book);
        let sales =
            (0..books.count()).map(|book| if is_sold(book) { Sale::Sold } else { Sale::Unsold });
        let sales = sales.collect();
        Self::with_sales(Arc::new(setup), Arc::new(books), sales)
    }

    /// The same night, which started with these sales.
    pub(crate) fn opened_with(mut self, sales: Vec<Sale>) -> Self {
        self.games[0].opening.clone_from(&sales);
        Self { sales, ..self }
    }

    fn with_sales(
        setup: Arc<Setup>,
        books: Arc<Books>,
        sales: Vec<Sale>,
    ) -> Result<Self, RuleError> {
        let games = setup.programme.games.iter().map(|plan| Game::new(plan, &books));
        let mut games: Vec<Game> = games.collect::<Result<_, _>>()?;
        games[0].opening.clone_from(&sales);
        let has_played = vec![false; sales.len()];
        Ok(Self {
            as_made: (setup.clone(), books.clone()),
            setup,
            books,
            sales,
            lost: BTreeSet::new(),
            has_played,
            games,
            current: 0,
            on_show: None,
            record: Vec::new(),
        })
    }

    /// The night as it stood when the game with this number ended, or as it is if that is being played.
    pub fn as_of(&self, number: usize) -> Result<Self, RuleError> {
        let game = self.game_numbered(number)?;
        require(game <= self.current, RuleError::GameNotStarted(number))?;
        let (setup, books) = self.as_made.clone();
        let mut then = Self::with_sales(setup, books, self.games[0].opening.clone())?;
        for entry in self.record() {
            if then.games.get(game).is_none_or(|game| game.closing.is_none()) {
                then.apply(entry.clone())?;
            }
        }
        Ok(then)
    }

    pub fn programme(&self) -> &Programme {
        &self.setup.programme
    }

    pub fn books(&self) -> &Books {
        &self.books
    }

    /// The index of the game that is being played, or that has just ended.
    pub fn current(&self) -> usize {
        self.current
    }

    /// The current game's calls.
    pub fn draw(&self) -> &bingo::Draw {
        self.game().referee.draw()
    }

    pub fn record(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.record.iter().map(Arc::as_ref)
    }

    /// What to call the game with this index, such as `Game 3: Early bird`.
    pub fn label(&self, game: usize) -> String {
        let name = self.programme().games[game].name.as_ref();
        format!("Game {}{}", game + 1, name.map(|name| format!(": {name}")).unwrap_or_default())
    }

    /// The index of the game with this number.
    pub(crate) fn game_numbered(&self, number: usize) -> Result<usize, RuleError> {
        let games = self.games.len();
        require((1..=games).contains(&number), RuleError::NoSuchGame { game: number, games })?;
        Ok(number - 1)
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn sales(&self) -> &[Sale] {
        &self.sales
    }

    pub(crate) fn lost(&self) -> &BTreeSet<usize> {
        &self.lost
    }

    /// Whether a book could have won on an earlier call of this game.
    pub(crate) fn admission_on(&self, call: usize, book: usize) -> Admission {
        let came_later = self.game().admitted_after.get(&book).is_some_and(|&calls| calls > call);
        if came_later { Admission::NextGame } else { self.sales[book].admission() }
    }

    /// Whether the current game's prizes are all open at once.
    pub(crate) fn is_together(&self) -> bool {
        self.programme().games[self.current].together
    }

    pub(crate) fn is_last_game(&self) -> bool {
        self.current + 1 == self.games.len()
    }

    /// The index of the first game that has not ended.
    pub(crate) fn first_unended(&self) -> usize {
        self.current + usize::from(self.game().closing.is_some())
    }

    /// The hash that commits to all of a game's cards so far.
    pub(crate) fn latest_commitment(&self, game: usize) -> &str {
        self.games[game]
            .additions
            .last()
            .map_or(&self.setup.secrets[game].commitment, |(_, hash)| hash)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_last_game() && self.game().closing.is_some()
    }

    /// Whether a book has not played and no game is left for it, so that its price is not takings.
    pub(crate) fn misses_every_game(&self, book: usize) -> bool {
        let is_shut_out = self.is_last_game() && self.sales[book] == Sale::Late;
        !self.has_played[book] && (is_shut_out || self.is_over())
    }

    /// Where the current game's balls come from, once that is settled.
    pub(crate) fn source(&self) -> Option<Source> {
        self.game().source.or(self.programme().cage.then_some(Source::Typed))
    }

    pub(crate) fn games(&self) -> &[Game] {
        &self.games
    }

    pub(crate) fn game(&self) -> &Game {
        &self.games[self.current]
    }

    pub(crate) fn on_show(&self) -> Option<usize> {
        self.on_show
    }

    /// The books whose sale status passes this test.
    pub(crate) fn books_that(&self, stand: impl Fn(Sale) -> bool) -> impl Iterator<Item = usize> {
        (0..self.sales.len()).filter(move |&book| stand(self.sales[book]))
    }

    /// The phone cards that nobody holds: new ones first, then those that were taken back.
    pub(crate) fn free_phone_books(&self) -> Vec<usize> {
        let unsold = self.books_that(|sale| sale == Sale::Unsold);
        let returned = self.books_that(|sale| sale == Sale::Returned);
        unsold.chain(returned).filter(|&book| !self.books.is_printed(book)).collect()
    }

    pub(crate) fn must_be_live(&self, game: usize) -> Result<(), RuleError> {
        require(self.games[game].closing.is_none(), RuleError::GameEnded(game + 1))
    }

    pub(crate) fn must_have_players(&self) -> Result<(), RuleError> {
        let is_anyone_playing = self.game().has_begun() || self.sales.contains(&Sale::Sold);
        require(is_anyone_playing, RuleError::NoCardInPlay)
    }

    /// The timer must not call a ball that would close a prize, or that could win none.
    pub(crate) fn must_allow_timed_calls(&self) -> Result<(), RuleError> {
        let game = self.game();
        let balls = self.books().variant.balls().count() - game.skipped.len();
        self.must_be_live(self.current())?;
        self.must_have_players()?;
        require(self.source() != Some(Source::Typed), RuleError::BallsAreTyped)?;
        require(!game.referee.is_held(), RuleError::PrizeHeld)?;
        require(game.referee.open_prize().is_some(), RuleError::EveryPrizeClosed)?;
        require(self.draw().calls().len() < balls, RuleError::NoBallLeft)
    }
}
