//! A game in progress, and what each key does to it.

use std::time::Duration;

use jelly_vs_tower::{Color, Game, Order, Point, Priority, RandomSource, Shot, Stage, Step};
use kata_console::seed::Seed;
use kata_console::words::counted;
use ratatui::crossterm::event::KeyCode;

use crate::files::plan::describe;
use crate::{balance, report};

/// The speeds that the player can choose, in rounds per second.
const SPEEDS: [u32; 5] = [2, 5, 10, 20, 50];

pub struct Session<'a> {
    pub name: &'a str,
    pub game: Game,
    /// The orders so far, each with the round that it came before.
    orders: Vec<Step>,
    /// The orders of the latest earlier game that had any.
    earlier_orders: Vec<Step>,
    pub slot: usize,
    /// The shots of the last round.
    pub shots: Vec<Shot>,
    pub message: String,
    pub is_running: bool,
    pub shows_all_ranges: bool,
    speed: usize,
    seed: &'a Seed,
    dice: Box<dyn RandomSource>,
}

impl<'a> Session<'a> {
    pub fn new(name: &'a str, stage: &Stage, seed: &'a Seed) -> Self {
        Self {
            name,
            game: Game::new(stage),
            orders: Vec::new(),
            earlier_orders: Vec::new(),
            slot: 0,
            shots: Vec::new(),
            message: "Pick a slot and build. Press space to start.".to_owned(),
            is_running: false,
            shows_all_ranges: false,
            speed: 1,
            seed,
            dice: Box::new(balance::dice(seed, 1)),
        }
    }

    /// The orders of the last game that had any.
    pub fn plan(&self) -> &[Step] {
        if self.orders.is_empty() { &self.earlier_orders } else { &self.orders }
    }

    pub fn rounds_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn pace(&self) -> Duration {
        Duration::from_secs(1) / self.rounds_a_second()
    }

    pub fn press(&mut self, key: KeyCode) {
        let slots = self.game.stage().map().slots().len().max(1);
        match key {
            KeyCode::Tab => self.slot = (self.slot + 1) % slots,
            KeyCode::BackTab => self.slot = (self.slot + slots - 1) % slots,
            KeyCode::Left => self.select_towards(-1.0, 0.0),
            KeyCode::Right => self.select_towards(1.0, 0.0),
            KeyCode::Up => self.select_towards(0.0, -1.0),
            KeyCode::Down => self.select_towards(0.0, 1.0),
            KeyCode::Enter if self.game.ending().is_some() => {
                *self = Self {
                    speed: self.speed,
                    earlier_orders: self.plan().to_vec(),
                    ..Self::new(self.name, self.game.stage(), self.seed)
                }
            }
            KeyCode::Char(digit @ '1'..='9') => {
                let slot = usize::from(digit as u8 - b'1');
                self.slot = if slot < slots { slot } else { self.slot };
            }
            KeyCode::Char(letter) => self.type_letter(letter.to_ascii_lowercase()),
            _ => {}
        }
    }

    fn type_letter(&mut self, letter: char) {
        match letter {
            'a' => self.shows_all_ranges = !self.shows_all_ranges,
            '+' | '=' => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            '-' => self.speed = self.speed.saturating_sub(1),
            _ if self.game.ending().is_some() => {}
            'b' => self.order(Order::Build(self.slot, Color::Blue)),
            'r' => self.order(Order::Build(self.slot, Color::Red)),
            'm' => self.order(Order::Build(self.slot, Color::BlueRed)),
            'u' => self.order(Order::Upgrade(self.slot)),
            'p' => {
                let now = self.game.post(self.slot).map(jelly_vs_tower::Post::priority);
                let next =
                    Priority::ALL.iter().skip_while(|&&priority| Some(priority) != now).nth(1);
                self.order(Order::Aim(self.slot, next.copied().unwrap_or_default()));
            }
            ' ' => {
                self.is_running = !self.is_running;
                self.message.clear();
            }
            'n' => {
                self.is_running = false;
                self.round();
            }
            _ => {}
        }
    }

    /// Picks the nearest slot in a direction, preferring those straight ahead.
    fn select_towards(&mut self, across: f64, down: f64) {
        let slots = self.game.stage().map().slots();
        let Some(from) = slots.get(self.slot) else { return };
        let weighted_distance = |(slot, to): (usize, &Point)| {
            let x = to.x - from.x;
            let y = to.y - from.y;
            let ahead = x * across + y * down;
            let aside = (x * down - y * across).abs();
            (ahead > 0.0).then_some((slot, ahead + 3.0 * aside))
        };
        let nearest = slots
            .iter()
            .enumerate()
            .filter_map(weighted_distance)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        self.slot = nearest.map_or(self.slot, |(slot, _)| slot);
    }

    fn order(&mut self, order: Order) {
        self.message = match self.game.obey(order) {
            Ok(()) => {
                self.orders.push(Step::new(self.game.rounds_played() + 1, order));
                format!("You {}.", describe(order))
            }
            Err(why) => format!("Cannot {}: {why}.", describe(order)),
        };
    }

    pub fn round(&mut self) {
        let waves = self.game.waves_begun();
        let lives = self.game.lives();
        let Ok(round) = self.game.round(&mut *self.dice) else { return };
        self.shots = round.shots;
        if self.game.ending().is_some() {
            self.is_running = false;
            self.message = format!("You {}. Enter plays again.", report::verdict(&self.game));
        } else if self.game.lives() < lives {
            self.message = format!(
                "{} at the gate in round {}!",
                counted(round.leaks.len(), "leak"),
                self.game.rounds_played()
            );
        } else if self.game.waves_begun() > waves {
            self.message = format!("Wave {} is coming.", self.game.waves_begun());
        }
    }
}
