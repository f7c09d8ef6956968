//! All that can wake the practice loop.

use crate::check::OwnTests;
use crate::report::ScenarioResult;

pub enum Event {
    /// The files have changed, and then stayed still.
    Saved,
    /// From the run with this number.
    Reported(u64, Report),
    Input(Input),
    /// No keys will come.
    InputClosed,
}

pub enum Input {
    Terminal(crossterm::event::Event),
    Line(String),
}

/// What a run says as it goes.
pub enum Report {
    Tests(OwnTests),
    /// The verdicts of each step that was reached. This ends the run.
    Steps(Vec<Vec<ScenarioResult>>),
    /// The run could not be made. This ends it too.
    Problem(String),
}
