//! Correcting a host's mistakes: late claims, wrong awards and wrong calls.

use thiserror::Error;

use super::{Admission, Prize, Referee, Refusal, Win};
use crate::{CallError, Card, Draw};

/// A [`Referee`] cannot do what was asked. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulingError {
    /// Every prize is closed.
    #[error("every prize is closed already")]
    NoPrizeOpen,
    /// The game has fewer prizes.
    #[error("the game has no such prize")]
    #[non_exhaustive]
    NoSuchPrize {
        /// The index that was given.
        prize: usize,
    },
    /// The prize to close is not open.
    #[error("that prize is not open")]
    #[non_exhaustive]
    NotOpen {
        /// The index that was given.
        prize: usize,
    },
    /// The prize to reopen is not closed.
    #[error("that prize is not closed")]
    #[non_exhaustive]
    NotClosed {
        /// The index of the prize.
        prize: usize,
    },
    /// The card has no share of the prize.
    #[error("that card has not won that prize")]
    #[non_exhaustive]
    NoSuchWin {
        /// The card.
        id: usize,
        /// The index of the prize.
        prize: usize,
    },
    /// There have been fewer calls.
    #[error("there has been no such call")]
    #[non_exhaustive]
    NoSuchCall {
        /// The call that was given.
        call: usize,
    },
    /// The corrected number cannot be called.
    #[error(transparent)]
    Call(#[from] CallError),
    /// With the corrected calls, a claim would not have been good.
    #[error("a card would lose its win; withdraw the award first")]
    #[non_exhaustive]
    UndoesWin {
        /// The card.
        id: usize,
        /// The index of the prize.
        prize: usize,
    },
}

impl Referee {
    /// Like [`claim`](Self::claim), for a claim that was made on an earlier call, counted from 1,
    /// and was not entered before the next ball. Later claims on the prize are judged by the same
    /// calls.
    ///
    /// # Errors
    ///
    /// If the claim would not have been good then, or the prize has been won on another call.
    /// Nothing changes.
    pub fn backdate(
        &mut self,
        id: usize,
        card: &Card,
        admission: Admission,
        call: usize,
    ) -> Result<&Win, Refusal> {
        self.backdate_prize(self.open_prize().unwrap_or(0), id, card, admission, call)
    }

    /// Like [`backdate`](Self::backdate), for the `open` prize with this index.
    ///
    /// # Errors
    ///
    /// As for `backdate`.
    pub fn backdate_prize(
        &mut self,
        open: usize,
        id: usize,
        card: &Card,
        admission: Admission,
        call: usize,
    ) -> Result<&Win, Refusal> {
        self.must_take_claim(open, id, admission)?;
        if self.has_won_the_like_of(open, id) {
            return Err(Refusal::WonThePattern);
        }
        let first_call = self.awaited_by(open).filter_map(Prize::settled_after).fold(1, usize::max);
        if !(first_call..=self.draw.calls().len()).contains(&call) {
            return Err(Refusal::NotOpenThen);
        }

        let prize = &self.prizes[open];
        let draw_then = self.draw_of(&self.draw.calls()[..call]);
        let win = self.rule.judge(id, card, &prize.pattern, &draw_then)?;
        match prize.wins.first().map(Win::claimed_after) {
            Some(won_after) if won_after != call => Err(Refusal::WonOnAnotherCall { won_after }),
            _ => Ok(self.prizes[open].wins.push_mut(win)),
        }
    }

    /// Lets the prize with this index take claims again. Later prizes wait for it.
    ///
    /// # Errors
    ///
    /// If there is no such prize, or it is not closed.
    pub fn reopen(&mut self, prize: usize) -> Result<(), RulingError> {
        let found = self.prizes.get_mut(prize).ok_or(RulingError::NoSuchPrize { prize })?;
        if !found.is_closed {
            return Err(RulingError::NotClosed { prize });
        }
        found.is_closed = false;
        found.given_up_after = None;
        Ok(())
    }

    /// Takes back the share that the card with this id has of the prize with this index. A closed
    /// prize stays closed.
    ///
    /// # Errors
    ///
    /// If there is no such prize, or the card has not won it.
    pub fn withdraw(&mut self, prize: usize, id: usize) -> Result<Win, RulingError> {
        let found = self.prizes.get_mut(prize).ok_or(RulingError::NoSuchPrize { prize })?;
        let place = found.wins.iter().position(|win| win.id == id);
        let win = found.wins.remove(place.ok_or(RulingError::NoSuchWin { id, prize })?);
        found.withdrawn_after = Some(win.claimed_after());
        Ok(win)
    }

    /// Changes the number of a call, counted from 1.
    ///
    /// # Errors
    ///
    /// If there is no such call, the number cannot be called, or an award would no longer be good.
    pub fn correct(&mut self, call: usize, number: impl Into<i32>) -> Result<(), RulingError> {
        let mut numbers = self.called_numbers_including(call)?;
        numbers[call - 1] = number.into();
        self.replace_calls(numbers, |claimed_after| claimed_after)
    }

    /// Removes a call, counted from 1. Those after it move up.
    ///
    /// # Errors
    ///
    /// If there is no such call, or an award would no longer be good.
    pub fn strike(&mut self, call: usize) -> Result<(), RulingError> {
        let mut numbers = self.called_numbers_including(call)?;
        numbers.remove(call - 1);
        self.replace_calls(numbers, |claimed_after| {
            claimed_after - usize::from(call <= claimed_after)
        })
    }

    /// All the numbers called so far, or an error if there has been no such `call`.
    fn called_numbers_including(&self, call: usize) -> Result<Vec<i32>, RulingError> {
        let numbers: Vec<i32> = self.draw.calls().iter().map(|&ball| ball.into()).collect();
        (1..=numbers.len())
            .contains(&call)
            .then_some(numbers)
            .ok_or(RulingError::NoSuchCall { call })
    }

    /// Replaces the calls, unless an award would no longer be good. `renumber` turns a count of the
    /// old calls into the matching count of the new ones.
    fn replace_calls(
        &mut self,
        numbers: Vec<i32>,
        renumber: impl Fn(usize) -> usize,
    ) -> Result<(), RulingError> {
        let draw = Draw::new(&self.variant, numbers)?;
        let mut prizes = self.prizes.clone();
        for (index, prize) in prizes.iter_mut().enumerate() {
            prize.withdrawn_after = prize.withdrawn_after.map(&renumber);
            prize.given_up_after = prize.given_up_after.map(&renumber);
            for win in &mut prize.wins {
                let draw_then = self.draw_of(&draw.calls()[..renumber(win.claimed_after())]);
                let again = self.rule.judge(win.id, win.card(), &prize.pattern, &draw_then);
                *win = again.map_err(|_| RulingError::UndoesWin { id: win.id, prize: index })?;
            }
        }
        self.draw = draw;
        self.prizes = prizes;
        Ok(())
    }
}
