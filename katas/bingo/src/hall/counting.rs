//! A race for a pattern whose cells differ by ticket. It counts each ticket's marks.

use super::{Award, Hall};
use crate::Ball;
use crate::pattern::ByTicket;

#[derive(Clone, Debug)]
pub(super) struct Counting {
    /// By the ball's number, the tickets on which it counts.
    holders: Vec<Vec<usize>>,
    tickets: usize,
    needed: usize,
}

impl Counting {
    pub(super) fn new(hall: &Hall, by_ticket: ByTicket) -> Self {
        let mut holders = vec![Vec::new(); 256];
        for (ticket, cells) in hall.cells().chunks(hall.variant.cell_count()).enumerate() {
            let counted = by_ticket.cells(cells, hall.variant.columns());
            for ball in counted.iter().filter_map(|cell| cells[cell]) {
                holders[usize::from(ball.number())].push(ticket);
            }
        }
        Self { holders, tickets: hall.len, needed: by_ticket.needed() }
    }

    /// Marks a ball, and tells `won` of each ticket that it completes.
    fn mark(&self, ball: Ball, needs: &mut [usize], mut won: impl FnMut(usize)) {
        for &ticket in &self.holders[usize::from(ball.number())] {
            if needs[ticket] == 1 {
                won(ticket);
            }
            needs[ticket] = needs[ticket].saturating_sub(1);
        }
    }

    pub(super) fn first_win(&self, opens: usize, calls: &[Ball]) -> Option<Award> {
        let mut needs = vec![self.needed; self.tickets];
        let mut cards = Vec::new();
        for (call, &ball) in (1..).zip(calls) {
            self.mark(ball, &mut needs, |ticket| cards.push(ticket));
            if call >= opens && !cards.is_empty() {
                cards.sort_unstable();
                return Some(Award { call, cards });
            }
        }
        None
    }

    pub(super) fn won_at(&self, calls: &[Ball]) -> Vec<Option<usize>> {
        let mut needs = vec![self.needed; self.tickets];
        let mut won_at = vec![None; self.tickets];
        for (call, &ball) in (1..).zip(calls) {
            self.mark(ball, &mut needs, |ticket| won_at[ticket] = Some(call));
        }
        won_at
    }

    pub(super) fn needs(&self, calls: &[Ball]) -> Vec<usize> {
        let mut needs = vec![self.needed; self.tickets];
        for &ball in calls {
            self.mark(ball, &mut needs, |_| ());
        }
        needs
    }
}
