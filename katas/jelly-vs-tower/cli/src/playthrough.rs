//! One game that a person is playing, in the terminal or on a page.

use anyhow::Result;
use jelly_vs_tower::{Game, Order, Post, Priority, RandomSource, Shot, Stage, Step};
use kata_console::seed::Seed;
use kata_console::words::{counted, grouped};

use crate::dice::dice;
use crate::files::plan::{self, describe};
use crate::report;

/// More would not fit in a plan's file.
const MAX_ORDERS: usize = 10_000;

/// A game, its dice, and all that is needed to play it again.
pub struct Playthrough {
    game: Game,
    seed: Seed,
    dice: Box<dyn RandomSource + Send>,
    /// The orders so far, each with the round that it came before.
    orders: Vec<Step>,
    /// The rounds before which a wave was sent.
    early_waves: Vec<u32>,
    /// The shots of the last round.
    shots: Vec<Shot>,
    /// The latest thing to tell the player.
    pub news: String,
}

impl Playthrough {
    pub fn new(stage: &Stage, seed: Seed) -> Self {
        Self {
            game: Game::new(stage),
            dice: Box::new(dice(&seed, 1)),
            seed,
            orders: Vec::new(),
            early_waves: Vec::new(),
            shots: Vec::new(),
            news: String::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn has_orders(&self) -> bool {
        !(self.orders.is_empty() && self.early_waves.is_empty())
    }

    /// The text of a plan that `jelly run` plays to the same end.
    pub fn plan(&self) -> Result<String> {
        plan::write(&self.orders, &self.early_waves, Some(&self.seed))
    }

    /// Gives an order. The news says what came of it.
    pub fn order(&mut self, order: Order) {
        // An order that comes just too late must not take the verdict's place in the news.
        if self.game.ending().is_some() {
            return;
        }
        if self.orders.len() == MAX_ORDERS {
            self.news = format!("A game takes up to {} orders.", grouped(MAX_ORDERS));
            return;
        }
        self.news = match self.game.obey(order) {
            Ok(()) => {
                self.orders.push(Step::new(self.next_round(), order));
                format!("You {}.", describe(order))
            }
            Err(why) => format!("Cannot {}: {why}.", describe(order)),
        };
    }

    /// Gives the tower on this slot the priority that is listed after its own.
    pub fn aim_at_next(&mut self, slot: usize) {
        let now = self.game.post(slot).map(Post::priority);
        let next = Priority::ALL.iter().skip_while(|&&priority| Some(priority) != now).nth(1);
        self.order(Order::Aim(slot, next.copied().unwrap_or_default()));
    }

    /// Sends the next wave early. The news says what came of it.
    pub fn send_wave(&mut self) {
        if self.game.ending().is_some() {
            return;
        }
        let due = self.game.next_wave_round();
        self.news = match self.game.send_wave() {
            Ok(()) => format!("You send wave {}.", self.game.waves_begun() + 1),
            Err(why) => format!("Cannot send a wave: {why}."),
        };
        if self.game.next_wave_round() != due {
            self.early_waves.push(self.next_round());
        }
    }

    /// Plays a round, unless the game is over.
    pub fn round(&mut self) {
        let waves = self.game.waves_begun();
        let Ok(round) = self.game.round(&mut *self.dice) else { return };
        self.shots = round.shots;
        if self.game.ending().is_some() {
            self.news = format!("You {}.", report::verdict(&self.game));
        } else if let Some(shot) = self.shots.iter().find(|shot| shot.destroyed) {
            self.news = format!("The tower on slot {} is destroyed!", shot.slot + 1);
        } else if !round.leaks.is_empty() {
            let leaks = counted(round.leaks.len(), "leak");
            self.news = format!("{leaks} at the gate in round {}!", self.game.rounds_played());
        } else if self.game.waves_begun() > waves {
            self.news = format!("Wave {} is coming.", self.game.waves_begun());
        }
    }

    fn next_round(&self) -> u32 {
        self.game.rounds_played() + 1
    }
}
