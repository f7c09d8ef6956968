//! Tambola's two patterns whose cells differ from one ticket to the next.

use crate::Ball;
use crate::cell::Mask;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ByTicket {
    /// Any five numbers.
    EarlyFive,
    /// The first and the last number of the top row and of the bottom row.
    Corners,
}

impl ByTicket {
    /// The indices of the cells that count on a ticket with so many `columns`.
    pub(crate) fn cells(self, ticket: &[Option<Ball>], columns: usize) -> Mask {
        let numbered = Mask::of(ticket.iter().map(Option::is_some));
        let ends = |start: usize| {
            let row = (start..start + columns).filter(move |&cell| numbered.has(cell));
            [row.clone().min(), row.max()]
        };
        match self {
            Self::EarlyFive => numbered,
            Self::Corners => {
                [0, ticket.len() - columns].into_iter().flat_map(ends).flatten().collect()
            }
        }
    }

    /// How many of those cells must be marked.
    pub(crate) fn needed(self) -> usize {
        match self {
            Self::EarlyFive => 5,
            Self::Corners => 4,
        }
    }
}
