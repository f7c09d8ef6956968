//! Playing many games, to estimate what cannot be worked out.

mod estimate;
mod shuffle;
mod tally;

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use thiserror::Error;

use self::shuffle::shuffle_quickly;
use self::tally::Batch;
pub use self::tally::Tally;
use crate::cell::Mask;
use crate::{Award, Ball, Deck, DeckError, Hall, Pattern, Shape, deck};

/// Games in a hall of random cards, each played to its first win.
///
/// The games come in numbered batches, each with a deck and a generator of its own. So batches can
/// be played in any order, on any threads, and their tallies merge into the same result. Unlike a
/// deck, a seed's games may change in a later release.
#[derive(Clone, Debug)]
pub struct Simulation {
    pattern: Pattern,
    cards: usize,
    games: u64,
    seed: u64,
}

/// A simulation cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// There are no cards, so nobody ever wins.
    #[error("a game needs at least one card")]
    NoCards,
    /// The games are none, or more than [`Simulation::MAX_GAMES`].
    #[error("a simulation plays 1 to {most} games, not {asked}", most = Simulation::MAX_GAMES)]
    #[non_exhaustive]
    Games {
        /// How many were asked for.
        asked: u64,
    },
    /// No deck has so many cards.
    #[error(transparent)]
    Deck(#[from] DeckError),
}

impl Simulation {
    /// The most games that one simulation plays.
    pub const MAX_GAMES: u64 = 10_000_000_000;

    /// Sets up so many `games` among so many `cards`. Only this call draws from `rng`.
    ///
    /// # Errors
    ///
    /// If there are no cards or games, or too many.
    pub fn new(
        pattern: &Pattern,
        cards: usize,
        games: u64,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Self, SimulationError> {
        deck::check_count(pattern.variant(), cards)?;
        if cards == 0 {
            return Err(SimulationError::NoCards);
        } else if !(1..=Self::MAX_GAMES).contains(&games) {
            return Err(SimulationError::Games { asked: games });
        }
        Ok(Self { pattern: pattern.clone(), cards, games, seed: rng.next_u64() })
    }

    /// How many batches there are.
    pub fn batches(&self) -> u64 {
        self.games.div_ceil(self.batch_size())
    }

    /// Dealing costs as much as hundreds of games, so a batch plays many with one deck. Yet there
    /// must be enough decks to measure how much they differ.
    fn batch_size(&self) -> u64 {
        (self.games / 1000).clamp(1, 256)
    }

    /// Plays these batches, counted from 0. Those past the last are empty.
    ///
    /// # Errors
    ///
    /// If a deck [runs out](DeckError::RanOut) of different cards.
    pub fn play(&self, batches: Range<u64>) -> Result<Tally, SimulationError> {
        let mut tally = Tally::default();
        for number in batches.start..batches.end.min(self.batches()) {
            tally.add(&self.play_batch(number)?);
        }
        Ok(tally)
    }

    fn play_batch(&self, number: u64) -> Result<Batch, DeckError> {
        let variant = self.pattern.variant();
        let shapes = self.pattern.shapes();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_add(number));
        let deck = Deck::deal(variant, self.cards, &mut rng)?;
        let hall = Hall::from(&deck);
        let race = hall.race(&self.pattern).expect("the deck is of the pattern's variant");

        let mut batch = Batch::new(self.cards, variant.ball_range().len(), shapes.len());
        let mut calls: Vec<Ball> = variant.balls().collect();
        let mut winners = Vec::new();
        let has_fixed_cells = self.pattern.by_ticket.is_none();
        for _ in 0..self.batch_size().min(self.games - number * self.batch_size()) {
            shuffle_quickly(&mut calls, &mut rng);
            let win = if self.cards == 1 && has_fixed_cells {
                win_of_one_card(deck.grid(0), shapes, &calls)
            } else {
                race.first_win_from(0, &calls).expect("every ball is called")
            };

            let mut is_called = [false; 256];
            for ball in &calls[..win.call()] {
                is_called[usize::from(ball.0)] = true;
            }
            let is_marked =
                |cell: &Option<Ball>| cell.is_none_or(|ball| is_called[usize::from(ball.0)]);
            winners.clear();
            winners.extend(
                win.indices().iter().map(|&card| Mask::of(deck.grid(card).iter().map(is_marked))),
            );
            let is_full = |shape: &Shape| {
                winners.iter().fold(!has_fixed_cells, |any, marks| any | marks.covers(shape.cells))
            };
            batch.add(&win, shapes.iter().map(is_full));
        }
        Ok(batch)
    }
}

/// A card finishes a shape on the latest call of its numbers, and wins on the earliest such finish.
/// For one card, that is several times as fast as a hall.
fn win_of_one_card(card: &[Option<Ball>], shapes: &[Shape], calls: &[Ball]) -> Award {
    let mut by_ball = [0_u8; 256];
    for (call, ball) in (1..=u8::MAX).zip(calls) {
        by_ball[usize::from(ball.0)] = call;
    }
    let mut by_cell = [0; Mask::CELLS];
    for (call, cell) in by_cell.iter_mut().zip(card) {
        *call = cell.map_or(0, |ball| by_ball[usize::from(ball.0)]);
    }
    let finish =
        |shape: &Shape| shape.cells.iter().fold(0, |latest, cell| by_cell[cell].max(latest));
    Award::to_the_only_card(shapes.iter().map(finish).min().unwrap_or(0).into())
}
