//! Verdicts, for people and for scripts.

use std::io::{self, Write};

use kata_harness::{Driver, Evidence, Outcome, Verdict};
use serde::Serialize;

use crate::selection::Chosen;
use crate::terminal::{self, BAD, GOOD, HEADING};

/// A scenario that has been run, in the shape of the JSON report.
#[derive(Clone, Debug, Serialize)]
pub struct Judged {
    pub kata: &'static str,
    pub step: &'static str,
    pub name: String,
    pub verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

impl Judged {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Pass
    }
}

/// Runs the chosen scenarios of a step, one for each item taken.
pub fn judge<'a>(
    chosen: &'a Chosen<'_>,
    driver: &'a mut dyn Driver,
) -> impl Iterator<Item = Judged> {
    driver.begin_step();
    chosen.scenarios.iter().map(move |scenario| {
        let Outcome { verdict, evidence, .. } = scenario.run(driver);
        Judged {
            kata: chosen.kata.name(),
            step: chosen.step.name(),
            name: scenario.name().to_owned(),
            verdict,
            evidence,
        }
    })
}

/// Writes a scenario's verdict and name, and its evidence too if `explain` is set.
pub fn write_scenario(out: &mut dyn Write, judged: &Judged, explain: bool) -> io::Result<()> {
    let style = terminal::style_of(judged.verdict);
    writeln!(out, "  {style}{:7}{style:#}  {}", judged.verdict, judged.name)?;
    match &judged.evidence {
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
pub fn write_summary(out: &mut dyn Write, scenarios: &[Judged]) -> io::Result<()> {
    let (style, word) =
        if scenarios.iter().all(Judged::passed) { (GOOD, "PASSED") } else { (BAD, "NOT PASSED") };
    let count =
        |verdict: Verdict| scenarios.iter().filter(|judged| judged.verdict == verdict).count();
    let counts = Verdict::ALL.map(|verdict| (count(verdict), verdict));
    let counts: Vec<String> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, verdict)| format!("{count} {verdict}"))
        .collect();
    let total = counted(scenarios.len(), "scenario");
    writeln!(out, "{style}{word}{style:#}  {HEADING}{total}: {}{HEADING:#}", counts.join(", "))
}

/// A count with its noun, as in `1 step` and `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes one JSON document and a line end.
pub fn write_json(out: &mut dyn Write, document: &impl Serialize) -> io::Result<()> {
    // JSON escapes only the lowest control characters; a terminal acts on these too.
    let mut json = String::new();
    for c in serde_json::to_string_pretty(document)?.chars() {
        if c.is_control() && c != '\n' {
            json.extend([format!("\\u{:04x}", u32::from(c))]);
        } else {
            json.push(c);
        }
    }
    writeln!(out, "{json}")
}
