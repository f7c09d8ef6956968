//! The parts of the room's page that change.

use kata_console::terminal::{one_line, plain};
use maud::{Markup, html};

use super::roster::{Learner, Roster};
use crate::retro::{badge, class};

/// How many of a learner's latest runs the timeline has.
const RUNS_SHOWN: usize = 30;

const MINUTE: u64 = 60_000;

pub fn learners(roster: &Roster, join: &str, now: u64) -> Markup {
    html! {
        p.join { "To join, add " code { "--room " (join) } }
        @if roster.learners.is_empty() { p.quiet { "Nobody has joined yet." } }
        ul.learners.few[roster.learners.len() <= 12].crowded[roster.learners.len() > 24] {
            @for (seat, learner) in roster.learners.iter().enumerate() { (card(seat, learner, now)) }
        }
    }
}

fn card(seat: usize, learner: &Learner, now: u64) -> Markup {
    let latest = learner.runs.values().next_back();
    let shown = learner.runs.values().skip(learner.runs.len().saturating_sub(RUNS_SHOWN));
    html! {
        li {
            header {
                h2 title=(learner.name) { bdi { (learner.name) } }
                @if learner.shared.is_some() {
                    button #{ "show-" (seat) } data-seat=(seat) aria-label={ "Show the code of " (learner.name) } { "Code" }
                }
            }
            p.step {
                @if latest.is_some_and(|run| run.step_passed) { "✓ " }
                @if let Some(run) = latest.filter(|run| !run.step.is_empty()) { bdi { (one_line(&run.step)) } " · " }
                bdi { (one_line(&learner.kata)) }
            }
            footer {
                .runs aria-hidden="true" { @for run in shown { i.(class(run.tests)) {} } }
                @if let Some(minutes) = minutes_in_red(learner, now) { span.warning { (minutes) " min" } }
                @if let Some(run) = latest { (badge(run.tests)) }
            }
        }
    }
}

/// How long the tests have been failing, once that is a minute or more.
fn minutes_in_red(learner: &Learner, now: u64) -> Option<u64> {
    let first = learner.runs.values().rev().take_while(|run| run.tests.is_failing()).last()?;
    Some(now.saturating_sub(first.at) / MINUTE).filter(|&minutes| minutes > 0)
}

pub fn code(learner: &Learner) -> Markup {
    html! {
        h2 { bdi { (learner.name) } }
        @for (path, text) in learner.shared.iter().flatten() {
            h3 { (one_line(path)) }
            pre tabindex="0" { code { (plain(text)) } }
        }
    }
}
