//! The settings of a night that are fixed when it is made. Its books are kept separately.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::commitment::Committed;
use crate::variant::Layout;
use crate::{Books, GamePlan, Programme, Words, draw};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub programme: Programme,
    pub(crate) variant_name: String,
    pub(crate) variant: Layout,
    /// Whether the printed books are in play from the start.
    pub(crate) starts_sold: bool,
    /// One for each game.
    pub(crate) secrets: Vec<Secret>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret {
    pub seed: String,
    pub commitment: String,
}

impl Secret {
    /// A seed from the system for the game with this index, and the commitment to it.
    pub fn new(game: usize, plan: &GamePlan, books: &Books) -> Result<Self> {
        let seed = draw::secret::<32>()?;
        let commitment = Committed::new(game, plan, books, books.count(), &seed)?.hash()?;
        Ok(Self { seed, commitment })
    }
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
        let secrets =
            programme.games.iter().enumerate().map(|(game, plan)| Secret::new(game, plan, books));
        let secrets = secrets.collect::<Result<_>>()?;
        Ok(Self {
            programme,
            variant_name: variant_name.to_owned(),
            variant: Layout::of(&books.variant),
            starts_sold,
            secrets,
        })
    }

    /// The lowest version of the night's file that can hold this.
    pub(crate) fn version(&self, books: &Books) -> u32 {
        let programme = &self.programme;
        let has_names = !books.words.is_empty()
            || !programme.nicknames.is_empty()
            || programme.language.is_some();
        if has_names || programme.games.iter().any(GamePlan::needs_version_3) { 3 } else { 1 }
    }

    /// The setup and the books' ids, as the JSON that a night's file stores.
    pub(crate) fn to_json(&self, books: &Books) -> Result<String> {
        Ok(serde_json::to_string(&Stored {
            setup: self,
            ids: books.ids.names().to_vec(),
            phones: books.on_phones().count(),
            words: books.words.clone(),
            has_one_deck: Some(books.has_one_deck),
        })?)
    }

    /// The setup, and the books whose cells were stored as these `decks`.
    pub(crate) fn from_json(json: &str, decks: Vec<Vec<u8>>) -> Result<(Self, Books)> {
        let Stored::<Self> { setup, ids, phones, words, has_one_deck } =
            serde_json::from_str(json)?;
        let games = setup.programme.games.len();
        setup.programme.check()?;
        ensure!(setup.secrets.len() == games, "a game has no seed");
        let has_dealt_ids = ids.iter().zip(1_usize..).all(|(id, number)| *id == number.to_string());
        let has_one_deck = has_one_deck.unwrap_or(decks.len() < games || !has_dealt_ids);
        ensure!(decks.len() == if has_one_deck { 1 } else { games }, "a game has no cards");
        let mut books =
            Books::new(setup.variant.variant()?, ids, phones, decks)?.with_words(words)?;
        books.has_one_deck = has_one_deck;
        Ok((setup, books))
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<S> {
    #[serde(flatten)]
    setup: S,
    ids: Vec<String>,
    phones: usize,
    #[serde(default, skip_serializing_if = "Words::is_empty")]
    words: Words,
    /// The first release did not store this. It matters only to a game that is added.
    has_one_deck: Option<bool>,
}
