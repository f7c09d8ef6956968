//! Turning an action into events.

use std::collections::{BTreeMap, BTreeSet};

use crate::addition::Addition;
use crate::error::require;
use crate::names::{LONGEST_REMARK, tidy};
use crate::print::Selection;
use crate::sales::{Sale, Trade};
use crate::transcript::Played;
use crate::{
    Action, Done, Entry, Event, GameForm, NeedsConfirmation, Reward, RuleError, Source, State, draw,
};

/// An action that is under way.
struct ActionContext<'a> {
    state: &'a mut State,
    at: &'a str,
    done: Done,
}

impl State {
    /// Does what was asked, `at` this time. After an error this state must be dropped.
    pub(crate) fn act(&mut self, action: &Action, at: &str) -> Result<Done, RuleError> {
        let mut context = ActionContext { state: self, at, done: Done::default() };
        match action {
            Action::Sell { cards } => context.sell(cards),
            Action::Return { cards } => context.trade(Trade::Return, cards),
            Action::Void { cards } => context.trade(Trade::Void, cards),
            Action::Admit { cards } => context.admit(cards),
            Action::Phrase { text } => context.phrase(text),
            Action::Call { number } => context.call(number.as_deref()),
            Action::Correct { was, number } => context.correct(was, number.as_deref()),
            Action::Claim { card, prize } => context.claim(card, *prize),
            Action::Backdate { card, call, prize } => context.backdate(card, *call, *prize),
            Action::Withdraw { card, prize, why } => context.withdraw(card, *prize, why.as_deref()),
            Action::Close { unwon, prize } => context.close(*unwon, *prize),
            Action::Add { cards, phones, game: None } => context.add_books(*cards, *phones),
            Action::Add { cards: 0, phones: 0, game: Some(game) } => context.add_game(game),
            Action::Add { .. } => Err(RuleError::BooksOrGame),
            Action::Reopen { prize } => context.reopen(*prize),
            Action::Prize { game, prize, money, item, as_item } => {
                context.set_prize(*game, *prize, money.as_deref(), item.as_deref(), *as_item)
            }
            Action::End { unwon, unplayed } => context.end(*unwon, *unplayed),
            Action::Next { unwon, unplayed } => context.next(*unwon, *unplayed),
        }?;
        Ok(context.done)
    }

    /// Sells a book that is kept for a phone, which the host cannot do by its number.
    pub(crate) fn sell_to_phone(&mut self, book: usize, at: &str) -> Result<(), RuleError> {
        let cards = vec![self.books().ids.name(book).to_owned()];
        self.apply(Entry::new(at, self.current(), Event::Sold { cards }))
    }

    /// The books in a list of ids and ranges. `all` is every printed one.
    pub fn select(&self, typed: &str) -> Result<BTreeSet<usize>, RuleError> {
        let ids = &self.books().ids;
        if typed.trim().eq_ignore_ascii_case("all") && ids.get(typed).is_none() {
            require(self.books().printed().next().is_some(), RuleError::NoPrintedCards)?;
            return Ok(self.books().printed().collect());
        }
        Ok(ids.select(typed)?)
    }
}

