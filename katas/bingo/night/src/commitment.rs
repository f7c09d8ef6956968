//! The first part of a transcript. Its hash is shown to the room before the first ball.
//!
//! People keep that hash, so these fields never change within a version.

use anyhow::Result;
use bingo::HouseRule;
use serde::{Deserialize, Serialize};

use crate::bounded::Bounded;
use crate::hashing::hash;
use crate::variant::{Layout, MOST_CELLS};
use crate::{Books, GamePlan, Programme, grid};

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
    pub cards: ForEachCard<Listed>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listed {
    pub id: String,
    pub grid: Bounded<Bounded<Option<u8>, MOST_CELLS>, MOST_CELLS>,
}

impl Committed {
    pub fn new(game: usize, plan: &GamePlan, books: &Books, seed: &str) -> Result<Self> {
        let listed = |book: usize| {
            let grid = grid(&books.card(game, book)?).into_iter().map(Bounded).collect();
            Ok(Listed { id: books.ids.name(book).to_owned(), grid })
        };
        Ok(Self {
            game: game + 1,
            seed: seed.to_owned(),
            variant: Layout::of(&books.variant),
            rule: plan.rule,
            patterns: plan.prizes.iter().map(|prize| prize.pattern.clone()).collect(),
            cards: (0..books.count()).map(listed).collect::<Result<_>>()?,
        })
    }

    pub fn hash(&self) -> serde_json::Result<String> {
        hash(self)
    }
}
