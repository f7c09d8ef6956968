//! One game of a night: its balls and its prizes.

use std::collections::BTreeMap;

use bingo::{Ball, Pattern, Referee, RulingError};
use serde::Serialize;

use crate::error::require;
use crate::sales::Sale;
use crate::{Books, GamePlan, Reward, RuleError, draw};

/// Where a game's balls come from. Its first ball settles that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Drawn,
    Typed,
}

#[derive(Clone)]
pub struct Game {
    pub referee: Referee,
    /// One for each prize.
    pub rewards: Vec<Option<Reward>>,
    /// For each prize, whether the host closed it knowing that it had no winner.
    given_up: Vec<bool>,
    pub source: Option<Source>,
    pub phrase: Option<String>,
    /// Each book's sale status when the game started.
    pub opening: Vec<Sale>,
    /// How many calls there were when each late book was admitted.
    pub admitted_after: BTreeMap<usize, usize>,
    /// The closing hash, once the game has ended.
    pub closing: Option<String>,
}

impl Game {
    pub fn new(plan: &GamePlan, books: &Books) -> Result<Self, RuleError> {
        let patterns = plan.prizes.iter().map(|prize| Pattern::new(&books.variant, &prize.pattern));
        let patterns: Vec<Pattern> = patterns.collect::<Result<_, _>>()?;
        Ok(Self {
            referee: Referee::new(&books.variant, patterns, plan.rule)?,
            rewards: plan.prizes.iter().map(|prize| prize.reward.clone()).collect(),
            given_up: vec![false; plan.prizes.len()],
            source: None,
            phrase: None,
            opening: Vec::new(),
            admitted_after: BTreeMap::new(),
            closing: None,
        })
    }

    pub fn calls(&self) -> Vec<u8> {
        self.referee.draw().calls().iter().map(|ball| ball.number()).collect()
    }

    /// Whether it is too late for a new card to play, or for a phrase to be mixed in.
    pub fn has_begun(&self) -> bool {
        self.source.is_some() || self.closing.is_some()
    }

    /// The ball that the program would draw next.
    pub fn next_ball(&self, books: &Books, seed: &str) -> Result<Ball, RuleError> {
        let mut order = draw::order(&books.variant, seed, self.phrase.as_deref());
        order.nth(self.referee.draw().calls().len()).ok_or(RuleError::NoBallLeft)
    }

    pub fn call(&mut self, number: u8, source: Source) -> Result<(), RuleError> {
        match (self.source, source) {
            (Some(Source::Drawn), Source::Typed) => return Err(RuleError::BallsAreDrawn),
            (Some(Source::Typed), Source::Drawn) => return Err(RuleError::BallsAreTyped),
            _ => {}
        }
        self.referee.call(number)?;
        self.source = Some(source);
        Ok(())
    }

    pub fn correct(&mut self, books: &Books, was: u8, number: Option<u8>) -> Result<(), RuleError> {
        require(self.source != Some(Source::Drawn), RuleError::DrawnBallIsFinal)?;
        let call = self.referee.draw().call_of(books.variant.ball(was.into())?);
        let call = call.ok_or(RuleError::NotCalled(was))?;
        require(number != Some(was), RuleError::NoChange)?;
        let ruling = match number {
            Some(number) => self.referee.correct(call, number),
            None => self.referee.strike(call),
        };
        ruling.map_err(|error| match error {
            RulingError::UndoesWin { id, prize, .. } => {
                RuleError::UndoesWin { card: books.ids.name(id).to_owned(), prize: prize + 1 }
            }
            error => error.into(),
        })?;
        if self.referee.draw().calls().is_empty() {
            self.source = None;
        }
        Ok(())
    }

    pub fn must_be_open(&self, number: usize) -> Result<(), RuleError> {
        let is_open = self.referee.open_prize() == Some(self.prize(number)?);
        require(is_open, RuleError::PrizeNotOpen(number))
    }

    pub fn close(&mut self, number: usize) -> Result<(), RuleError> {
        let index = self.prize(number)?;
        self.given_up[index] = !self.referee.is_held();
        require(self.referee.close()? == index, RuleError::PrizeNotOpen(number))
    }

    pub fn reopen(&mut self, number: usize) -> Result<(), RuleError> {
        let index = self.prize(number)?;
        self.given_up[index] = false;
        Ok(self.referee.reopen(index)?)
    }

    /// The number of the first prize that has no winner, and has not been given up.
    pub fn unsettled_prize(&self) -> Option<usize> {
        let mut prizes = self.referee.prizes().iter().zip(&self.given_up);
        prizes
            .position(|(prize, given_up)| prize.wins().is_empty() && !given_up)
            .map(|index| index + 1)
    }

    /// The index of the prize with this number.
    pub fn prize(&self, number: usize) -> Result<usize, RuleError> {
        let prizes = self.rewards.len();
        require((1..=prizes).contains(&number), RuleError::NoSuchPrize { prize: number, prizes })?;
        Ok(number - 1)
    }

    /// The index of the last prize that this book has a share of.
    pub fn last_won_by(&self, book: usize) -> Option<usize> {
        self.referee
            .prizes()
            .iter()
            .rposition(|prize| prize.wins().iter().any(|win| win.id() == book))
    }
}
