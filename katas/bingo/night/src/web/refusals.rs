//! What a request is told when the night refuses it.

use kata_web::problem::Problem;

use crate::store::StoreError;
use crate::{NeedsConfirmation, RuleError};

pub fn refused(error: impl Into<anyhow::Error>) -> Problem {
    let error = error.into();
    if error.is::<StoreError>() {
        // The cause names the night's file, so only the host's page and the terminal are told it.
        return Problem::unavailable(
            "the night's file cannot be used just now, so nothing was changed",
        );
    }
    let code = NeedsConfirmation::within(&error).map_or("refused", NeedsConfirmation::code);
    Problem::conflict(code, format!("{error:#}"))
}

impl From<RuleError> for Problem {
    fn from(error: RuleError) -> Self {
        refused(error)
    }
}
