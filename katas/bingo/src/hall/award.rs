//! A prize that has been won.

/// When a prize was won, and by which cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    pub(super) call: usize,
    pub(super) cards: Vec<usize>,
}

impl Award {
    pub(crate) fn to_the_only_card(call: usize) -> Self {
        Self { call, cards: vec![0] }
    }

    /// The winning call, counted from 1.
    pub fn call(&self) -> usize {
        self.call
    }

    /// The indices in the hall of the cards that share the prize, from 0 and rising. There is at
    /// least one.
    pub fn indices(&self) -> &[usize] {
        &self.cards
    }
}
