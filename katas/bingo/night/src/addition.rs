//! Books or a game that are added to a night after it is made.
//!
//! An addition is stored with its event, in the same write. It is kept out of the event itself, which
//! anyone may see, because a new game's seed is secret.

use anyhow::{Result, bail, ensure};
use bingo::Pattern;
use serde::{Deserialize, Serialize};

use crate::books::check_count;
use crate::commitment::AddedCards;
use crate::setup::Secret;
use crate::{Event, GamePlan, State, draw};

/// Cells are in hexadecimal, a byte for each as in a deck.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Addition {
    Books {
        ids: Vec<String>,
        /// How many of the last are kept for phones.
        phones: usize,
        /// Their cards for each game that has not ended, or for the night's one deck.
        decks: Vec<String>,
        /// For each game that has not ended, the hash that commits to its new cards.
        commitments: Vec<String>,
    },
    Game {
        plan: GamePlan,
        secret: Secret,
        /// `None` in a night that has one deck.
        deck: Option<String>,
    },
}

impl Addition {
    /// How many times books can be added to a night.
    pub const MOST: usize = 200;

    /// Deals more books. Their cards come from a new seed, so nobody can know them beforehand.
    pub fn of_books(state: &State, printed: usize, phones: usize) -> Result<(Event, Self)> {
        let count = printed.saturating_add(phones);
        ensure!(count > 0, "give a number of books to add");
        ensure!(!state.is_over(), "the night is over; add a game first");
        let earlier =
            state.record().filter(|entry| matches!(entry.event, Event::BooksAdded { .. })).count();
        ensure!(earlier < Self::MOST, "books can be added to a night up to {} times", Self::MOST);
        check_count(state.books().count().saturating_add(count))?;
        let games = state.first_unended()..state.games().len();
        let decks = if state.books().has_one_deck { 1 } else { games.len() };
        let decks = state.books().deal_more(count, decks, &draw::secret_seed()?)?;
        let ids = state.books().ids.following(count);
        let mut books = state.books().clone();
        books.add(&ids, phones, &decks)?;
        let commit = |game: usize| {
            let added = state.books().count()..books.count();
            Ok(AddedCards::new(game, &books, added, state.latest_commitment(game))?.hash()?)
        };
        let commitments: Vec<String> = games.map(commit).collect::<Result<_>>()?;
        let event = Event::BooksAdded { cards: ids.clone(), commitment: commitments[0].clone() };
        Ok((
            event,
            Self::Books {
                ids,
                phones,
                decks: decks.iter().map(hex::encode).collect(),
                commitments,
            },
        ))
    }

    /// Deals each book a card for one more game.
    pub fn of_game(state: &State, plan: GamePlan) -> Result<(Event, Self)> {
        let mut programme = state.programme().clone();
        programme.games.push(plan.clone());
        programme.check()?;
        let game = state.games().len();
        let mut books = state.books().clone();
        let mut deck = None;
        if !books.has_one_deck {
            let dealt = books.deal_more(books.count(), 1, &draw::secret_seed()?)?;
            deck = dealt.first().map(hex::encode);
            books.decks.extend(dealt);
        }
        let patterns = plan.prizes.iter().map(|prize| Pattern::new(&books.variant, &prize.pattern));
        let patterns: Vec<Pattern> = patterns.collect::<Result<_, _>>()?;
        for book in 0..books.count() {
            let card = books.card(game, book)?;
            if let Some(pattern) = patterns.iter().find(|pattern| !pattern.needs_a_call(&card)) {
                bail!("card {} would win {pattern} before the first ball", books.ids.name(book));
            }
        }
        let secret = Secret::new(game, &plan, &books)?;
        let event = Event::GameAdded { number: game + 1, commitment: secret.commitment.clone() };
        Ok((event, Self::Game { plan, secret, deck }))
    }
}
