//! A game in progress, and what each key does to it.

use std::time::Duration;

use jelly_vs_tower::{Color, Game, Order, Point, Stage};
use kata_console::seed::Seed;
use ratatui::crossterm::event::KeyCode;

use crate::playthrough::Playthrough;

/// The speeds that the player can choose, in rounds per second.
const SPEEDS: [u32; 5] = [2, 5, 10, 20, 50];

pub struct Session<'a> {
    pub name: &'a str,
    pub playthrough: Playthrough,
    /// The latest earlier game that had any orders.
    earlier: Option<Playthrough>,
    pub slot: usize,
    pub is_running: bool,
    pub shows_all_ranges: bool,
    speed: usize,
}

fn new_game(stage: &Stage, seed: &Seed) -> Playthrough {
    let mut playthrough = Playthrough::new(stage, seed.clone());
    "Pick a slot and build. Press space to start.".clone_into(&mut playthrough.news);
    playthrough
}

impl<'a> Session<'a> {
    pub fn new(name: &'a str, stage: &Stage, seed: &Seed) -> Self {
        Self {
            name,
            playthrough: new_game(stage, seed),
            earlier: None,
            slot: 0,
            is_running: false,
            shows_all_ranges: false,
            speed: 1,
        }
    }

    pub fn game(&self) -> &Game {
        self.playthrough.game()
    }

    /// The last game that had any orders.
    pub fn last_with_orders(&self) -> Option<&Playthrough> {
        Some(&self.playthrough).filter(|game| game.has_orders()).or(self.earlier.as_ref())
    }

    pub fn message(&self) -> String {
        let hint = if self.game().ending().is_some() { " Enter plays again." } else { "" };
        format!("{}{hint}", self.playthrough.news)
    }

    pub fn rounds_a_second(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn pace(&self) -> Duration {
        Duration::from_secs(1) / self.rounds_a_second()
    }

    pub fn press(&mut self, key: KeyCode) {
        let slots = self.game().stage().map().slots().len().max(1);
        match key {
            KeyCode::Tab => self.slot = (self.slot + 1) % slots,
            KeyCode::BackTab => self.slot = (self.slot + slots - 1) % slots,
            KeyCode::Left => self.select_towards(-1.0, 0.0),
            KeyCode::Right => self.select_towards(1.0, 0.0),
            KeyCode::Up => self.select_towards(0.0, -1.0),
            KeyCode::Down => self.select_towards(0.0, 1.0),
            KeyCode::Enter if self.game().ending().is_some() => self.start_again(),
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
            _ if self.game().ending().is_some() => {}
            'b' => self.playthrough.order(Order::Build(self.slot, Color::Blue)),
            'r' => self.playthrough.order(Order::Build(self.slot, Color::Red)),
            'm' => self.playthrough.order(Order::Build(self.slot, Color::BlueRed)),
            'u' => self.playthrough.order(Order::Upgrade(self.slot)),
            's' => self.playthrough.order(Order::Sell(self.slot)),
            'w' => self.playthrough.send_wave(),
            'p' => self.playthrough.aim_at_next(self.slot),
            ' ' => {
                self.is_running = !self.is_running;
                self.playthrough.news.clear();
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
        let slots = self.game().stage().map().slots();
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

    fn start_again(&mut self) {
        let next = new_game(self.game().stage(), self.playthrough.seed());
        let ended = std::mem::replace(&mut self.playthrough, next);
        if ended.has_orders() {
            self.earlier = Some(ended);
        }
    }

    pub fn round(&mut self) {
        self.playthrough.round();
        self.is_running &= self.game().ending().is_none();
    }
}
