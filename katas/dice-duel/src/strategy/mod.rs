//! Ways to play.

mod greedy;
mod perfect;
mod positions;
mod solver;
mod turn_options;

pub use self::greedy::Greedy;
pub use self::perfect::{Forecast, Solution, TooLargeError};
use crate::{Battle, Command, Dice, Hero, Refusal};

/// A command that the battle would accept, and how a strategy rates it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The command.
    pub command: Command,
    /// What it is worth, in the strategy's own measure.
    pub worth: f64,
}

impl Choice {
    /// A command and its worth.
    pub fn new(command: Command, worth: f64) -> Self {
        Self { command, worth }
    }
}

/// A way to play either side of a battle.
pub trait Strategy {
    /// The mover's choices, the best first. There is at least one.
    ///
    /// # Errors
    ///
    /// If the battle is over, or its heroes' ids are not those that the strategy was made for.
    fn choices(&self, battle: &Battle) -> Result<Vec<Choice>, Refusal>;
}

/// Plays a battle to its end, command by command, with a strategy for each side.
///
/// # Errors
///
/// If the heroes are not the battle's or the strategies', or a strategy picks a command that is
/// refused. The battle then stays as far as it got.
pub fn play_out(
    battle: &mut Battle,
    heroes: [&Hero; 2],
    strategies: [&dyn Strategy; 2],
    dice: &mut (impl Dice + ?Sized),
) -> Result<(), Refusal> {
    battle.check_heroes(heroes)?;
    while battle.outcome().is_none() {
        if battle.dice().is_none() {
            Command::Roll.apply(battle, heroes, dice)?;
        }
        let best = strategies[battle.mover().index()].choices(battle)?.into_iter().next();
        best.map_or(Command::Pass, |choice| choice.command).apply(battle, heroes, dice)?;
    }
    Ok(())
}
