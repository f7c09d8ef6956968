//! How a night stands, after the events so far.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use crate::game::{Game, Source};
use crate::sales::{Sale, Trade};
use crate::{Books, Entry, Event, Programme, Setup};

/// It is cheap to clone, so a change is tried on a copy and kept only once it is on the disk.
#[derive(Clone)]
pub struct State {
    setup: Arc<Setup>,
    books: Arc<Books>,
    sales: Vec<Sale>,
    games: Vec<Game>,
    current: usize,
    /// The book whose claim was the last thing to be judged.
    on_show: Option<usize>,
    record: Vec<Arc<Entry>>,
}

impl State {
    /// A night in which nothing has happened.
    pub(crate) fn new(setup: Setup, books: Books) -> Result<Self> {
        let is_sold = |book: usize| setup.starts_sold && book < books.printed();
        let sales =
            (0..books.count()).map(|book| if is_sold(book) { Sale::Sold } else { Sale::Unsold });
        let sales = sales.collect();
        Self::with_sales(setup, books, sales)
    }

    pub(crate) fn with_sales(setup: Setup, books: Books, sales: Vec<Sale>) -> Result<Self> {
        let games = setup.programme.games.iter().map(|plan| Game::new(plan, &books));
        let mut games: Vec<Game> = games.collect::<Result<_>>()?;
        games[0].opening.clone_from(&sales);
        let (setup, books) = (Arc::new(setup), Arc::new(books));
        Ok(Self { setup, books, sales, games, current: 0, on_show: None, record: Vec::new() })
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
    pub(crate) fn game_numbered(&self, number: usize) -> Result<usize> {
        let games = self.games.len();
        ensure!((1..=games).contains(&number), "there is no game {number}; the night has {games}");
        Ok(number - 1)
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn sales(&self) -> &[Sale] {
        &self.sales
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

    /// The books that stand in one of these ways.
    pub(crate) fn books_that(&self, stand: impl Fn(Sale) -> bool) -> impl Iterator<Item = usize> {
        (0..self.sales.len()).filter(move |&book| stand(self.sales[book]))
    }

    pub(crate) fn must_be_live(&self, game: usize) -> Result<()> {
        ensure!(self.games[game].closing.is_none(), "game {} has ended", game + 1);
        Ok(())
    }

    /// Adds an event, if it could have happened. After an error this state must be dropped.
    pub(crate) fn apply(&mut self, entry: Entry) -> Result<()> {
        let game = self.game_numbered(entry.game)?;
        match &entry.event {
            Event::Started => self.start(game)?,
            Event::PrizeSet { prize, reward } => {
                self.must_be_live(game)?;
                reward.check()?;
                let prize = self.games[game].prize(*prize)?;
                self.games[game].rewards[prize] = Some(reward.clone());
            }
            _ if game != self.current => bail!("game {} is not being played", entry.game),
            Event::Sold { cards } => self.trade(Trade::Sell, cards)?,
            Event::Returned { cards } => self.trade(Trade::Return, cards)?,
            Event::Voided { cards } => self.trade(Trade::Void, cards)?,
            Event::Admitted { cards } => self.trade(Trade::Admit, cards)?,
            event => self.play(event)?,
        }
        self.record.push(Arc::new(entry));
        Ok(())
    }

    fn start(&mut self, game: usize) -> Result<()> {
        ensure!(
            game == self.current + 1 && self.game().closing.is_some(),
            "game {} is not next",
            game + 1
        );
        for sale in self.sales.iter_mut().filter(|sale| sale.is_paid()) {
            *sale = Sale::Sold;
        }
        self.games[game].opening.clone_from(&self.sales);
        self.current = game;
        Ok(())
    }

    fn trade(&mut self, trade: Trade, cards: &[String]) -> Result<()> {
        for id in cards {
            let (book, game) = (self.books.ids.find(id)?, self.game());
            if let Some(prize) = game.last_won_by(book).filter(|_| game.closing.is_none()) {
                bail!(
                    "card {id} has won prize {}; withdraw that award or end the game first",
                    prize + 1
                );
            }
            let sale = self.sales[book];
            self.sales[book] = sale
                .after(trade, game.has_begun())
                .with_context(|| format!("card {id} is {}", sale.words()))?;
        }
        Ok(())
    }

    fn play(&mut self, event: &Event) -> Result<()> {
        self.must_be_live(self.current)?;
        let (books, game) = (&self.books, &mut self.games[self.current]);
        self.on_show = None;
        match event {
            Event::Phrase { text } => {
                ensure!(!game.has_begun(), "a phrase is mixed in before the first ball");
                game.phrase = Some(text.clone());
            }
            Event::Drawn { number } => {
                let due = game.next_ball(books, &self.setup.secrets[self.current].seed)?;
                ensure!(due.number() == *number, "the seed gives {due}, not {number}");
                game.call(*number, Source::Drawn)?;
            }
            Event::Typed { number } => game.call(*number, Source::Typed)?,
            Event::Corrected { was, number } => game.correct(books, *was, *number)?,
            Event::Awarded { card: id, .. } | Event::Refused { card: id, .. } => {
                let (book, open) = (books.ids.find(id)?, game.referee.open_prize());
                let card = books.card(self.current, book)?;
                match (event, game.referee.claim(book, &card, self.sales[book].admission())) {
                    (Event::Awarded { prize, .. }, Ok(_)) => {
                        ensure!(open == Some(game.prize(*prize)?), "prize {prize} was not open")
                    }
                    (Event::Awarded { .. }, Err(refusal)) => {
                        bail!("card {id} cannot win: {refusal}")
                    }
                    (_, verdict) => ensure!(verdict.is_err(), "card {id} had a good claim"),
                }
                self.on_show = Some(book);
            }
            Event::Withdrawn { card, prize, .. } => {
                game.referee.withdraw(game.prize(*prize)?, books.ids.find(card)?)?;
            }
            Event::Closed { prize } => {
                ensure!(game.referee.close()? == game.prize(*prize)?, "prize {prize} was not open")
            }
            Event::Reopened { prize } => game.referee.reopen(game.prize(*prize)?)?,
            Event::Ended { closing } => {
                while game.referee.close().is_ok() {}
                game.closing = Some(closing.clone());
            }
            _ => bail!("that is no part of a game"),
        }
        Ok(())
    }
}
