//! Every player's games, in memory.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use kata_web::problem::Problem;

use crate::playthrough::Playthrough;

const MAX_GAMES: usize = 1000;

/// When there is no room, a game that has been left for this long makes way for a new one.
const ABANDONED_AFTER: Duration = Duration::from_hours(1);

/// Picks a game: one player's, at one level.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GameKey {
    pub secret: String,
    /// The level's index.
    pub level: usize,
}

#[derive(Default)]
pub struct Games(HashMap<GameKey, Entry>);

struct Entry {
    playthrough: Playthrough,
    last_played: Instant,
}

impl Games {
    pub fn get(&self, key: &GameKey) -> Option<&Playthrough> {
        self.0.get(key).map(|entry| &entry.playthrough)
    }

    pub fn get_or_start(
        &mut self,
        key: &GameKey,
        now: Instant,
        start: impl FnOnce() -> Result<Playthrough, Problem>,
    ) -> Result<&mut Playthrough, Problem> {
        if !self.0.contains_key(key) {
            self.make_room(now)?;
            self.0.insert(key.clone(), Entry { playthrough: start()?, last_played: now });
        }
        let entry = self.0.get_mut(key).expect("it was there, or has just been added");
        entry.last_played = now;
        Ok(&mut entry.playthrough)
    }

    fn make_room(&mut self, now: Instant) -> Result<(), Problem> {
        if self.0.len() < MAX_GAMES {
            return Ok(());
        }
        let oldest = self.0.iter().min_by_key(|(_, entry)| entry.last_played);
        let abandoned = oldest.filter(|(_, entry)| now - entry.last_played >= ABANDONED_AFTER);
        let is_full = || Problem::unavailable("this server has no room for another game");
        let key = abandoned.ok_or_else(is_full)?.0.clone();
        self.0.remove(&key);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use kata_console::seed::Seed;

    use super::*;
    use crate::files::BUILT_IN;
    use crate::files::level::Level;

    #[test]
    fn a_full_server_drops_only_a_game_that_has_been_left_for_an_hour() {
        let level = Level::read(&BUILT_IN[0].source()).unwrap();
        let key = |number: usize| GameKey { secret: number.to_string(), level: 0 };
        let start = Instant::now();
        let mut games = Games::default();
        let mut plays = |number, minutes| {
            let new = || Ok(Playthrough::new(level.stage().unwrap(), Seed::new("a")));
            games.get_or_start(&key(number), start + Duration::from_mins(minutes), new).is_ok()
        };
        assert!((0..MAX_GAMES).all(|number| plays(number, 0)));
        assert!((1..MAX_GAMES).all(|number| plays(number, 30)));
        assert_eq!([plays(5000, 59), plays(5000, 60), plays(5001, 60)], [false, true, false]);
        assert!(games.get(&key(0)).is_none() && games.get(&key(1)).is_some());
    }
}
