//! All that can wake the practice loop.

use crate::check::OwnTests;
use crate::grade::Grade;
use crate::history::Run;
use crate::report::ScenarioResult;
use crate::room::LinkStatus;

pub enum Event {
    /// The files have changed, and then stayed still.
    Saved,
    /// From the job with this number.
    Reported(u64, Report),
    Input(Input),
    /// No keys will come.
    InputClosed,
    Room(LinkStatus),
}

pub enum Input {
    Terminal(crossterm::event::Event),
    Line(String),
}

/// What a run says as it goes.
pub enum Report {
    Tests(OwnTests),
    /// It comes before the earlier steps are judged.
    CurrentStep(Vec<ScenarioResult>),
    /// The run is in the history, even if it was cut short.
    Recorded(Run),
    /// The verdicts of each step that was reached. This ends the run.
    Steps(Vec<Vec<ScenarioResult>>),
    /// The run could not be made. This ends it too.
    Problem(String),
    /// The grade so far, which follows the run in an attempt that started from the solution.
    Graded(Grade),
}
