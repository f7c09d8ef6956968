//! What a session says in an attempt that starts from the solution, where only tests are written.

use std::collections::HashSet;

use kata_console::terminal::{BAD, GOOD, HEADING, QUIET, WAITING};
use kata_console::words::counted;

use super::line::{Line, PLAIN, lines, prose};
use super::session::{Progress, Session};
use crate::grade::{Grade, Mutant, SKIP_COMMENT};
use crate::test_state::TestState;

/// What is kept from one grade to the next.
#[derive(Default)]
pub struct TestDesign {
    /// These are tried first, since a new test is meant to catch some of them.
    pub survivors: HashSet<Mutant>,
}

impl Progress {
    /// Whether the grade that follows these verdicts is still to come, or to end.
    fn is_being_graded(&self) -> bool {
        let has_begun = self.tests.as_ref().is_none_or(|tests| !tests.verdict.is_failing());
        has_begun
            && self.problem.is_none()
            && self.grade.as_ref().is_none_or(|grade| grade.waiting > 0)
    }
}

impl Session {
    pub fn test_design_rule(&self) -> Vec<Line> {
        let (tests, _) = self.language.places(&self.kata);
        prose(
            PLAIN,
            &format!(
                "The code is finished, and you write its tests, in {tests}. After each green run, small \
                 changes are tried on a copy of it. Those that your tests do not notice are unguarded."
            ),
        )
    }

    pub fn unguarded_summary(&self) -> Vec<Line> {
        let (style, text) = match &self.run.grade {
            Some(Grade { survivors, waiting: waiting @ 1.., .. }) => {
                (QUIET, format!("{} so far; {waiting} to try…", survivors.len()))
            }
            _ if self.run.is_being_graded() => (QUIET, "checking…".to_owned()),
            None => (QUIET, "not known until your tests are green".to_owned()),
            Some(Grade { survivors, caught, .. }) => (
                if survivors.is_empty() { GOOD } else { WAITING },
                format!("{} of {}", survivors.len(), counted(caught + survivors.len(), "change")),
            ),
        };
        lines(style, &format!("Unguarded   {text}"))
    }

    /// Each line that has a survivor, with the first of them.
    pub fn unguarded_lines(&self) -> Vec<Line> {
        let survivors =
            self.run.grade.iter().flat_map(|grade| grade.survivors.chunk_by(Mutant::is_on_line_of));
        let describe = |on_line: &[Mutant]| {
            let Mutant { file, line, code, change, .. } = &on_line[0];
            let more = match on_line.len() - 1 {
                0 => String::new(),
                others => format!(", and {others} more"),
            };
            let place = lines(PLAIN, &format!("{file}:{line}  {:.200}", code.trim()));
            [place, lines(QUIET, &format!("    {change}{more}"))].concat()
        };
        survivors.flat_map(describe).collect()
    }

    /// `None` while the tests fail, when the usual advice holds.
    pub fn test_design_advice(&self) -> Option<Vec<Line>> {
        let verdict = self.run.tests.as_ref()?.verdict;
        let has_survivors =
            self.run.grade.as_ref().is_some_and(|grade| !grade.survivors.is_empty());
        Some(match verdict {
            TestState::Red => prose(HEADING, "The code is right, so check what your test expects."),
            _ if verdict.is_failing() => return None,
            _ if self.first_failing_step().is_some() => {
                prose(BAD, "The code no longer passes the steps. Undo your change to it.")
            }
            TestState::NoTests => prose(HEADING, "Write a first test. BRIEF.md has the rules."),
            _ if has_survivors => prose(
                HEADING,
                &format!(
                    "Write a test that fails for one of these changes. If no test could, end its line with the comment `{SKIP_COMMENT}`."
                ),
            ),
            _ if self.run.is_being_graded() => Vec::new(),
            _ => prose(GOOD, "Your tests notice every change. Now make them easy to read."),
        })
    }
}
