//! Whose turn it is at the keyboard, in a pair or a mob.

use std::time::{Duration, Instant};

#[derive(Debug)]
pub struct Rotation {
    names: Vec<String>,
    turn: Duration,
    typist: usize,
    left: Duration,
    /// When `left` was last worked out, or `None` during a pause.
    running_since: Option<Instant>,
}

impl Rotation {
    /// `None` if there are no names.
    pub fn start(names: Vec<String>, turn: Duration, now: Instant) -> Option<Self> {
        (!names.is_empty()).then_some(Self {
            names,
            turn,
            typist: 0,
            left: turn,
            running_since: Some(now),
        })
    }

    pub fn typist(&self) -> &str {
        &self.names[self.typist]
    }

    /// Lets time pass, and says whether the turn has changed.
    pub fn tick(&mut self, now: Instant) -> bool {
        let Some(since) = &mut self.running_since else { return false };
        self.left = self.left.saturating_sub(now - *since);
        *since = now;
        let is_over = self.left.is_zero();
        if is_over {
            self.next_turn(now);
        }
        is_over
    }

    pub fn next_turn(&mut self, now: Instant) {
        self.typist = (self.typist + 1) % self.names.len();
        self.left = self.turn;
        self.running_since = self.running_since.map(|_| now);
    }

    pub fn pause_or_resume(&mut self, now: Instant) {
        self.tick(now);
        self.running_since = self.running_since.xor(Some(now));
    }

    /// As in `At the keyboard: NAME, 4:32 left; next: NAME`.
    pub fn describe(&self) -> String {
        let seconds = self.left.as_millis().div_ceil(1000);
        let paused = if self.running_since.is_none() { " (paused)" } else { "" };
        let next = &self.names[(self.typist + 1) % self.names.len()];
        format!(
            "At the keyboard: {}, {}:{:02} left{paused}; next: {next}",
            self.typist(),
            seconds / 60,
            seconds % 60
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_go_round_and_a_pause_stops_the_clock() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut rotation =
            Rotation::start(vec!["left".into(), "right".into()], Duration::from_mins(5), start)
                .unwrap();

        rotation.pause_or_resume(at(28));
        assert!(!rotation.tick(at(1000)));
        assert_eq!(rotation.describe(), "At the keyboard: left, 4:32 left (paused); next: right");

        rotation.pause_or_resume(at(1000));
        assert!(!rotation.tick(at(1271)));
        assert!(rotation.tick(at(1272)));
        assert_eq!(rotation.describe(), "At the keyboard: right, 5:00 left; next: left");

        // A laptop that slept for an hour passes the keyboard on once.
        assert!(rotation.tick(at(5000)) && !rotation.tick(at(5001)));
        assert_eq!(rotation.typist(), "left");
    }
}
