//! The first part of a transcript. Its hash is shown to the room before the first ball.
//!
//! People keep that hash, so these fields never change within a version.

use std::ops::{Not, Range};

use anyhow::Result;
use bingo::HouseRule;
use serde::{Deserialize, Serialize};

use crate::books::grid;
use crate::bounded::Bounded;
use crate::hashing::hash;
use crate::variant::{Layout, MOST_CELLS};
use crate::{Books, GamePlan, Programme, Words};

pub type ForEachPrize<T> = Bounded<T, { Programme::MOST_PRIZES }>;
pub type ForEachCard<T> = Bounded<T, { Books::MOST }>;

/// What is fixed before the first ball. Its hash is the commitment.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Committed {
    pub game: usize,
    pub seed: String,
    pub variant: Layout,
    #[serde(with = "crate::programme::rule")]
    pub rule: HouseRule,
    pub patterns: ForEachPrize<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub together: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub skip_columns: bool,
    #[serde(default, skip_serializing_if = "Words::is_empty")]
    pub words: Words,
    pub cards: ForEachCard<Listed>,
}

/// Cards that were added to a game after its commitment. The room is shown the hash of this too.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AddedCards {
    /// The hash of the addition before, or else the commitment.
    pub after: String,
    pub cards: ForEachCard<Listed>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listed {
    pub id: String,
    pub grid: Bounded<Bounded<Option<u8>, MOST_CELLS>, MOST_CELLS>,
}

impl Committed {
    /// It covers the `first` so many books.
    pub fn new(
        game: usize,
        plan: &GamePlan,
        books: &Books,
        first: usize,
        seed: &str,
    ) -> Result<Self> {
        Ok(Self {
            game: game + 1,
            seed: seed.to_owned(),
            variant: Layout::of(&books.variant),
            rule: plan.rule,
            patterns: plan.prizes.iter().map(|prize| prize.pattern.clone()).collect(),
            together: plan.together,
            skip_columns: plan.skip_columns,
            words: books.words.clone(),
            cards: list(game, books, 0..first)?,
        })
    }

    pub fn hash(&self) -> serde_json::Result<String> {
        hash(self)
    }
}

impl AddedCards {
    pub fn new(game: usize, books: &Books, added: Range<usize>, after: &str) -> Result<Self> {
        Ok(Self { after: after.to_owned(), cards: list(game, books, added)? })
    }

    pub fn hash(&self) -> serde_json::Result<String> {
        hash(self)
    }
}

fn list(game: usize, books: &Books, which: Range<usize>) -> Result<ForEachCard<Listed>> {
    let listed = |book: usize| {
        let grid = grid(&books.card(game, book)?).into_iter().map(Bounded).collect();
        Ok(Listed { id: books.ids.name(book).to_owned(), grid })
    };
    which.map(listed).collect()
}
