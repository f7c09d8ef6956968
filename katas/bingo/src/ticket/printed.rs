//! Tickets that other people have printed.

use crate::kata::validation::validate;
use crate::{Card, CardFault, InvalidCardError, Variant};

impl Card {
    /// Like [`new`](Self::new), but a ticket may have a column that is empty or does not rise.
    ///
    /// Other people's tickets often do, and that leaves no doubt about who wins a line or a house.
    /// For a pattern that is drawn as a picture, ask [`Pattern::needs_a_call`] first.
    ///
    /// [`Pattern::needs_a_call`]: crate::Pattern::needs_a_call
    ///
    /// # Errors
    ///
    /// If the rows break any other rule of the variant. The error lists every such fault.
    pub fn as_printed(
        variant: &Variant,
        rows: &[impl AsRef<[Option<i32>]>],
    ) -> Result<Self, InvalidCardError> {
        let (balls, mut faults) = validate(variant, rows);
        faults.retain(|fault| {
            !matches!(fault, CardFault::EmptyColumn { .. } | CardFault::NotRising { .. })
        });
        if !faults.is_empty() {
            return Err(InvalidCardError { faults });
        }
        Ok(Self::unmarked(variant, balls.into()))
    }
}
