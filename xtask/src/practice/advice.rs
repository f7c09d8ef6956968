//! What a session advises the learner to do next.

use kata_console::terminal::{GOOD, HEADING, WAITING};
use kata_console::words::{counted, first_few, shortened};
use kata_harness::{Step, Verdict};

use super::line::{Line, PLAIN, lines, prose};
use super::session::{Reveal, Session};
use super::tcr::{self, Reverted, Tcr};
use crate::check;
use crate::history::Run;
use crate::report::ScenarioResult;
use crate::test_state::TestState;

impl Session {
    pub fn advice(&self) -> Vec<Line> {
        if let Some(note) = &self.note {
            return prose(WAITING, note);
        }
        if self.run.awaits_prediction {
            return prose(HEADING, "Predict: will your tests be red or green? Press r or g.");
        }
        if self.run.is_running() {
            return prose(PLAIN, "");
        }
        let remarks =
            [self.on_prediction(), self.tcr.as_ref().and_then(on_reverting), self.on_habits()];
        let remarks = remarks.into_iter().flatten().flat_map(|remark| prose(WAITING, &remark));
        remarks.chain(self.what_to_do()).collect()
    }

    fn on_prediction(&self) -> Option<String> {
        let was_a_surprise = self.run.record.as_ref().and_then(Run::was_a_surprise)?;
        let remark = if was_a_surprise {
            "A surprise: that is not what you predicted. Find out why before you go on."
        } else {
            "As you predicted."
        };
        Some(remark.to_owned())
    }

    fn on_habits(&self) -> Option<String> {
        if self.test_design.is_some() || !self.run.is_green() {
            return None;
        }
        // Under `--tcr`, a test and its code are written together.
        let never_failed =
            if self.tcr.is_some() { &[] } else { &self.habits.never_seen_to_fail[..] };
        let advice = "Break your code once, to check that it can.";
        match never_failed {
            [] => {
                let step = self.step().filter(|_| self.run.passes(self.current))?;
                let remark =
                    "This step passes with no new test. Add one, so that its rule stays true.";
                self.habits.has_no_new_test(step.name()).then(|| remark.to_owned())
            }
            [name] => {
                Some(format!("The new test {} was never seen to fail. {advice}", shortened(name)))
            }
            names => Some(format!(
                "{} were never seen to fail. Add one at a time.",
                counted(names.len(), "new test")
            )),
        }
    }

    fn what_to_do(&self) -> Vec<Line> {
        let (style, text) = match self {
            _ if self.run.problem.is_some() => {
                (WAITING, "Fix that and save, or press r.".to_owned())
            }
            _ if let Some(advice) = self.test_design.as_ref().and(self.test_design_advice()) => {
                return advice;
            }
            _ if self.both_pass() && self.next_step().is_none() => {
                // The command is not wrapped, so that it can be copied.
                let pointer = self.language.solution_pointer(&self.kata);
                let pointer = pointer.map(|pointer| lines(PLAIN, &pointer)).unwrap_or_default();
                return [prose(GOOD, &self.congratulation()), pointer].concat();
            }
            _ if self.both_pass() => (GOOD, self.congratulation()),
            _ => (HEADING, self.next_move()),
        };
        prose(style, &text)
    }

    fn next_move(&self) -> String {
        let (tests, driver) = self.language.places(&self.kata);
        let state = self.run.tests.as_ref().map_or(TestState::NoTests, |tests| tests.verdict);
        match (state, self.first_miss()) {
            (TestState::NoTests, _) if self.step().is_none() => {
                format!("Write a test, in {}.", self.label)
            }
            (TestState::NoTests, _) => {
                format!("Write a test for the rule, in {tests} (in {}).", self.label)
            }
            (TestState::Red, _)
                if !self.language.has_commands() && self.current == 0 && self.step().is_some() =>
            {
                "Make your test command pass. DRIVER.md says how to connect the steps.".to_owned()
            }
            (TestState::Red, _) => "Write just enough code to make your test pass.".to_owned(),
            (TestState::DoesNotCompile, _) => {
                "Make it compile, and see your test fail for the right reason.".to_owned()
            }
            (TestState::Green, _) if self.reveal == Reveal::AfterASave => {
                "Write a failing test for this rule. To see a scenario first, press s.".to_owned()
            }
            (TestState::Green, Some((_, miss))) if check::compile_errors(miss).is_some() => {
                format!("Bring {driver} up to date with your code.")
            }
            (TestState::Green, Some((_, miss))) if is_exception(miss) => format!(
                "Your code threw an exception. If the rules refuse this request, answer with the \
                 error code in {driver}. If not, write a test that throws it too."
            ),
            (TestState::Green, Some((index, _))) if index < self.current => {
                format!(
                    "Step {} is broken, and your tests did not notice. Write one that does.",
                    index + 1
                )
            }
            (TestState::Green, Some((_, miss))) if miss.verdict == Verdict::NotYet => {
                format!("Build the rule test first, and connect it in {driver}.")
            }
            (TestState::Green, _) => {
                format!("Write a test that fails as this scenario does, or check {driver}.")
            }
            (TestState::TimedOut | TestState::Crashed, _) => "Fix that, and save.".to_owned(),
        }
    }

    fn congratulation(&self) -> String {
        match self.next_step() {
            None if self.step().is_none() => {
                "Refactor while it is safe, or write the next test.".to_owned()
            }
            None => "Every step passes. Refactor, then look back with `retro` and try `grade`."
                .to_owned(),
            Some(next) if next < self.current => format!(
                "Both pass. Refactor now, then press n for step {}, which you skipped.",
                next + 1
            ),
            Some(next)
                if self.kata.steps()[next].is_bonus()
                    && !self.step().is_some_and(Step::is_bonus) =>
            {
                "The core is done. Refactor now, then press n for the bonus steps.".to_owned()
            }
            Some(_) => {
                "Both pass. Refactor now, while it is safe. Press n for the next step.".to_owned()
            }
        }
    }
}

fn on_reverting(tcr: &Tcr) -> Option<String> {
    let warning = tcr.going_back_to().map(|green| {
        let seconds = tcr::WAIT.as_secs();
        format!(
            "In {seconds} s the files go back to run {}, unless you save again or press u.",
            green.number
        )
    });
    let reverts = tcr.reverted.iter().map(|Reverted { run, files }| {
        let files = first_few(files, 5, "file", String::clone).join(", ");
        format!("Reverted {files}. Your red files are run {run}; press u to get them back.")
    });
    let remarks: Vec<String> = warning.into_iter().chain(reverts.rev().take(3)).collect();
    (!remarks.is_empty()).then(|| remarks.join("\n"))
}

/// A driver that does not catch an exception crashes.
fn is_exception(miss: &ScenarioResult) -> bool {
    let was_caught = miss.evidence.as_ref().is_some_and(kata_harness::Evidence::is_exception);
    was_caught || miss.verdict == Verdict::Crash
}
