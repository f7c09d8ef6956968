//! The retrospective page. It has no scripts, and loads nothing.
//!
//! A state is always shown by a word, a sign or a shape as well as by its colour.

use std::time::Duration;

use kata_console::terminal::plain;
use kata_console::words::{counted, duration};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::diff;
use super::marks::{badge, class};
use super::timeline::{StepOutcome, TimedRun, Timeline};
use crate::history::Snapshot;
use crate::test_state::TestState;

pub fn page(timelines: &[Timeline], idle: Duration) -> String {
    let title = match timelines {
        [timeline] => format!("Looking back on {}", timeline.attempt.kata.name()),
        _ => format!("{} attempts, side by side", timelines.len()),
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header {
                    h1 { (title) }
                    p {
                        "Time runs from each save to the next. Gaps between sessions, and gaps longer than "
                        (duration(idle)) ", are left out. "
                        "On a timeline, green and refactoring are above the line, and every kind of red is below it. "
                        "A refactoring goes from green to green, with no test added."
                    }
                    ul.legend {
                        @for state in TestState::ALL { li { i.swatch.(class(state)) {} (state) } }
                        li { i.swatch.refactor {} "refactor" }
                    }
                }
                main {
                    @if timelines.len() > 1 { (comparison(timelines)) }
                    @for (index, timeline) in timelines.iter().enumerate() { (attempt(index, timeline)) }
                }
            }
        }
    };
    // Escaping leaves control characters as they are, and the page may be printed to a terminal.
    plain(&page.into_string())
}

/// A run's colour and its word: those of its state, unless it is a refactoring.
fn phase(timed_run: &TimedRun) -> (String, Markup) {
    if timed_run.is_refactoring {
        ("refactor".to_owned(), html! { span.badge.refactor { "↻ refactor" } })
    } else {
        (class(timed_run.state), badge(timed_run.state))
    }
}

fn percent(part: Duration, whole: Duration) -> u128 {
    (100 * part.as_millis() + whole.as_millis() / 2).checked_div(whole.as_millis()).unwrap_or(0)
}

