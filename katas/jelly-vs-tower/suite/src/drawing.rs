//! Fights, as a person would write them down.

use crate::contract::{Color, FightRequest, Hit, Point, Priority, Roll, Survivor};

/// The most lines of a log, or survivors, that are worth reading.
const MOST: usize = 20;

pub(crate) fn color(color: Color) -> &'static str {
    match color {
        Color::Blue => "blue",
        Color::Red => "red",
        Color::BlueRed => "blue-red",
    }
}

/// Who fights, one to a line, and then the rounds and the dice.
pub(crate) fn fight(fight: &FightRequest) -> String {
    let towers = fight.towers.iter().map(|tower| {
        format!(
            "tower {}: {}, level {}, health {}",
            tower.id,
            color(tower.color),
            tower.level,
            tower.health
        )
    });
    let jellies = fight.jellies.iter().map(|jelly| {
        format!("jelly {}: {}, health {}", jelly.id, color(jelly.color), jelly.health)
    });
    let dice = fight.rolls.as_deref().map_or_else(|| "real dice".to_owned(), rolls);
    let rounds = format!("rounds: {}; {dice}", fight.rounds);
    towers.chain(jellies).chain([rounds]).collect::<Vec<_>>().join("\n")
}

pub(crate) fn log(log: &[Hit]) -> String {
    log_beside(log, log)
}

/// A log, with a mark where it first departs from the `expected` one.
pub(crate) fn log_beside(log: &[Hit], expected: &[Hit]) -> String {
    let line = |hit: &Hit| {
        format!("round {}: {:.40} hits {:.40} for {}", hit.round, hit.tower, hit.jelly, hit.damage)
    };
    let mut lines: Vec<String> = log.iter().take(MOST).map(line).collect();
    let agreed = log.iter().zip(expected).take_while(|(hit, expected)| hit == expected).count();
    if let Some(line) = lines.get_mut(agreed) {
        line.push_str("   <- the first difference");
    }
    match log.len() {
        0 => lines.push("no hits".to_owned()),
        length if length > MOST => lines.push(format!("… {length} hits in all")),
        length if length == agreed && length < expected.len() => {
            lines.push("and no more hits".to_owned())
        }
        _ => {}
    }
    lines.join("\n")
}

pub(crate) fn alive(alive: &[Survivor]) -> String {
    let jellies =
        alive.iter().map(|jelly| format!("{:.40} with health {}", jelly.id, jelly.health));
    format!("alive: {}", listed(jellies))
}

pub(crate) fn rolls(rolls: &[Roll]) -> String {
    let word = |roll: &Roll| match roll {
        Roll::Min => "min",
        Roll::Max => "max",
    };
    format!("rolls: {}", rolls.iter().map(word).collect::<Vec<_>>().join(" "))
}

pub(crate) fn priority(priority: Priority) -> &'static str {
    match priority {
        Priority::First => "first",
        Priority::Closest => "closest",
        Priority::Weakest => "weakest",
        Priority::Strongest => "strongest",
    }
}

pub(crate) fn points(points: &[Point]) -> String {
    listed(points.iter().map(|[x, y]| format!("({x}, {y})")))
}

/// Items with commas between them, or `none`.
pub(crate) fn listed(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.take(MOST).map(|item| format!("{item:.80}")).collect();
    if items.is_empty() { "none".to_owned() } else { items.join(", ") }
}
