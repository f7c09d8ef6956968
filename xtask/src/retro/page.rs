//! The retrospective page. It has no scripts, and loads nothing.
//!
//! A state is always shown by a word, a sign or a shape as well as by its colour.

use std::time::Duration;

use kata_console::words::{counted, duration};

use super::diff;
use super::html::{Html, fill, text};
use super::story::{Fate, Moment, Story};
use crate::check::State;
use crate::history::Snapshot;

pub fn page(stories: &[Story], idle: Duration) -> String {
    let title = match stories {
        [story] => format!("Looking back on {}", story.attempt.kata.name()),
        _ => format!("{} attempts, side by side", stories.len()),
    };
    let legend = State::ALL
        .into_iter()
        .map(|state| fill("<li><i class=\"swatch {}\"></i>{}</li>", [class(state), text(state)]));
    let comparison = if stories.len() > 1 { comparison(stories) } else { Html::default() };
    let attempts = stories.iter().enumerate().map(|(index, story)| attempt(index, story));
    let style = fill(include_str!("style.css"), []);
    let parts = [
        text(&title),
        style,
        text(&title),
        text(duration(idle)),
        legend.collect(),
        comparison,
        attempts.collect(),
    ];
    fill(include_str!("page.html"), parts).into()
}

fn class(state: State) -> Html {
    text(state.to_string().replace(' ', "-"))
}

fn badge(state: State) -> Html {
    let sign = match state {
        State::Green => '✓',
        State::NoTests => '○',
        _ => '✗',
    };
    fill("<span class=\"badge {}\">{} {}</span>", [class(state), text(sign), text(state)])
}

fn percent(part: Duration, whole: Duration) -> u128 {
    (100 * part.as_millis() + whole.as_millis() / 2).checked_div(whole.as_millis()).unwrap_or(0)
}

