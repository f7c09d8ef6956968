//! Reading how a learner's tests ended: from a report if there is one, or else from what they print.

mod files;
pub mod go_json;
mod junit;
mod messages;
pub mod printed;
mod test_results;
mod trx;
mod xml;

pub use files::{ReportFiles, is_written_by_tests, read_report};
pub use messages::Messages;
pub use test_results::TestResults;
