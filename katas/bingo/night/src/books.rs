//! A night's cards. A book is one id, with a card for each game.

use anyhow::{Context, Result, ensure};
use bingo::{Ball, Card, Deck, Variant};
use kata_console::seed::Seed;
use kata_console::words::grouped;
use sha2::{Digest, Sha256};

use crate::RuleError;
use crate::ids::Ids;
use crate::names::{LONGEST, base32_code, tidy};

/// Stands for a free or blank cell. No ball has this number.
const NO_NUMBER: u8 = u8::MAX;

#[derive(Debug)]
pub struct Books {
    pub variant: Variant,
    pub ids: Ids,
    /// How many of the last books are kept for phones.
    pub phones: usize,
    /// For each game, a byte for each cell of each book's card. With one deck, every game uses it.
    pub(crate) decks: Vec<Vec<u8>>,
}

impl Books {
    pub const MOST: usize = 100_000;

    /// Deals one deck and shares it out, so that no two cards of the night have the same numbers.
    /// Each game starts with a new strip, and the first has the seed's own cards.
    pub fn deal(
        variant: &Variant,
        printed: usize,
        phones: usize,
        games: usize,
        seed: &Seed,
    ) -> Result<Self> {
        let books = printed.saturating_add(phones);
        check_count(books)?;
        let stride = books.next_multiple_of(variant.strip());
        let deck = Deck::deal(variant, stride * games - (stride - books), &mut seed.rng(0))
            .with_context(|| format!("cannot deal {} cards for each game", grouped(books)))?;
        let cells: Vec<u8> = deck.cards().flat_map(|card| bytes(&card)).collect();
        let size = variant.rows() * variant.columns();
        let decks = cells.chunks(stride * size).map(|deck| deck[..books * size].to_vec()).collect();
        Self::new(variant.clone(), (1..=books).map(|id| id.to_string()).collect(), phones, decks)
    }

    /// Cards that exist already, each with its id. They are played in every game.
    pub fn of(variant: &Variant, cards: impl IntoIterator<Item = (String, Card)>) -> Result<Self> {
        let mut ids = Vec::new();
        let mut deck = Vec::new();
        for (id, card) in cards {
            ids.push(tidy("a card's id", &id, LONGEST)?);
            deck.extend(bytes(&card));
        }
        Self::new(variant.clone(), ids, 0, vec![deck])
    }

    pub(crate) fn new(
        variant: Variant,
        ids: Vec<String>,
        phones: usize,
        decks: Vec<Vec<u8>>,
    ) -> Result<Self> {
        check_count(ids.len())?;
        let size = ids.len() * variant.rows() * variant.columns();
        let is_whole = !decks.is_empty() && decks.iter().all(|deck| deck.len() == size);
        ensure!(is_whole && phones <= ids.len(), "some cards are missing");
        Ok(Self { variant, ids: Ids::new(ids)?, phones, decks })
    }

    pub fn count(&self) -> usize {
        self.ids.names().len()
    }

    /// How many of the first books are on paper.
    pub fn printed(&self) -> usize {
        self.count() - self.phones
    }

    /// Whether each game has cards of its own.
    pub(crate) fn differ_by_game(&self) -> bool {
        self.decks.len() > 1
    }

    /// A book's card for the game with this index.
    pub fn card(&self, game: usize, book: usize) -> Result<Card, RuleError> {
        let cells: Vec<Option<i32>> = self
            .cells(game, book)
            .iter()
            .map(|&byte| (byte != NO_NUMBER).then_some(byte.into()))
            .collect();
        let rows: Vec<_> = cells.chunks(self.variant.columns()).collect();
        Card::as_printed(&self.variant, &rows).map_err(|source| RuleError::DamagedCard {
            card: self.ids.name(book).to_owned(),
            source,
        })
    }

    /// The mark of a game's deck.
    pub fn mark(&self, game: usize) -> String {
        mark_of(self.cells(game, 0))
    }

    fn cells(&self, game: usize, book: usize) -> &[u8] {
        let size = self.variant.rows() * self.variant.columns();
        &self.decks[game % self.decks.len()][book * size..][..size]
    }
}

fn check_count(books: usize) -> Result<()> {
    let most = grouped(Books::MOST);
    let count = grouped(books);
    ensure!((1..=Books::MOST).contains(&books), "a game has 1 to {most} cards, not {count}");
    Ok(())
}

/// A card's numbers as JSON has them.
pub fn grid(card: &Card) -> Vec<Vec<Option<u8>>> {
    card.rows().map(|row| row.iter().map(|cell| cell.map(Ball::number)).collect()).collect()
}

/// Four characters that identify a deck, computed from its first card. More cards dealt later from
/// the same seed have the same mark. It is printed on cards that people keep, so it never changes.
pub(crate) fn mark(first: &Card) -> String {
    mark_of(&bytes(first))
}

fn mark_of(cells: &[u8]) -> String {
    base32_code(&Sha256::digest(cells)[..4])
}

fn bytes(card: &Card) -> Vec<u8> {
    card.rows().flatten().map(|cell| cell.map_or(NO_NUMBER, Ball::number)).collect()
}
