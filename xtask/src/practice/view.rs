//! What a session says, as styled lines. The full screen and the plain mode share it.

use anstyle::Style;
use kata_console::terminal::{self, BAD, GOOD, HEADING, QUIET, WAITING};
use kata_console::words::counted;
use kata_harness::{Evidence, Step, Verdict};

use super::session::{Reveal, Session};
use crate::check;
use crate::report::ScenarioResult;
use crate::report::style_of;
use crate::selection::all_steps;
use crate::test_state::TestState;

const PLAIN: Style = Style::new();

/// A line with no control characters in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub style: Style,
    pub text: String,
}

pub fn lines(style: Style, text: &str) -> Vec<Line> {
    terminal::plain(text)
        .split('\n')
        .map(|text| Line { style, text: text.replace('\t', "    ") })
        .collect()
}

fn prose(style: Style, text: &str) -> Vec<Line> {
    lines(style, &terminal::paragraph(text, ""))
}

fn code(text: &str) -> Vec<Line> {
    lines(PLAIN, textwrap::indent(text, "    ").trim_end())
}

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

pub fn gap() -> Vec<Line> {
    vec![Line::default()]
}

impl Session {
    pub fn title(&self) -> Vec<Line> {
        let heading = all_steps(&self.kata)
            .nth(self.current)
            .map_or_else(|| "Your own tests".to_owned(), |chosen| chosen.heading());
        lines(HEADING, &format!("{}  {heading}", self.kata.name()))
    }

    pub fn rule(&self) -> Vec<Line> {
        match self.step() {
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
            Some(path) => (QUIET, format!("checking… ({path} changed)")),
            None => (QUIET, "checking…".to_owned()),
        };
        let tests = self
            .run
            .tests
            .as_ref()
            .map_or_else(waiting, |tests| (tests.verdict.style(), tests.summary()));
        let steps = if self.run.steps.is_some() { self.steps_summary() } else { waiting() };
        let mut verdicts = lines(tests.0, &format!("Your tests  {}", tests.1));
        if self.step().is_some() {
            verdicts.extend(lines(steps.0, &format!("Steps       {}", steps.1)));
        }
        verdicts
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
    fn first_miss(&self) -> Option<(usize, &ScenarioResult)> {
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

    /// What to do next.
    pub fn advice(&self) -> Vec<Line> {
        let (style, text) = match &self.note {
            Some(note) => (WAITING, note.clone()),
            _ if self.run.is_running() => (QUIET, String::new()),
            _ if self.run.problem.is_some() => {
                (WAITING, "Fix that and save, or press r.".to_owned())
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

    pub fn keys(&self) -> Vec<Line> {
        let keys = if self.step().is_some() {
            "h hint  s scenarios  r rerun  n next  l list  j jump"
        } else {
            "r rerun"
        };
        let timer = if self.rotation.is_some() { "  p pause  t turn" } else { "" };
        lines(QUIET, &format!("{keys}{timer}  q quit"))
    }
}
