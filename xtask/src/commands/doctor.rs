//! `dojo doctor`: checks the tools, and gets ready for a room with no network.

use std::fs;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use kata_console::output::{Format, exit_code, write_json};
use kata_console::terminal::{self, BAD, GOOD, VerdictOutput, WAITING, tell};
use serde::Serialize;
use serde_json::json;

use crate::attempt::Attempt;
use crate::build::{self};
use crate::cache;
use crate::check::Check;
use crate::history::Snapshot;
use crate::katas::Exercise;
use crate::language::{self, Language};
use crate::process::Cancel;
use crate::selection::all_steps;
use crate::settings::Settings;
use crate::test_state::TestState;
use crate::{full_build, katas, report};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Get only these languages ready, and insist on them [default: rust, and the others if installed]
    #[arg(long = "language", value_name = "LANGUAGE", value_delimiter = ',')]
    languages: Vec<String>,
    /// How to write the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Finding {
    name: String,
    status: Status,
    detail: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Ready,
    /// Not ready, and not asked for.
    Absent,
    Problem,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    // Building the rest of the runner needs a network too.
    full_build::require()?;
    let languages: Result<Vec<Language>> = match &args.languages[..] {
        [] => Language::names().map(Language::named).collect(),
        names => names.iter().map(|name| Language::find(name)).collect(),
    };
    let languages = languages?;
    if let Some(unknown) = languages.iter().find(|language| !language.has_commands()) {
        return Err(unknown.unknown());
    }
    let here = std::env::current_dir()?;
    let mut findings = Vec::new();
    for language in &languages {
        let version = build::check_tools(language, &here);
        let (mut status, detail) =
            outcome(version.and_then(|version| build_model_attempt(language).map(|()| version)));
        if status == Status::Problem
            && args.languages.is_empty()
            && language.name() != language::DEFAULT
        {
            status = Status::Absent;
        }
        findings.push(Finding { name: language.name().to_owned(), status, detail });
    }

    let detail = "grade and room are built".to_owned();
    findings.push(Finding { name: "grade".to_owned(), status: Status::Ready, detail });

    let is_ready = findings.iter().all(|finding| finding.status != Status::Problem);
    let mut out = VerdictOutput::default();
    if args.format == Format::Json {
        write_json(&mut out, &json!({ "findings": findings }))?;
        return Ok(exit_code(is_ready));
    }
    for Finding { name, status, detail } in findings {
        let (style, word) = match status {
            Status::Ready => (GOOD, "ready"),
            Status::Absent => (WAITING, "absent"),
            Status::Problem => (BAD, "problem"),
        };
        writeln!(out, "{style}{word:9}{style:#}{name:12}{}", terminal::plain(detail.trim_end()))?;
    }
    writeln!(
        out,
        "{}",
        if is_ready {
            "What is ready will work with no network."
        } else {
            "Fix the problems, and run this again."
        }
    )?;
    Ok(exit_code(is_ready))
}

fn outcome(result: Result<String>) -> (Status, String) {
    result.map_or_else(
        |error| (Status::Problem, format!("{error:#}")),
        |detail| (Status::Ready, detail),
    )
}

/// Starts, builds and runs the model attempt, whose build is copied to new ones.
fn build_model_attempt(language: &Language) -> Result<()> {
    tell(&format!("Getting {} ready…", language.name()));
    let folder = cache::model_attempt(language.name())?;
    let exercise =
        Exercise { kata: katas::with_reference()[0].clone(), ..Exercise::without_steps("", "") };
    let kata = &*exercise.kata;
    let settings = Settings::new(kata.name(), language.name());
    let attempt = if Attempt::exists_after_recovery(&folder)? {
        // This dojo's start may differ from the one that made the model.
        let attempt = Attempt::open(&folder)?;
        fs::remove_dir_all(attempt.start_afresh(&exercise, language, &settings)?)?;
        attempt
    } else {
        Attempt::create(&folder, &exercise, language, &settings)?
    };

    let cancel = Cancel::default();
    let check = Check::start(&attempt, &Snapshot::take(&folder)?, &cancel, None)?;
    ensure!(
        check.tests.verdict == TestState::NoTests,
        "a new attempt's tests: {}\n{}",
        check.tests.verdict,
        check.tests.output
    );
    let step = all_steps(kata).next().context("the kata has no steps")?;
    match report::judge(&step, &mut *check.driver(&cancel)).next() {
        Some(report::ScenarioResult { verdict: kata_harness::Verdict::NotYet, .. }) => Ok(()),
        other => bail!(
            "a new attempt's driver does not answer\n{}",
            other
                .and_then(|result| result.evidence)
                .map(|evidence| evidence.to_string())
                .unwrap_or_default()
        ),
    }
}
