//! Verdicts, for people and for scripts.

use std::io::{self, Write};

use anstyle::Style;
use kata_console::terminal::{self, BAD, GOOD, HEADING, QUIET, WAITING};
use kata_console::words::counted;
use kata_harness::{Driver, Evidence, Outcome, Scenario, Verdict};
use serde::Serialize;

use crate::driver::NOT_RUN;
use crate::program;
use crate::selection::ChosenStep;

/// A scenario that has been run, in the shape of the JSON report.
#[derive(Clone, Debug, Serialize)]
pub struct ScenarioResult {
    pub kata: String,
    pub step: String,
    pub name: String,
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

impl ScenarioResult {
    pub fn pass(chosen: &ChosenStep<'_>, scenario: &Scenario) -> Self {
        Self {
            kata: chosen.kata.name().to_owned(),
            step: chosen.step.name().to_owned(),
            name: scenario.name().to_owned(),
            verdict: Verdict::Pass,
            evidence: None,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    /// Whether the driver gave no answer at all.
    pub fn got_no_answer(&self) -> bool {
        matches!(self.verdict, Verdict::Timeout | Verdict::Crash)
    }

    fn was_run(&self) -> bool {
        !self.evidence.as_ref().is_some_and(|evidence| evidence.actual.starts_with(NOT_RUN))
    }
}

/// Runs the chosen scenarios of a step, one for each item taken.
pub fn judge<'a>(
    chosen: &'a ChosenStep<'_>,
    driver: &'a mut dyn Driver,
) -> impl Iterator<Item = ScenarioResult> {
    driver.begin_step();
    chosen.scenarios.iter().map(move |scenario| judge_one(chosen, scenario, driver))
}

pub fn judge_one(
    chosen: &ChosenStep<'_>,
    scenario: &Scenario,
    driver: &mut dyn Driver,
) -> ScenarioResult {
    let Outcome { verdict, evidence, .. } = scenario.run(driver);
    ScenarioResult { verdict, evidence, ..ScenarioResult::pass(chosen, scenario) }
}

/// Writes each verdict as it comes, so that a slow driver shows where it is.
pub struct TextReport<'a> {
    out: &'a mut dyn Write,
    verbose: bool,
    /// The path of a kata that is not built in.
    pub kata_as_typed: Option<String>,
    unexplained: usize,
    /// What has been said of timeouts and crashes. A driver that cannot start says it once.
    failures: Vec<(String, String)>,
}

impl<'a> TextReport<'a> {
    pub fn new(out: &'a mut dyn Write, verbose: bool) -> Self {
        Self { out, verbose, kata_as_typed: None, unexplained: 0, failures: Vec::new() }
    }

    pub fn step(
        &mut self,
        chosen: &ChosenStep<'_>,
        verdicts: impl Iterator<Item = ScenarioResult>,
    ) -> io::Result<Vec<ScenarioResult>> {
        writeln!(self.out, "{HEADING}{}  {}{HEADING:#}", chosen.kata.name(), chosen.heading())?;
        let mut scenarios: Vec<ScenarioResult> = Vec::new();
        for result in verdicts {
            let is_first = scenarios.iter().all(|earlier| earlier.verdict != result.verdict);
            let explain = self.verbose || is_first && self.is_new_failure(&result);
            self.unexplained +=
                usize::from(!explain && !matches!(result.verdict, Verdict::Pass | Verdict::NotYet));
            write_scenario(self.out, &result, explain)?;
            scenarios.push(result);
        }
        writeln!(self.out)?;
        Ok(scenarios)
    }

    pub fn step_in_short(
        &mut self,
        chosen: &ChosenStep<'_>,
        scenarios: &[ScenarioResult],
    ) -> io::Result<()> {
        let passed = scenarios.iter().filter(|result| result.passed()).count();
        writeln!(
            self.out,
            "{}  {}: {passed} of {} pass",
            chosen.kata.name(),
            chosen.heading(),
            scenarios.len()
        )
    }

    fn is_new_failure(&mut self, result: &ScenarioResult) -> bool {
        let Some(evidence) = result.evidence.as_ref().filter(|_| result.got_no_answer()) else {
            return true;
        };
        let explanation = (evidence.actual.clone(), evidence.output.clone());
        let is_new = !self.failures.contains(&explanation);
        self.failures.push(explanation);
        is_new
    }

    pub fn finish(self, scenarios: &[ScenarioResult]) -> io::Result<()> {
        if self.unexplained > 0 {
            writeln!(self.out, "{QUIET}--verbose explains {} more.{QUIET:#}", self.unexplained)?;
        }
        if let Some(ScenarioResult { kata, step, name, verdict, .. }) =
            scenarios.iter().find(|result| !result.passed())
        {
            writeln!(self.out, "First to fix, in the step {step}: {name} ({verdict})")?;
            if matches!(verdict, Verdict::Fail | Verdict::NotYet) {
                let kata = self.kata_as_typed.as_ref().unwrap_or(kata);
                let [kata, step] = [kata, step].map(|word| {
                    if word.contains(' ') { format!("\"{word}\"") } else { word.clone() }
                });
                writeln!(self.out, "For its rule: {} brief {kata} --step {step}", program())?;
            }
        }
        write_summary(self.out, scenarios)
    }
}

/// Writes a scenario's verdict and name, and its evidence too if `explain` is set.
fn write_scenario(out: &mut dyn Write, result: &ScenarioResult, explain: bool) -> io::Result<()> {
    let style = style_of(result.verdict);
    let note = if result.was_run() { String::new() } else { format!(" ({NOT_RUN})") };
    writeln!(out, "  {style}{:7}{style:#}  {}{note}", result.verdict, result.name)?;
    match &result.evidence {
        Some(evidence) if explain => {
            writeln!(
                out,
                "\n{}",
                textwrap::indent(&terminal::plain(&evidence.to_string()), "      ")
            )
        }
        _ => Ok(()),
    }
}

/// Writes a line such as `NOT PASSED  73 scenarios: 70 pass, 2 fail, 1 not yet`.
fn write_summary(out: &mut dyn Write, scenarios: &[ScenarioResult]) -> io::Result<()> {
    let (style, word) = if scenarios.iter().all(ScenarioResult::passed) {
        (GOOD, "PASSED")
    } else {
        (BAD, "NOT PASSED")
    };
    let count =
        |verdict: Verdict| scenarios.iter().filter(|result| result.verdict == verdict).count();
    let counts = Verdict::ALL.map(|verdict| (count(verdict), verdict));
    let counts: Vec<String> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, verdict)| format!("{count} {verdict}"))
        .collect();
    let total = counted(scenarios.len(), "scenario");
    writeln!(out, "{style}{word}{style:#}  {HEADING}{total}: {}{HEADING:#}", counts.join(", "))
}

pub fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => GOOD,
        Verdict::NotYet => WAITING,
        Verdict::Fail | Verdict::Timeout | Verdict::Crash => BAD,
    }
}