impl ActionContext<'_> {
    fn record(&mut self, event: Event) -> Result<(), RuleError> {
        self.record_in(self.state.current(), event)
    }

    fn record_in(&mut self, game: usize, event: Event) -> Result<(), RuleError> {
        self.record_entry(Entry::new(self.at, game, event))
    }

    fn record_addition(
        &mut self,
        addition: anyhow::Result<(Event, Addition)>,
    ) -> Result<(), RuleError> {
        let (event, addition) = addition.map_err(RuleError::CannotAdd)?;
        self.record_entry(Entry {
            addition: Some(addition.into()),
            ..Entry::new(self.at, self.state.current(), event)
        })
    }

    fn record_entry(&mut self, entry: Entry) -> Result<(), RuleError> {
        self.state.apply(entry.clone())?;
        self.done.said.push(self.state.describe(&entry));
        self.done.events.push(entry);
        Ok(())
    }

    fn note(&mut self, note: &str) {
        self.done.said.push(note.to_owned());
    }

    /// Makes a trade in each book that it applies to, and says which it passed over.
    fn trade(&mut self, trade: Trade, typed: &str) -> Result<(), RuleError> {
        let state = &*self.state;
        let ids = &self.state.books().ids;
        let mut cards = Vec::new();
        let mut passed = BTreeMap::<&str, Vec<usize>>::new();
        for book in state.select(typed)? {
            let sale = state.sales()[book];
            if trade == Trade::Sell && sale == Sale::Unsold && !state.books().is_printed(book) {
                passed.entry("kept for phones").or_default().push(book);
            } else if trade == Trade::Sell && !sale.is_paid() && state.misses_every_game(book) {
                passed.entry("not for sale, because the night is over").or_default().push(book);
            } else if sale.after(trade, state.game().has_begun()).is_some() {
                cards.push(ids.name(book).to_owned());
            } else {
                passed.entry(sale.words()).or_default().push(book);
            }
        }
        let passed = passed.into_iter().map(|(why, books)| match books[..] {
            [book] => format!("card {} is {why}", ids.name(book)),
            _ => format!("cards {} are {why}", ids.list(books)),
        });
        let passed = passed.collect::<Vec<_>>().join("; ");
        if cards.is_empty() {
            return Err(RuleError::NothingToTrade(passed));
        }
        self.record(Event::of_trade(trade, cards))?;
        if !passed.is_empty() {
            self.note(&format!("Left alone: {passed}."));
        }
        Ok(())
    }

    fn sell(&mut self, typed: &str) -> Result<(), RuleError> {
        self.trade(Trade::Sell, typed)?;
        if self.state.game().has_begun() && self.state.game().closing.is_none() {
            self.note(if self.state.is_last_game() {
                "The last game has begun, so they do not play unless you admit them. A card that never plays is not in the takings."
            } else {
                "The first ball is out, so they play from the next game unless you admit them."
            });
        }
        Ok(())
    }

    fn add_books(&mut self, printed: usize, phones: usize) -> Result<(), RuleError> {
        let first = self.state.books().count();
        self.record_addition(Addition::of_books(self.state, printed, phones))?;
        if phones > 0 {
            let cards = self.state.books().ids.list(first + printed..first + printed + phones);
            self.note(&format!("Kept for phones: {cards}."));
        }
        if printed == 0 {
            return Ok(());
        }
        let cards = self.state.books().ids.list(first..first + printed);
        if self.state.setup().starts_sold {
            self.sell(&cards)?;
        } else {
            self.note(&format!("A printed card plays once it is sold: {cards}."));
        }
        self.done.to_print = Some(Selection { cards: Some(cards), game: None });
        Ok(())
    }

    fn add_game(&mut self, form: &GameForm) -> Result<(), RuleError> {
        let plan = form.plan(&self.state.books().variant, &self.state.programme().currency);
        self.record_addition(plan.and_then(|plan| Addition::of_game(self.state, plan)))?;
        if self.state.books().has_one_deck {
            self.note("It is played on the same cards.");
        }
        self.done.to_print = Some(Selection { cards: None, game: Some(self.state.games().len()) });
        Ok(())
    }

    fn admit(&mut self, typed: &str) -> Result<(), RuleError> {
        self.state.must_be_live(self.state.current())?;
        self.trade(Trade::Admit, typed)
    }

    fn phrase(&mut self, typed: &str) -> Result<(), RuleError> {
        let earlier = self.state.game().phrase.clone();
        self.record(Event::Phrase { text: draw::plain_phrase(typed)? })?;
        if let Some(earlier) = earlier {
            self.note(&format!("It replaces \"{earlier}\", which stays on record."));
        }
        Ok(())
    }

    fn call(&mut self, typed: Option<&str>) -> Result<(), RuleError> {
        let state = &*self.state;
        let books = self.state.books();
        state.must_be_live(state.current())?;
        state.must_have_players()?;
        let was_held = state.game().referee.is_held();
        self.record(if let Some(typed) = typed {
            let ball = books.read_ball(typed)?;
            if let Some((word, call)) =
                books.words.word(ball.number()).zip(state.draw().call_of(ball))
            {
                return Err(RuleError::WordRepeated { word: word.to_owned(), call });
            }
            Event::Typed { number: ball.number() }
        } else {
            require(state.source() != Some(Source::Typed), RuleError::BallNeedsNumber)?;
            let seed = &state.setup().secrets[state.current()].seed;
            Event::Drawn { number: state.game().next_ball(books, seed)?.number() }
        })?;
        if was_held || self.state.game().referee.open_prize().is_none() {
            self.note_open_prize();
        }
        Ok(())
    }

    fn correct(&mut self, was: &str, number: Option<&str>) -> Result<(), RuleError> {
        let read = |typed: &str| self.state.books().read_ball(typed).map(bingo::Ball::number);
        self.record(Event::Corrected { was: read(was)?, number: number.map(read).transpose()? })?;
        let prizes = self.state.game().referee.prizes();
        let calls = self.state.draw().calls().len();
        if prizes.iter().any(|prize| {
            prize.is_closed() && prize.wins().iter().any(|win| win.claimed_after() == calls)
        }) {
            self.note("The prize that was won on the last ball is closed; reopen it if another card shares it.");
        }
        Ok(())
    }

    fn claim(&mut self, typed: &str, prize: Option<usize>) -> Result<(), RuleError> {
        self.state.must_be_live(self.state.current())?;
        let check = self.state.check(typed, prize)?;
        if let Some((reason, why)) = check.reason.zip(check.why.clone()) {
            self.record(Event::Refused { card: check.id.clone(), reason: reason.to_owned(), why })?;
        }
        for &prize in &check.good_for {
            self.record(Event::Awarded { card: check.id.clone(), prize })?;
        }
        self.done.check = Some(check);
        Ok(())
    }

    fn backdate(
        &mut self,
        typed: &str,
        call: Option<usize>,
        prize: Option<usize>,
    ) -> Result<(), RuleError> {
        self.state.must_be_live(self.state.current())?;
        let book = self.state.books().ids.find(typed)?;
        let prize = prize.or_else(|| self.state.prize_in_time_on(call?, book));
        let check = self.state.check(typed, prize)?;
        let card = check.id;
        if check.good && call.is_none() {
            return Err(RuleError::ClaimNotLate(card));
        }
        let last_call = self.state.draw().calls().len();
        // Where no call is good, the likeliest one gives the clearest refusal.
        let call = call.or(check.in_time_on).or(check.won_at).unwrap_or(last_call);
        self.record(Event::Backdated { card, prize: check.prize, call })?;
        self.note("Others who shouted on that ball can now claim a share as usual.");
        Ok(())
    }

    fn withdraw(
        &mut self,
        typed: &str,
        prize: Option<usize>,
        why: Option<&str>,
    ) -> Result<(), RuleError> {
        let book = self.state.books().ids.find(typed)?;
        let card = self.state.books().ids.name(book).to_owned();
        let mut wins: Vec<(usize, usize)> = self.state.game().won_by(book).collect();
        wins.sort_unstable();
        let is_unclear = self.state.is_together()
            && matches!(wins[..], [.., (one, _), (other, _)] if one == other);
        require(prize.is_some() || !is_unclear, RuleError::WhichPrize(card.clone()))?;
        let last = wins.last().map(|(_, index)| index + 1);
        let prize = prize.or(last).ok_or_else(|| RuleError::NothingToWithdraw(card.clone()))?;
        let why = why.map(|why| tidy("the reason", why, LONGEST_REMARK)).transpose()?;
        self.record(Event::Withdrawn { card, prize, why })?;
        let left = &self.state.game().referee.prizes()[prize - 1];
        if left.is_closed() && left.wins().is_empty() {
            self.note("That prize is closed with no winner; reopen it to play on.");
        }
        Ok(())
    }

    fn close(&mut self, unwon: bool, prize: Option<usize>) -> Result<(), RuleError> {
        self.state.must_be_live(self.state.current())?;
        let game = self.state.game();
        let first = game.referee.open_prize().ok_or(RuleError::EveryPrizeClosed)?;
        let mut closing: Vec<usize> =
            game.referee.open_prizes().filter(|&open| game.is_won(open)).collect();
        if prize.is_some() || closing.is_empty() {
            let number = prize.unwrap_or(first + 1);
            game.must_be_open(number)?;
            require(unwon || game.is_won(number - 1), NeedsConfirmation::Unwon(number))?;
            closing = vec![number - 1];
        }
        for index in closing {
            self.record(Event::Closed { prize: index + 1 })?;
        }
        self.note_open_prize();
        Ok(())
    }

    fn reopen(&mut self, prize: Option<usize>) -> Result<(), RuleError> {
        // Of prizes that are open together, the last to be closed need not be the last in the list.
        let game = self.state.game();
        let settled_after =
            |prize: &bingo::Prize| prize.settled_after().filter(|_| self.state.is_together());
        let closed =
            game.referee.prizes().iter().enumerate().filter(|(_, prize)| prize.is_closed());
        let last = closed.max_by_key(|(_, prize)| settled_after(prize)).map(|(index, _)| index);
        let prize = prize.or(last.map(|index| index + 1)).ok_or(RuleError::NoPrizeClosed)?;
        self.record(Event::Reopened { prize })
    }

    fn note_open_prize(&mut self) {
        let open = self.state.game().referee.open_prizes();
        let titles: Vec<String> =
            open.map(|index| self.state.prize_status(self.state.current(), index).title).collect();
        if titles.is_empty() {
            self.note("Every prize is closed, so the game can end.");
        } else {
            self.note(&format!("Now playing for {}.", titles.join(", ")));
        }
    }

    fn set_prize(
        &mut self,
        game: Option<usize>,
        prize: usize,
        money: Option<&str>,
        item: Option<&str>,
        as_item: bool,
    ) -> Result<(), RuleError> {
        let game =
            game.map_or(Ok(self.state.current()), |number| self.state.game_numbered(number))?;
        let currency = &self.state.programme().currency;
        let reward = match (money, item) {
            (Some(money), None) if !as_item => Reward::Money(currency.read(money)?),
            (None, Some(item)) => currency.read_item(item, as_item)?,
            _ => return Err(RuleError::MoneyOrItem),
        };
        self.record_in(game, Event::PrizeSet { prize, reward })
    }

    fn end(&mut self, unwon: bool, unplayed: bool) -> Result<(), RuleError> {
        self.state.must_be_live(self.state.current())?;
        if self.state.draw().calls().is_empty() {
            require(unplayed, NeedsConfirmation::Unplayed(self.state.current() + 1))?;
        } else if let Some(prize) = self.state.game().unsettled_prize() {
            require(unwon, NeedsConfirmation::Unwon(prize))?;
        }
        let closing = Played::new(self.state, self.state.current()).hash()?;
        self.record(Event::Ended { closing })
    }

    fn next(&mut self, unwon: bool, unplayed: bool) -> Result<(), RuleError> {
        let next = self.state.current() + 1;
        let has_ended = self.state.game().closing.is_some();
        if next == self.state.games().len() {
            return Err(RuleError::LastGame { game: next, has_ended });
        } else if !has_ended {
            self.end(unwon, unplayed)?;
        }
        self.record_in(next, Event::Started)
    }
}
