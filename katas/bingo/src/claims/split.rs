//! Sharing a prize of money.

/// An amount in whole minor units, such as pence, shared equally among a prize's winners.
///
/// ```
/// let split = bingo::Split::new(1000, 3);
/// assert_eq!((split.each(), split.remainder()), (333, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    each: u64,
    remainder: u64,
}

impl Split {
    /// Shares out as much of the amount as it can. With no winners, all of it remains.
    pub fn new(amount: u64, winners: usize) -> Self {
        let each = amount.checked_div(winners as u64).unwrap_or(0);
        Self { each, remainder: amount - each * winners as u64 }
    }

    /// What each winner gets.
    pub fn each(self) -> u64 {
        self.each
    }

    /// What is left over.
    pub fn remainder(self) -> u64 {
        self.remainder
    }
}
