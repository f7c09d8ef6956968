//! A night's cards. A book is one id, with a card for each game.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use bingo::{Ball, Card, Deck, DeckError, Variant};
use kata_console::seed::Seed;
use kata_console::words::grouped;
use sha2::{Digest, Sha256};

use crate::ids::Ids;
use crate::names::{LONGEST, base32_code, tidy};
use crate::{RuleError, Words};

/// Stands for a free or blank cell. No ball has this number.
const NO_NUMBER: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub struct Books {
    pub variant: Variant,
    pub ids: Ids,
    pub words: Words,
    /// The books that the night was made with, and then each addition.
    batches: Vec<Batch>,
    /// For each game, a byte for each cell of each book's card. A book that was added has no card for
    /// a game that had ended.
    pub(crate) decks: Vec<Vec<u8>>,
    /// Whether there is one deck, which plays in every game.
    pub(crate) has_one_deck: bool,
}

/// Books that were dealt together. The first starts a strip, and the last ones are kept for phones.
#[derive(Clone, Debug)]
struct Batch {
    first: usize,
    on_phones: Range<usize>,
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
        let decks = cut_into_decks(variant, &cells, books).collect();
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
        Ok(Self { has_one_deck: true, ..Self::new(variant.clone(), ids, 0, vec![deck])? })
    }

    /// The same books, with words for their numbers.
    pub fn with_words(self, words: Words) -> Result<Self> {
        words.check(&self.variant)?;
        Ok(Self { words, ..self })
    }

    pub(crate) fn new(
        variant: Variant,
        ids: Vec<String>,
        phones: usize,
        decks: Vec<Vec<u8>>,
    ) -> Result<Self> {
        check_count(ids.len())?;
        let size = ids.len() * card_size(&variant);
        let is_whole = !decks.is_empty() && decks.iter().all(|deck| deck.len() == size);
        ensure!(is_whole && phones <= ids.len(), "some cards are missing");
        let batches = vec![Batch { first: 0, on_phones: ids.len() - phones..ids.len() }];
        Ok(Self {
            variant,
            ids: Ids::new(ids)?,
            words: Words::default(),
            batches,
            decks,
            has_one_deck: false,
        })
    }

    /// Adds books, of which the last are for `phones`. They have these cards in the last decks.
    pub(crate) fn add(&mut self, ids: &[String], phones: usize, decks: &[Vec<u8>]) -> Result<()> {
        let first = self.count();
        let count = first + ids.len();
        check_count(count)?;
        let size = card_size(&self.variant);
        ensure!(phones <= ids.len() && decks.len() <= self.decks.len(), "some cards are missing");
        for (deck, more) in self.decks.iter_mut().rev().zip(decks.iter().rev()) {
            deck.extend(more);
            ensure!(deck.len() == count * size, "some cards are missing");
        }
        self.ids = Ids::new([self.ids.names(), ids].concat())?;
        self.batches.push(Batch { first, on_phones: count - phones..count });
        Ok(())
    }

    /// Deals so many `decks` of so many cards, and none with the numbers of another card of the night.
    pub(crate) fn deal_more(
        &self,
        cards: usize,
        decks: usize,
        seed: &Seed,
    ) -> Result<Vec<Vec<u8>>> {
        let (variant, size) = (&self.variant, card_size(&self.variant));
        let used: HashSet<Vec<u8>> =
            self.decks.iter().flat_map(|deck| deck.chunks(size)).map(sorted).collect();
        let stride = cards.next_multiple_of(variant.strip());
        let needed = stride * decks;
        ensure!(
            used.len() + needed <= Deck::MAX_CARDS,
            "a night has up to {} cards",
            grouped(Deck::MAX_CARDS)
        );
        let is_new = |strip: &&[u8]| strip.chunks(size).all(|card| !used.contains(&sorted(card)));
        // A few spare cards nearly always do. The last try is enough even if every used card comes up.
        for spare in [0, needed.min(used.len()), used.len()] {
            let count = needed + spare * variant.strip();
            let deck = match Deck::deal(variant, count.min(Deck::MAX_CARDS), &mut seed.rng(0)) {
                Err(DeckError::NotSoMany { exist, .. }) => {
                    Deck::deal(variant, exist, &mut seed.rng(0))?
                }
                deck => deck?,
            };
            let cells: Vec<u8> = deck.cards().flat_map(|card| bytes(&card)).collect();
            let new = cells
                .chunks_exact(variant.strip() * size)
                .filter(is_new)
                .collect::<Vec<_>>()
                .concat();
            if new.len() >= needed * size {
                return Ok(cut_into_decks(variant, &new, cards).take(decks).collect());
            }
        }
        bail!(
            "only {} cards have different numbers, and the night has {} of them, so {} more cannot be dealt",
            grouped(variant.number_sets()),
            grouped(used.len()),
            grouped(needed)
        )
    }

    pub fn count(&self) -> usize {
        self.ids.names().len()
    }

    pub fn on_phones(&self) -> impl Iterator<Item = usize> {
        self.batches.iter().flat_map(|batch| batch.on_phones.clone())
    }

    pub fn printed(&self) -> impl Iterator<Item = usize> {
        self.batches.iter().flat_map(|batch| batch.first..batch.on_phones.start)
    }

    pub(crate) fn is_printed(&self, book: usize) -> bool {
        book < self.batch_of(book).on_phones.start
    }

    /// The first book of the strip that this one was dealt in.
    pub(crate) fn start_of_strip(&self, book: usize) -> usize {
        book - (book - self.batch_of(book).first) % self.variant.strip()
    }

    fn batch_of(&self, book: usize) -> &Batch {
        &self.batches[self.batches.partition_point(|batch| batch.first <= book) - 1]
    }

    pub(crate) fn has_card(&self, game: usize, book: usize) -> bool {
        book * card_size(&self.variant) < self.deck(game).len()
    }

    /// A ball as it is called.
    pub fn called(&self, number: u8) -> String {
        self.words.called(&self.variant, number)
    }

    pub(crate) fn read_ball(&self, typed: &str) -> Result<Ball, RuleError> {
        Ok(self.words.read_ball(&self.variant, typed)?)
    }

    /// A book's card for the game with this index.
    pub fn card(&self, game: usize, book: usize) -> Result<Card, RuleError> {
        if !self.has_card(game, book) {
            return Err(RuleError::AddedLater {
                card: self.ids.name(book).to_owned(),
                game: game + 1,
            });
        }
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
        &self.deck(game)[book * card_size(&self.variant)..][..card_size(&self.variant)]
    }

    fn deck(&self, game: usize) -> &[u8] {
        &self.decks[if self.has_one_deck { 0 } else { game }]
    }
}

fn card_size(variant: &Variant) -> usize {
    variant.rows() * variant.columns()
}

/// Decks of so many cards. Each starts with a new strip.
fn cut_into_decks(variant: &Variant, cells: &[u8], cards: usize) -> impl Iterator<Item = Vec<u8>> {
    let size = card_size(variant);
    let stride = cards.next_multiple_of(variant.strip());
    cells.chunks(stride * size).map(move |deck| deck[..cards * size].to_vec())
}

fn sorted(cells: &[u8]) -> Vec<u8> {
    let mut numbers = cells.to_vec();
    numbers.sort_unstable();
    numbers
}

pub(crate) fn check_count(books: usize) -> Result<()> {
    let most = grouped(Books::MOST);
    let count = grouped(books);
    ensure!((1..=Books::MOST).contains(&books), "a game has 1 to {most} cards, not {count}");
    Ok(())
}

/// A card's numbers, as a transcript has them.
pub(crate) fn grid(card: &Card) -> Vec<Vec<Option<u8>>> {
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

pub(crate) fn bytes(card: &Card) -> Vec<u8> {
    card.rows().flatten().map(|cell| cell.map_or(NO_NUMBER, Ball::number)).collect()
}
