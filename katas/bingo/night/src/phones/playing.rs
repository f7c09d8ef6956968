//! What a player does with a card on a phone.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::store::Change;
use crate::{Action, Check, Event, Night, State};

/// The numbers that a player has tapped in the game with this number. No claim looks at them.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    pub game: usize,
    pub numbers: Vec<u8>,
}

impl Marks {
    /// Refuses marks that are not for this book's card in the current game.
    pub fn check(&self, state: &State, book: usize) -> Result<()> {
        ensure!(self.game == state.current() + 1, "game {} is not being played", self.game);
        let card = state.books().card(state.current(), book)?;
        let is_own =
            |number: &u8| card.rows().flatten().flatten().any(|ball| ball.number() == *number);
        let are_own =
            self.numbers.len() <= card.variant().numbers() && self.numbers.iter().all(is_own);
        ensure!(are_own, "those numbers are not on your card");
        Ok(())
    }
}

impl Night {
    pub(crate) fn marks(&mut self, book: usize) -> Result<Marks> {
        self.read(|hall, state| {
            let game = state.current() + 1;
            Ok(Marks { game, numbers: hall.marks(book, game)? })
        })
    }

    /// Keeps many books' marks with one write to the disk.
    pub(crate) fn keep_marks<'a>(
        &mut self,
        marks: impl IntoIterator<Item = (usize, &'a Marks)>,
    ) -> Result<()> {
        self.change(|Change { hall, .. }| {
            for (book, marks) in marks {
                hall.set_marks(book, marks.game, &marks.numbers)?;
            }
            Ok(())
        })
    }

    /// A good claim is the host's own action. A false one is only answered, so that no phone can fill
    /// the record or the board.
    pub(crate) fn claim_from_phone(&mut self, book: usize) -> Result<Check> {
        self.change(|Change { state, at, .. }| {
            state.must_be_live(state.current())?;
            let check = state.check_book(book)?;
            let withdrawn = state.just_withdrawn();
            let prizes: Vec<usize> = check
                .good_for
                .iter()
                .copied()
                .filter(|&prize| !withdrawn.contains(&(&check.id, prize)))
                .collect();
            ensure!(
                !check.good || !prizes.is_empty(),
                "the host has withdrawn this card's award; speak to them"
            );
            // The answer must not name a withdrawn prize as won.
            let check = if prizes == check.good_for {
                check
            } else {
                state.check(&check.id, prizes.first().copied())?
            };
            for prize in prizes {
                state.act(&Action::Claim { card: check.id.clone(), prize: Some(prize) }, at)?;
            }
            Ok(check)
        })
    }
}

impl State {
    /// The card and the prize of each award that has been withdrawn since this game's last ball.
    pub(crate) fn just_withdrawn(&self) -> Vec<(&String, usize)> {
        let is_earlier = |event: &Event| {
            matches!(event, Event::Drawn { .. } | Event::Typed { .. } | Event::Started)
        };
        let events =
            self.record().rev().map(|entry| &entry.event).take_while(|event| !is_earlier(event));
        events
            .filter_map(|event| {
                if let Event::Withdrawn { card, prize, .. } = event {
                    Some((card, *prize))
                } else {
                    None
                }
            })
            .collect()
    }
}
