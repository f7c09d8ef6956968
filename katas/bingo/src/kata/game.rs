//! The game loop: call until somebody wins.

use super::ball::Ball;
use super::card::Card;
use super::win::WinPattern;

/// Cards that are all marked with the same calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    cards: Vec<Card>,
    calls: Vec<Ball>,
}

/// A card that has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winner {
    card: usize,
    line: WinPattern,
}

impl Game {
    /// A game with these cards, which keep any marks that they have.
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Self {
        Self { cards: cards.into_iter().collect(), calls: Vec::new() }
    }

    /// Calls balls until a card wins, and returns every card that wins on that call.
    ///
    /// If the balls run out first there are no winners, and the game can go on with more. A game
    /// that is won takes no more balls, and a ball that has been called is skipped.
    pub fn play(&mut self, balls: impl IntoIterator<Item = Ball>) -> Vec<Winner> {
        let mut balls = balls.into_iter();
        let mut won = self.winners().next().is_some();
        while !won && let Some(ball) = balls.next() {
            if self.calls.contains(&ball) {
                continue;
            }
            self.calls.push(ball);
            for card in &mut self.cards {
                won |= card.mark_ball(ball);
            }
        }
        self.winners().collect()
    }

    fn winners(&self) -> impl Iterator<Item = Winner> {
        let wins = self.cards.iter().map(Card::win).enumerate();
        wins.filter_map(|(card, line)| Some(Winner { card, line: line? }))
    }

    /// The cards, with their marks, in the order in which they were given.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The balls called so far, in order.
    pub fn calls(&self) -> &[Ball] {
        &self.calls
    }
}

impl Winner {
    /// The card's index in [`Game::cards`].
    pub fn index(self) -> usize {
        self.card
    }

    /// The card's first full line.
    pub fn line(self) -> WinPattern {
        self.line
    }
}
