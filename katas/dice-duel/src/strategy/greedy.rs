//! Play that looks no further than this turn.

use super::menu::{Menu, Ranked};
use crate::holds::Holds;
use crate::{Battle, Choice, Hero, Refusal, Strategy};

/// Plays for the most damage this turn, on average and before defence. That is each choice's worth.
/// Healing only breaks ties.
#[derive(Clone, Debug)]
pub struct Greedy {
    holds: Holds,
    menus: [Menu; 2],
}

impl Greedy {
    /// Greedy play for either side of a battle between these heroes.
    pub fn new(heroes: [&Hero; 2]) -> Self {
        let holds = Holds::new();
        Self { menus: heroes.map(|hero| Menu::new(hero, &holds)), holds }
    }
}

impl Strategy for Greedy {
    fn choices(&self, battle: &Battle) -> Result<Vec<Choice>, Refusal> {
        Menu::choices(&self.menus, &self.holds, battle, |effect| Ranked {
            worth: effect.damage.into(),
            draw: 0.0,
            bonus: effect.heal.into(),
        })
    }
}
