//! One game of a night: its balls and its prizes.

use std::collections::BTreeMap;
use std::ops::Range;

use bingo::{Ball, Pattern, Referee, RulingError, Variant};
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
    /// The balls that the draw leaves out, because no prize uses their columns.
    pub skipped: Vec<u8>,
    /// How many of the first books the commitment covers.
    pub committed_books: usize,
    /// The books that were added since, each time with the hash that commits to them.
    pub additions: Vec<(Range<usize>, String)>,
    /// The closing hash, once the game has ended.
    pub closing: Option<String>,
}

impl Game {
    pub fn new(plan: &GamePlan, books: &Books) -> Result<Self, RuleError> {
        let patterns = plan.prizes.iter().map(|prize| Pattern::new(&books.variant, &prize.pattern));
        let patterns: Vec<Pattern> = patterns.collect::<Result<_, _>>()?;
        let skipped =
            if plan.skip_columns { unused_balls(&books.variant, &patterns) } else { Vec::new() };
        let referee = Referee::new(&books.variant, patterns, plan.rule)?;
        Ok(Self {
            referee: if plan.together { referee.together() } else { referee },
            skipped,
            committed_books: books.count(),
            additions: Vec::new(),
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
        let order = draw::order(&books.variant, seed, self.phrase.as_deref());
        let mut order = order.filter(|ball| !self.skipped.contains(&ball.number()));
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
        let call =
            call.ok_or(RuleError::NotCalled(books.words.in_cell(books.variant.ball(was.into())?)))?;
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
        let index = self.prize(number)?;
        require(
            self.referee.open_prizes().any(|open| open == index),
            RuleError::PrizeNotOpen(number),
        )
    }

    pub fn close(&mut self, number: usize) -> Result<(), RuleError> {
        let index = self.prize(number)?;
        self.must_be_open(number)?;
        self.given_up[index] = !self.is_won(index);
        Ok(self.referee.close_prize(index)?)
    }

    pub fn is_won(&self, index: usize) -> bool {
        !self.referee.prizes()[index].wins().is_empty()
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

    /// The index of the prize that this book won last.
    pub fn last_won_by(&self, book: usize) -> Option<usize> {
        self.won_by(book).max().map(|(_, prize)| prize)
    }

    /// For each of a book's wins, how many calls there were and the prize's index.
    pub fn won_by(&self, book: usize) -> impl Iterator<Item = (usize, usize)> {
        self.referee.prizes().iter().enumerate().filter_map(move |(index, prize)| {
            Some((prize.wins().iter().find(|win| win.id() == book)?.claimed_after(), index))
        })
    }
}

fn unused_balls(variant: &Variant, patterns: &[Pattern]) -> Vec<u8> {
    let is_used = |number: &u8| {
        let mut columns = variant.column_ranges().iter().enumerate();
        columns.any(|(column, range)| {
            range.contains(number) && patterns.iter().any(|pattern| pattern.uses_column(column))
        })
    };
    variant.balls().map(Ball::number).filter(|number| !is_used(number)).collect()
}
