//! A night or a game as the host fills it in on a page, with its text as it was typed.

use anyhow::{Context, Result, bail, ensure};
use bingo::{HouseRule, Pattern, Variant};
use serde::{Deserialize, Serialize};

use crate::names::{LONGEST, tidy};
use crate::{
    Books, Currency, GamePlan, Nicknames, PrizePlan, Programme, Reward, Setup, Words, draw,
    read_language,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NightForm {
    title: String,
    /// A built-in variant, or `words-3` to `words-5`.
    kind: String,
    words: String,
    nicknames: String,
    language: String,
    currency: String,
    decimals: Option<u8>,
    price: String,
    cards: usize,
    phones: usize,
    cage: bool,
    games: Vec<GameForm>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameForm {
    pub name: String,
    #[serde(with = "crate::programme::rule")]
    pub rule: HouseRule,
    pub together: bool,
    pub skip_columns: bool,
    pub prizes: Vec<PrizeForm>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PrizeForm {
    pub pattern: String,
    /// An amount, an item or nothing.
    pub worth: String,
    pub as_item: bool,
}

/// A box that was left empty is not given.
fn given(typed: &str) -> Option<&str> {
    Some(typed).filter(|typed| !typed.trim().is_empty())
}

impl NightForm {
    /// Books start unsold if they have a price, and otherwise in play.
    pub fn make(&self) -> Result<(Setup, Books)> {
        let (variant, words) = self.variant()?;
        let programme = self.programme(&variant)?;
        programme.check()?;
        ensure!(words.is_empty() || programme.nicknames.is_empty(), "words have no nicknames");
        let seed = draw::secret_seed()?;
        let books = Books::deal(&variant, self.cards, self.phones, programme.games.len(), &seed)?
            .with_words(words)?;
        let starts_sold = programme.price.is_none();
        Ok((Setup::new(programme, &books, variant.name().unwrap_or("words"), starts_sold)?, books))
    }

    fn variant(&self) -> Result<(Variant, Words)> {
        if let Some(variant) = Variant::named(&self.kind) {
            return Ok((variant, Words::default()));
        }
        let Some(size) = self.kind.strip_prefix("words-").and_then(|size| size.parse().ok()) else {
            bail!("there is no kind of bingo called {:?}", self.kind)
        };
        let words = Words::read(&self.words)?;
        let cards = self.cards.saturating_add(self.phones).saturating_mul(self.games.len());
        Ok((words.variant(size, cards.max(1))?, words))
    }

    fn programme(&self, variant: &Variant) -> Result<Programme> {
        let symbol = given(&self.currency)
            .map(|symbol| tidy("the currency", symbol, Currency::LONGEST_SYMBOL))
            .transpose()?;
        let currency =
            Currency { symbol: symbol.unwrap_or_default(), decimals: self.decimals.unwrap_or(2) };
        // `Programme::check` comes too late for this, since the amounts are read first.
        ensure!(currency.decimals <= Currency::MOST_DECIMALS, "the currency has too many decimals");
        let game = |(number, game): (usize, &GameForm)| {
            game.plan(variant, &currency).with_context(|| format!("game {number}"))
        };
        let nicknames =
            given(&self.nicknames).map(|text| Nicknames::read(text, variant)).transpose();
        Ok(Programme {
            title: tidy(
                "the title",
                given(&self.title).unwrap_or(Programme::USUAL_TITLE),
                LONGEST,
            )?,
            price: given(&self.price)
                .map(|price| currency.read(price))
                .transpose()
                .context("the price")?,
            cage: self.cage,
            games: (1..).zip(&self.games).map(game).collect::<Result<_>>()?,
            nicknames: nicknames.context("the nicknames")?.unwrap_or_default(),
            language: given(&self.language).map(read_language).transpose()?,
            currency,
        })
    }
}

impl GameForm {
    pub(crate) fn plan(&self, variant: &Variant, currency: &Currency) -> Result<GamePlan> {
        let prize = |(number, prize): (usize, &PrizeForm)| {
            prize.plan(variant, currency).with_context(|| format!("prize {number}"))
        };
        Ok(GamePlan {
            name: given(&self.name)
                .map(|name| tidy("the game's name", name, LONGEST))
                .transpose()?,
            rule: self.rule,
            prizes: (1..).zip(&self.prizes).map(prize).collect::<Result<_>>()?,
            together: self.together,
            skip_columns: self.skip_columns,
        })
    }
}

impl PrizeForm {
    fn plan(&self, variant: &Variant, currency: &Currency) -> Result<PrizePlan> {
        let is_figure =
            |worth: &str| worth.chars().all(|c| c.is_ascii_digit() || " .,".contains(c));
        let reward = match given(&self.worth) {
            Some(worth) if is_figure(worth) => Some(Reward::Money(currency.read(worth)?)),
            Some(worth) => Some(currency.read_item(worth, self.as_item)?),
            None => None,
        };
        Ok(PrizePlan { pattern: Pattern::new(variant, &self.pattern)?.to_string(), reward })
    }
}
