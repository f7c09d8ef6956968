//! Play that looks no further than this turn.

use super::turn_options::{Rating, TurnOptions};
use crate::holds::Holds;
use crate::{Battle, Choice, Hero, Poison, Refusal, Strategy};

/// Plays for the most damage this turn, on average and before defence. That is each choice's worth.
/// Healing and poison only break ties.
#[derive(Clone, Debug)]
pub struct Greedy {
    holds: Holds,
    options_by_side: [TurnOptions; 2],
}

impl Greedy {
    /// Greedy play for either side of a battle between these heroes.
    pub fn new(heroes: [&Hero; 2]) -> Self {
        let holds = Holds::new();
        Self { options_by_side: heroes.map(|hero| TurnOptions::new(hero, &holds)), holds }
    }
}

impl Strategy for Greedy {
    fn choices(&self, battle: &Battle) -> Result<Vec<Choice>, Refusal> {
        TurnOptions::choices(&self.options_by_side, &self.holds, battle, |effect| Rating {
            worth: effect.damage.into(),
            draw: 0.0,
            bonus: f64::from(effect.heal) + f64::from(effect.poison.map_or(0, Poison::damage)),
        })
    }
}
