//! What each event does to a night, and when it could not have happened.

use std::sync::Arc;

use bingo::HouseRule;

use super::State;
use crate::addition::Addition;
use crate::error::require;
use crate::game::{Game, Source};
use crate::sales::{Sale, Trade};
use crate::{Entry, Event, RuleError, draw};

impl State {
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
            Event::BooksAdded { .. } | Event::GameAdded { .. } => {
                // A transcript has only one game, so there a `GameAdded` comes with no addition.
                if let Some(addition) = &entry.addition {
                    self.add(addition).map_err(RuleError::CannotAdd)?;
                }
            }
            Event::Sold { cards } => self.trade(Trade::Sell, cards)?,
            Event::Returned { cards } => self.trade(Trade::Return, cards)?,
            Event::Voided { cards } => self.trade(Trade::Void, cards)?,
            Event::Admitted { cards } => self.trade(Trade::Admit, cards)?,
            event => self.play(event)?,
        }
        self.record.push(Arc::new(entry));
        Ok(())
    }

    pub(crate) fn add(&mut self, addition: &Addition) -> anyhow::Result<()> {
        match addition {
            Addition::Books { ids, phones, decks, commitments } => {
                let added = self.books.count()..self.books.count() + ids.len();
                let decks: Vec<Vec<u8>> =
                    decks.iter().map(hex::decode).collect::<Result<_, _>>()?;
                Arc::make_mut(&mut self.books).add(ids, *phones, &decks)?;
                self.sales.resize(added.end, Sale::Unsold);
                self.has_played.resize(added.end, false);
                let first = self.first_unended();
                for (game, hash) in self.games[first..].iter_mut().zip(commitments) {
                    game.additions.push((added.clone(), hash.clone()));
                }
            }
            Addition::Game { plan, secret, deck } => {
                if let Some(deck) = deck {
                    Arc::make_mut(&mut self.books).decks.push(hex::decode(deck)?);
                }
                self.games.push(Game::new(plan, &self.books)?);
                let setup = Arc::make_mut(&mut self.setup);
                setup.programme.games.push(plan.clone());
                setup.secrets.push(secret.clone());
            }
        }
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
        let claim = self.games[self.current].referee.backdate_prize(
            prize - 1,
            book,
            &card,
            admission,
            call,
        );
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
                let card = books.card(self.current, book)?;
                let admission = self.sales[book].admission();
                // The first release let a card win a pattern twice, and its nights must still open. A new
                // claim of that kind is refused before it gets here.
                let claim = if self.setup.programme.games[self.current].needs_version_3() {
                    game.referee.claim_prize(prize - 1, book, &card, admission)
                } else {
                    game.referee.claim_again(prize - 1, book, &card, admission)
                };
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
            | Event::BooksAdded { .. }
            | Event::GameAdded { .. }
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
