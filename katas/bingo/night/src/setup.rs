//! All about a night that is settled when it is made, apart from the cards' numbers.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::transcript::Committed;
use crate::variant::Layout;
use crate::{Books, Programme, draw};

#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    pub programme: Programme,
    pub(crate) variant_name: String,
    pub(crate) variant: Layout,
    pub(crate) ids: Vec<String>,
    pub(crate) phones: usize,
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
            let commitment = Committed::new(index, plan, books, &seed)?.hash();
            secrets.push(Secret { seed, commitment });
        }
        Ok(Self {
            programme,
            variant_name: variant_name.to_owned(),
            variant: Layout::of(&books.variant),
            ids: books.ids.names().to_vec(),
            phones: books.phones,
            starts_sold,
            secrets,
        })
    }

    /// The books whose cells were stored as these `decks`.
    pub(crate) fn books(&self, decks: Vec<Vec<u8>>) -> Result<Books> {
        self.programme.check()?;
        ensure!(self.secrets.len() == self.programme.games.len(), "a game has no seed");
        Books::new(self.variant.variant()?, self.ids.clone(), self.phones, decks)
    }
}
