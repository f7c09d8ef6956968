//! What will be played, and for what.

use anyhow::{Result, ensure};
use bingo::{HouseRule, Pattern};
use serde::{Deserialize, Serialize};

use crate::money::MOST;
use crate::{Currency, RuleError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Programme {
    pub title: String,
    pub currency: Currency,
    /// What a book costs.
    pub price: Option<u64>,
    /// Whether every ball is typed in, so that none can be drawn by mistake.
    pub cage: bool,
    pub games: Vec<GamePlan>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GamePlan {
    pub name: Option<String>,
    #[serde(with = "rule")]
    pub rule: HouseRule,
    pub prizes: Vec<PrizePlan>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PrizePlan {
    /// As `Pattern::new` reads it.
    pub pattern: String,
    pub reward: Option<Reward>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reward {
    /// In minor units.
    Money(u64),
    Item(String),
}

impl Programme {
    pub const MOST_GAMES: usize = 100;
    pub const MOST_PRIZES: usize = 20;

    /// Refuses one that is past a limit, wherever it came from.
    pub(crate) fn check(&self) -> Result<()> {
        let games = Self::MOST_GAMES;
        let prizes = Self::MOST_PRIZES;
        ensure!((1..=games).contains(&self.games.len()), "a night has 1 to {games} games");
        ensure!(
            self.currency.decimals <= Currency::MOST_DECIMALS,
            "the currency has too many decimals"
        );
        ensure!(self.price.is_none_or(|price| price <= MOST), "the price is too large");
        for game in &self.games {
            ensure!((1..=prizes).contains(&game.prizes.len()), "a game has 1 to {prizes} prizes");
            game.prizes
                .iter()
                .filter_map(|prize| prize.reward.as_ref())
                .try_for_each(Reward::check)?;
        }
        Ok(())
    }
}

impl GamePlan {
    /// A game with no name, whose prizes have no reward yet.
    pub fn plain(patterns: &[Pattern], rule: HouseRule) -> Self {
        let prize = |pattern: &Pattern| PrizePlan { pattern: pattern.to_string(), reward: None };
        Self { name: None, rule, prizes: patterns.iter().map(prize).collect() }
    }
}

impl Reward {
    pub fn show(&self, currency: &Currency) -> String {
        match self {
            Self::Money(amount) => currency.show(*amount),
            Self::Item(name) => name.clone(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), RuleError> {
        match self {
            Self::Money(amount) if *amount > MOST => Err(RuleError::PrizeTooLarge),
            _ => Ok(()),
        }
    }
}

/// A house rule by its name.
pub(crate) mod rule {
    use bingo::HouseRule;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub fn serialize<S: Serializer>(rule: &HouseRule, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(rule)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<HouseRule, D::Error> {
        let name = String::deserialize(deserializer)?;
        HouseRule::named(&name)
            .ok_or_else(|| D::Error::custom(format!("there is no house rule {name:?}")))
    }
}