/// The headline figures, each with its name.
fn figures(timeline: &Timeline) -> [(&'static str, String); 8] {
    let step_outcomes = timeline.step_outcomes();
    let count =
        |wanted: StepOutcome| step_outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let total = timeline.total_time();
    let green = timeline.time(|timed_run| timed_run.state == TestState::Green);
    let refactorings = timeline.timed_runs.iter().filter(|timed_run| timed_run.is_refactoring);
    let longest_red = timeline.longest_red().map(|stretch| duration(stretch.length));
    [
        ("Working time", duration(total)),
        ("Runs", timeline.timed_runs.len().to_string()),
        (
            "Steps passed",
            match step_outcomes.len() {
                0 => "no steps".to_owned(),
                all => format!("{} of {all}", all - count(StepOutcome::NotPassed)),
            },
        ),
        ("Time in green", format!("{}%", percent(green, total))),
        ("Longest in red", longest_red.unwrap_or_else(|| "none".to_owned())),
        ("Steps with no failing test", count(StepOutcome::NoFailingTest).to_string()),
        ("Refactorings", refactorings.count().to_string()),
        (
            "Surprises",
            match timeline.surprises() {
                (_, 0) => "no predictions".to_owned(),
                (surprises, predictions) => format!("{surprises} of {predictions}"),
            },
        ),
    ]
}

fn comparison(timelines: &[Timeline]) -> Markup {
    let longest = timelines.iter().map(Timeline::total_time).max().unwrap_or_default();
    let width = |timeline: &Timeline| {
        if longest.is_zero() { 100 } else { percent(timeline.total_time(), longest).max(2) }
    };
    let link = |index: usize| html! { a href={ "#attempt-" (index) } { (timelines[index].attempt.label) } };
    html! {
        section {
            h2 { "Compared" }
            .wide { table {
                tr {
                    th scope="col" { "Attempt" }
                    @for (name, _) in figures(&timelines[0]) { th scope="col" { (name) } }
                }
                @for (index, timeline) in timelines.iter().enumerate() {
                    tr {
                        th scope="row" { (link(index)) }
                        @for (_, value) in figures(timeline) { td { (value) } }
                    }
                }
            } }
            h3 { "Timelines, to one scale" }
            @for (index, timeline) in timelines.iter().enumerate() {
                h4 { (link(index)) }
                div style={ "width:" (width(timeline)) "%" } { (chart(index, timeline)) }
            }
        }
    }
}

fn attempt(index: usize, timeline: &Timeline) -> Markup {
    html! {
        section id={ "attempt-" (index) } {
            h2 { (timeline.attempt.label) }
            dl.figures {
                @for (name, value) in figures(timeline) { div { dt { (name) } dd { (value) } } }
            }
            h3 { "Timeline" }
            (chart(index, timeline))
            @if let Some(red) = timeline.longest_red() {
                p {
                    "The longest stretch in red began at "
                    a href={ "#" (run_id(index, red.first_run)) } { "run " (red.first_run) }
                    ", and lasted " (duration(red.length)) " and " (counted(red.runs, "run")) "."
                }
            }
            .columns {
                div { h3 { "Time in each state" } table { (states(timeline)) } }
                @if !timeline.attempt.kata.steps().is_empty() {
                    div { h3 { "Time on each step" } table { (steps(timeline)) } }
                }
            }
            h3 { "Runs, and the change behind each" }
            (runs(index, timeline))
        }
    }
}

fn run_id(attempt: usize, run: usize) -> String {
    format!("run-{attempt}-{run}")
}

/// A block for each run, as wide as the time that followed it: green above the line, red below.
fn chart(index: usize, timeline: &Timeline) -> Markup {
    let weight = |timed_run: &TimedRun| timed_run.length.as_millis() + 1;
    html! {
        .timeline {
            @for timed_runs in timeline.timed_runs.chunk_by(|a, b| a.run.step == b.run.step) {
                div style={ "flex-grow:" (timed_runs.iter().map(weight).sum::<u128>()) } {
                    .blocks {
                        @for timed_run in timed_runs {
                            @let length = duration(timed_run.length);
                            @let (class, _) = phase(timed_run);
                            @let about = format!("Run {}: {}, {length}", timed_run.number, class.replace('-', " "));
                            a.(class) style={ "flex-grow:" (weight(timed_run)) }
                                href={ "#" (run_id(index, timed_run.number)) }
                                title=(about) aria-label=(about) {}
                        }
                    }
                    span title=(timed_runs[0].run.step) { (timed_runs[0].run.step) }
                }
            }
        }
    }
}

fn states(timeline: &Timeline) -> Markup {
    let was_seen =
        |&state: &TestState| timeline.timed_runs.iter().any(|timed_run| timed_run.state == state);
    html! {
        @for state in TestState::ALL.into_iter().filter(was_seen) {
            @let time = timeline.time(|timed_run| timed_run.state == state);
            tr {
                th scope="row" { (badge(state)) }
                td { (duration(time)) }
                td { (percent(time, timeline.total_time())) "%" }
            }
        }
    }
}

fn steps(timeline: &Timeline) -> Markup {
    html! {
        @for ((number, step), outcome) in (1..).zip(timeline.steps()).zip(timeline.step_outcomes()) {
            tr {
                th scope="row" { (number) ". " (step.title()) }
                td { (duration(timeline.time(|timed_run| timed_run.run.step == step.name()))) }
                @match outcome {
                    StepOutcome::NotPassed => td.words.quiet { "not passed" }
                    StepOutcome::PassedBefore => td.words.quiet { "passed before the first run" }
                    StepOutcome::TestFirst => td.words { "✓ test first" }
                    StepOutcome::NoFailingTest => td.words.warning { "⚠ no new test seen to fail" }
                }
            }
        }
    }
}

fn runs(index: usize, timeline: &Timeline) -> Markup {
    let history = timeline.attempt.history();
    let mut before: Option<Snapshot> = None;
    let mut change_in = |snapshot: &str| match history.load(snapshot) {
        Err(error) => ("snapshot damaged".to_owned(), html! { p { (format!("{error:#}")) } }),
        Ok(now) => {
            let change = change(before.as_ref(), &now);
            before = Some(now);
            change
        }
    };
    html! {
        @for timed_run in &timeline.timed_runs {
            @let TimedRun { number, run, start, .. } = timed_run;
            @let (summary, details) = change_in(&run.snapshot);
            details {
                summary {
                    b { (number) }
                    time { (duration(*start)) }
                    (phase(timed_run).1)
                    span {
                        @if !run.step.is_empty() { (run.step) " · " }
                        @if let Some(original) = run.restored_from { "back at run " (original) } @else { (summary) }
                        @if let Some(by) = &run.by { " · " (by) }
                        @if run.was_a_surprise() == Some(true) { " · " span.warning { "a surprise" } }
                    }
                }
                // The id is inside the details, so that a link to it opens them.
                div id=(run_id(index, *number)) {
                    @if !run.tests_failed.is_empty() { p { "Failed: " (run.tests_failed.join(", ")) } }
                    (details)
                }
            }
        }
    }
}

/// What changed before a run: in a few words, and in full.
fn change(before: Option<&Snapshot>, now: &Snapshot) -> (String, Markup) {
    let Some(before) = before else {
        return ("the start".to_owned(), html! { p { "The first run on record." } });
    };
    match &now.changes_since(before)[..] {
        [] => ("no change".to_owned(), html! { p { "The files did not change." } }),
        paths @ ([_] | [_, _]) => (paths.join(", "), diff::between(before, now)),
        paths => (counted(paths.len(), "file"), diff::between(before, now)),
    }
}