/// The headline figures, each with its name.
fn figures(story: &Story) -> [(&'static str, String); 6] {
    let (fates, total) = (story.fates(), story.time(|_| true));
    let count = |wanted: Fate| fates.iter().filter(|&&fate| fate == wanted).count();
    [
        ("Working time", duration(total)),
        ("Runs", story.moments.len().to_string()),
        ("Steps passed", format!("{} of {}", fates.len() - count(Fate::NotPassed), fates.len())),
        (
            "Time in green",
            format!("{}%", percent(story.time(|moment| moment.state == State::Green), total)),
        ),
        (
            "Longest in red",
            story
                .longest_red()
                .map_or_else(|| "none".to_owned(), |stretch| duration(stretch.length)),
        ),
        ("Steps with no failing test", count(Fate::NoFailingTest).to_string()),
    ]
}

fn comparison(stories: &[Story]) -> Html {
    let longest = stories.iter().map(|story| story.time(|_| true)).max().unwrap_or_default();
    let heads =
        figures(&stories[0]).map(|(name, _)| fill("<th scope=\"col\">{}</th>", [text(name)]));
    let name = |index: usize| {
        fill("<a href=\"#attempt-{}\">{}</a>", [text(index), text(&stories[index].attempt.label)])
    };
    let rows = stories.iter().enumerate().map(|(index, story)| {
        let cells = figures(story).map(|(_, value)| fill("<td>{}</td>", [text(value)]));
        fill("<tr><th scope=\"row\">{}</th>{}</tr>", [name(index), cells.into_iter().collect()])
    });
    let timelines = stories.iter().enumerate().map(|(index, story)| {
        let width =
            if longest.is_zero() { 100 } else { percent(story.time(|_| true), longest).max(2) };
        fill(
            "<h4>{}</h4><div style=\"width:{}%\">{}</div>",
            [name(index), text(width), timeline(index, story)],
        )
    });
    fill(
        "<section><h2>Compared</h2><div class=\"wide\"><table><tr><th scope=\"col\">Attempt</th>{}</tr>{}</table></div>\
         <h3>Timelines, to one scale</h3>{}</section>",
        [heads.into_iter().collect(), rows.collect(), timelines.collect()],
    )
}

fn attempt(index: usize, story: &Story) -> Html {
    let figures = figures(story)
        .map(|(name, value)| fill("<div><dt>{}</dt><dd>{}</dd></div>", [text(name), text(value)]));
    let red = story.longest_red().map(|stretch| {
        fill(
            "<p>The longest stretch in red began at <a href=\"#run-{}-{}\">run {}</a>, and lasted {} and {}.</p>",
            [text(index), text(stretch.first_run), text(stretch.first_run), text(duration(stretch.length)), text(counted(stretch.runs, "run"))],
        )
    });
    fill(
        include_str!("attempt.html"),
        [
            text(index),
            text(&story.attempt.label),
            figures.into_iter().collect(),
            timeline(index, story),
            red.unwrap_or_default(),
            states(story),
            steps(story),
            runs(index, story),
        ],
    )
}

/// A block for each run, as wide as the time that followed it: green above the line, red below.
fn timeline(index: usize, story: &Story) -> Html {
    let weight = |moments: &[Moment]| {
        text(moments.iter().map(|moment| moment.length.as_millis() + 1).sum::<u128>())
    };
    let block = |moment: &Moment| {
        let about = format!("Run {}: {}, {}", moment.number, moment.state, duration(moment.length));
        fill(
            "<a class=\"{}\" style=\"flex-grow:{}\" href=\"#run-{}-{}\" title=\"{}\" aria-label=\"{}\"></a>",
            [
                class(moment.state),
                weight(std::slice::from_ref(moment)),
                text(index),
                text(moment.number),
                text(&about),
                text(&about),
            ],
        )
    };
    let steps = story.moments.chunk_by(|a, b| a.run.step == b.run.step).map(|moments| {
        let step = &moments[0].run.step;
        fill(
            "<div style=\"flex-grow:{}\"><div class=\"blocks\">{}</div><span title=\"{}\">{}</span></div>",
            [weight(moments), moments.iter().map(block).collect(), text(step), text(step)],
        )
    });
    fill("<div class=\"timeline\">{}</div>", [steps.collect()])
}

fn states(story: &Story) -> Html {
    let total = story.time(|_| true);
    let seen = State::ALL
        .into_iter()
        .filter(|&state| story.moments.iter().any(|moment| moment.state == state));
    seen.map(|state| {
        let time = story.time(|moment| moment.state == state);
        fill(
            "<tr><th scope=\"row\">{}</th><td>{}</td><td>{}%</td></tr>",
            [badge(state), text(duration(time)), text(percent(time, total))],
        )
    })
    .collect()
}

fn steps(story: &Story) -> Html {
    let steps = (1..).zip(story.attempt.kata.steps()).zip(story.fates());
    steps
        .map(|((number, step), fate)| {
            let time = story.time(|moment| moment.run.step == step.name());
            let fate = match fate {
                Fate::NotPassed => "<td class=\"words quiet\">not passed</td>",
                Fate::PassedBefore => "<td class=\"words quiet\">passed before the first run</td>",
                Fate::TestFirst => "<td class=\"words\">✓ test first</td>",
                Fate::NoFailingTest => {
                    "<td class=\"words warning\">⚠ no new test seen to fail</td>"
                }
            };
            fill(
                "<tr><th scope=\"row\">{}. {}</th><td>{}</td>{}</tr>",
                [text(number), text(step.title()), text(duration(time)), fill(fate, [])],
            )
        })
        .collect()
}

fn runs(index: usize, story: &Story) -> Html {
    let history = story.attempt.history();
    let mut before: Option<Snapshot> = None;
    let run = |Moment { number, run, state, start, .. }: &Moment| {
        let (changed, change) = match history.load(&run.snapshot) {
            Err(error) => {
                ("snapshot damaged".to_owned(), fill("<p>{}</p>", [text(format!("{error:#}"))]))
            }
            Ok(now) => {
                let told = match &before {
                    None => ("the start".to_owned(), fill("<p>The first run on record.</p>", [])),
                    Some(before) => match &now.changes_since(before)[..] {
                        [] => {
                            ("no change".to_owned(), fill("<p>The files did not change.</p>", []))
                        }
                        paths @ ([_] | [_, _]) => (paths.join(", "), diff::between(before, &now)),
                        paths => (counted(paths.len(), "file"), diff::between(before, &now)),
                    },
                };
                before = Some(now);
                told
            }
        };
        let failed = (!run.tests_failed.is_empty())
            .then(|| fill("<p>Failed: {}</p>", [text(run.tests_failed.join(", "))]));
        let about: Vec<&str> = [Some(&run.step), Some(&changed), run.by.as_ref()]
            .into_iter()
            .flatten()
            .map(String::as_str)
            .collect();
        // The id is inside the details, so that a link to it opens them.
        fill(
            "<details><summary><b>{}</b><time>{}</time>{}<span>{}</span></summary><div id=\"run-{}-{}\">{}{}</div></details>\n",
            [
                text(number),
                text(duration(*start)),
                badge(*state),
                text(about.join(" · ")),
                text(index),
                text(number),
                failed.unwrap_or_default(),
                change,
            ],
        )
    };
    story.moments.iter().map(run).collect()
}
