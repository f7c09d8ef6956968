//! What a session says, as styled lines. The full screen and the plain mode share it.

use anstyle::Style;
use kata_console::terminal::{self, BAD, GOOD, HEADING, QUIET, WAITING};
use kata_console::words::counted;
use kata_harness::{Evidence, Step, Verdict};

use super::line::{Line, PLAIN, code, gap, lines, prose};
use super::session::{Reveal, Session};
use crate::check;
use crate::report::ScenarioResult;
use crate::report::style_of;
use crate::room::LinkStatus;
use crate::selection::steps_in_play;

/// Evidence in few lines: its three parts side by side, if they fit.
fn compact(mut evidence: Evidence) -> String {
    evidence.request.clear();
    let parts = [
        ("given", &evidence.given),
        ("expected", &evidence.expected),
        ("actual", &evidence.actual),
    ];
    let columns =
        parts.map(|(label, text)| [label].into_iter().chain(text.lines()).collect::<Vec<_>>());
    let widths = columns
        .each_ref()
        .map(|lines| lines.iter().map(|line| line.chars().count() + 3).max().unwrap_or(0));
    if widths.iter().sum::<usize>() > terminal::WIDTH {
        return evidence.to_string();
    }
    let row = |row: usize| {
        let cells = columns
            .iter()
            .zip(widths)
            .map(|(lines, width)| format!("{:width$}", lines.get(row).unwrap_or(&"")));
        cells.collect::<Vec<_>>().concat().trim_end().to_owned() + "\n"
    };
    let table: String = (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect();
    (evidence.given, evidence.expected, evidence.actual) = Default::default();
    table + &evidence.to_string()
}

impl Session {
    pub fn title(&self) -> Vec<Line> {
        let heading = match steps_in_play(&self.kata, self.is_core_only()).nth(self.current) {
            _ if self.test_design.is_some() => "Tests for a finished solution".to_owned(),
            Some(chosen) => chosen.heading(),
            None => "Your own tests".to_owned(),
        };
        lines(HEADING, &format!("{}  {heading}", self.kata.name()))
    }

    pub fn rule(&self) -> Vec<Line> {
        match self.step() {
            _ if self.test_design.is_some() => self.test_design_rule(),
            Some(step) => prose(PLAIN, &step.rule().replace('\n', "\n\n")),
            None if self.kata.brief().is_empty() => Vec::new(),
            None => lines(PLAIN, self.kata.brief().trim_end()),
        }
    }

    /// The hint with this index. The last is the worked example.
    pub fn hint(&self, index: usize) -> Vec<Line> {
        let label = format!("Hint {} of {}", index + 1, self.hint_count());
        if let Some(hint) = self.step().and_then(|step| step.hints().get(index)) {
            return prose(WAITING, &format!("{label}: {hint}"));
        }
        // For a language that the kata has no start in, Python reads most like pseudocode.
        let starters = self.kata.starters();
        let starter = self
            .language
            .starter(&self.kata)
            .or(starters.iter().find(|starter| starter.language == "python"));
        let Some(starter) = starter else {
            return prose(WAITING, &format!("{label}: there is no worked example."));
        };
        let (tests, driver) = self.language.places(&self.kata);
        let number = self.current + 1;
        let functions = |step| starter.solution.driver_functions(step);
        let connection = (1..=number).map(functions).rfind(|functions| !functions.is_empty());
        let lead = if functions(number).is_empty() {
            format!("This step needs no change in {driver}, if it has something like:")
        } else {
            format!("Then connect it, in {driver}:")
        };
        let intro = format!(
            "{label}: one way to do it, in {}. Your names may differ, and it builds on the earlier steps' examples. In {tests}:",
            starter.language
        );
        let test = starter.solution.first_test(number).unwrap_or_default();
        [
            prose(WAITING, &intro),
            gap(),
            code(&test),
            gap(),
            prose(WAITING, &lead),
            gap(),
            code(&connection.unwrap_or_default().join("\n\n")),
        ]
        .concat()
    }

    /// The two verdicts: the learner's tests, and the steps.
    pub fn verdicts(&self) -> Vec<Line> {
        let waiting = || match &self.run.saved {
            _ if self.run.problem.is_some() => (BAD, "not run".to_owned()),
            _ if self.run.awaits_prediction => (WAITING, "?".to_owned()),
            Some(path) => (QUIET, format!("checking… ({path} changed)")),
            None => (QUIET, "checking…".to_owned()),
        };
        let tests = self
            .run
            .tests
            .as_ref()
            .map_or_else(waiting, |tests| (tests.verdict.style(), tests.summary()));
        let steps = match self.current_step_so_far() {
            _ if self.run.steps.is_some() => self.steps_summary(),
            Some(text) if self.run.is_running() => {
                (QUIET, format!("{text}; checking the earlier steps…"))
            }
            _ => waiting(),
        };
        let mut verdicts = lines(tests.0, &format!("Your tests  {}", tests.1));
        if self.step().is_some() {
            verdicts.extend(lines(steps.0, &format!("Steps       {}", steps.1)));
        }
        if self.test_design.is_some() {
            verdicts.extend(self.unguarded_summary());
        }
        verdicts
    }

    /// As in `step 3: 2 of 15 scenarios pass`.
    fn current_step_so_far(&self) -> Option<String> {
        let passed =
            self.run.current_step.as_ref()?.iter().filter(|result| result.passed()).count();
        let total = self.step()?.scenarios().len();
        Some(format!("step {}: {passed} of {total} scenarios pass", self.current + 1))
    }

    /// For the plain mode: the part of the verdict that has just become known, if more is to come.
    pub fn early_verdict(&self) -> Vec<Line> {
        match (self.current_step_so_far(), &self.run.tests) {
            (Some(text), _) => lines(QUIET, &format!("so far, {text}")),
            (None, Some(tests)) if self.step().is_some() => {
                lines(tests.verdict.style(), &format!("so far, your tests: {}", tests.summary()))
            }
            _ => Vec::new(),
        }
    }

    fn steps_summary(&self) -> (Style, String) {
        let done = format!(
            "{} of {} done",
            (0..=self.current).filter(|&index| self.run.passes(index)).count(),
            counted(self.step_count, "step")
        );
        let Some((index, miss)) = self.first_miss() else { return (GOOD, format!("PASS  {done}")) };
        if check::compile_errors(miss).is_some() {
            return (BAD, "DRIVER DOES NOT COMPILE".to_owned());
        }
        let word = match miss.verdict {
            Verdict::Timeout => "DRIVER TIMED OUT",
            Verdict::Crash => "DRIVER CRASHED",
            Verdict::NotYet => "NOT YET",
            Verdict::Fail | Verdict::Pass => "FAIL",
        };
        let passed = self
            .run
            .step(index)
            .unwrap_or_default()
            .iter()
            .filter(|result| result.passed())
            .count();
        let total = self.kata.steps()[index].scenarios().len();
        (
            style_of(miss.verdict),
            format!("{word}  step {}: {passed} of {total} scenarios pass; {done}", index + 1),
        )
    }

    /// The step that is in the way, and its most telling scenario: a failure, or else the first.
    pub fn first_miss(&self) -> Option<(usize, &ScenarioResult)> {
        let index = self.first_failing_step()?;
        let misses = self.run.step(index)?.iter().filter(|result| !result.passed());
        let miss = misses.clone().find(|result| result.got_no_answer()).or(misses.clone().next());
        Some((index, miss?))
    }

    /// What went wrong. The learner's own tests come first.
    pub fn details(&self) -> Vec<Line> {
        if let Some(problem) = &self.run.problem {
            return lines(BAD, problem.trim_end());
        }
        let own = self.run.tests.as_ref().map_or("", |tests| tests.output.trim_end());
        let mut parts = Vec::new();
        if !own.is_empty() {
            parts.push(lines(PLAIN, own));
        }
        if self.reveal == Reveal::Always
            || (self.reveal == Reveal::WhenGreen && self.run.is_green())
        {
            parts
                .extend(self.first_miss().map(|(index, miss)| self.failing_scenarios(index, miss)));
        }
        parts.extend(Some(self.unguarded_lines()).filter(|lines| !lines.is_empty()));
        parts.join(&Line::default())
    }

    fn failing_scenarios(&self, index: usize, first: &ScenarioResult) -> Vec<Line> {
        if let Some(errors) = check::compile_errors(first) {
            return lines(PLAIN, errors.trim_end());
        }
        let name = |result: &ScenarioResult| {
            lines(style_of(result.verdict), &format!("{:7}  {}", result.verdict, result.name))
        };
        let mut shown = name(first);
        shown.extend(first.evidence.iter().flat_map(|evidence| code(&compact(evidence.clone()))));
        let others = self
            .run
            .step(index)
            .unwrap_or_default()
            .iter()
            .filter(|result| !result.passed() && result.name != first.name);
        shown.extend(others.flat_map(name));
        shown
    }

    pub fn step_list(&self) -> Vec<Line> {
        let steps = self.kata.steps()[..self.step_count].iter().enumerate();
        let line = |(index, step): (usize, &Step)| {
            let (style, word) = match self.run.step(index) {
                _ if self.run.passes(index) => (GOOD, "done"),
                _ if self.skipped.contains(&index) => (WAITING, "skipped"),
                _ if index == self.current => (HEADING, "to do"),
                Some(_) => (BAD, "broken"),
                None if index < self.current => (QUIET, "done"),
                None => (QUIET, ""),
            };
            let here = if index == self.current { ">" } else { " " };
            let bonus = if step.is_bonus() { " (bonus)" } else { "" };
            lines(style, &format!("{here}{:3}  {word:8} {}{bonus}", index + 1, step.title()))
        };
        steps.flat_map(line).collect()
    }

    pub fn timer(&self) -> Vec<Line> {
        self.rotation.iter().flat_map(|rotation| lines(HEADING, &rotation.describe())).collect()
    }

    pub fn room_status(&self) -> Vec<Line> {
        let (style, text) = match &self.room {
            None => return Vec::new(),
            Some(LinkStatus::Joined(name)) => {
                (QUIET, format!("In the room as {name}. To share your code, press c."))
            }
            Some(LinkStatus::Shared(name)) => {
                (GOOD, format!("In the room as {name}. It has your code."))
            }
            Some(LinkStatus::Unreachable) => (
                WAITING,
                "The room does not answer. Your runs will be sent when it does.".to_owned(),
            ),
            Some(LinkStatus::Refused(reason)) => (BAD, format!("The room refuses: {reason}")),
        };
        lines(style, &terminal::one_line(&text))
    }

    pub fn keys(&self) -> Vec<Line> {
        let keys = match self {
            _ if self.run.awaits_prediction => "r red  g green",
            _ if self.follows_steps() => "h hint  s scenarios  r rerun  n next  l list  j jump",
            _ => "r rerun",
        };
        let timer = if self.rotation.is_some() { "  p pause  t turn" } else { "" };
        lines(QUIET, &format!("{keys}{timer}  q quit"))
    }
}
