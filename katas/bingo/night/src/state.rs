//! How a night stands, after the events so far.

use std::collections::BTreeSet;
use std::sync::Arc;

use bingo::{Admission, HouseRule};

use crate::error::require;
use crate::game::{Game, Source};
use crate::sales::{Sale, Trade};
use crate::{Books, Entry, Event, Programme, RuleError, Setup, draw};

/// A night after some events. It is cheap to clone, so a change is tried on a copy and kept only once it is on the disk.
#[derive(Clone)]
pub struct State {
    setup: Arc<Setup>,
    books: Arc<Books>,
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
        let is_sold = |book: usize| setup.starts_sold && book < books.printed();
        let sales =
            (0..books.count()).map(|book| if is_sold(book) { Sale::Sold } else { Sale::Unsold });
        let sales = sales.collect();
        Self::with_sales(Arc::new(setup), Arc::new(books), sales)
    }

    pub(crate) fn with_sales(
        setup: Arc<Setup>,
        books: Arc<Books>,
        sales: Vec<Sale>,
    ) -> Result<Self, RuleError> {
        let games = setup.programme.games.iter().map(|plan| Game::new(plan, &books));
        let mut games: Vec<Game> = games.collect::<Result<_, _>>()?;
        games[0].opening.clone_from(&sales);
        let has_played = vec![false; sales.len()];
        Ok(Self {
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
        let mut then = Self::with_sales(
            self.setup.clone(),
            self.books.clone(),
            self.games[0].opening.clone(),
        )?;
        for entry in self.record() {
            if then.games[game].closing.is_none() {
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

    pub(crate) fn is_last_game(&self) -> bool {
        self.current + 1 == self.games.len()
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
        unsold.chain(returned).filter(|&book| book >= self.books.printed()).collect()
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
        let balls = self.books().variant.balls().count();
        self.must_be_live(self.current())?;
        self.must_have_players()?;
        require(self.source() != Some(Source::Typed), RuleError::BallsAreTyped)?;
        require(!game.referee.is_held(), RuleError::PrizeHeld)?;
        require(game.referee.open_prize().is_some(), RuleError::EveryPrizeClosed)?;
        require(self.draw().calls().len() < balls, RuleError::NoBallLeft)
    }

    /// Adds an event, if it could have happened. After an error this state must be dropped.
    pub(crate) fn apply(&mut self, entry: Entry) -> Result<(), RuleError> {
        let game = self.game_numbered(entry.game)?;
        match &entry.event {
            Event::Started => self.start(game)?,
            Event::PrizeSet { prize, reward } => {
                self.must_be_live(game)?;
                reward.check()?;
                let prize = self.games[game].prize(*prize)?;
                self.games[game].rewards[prize] = Some(reward.clone());
            }
            _ if game != self.current => return Err(RuleError::GameNotCurrent(entry.game)),
            Event::Sold { cards } => self.trade(Trade::Sell, cards)?,
            Event::Returned { cards } => self.trade(Trade::Return, cards)?,
            Event::Voided { cards } => self.trade(Trade::Void, cards)?,
            Event::Admitted { cards } => self.trade(Trade::Admit, cards)?,
            event => self.play(event)?,
        }
        self.record.push(Arc::new(entry));
        Ok(())
    }

    fn start(&mut self, game: usize) -> Result<(), RuleError> {
        let is_next = game == self.current + 1 && self.game().closing.is_some();
        require(is_next, RuleError::GameNotNext(game + 1))?;
        self.admit_latecomers();
        self.games[game].opening.clone_from(&self.sales);
        self.current = game;
        Ok(())
    }

    fn admit_latecomers(&mut self) {
        for sale in self.sales.iter_mut().filter(|sale| sale.is_paid()) {
            *sale = Sale::Sold;
        }
    }

    fn trade(&mut self, trade: Trade, cards: &[String]) -> Result<(), RuleError> {
        for id in cards {
            let book = self.books.ids.find(id)?;
            let game = &self.games[self.current];
            if let Some(prize) = game.last_won_by(book).filter(|_| game.closing.is_none()) {
                return Err(RuleError::CardHoldsPrize { card: id.clone(), prize: prize + 1 });
            }
            // A verdict on the board for this card is now out of date.
            self.on_show.take_if(|shown| *shown == book);
            let sale = self.sales[book];
            if trade == Trade::Void && sale.is_paid() {
                self.lost.insert(book);
            } else {
                self.lost.remove(&book);
            }
            self.sales[book] = sale
                .after(trade, game.has_begun())
                .ok_or_else(|| RuleError::CannotTrade { card: id.clone(), sale })?;
            // Returning a void book, or any book after the night, corrects a mistake and starts no
            // new sale.
            if trade == Trade::Return && sale.is_paid() && !self.is_over() {
                self.has_played[book] = false;
            }
            if trade == Trade::Admit {
                self.has_played[book] = true;
                let calls = self.draw().calls().len();
                self.games[self.current].admitted_after.insert(book, calls);
            }
        }
        Ok(())
    }

    fn call(&mut self, number: u8, source: Source) -> Result<(), RuleError> {
        self.games[self.current].call(number, source)?;
        if self.draw().calls().len() == 1 {
            for (has_played, &sale) in self.has_played.iter_mut().zip(&self.sales) {
                *has_played |= sale == Sale::Sold;
            }
        }
        Ok(())
    }

    fn backdate(&mut self, id: &str, prize: usize, call: usize) -> Result<(), RuleError> {
        require(self.game().referee.rule() == HouseRule::LastBall, RuleError::NoLastBallRule)?;
        self.game().must_be_open(prize)?;
        let book = self.books.ids.find(id)?;
        let card = self.books.card(self.current, book)?;
        let admission = self.admission_on(call, book);
        let claim = self.games[self.current].referee.backdate(book, &card, admission, call);
        claim.map_err(|source| RuleError::CannotWinOnCall { card: id.to_owned(), call, source })?;
        self.on_show = Some(book);
        Ok(())
    }

    fn play(&mut self, event: &Event) -> Result<(), RuleError> {
        self.must_be_live(self.current)?;
        let books = &self.books;
        let game = &mut self.games[self.current];
        self.on_show = None;
        match event {
            Event::Phrase { text } => {
                require(!game.has_begun(), RuleError::PhraseTooLate)?;
                require(
                    draw::plain_phrase(text)? == *text,
                    RuleError::PhraseNotPlain(text.clone()),
                )?;
                game.phrase = Some(text.clone());
            }
            Event::Drawn { number } => {
                let due = game.next_ball(books, &self.setup.secrets[self.current].seed)?;
                require(
                    due.number() == *number,
                    RuleError::NotTheSeedsBall { due, number: *number },
                )?;
                self.call(*number, Source::Drawn)?;
            }
            Event::Typed { number } => self.call(*number, Source::Typed)?,
            Event::Corrected { was, number } => {
                game.correct(books, *was, *number)?;
                if !game.has_begun() {
                    self.admit_latecomers();
                }
            }
            Event::Backdated { card, prize, call } => self.backdate(card, *prize, *call)?,
            Event::Awarded { card: id, prize } => {
                let book = books.ids.find(id)?;
                game.must_be_open(*prize)?;
                let claim = game.referee.claim(
                    book,
                    &books.card(self.current, book)?,
                    self.sales[book].admission(),
                );
                claim.map_err(|source| RuleError::CannotWin { card: id.clone(), source })?;
                self.on_show = Some(book);
            }
            // A refusal is not judged again. It changed nothing, and a later release may word or judge it differently.
            Event::Refused { card, .. } => self.on_show = Some(books.ids.find(card)?),
            Event::Withdrawn { card, prize, .. } => {
                game.referee.withdraw(game.prize(*prize)?, books.ids.find(card)?)?;
            }
            Event::Closed { prize } => game.close(*prize)?,
            Event::Reopened { prize } => game.reopen(*prize)?,
            Event::Ended { closing } => {
                while game.referee.close().is_ok() {}
                game.closing = Some(closing.clone());
            }
            Event::Started
            | Event::PrizeSet { .. }
            | Event::Sold { .. }
            | Event::Returned { .. }
            | Event::Voided { .. }
            | Event::Admitted { .. } => {
                unreachable!("`apply` handles the events that are no part of a game")
            }
        }
        Ok(())
    }
}
