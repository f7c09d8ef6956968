//! What will be played, and for what.

use std::ops::Not;

use anyhow::{Result, ensure};
use bingo::{HouseRule, Pattern};
use serde::{Deserialize, Serialize};

use crate::money::MOST;
use crate::{Currency, Nicknames, RuleError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Programme {
    pub title: String,
    pub currency: Currency,
    /// What a book costs.
    pub price: Option<u64>,
    /// Whether every ball is typed in, so that none can be drawn by mistake.
    pub cage: bool,
    pub games: Vec<GamePlan>,
    #[serde(default, skip_serializing_if = "Nicknames::is_empty")]
    pub nicknames: Nicknames,
    /// The language of the words and nicknames, as a tag such as `hi`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamePlan {
    pub name: Option<String>,
    #[serde(with = "rule")]
    pub rule: HouseRule,
    pub prizes: Vec<PrizePlan>,
    /// Whether the prizes are all open at once.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub together: bool,
    /// Whether the draw leaves out the columns that no prize uses.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub skip_columns: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// An older release could not open a night that has one of these.
const PATTERNS_SINCE_VERSION_3: [&str; 5] =
    ["early-five", "corners", "top-line", "middle-line", "bottom-line"];

impl Programme {
    pub const MOST_GAMES: usize = 100;
    pub const MOST_PRIZES: usize = 20;

    pub const USUAL_TITLE: &str = "Bingo";

    /// Tambola's usual prizes, which are played together on `uk90` tickets.
    pub const TAMBOLA: [&str; 7] = [
        "early-five",
        "corners",
        "top-line",
        "middle-line",
        "bottom-line",
        "full-house",
        "full-house",
    ];

    /// These games, with no title of their own and no money.
    pub fn plain(games: Vec<GamePlan>) -> Self {
        Self {
            title: Self::USUAL_TITLE.to_owned(),
            currency: Currency::default(),
            price: None,
            cage: false,
            games,
            nicknames: Nicknames::default(),
            language: None,
        }
    }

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
        Self {
            name: None,
            rule,
            prizes: patterns.iter().map(prize).collect(),
            together: false,
            skip_columns: false,
        }
    }

    pub(crate) fn needs_version_3(&self) -> bool {
        let mut names = self.prizes.iter().flat_map(|prize| prize.pattern.split(" or "));
        self.together
            || self.skip_columns
            || names
                .any(|name| PATTERNS_SINCE_VERSION_3.contains(&name.trim_start_matches("crazy-")))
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
