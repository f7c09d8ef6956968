//! The jellies that are waiting to enter the road.

use super::wave::Arrival;
use crate::{OrderError, Stage};

/// How far a game has got through its stage's arrivals.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Queue {
    stage: Stage,
    /// How many jellies have entered so far.
    entered: usize,
    /// How much sooner than the stage says the rest will enter, because waves were sent early.
    rounds_skipped: u32,
}

impl Queue {
    pub(super) fn new(stage: &Stage) -> Self {
        Self { stage: stage.clone(), entered: 0, rounds_skipped: 0 }
    }

    /// The next jelly to enter.
    pub(super) fn front(&self) -> Option<Arrival> {
        self.arrival(self.entered)
    }

    /// Takes the next jelly if it is due by this round, with the number that entered before it.
    pub(super) fn take_due(&mut self, round: u32) -> Option<(usize, Arrival)> {
        let arrival = self.front().filter(|arrival| arrival.round <= round)?;
        self.entered += 1;
        Some((self.entered - 1, arrival))
    }

    pub(super) fn waves_begun(&self) -> usize {
        self.stage.arrivals()[..self.entered].last().map_or(0, |arrival| arrival.wave + 1)
    }

    /// The first jelly of the first wave that has not begun.
    pub(super) fn next_wave(&self) -> Option<Arrival> {
        let begun = self.waves_begun();
        self.arrival(self.stage.arrivals().partition_point(|arrival| arrival.wave < begun))
    }

    /// Has the next wave begin in this round. The later waves keep their delays.
    pub(super) fn send_wave(&mut self, round: u32) -> Result<(), OrderError> {
        let first = self.next_wave().ok_or(OrderError::NoWaveLeft)?;
        if self.front().is_some_and(|front| front.wave < first.wave) {
            return Err(OrderError::WaveEntering);
        }
        self.rounds_skipped += first.round.saturating_sub(round);
        Ok(())
    }

    fn arrival(&self, index: usize) -> Option<Arrival> {
        let arrival = *self.stage.arrivals().get(index)?;
        Some(Arrival { round: arrival.round - self.rounds_skipped, ..arrival })
    }
}
