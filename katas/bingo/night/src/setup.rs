//! The settings of a night that are fixed when it is made. Its books are kept separately.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::commitment::Committed;
use crate::variant::Layout;
use crate::{Books, Programme, draw};

#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    pub programme: Programme,
    pub(crate) variant_name: String,
    pub(crate) variant: Layout,
    /// Whether the printed books are in play from the start.
    pub(crate) starts_sold: bool,
    /// One for each game.
    pub(crate) secrets: Vec<Secret>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Secret {
    pub seed: String,
    pub commitment: String,
}

impl Setup {
    /// Gives each game a seed of its own from the system, and commits to it.
    pub fn new(
        programme: Programme,
        books: &Books,
        variant_name: &str,
        starts_sold: bool,
    ) -> Result<Self> {
        programme.check()?;
        let mut secrets = Vec::new();
        for (index, plan) in programme.games.iter().enumerate() {
            let seed = draw::secret::<32>()?;
            let commitment = Committed::new(index, plan, books, &seed)?.hash()?;
            secrets.push(Secret { seed, commitment });
        }
        Ok(Self {
            programme,
            variant_name: variant_name.to_owned(),
            variant: Layout::of(&books.variant),
            starts_sold,
            secrets,
        })
    }

    /// The setup and the books' ids, as the JSON that a night's file stores.
    pub(crate) fn to_json(&self, books: &Books) -> Result<String> {
        let stored = Stored { setup: self, ids: books.ids.names().to_vec(), phones: books.phones };
        Ok(serde_json::to_string(&stored)?)
    }

    /// The setup, and the books whose cells were stored as these `decks`.
    pub(crate) fn from_json(json: &str, decks: Vec<Vec<u8>>) -> Result<(Self, Books)> {
        let Stored::<Self> { setup, ids, phones } = serde_json::from_str(json)?;
        setup.programme.check()?;
        ensure!(setup.secrets.len() == setup.programme.games.len(), "a game has no seed");
        let books = Books::new(setup.variant.variant()?, ids, phones, decks)?;
        Ok((setup, books))
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<S> {
    #[serde(flatten)]
    setup: S,
    ids: Vec<String>,
    phones: usize,
}
