//! Fights, as a person would write them down.

use crate::contract::{Color, FightRequest, Hit, Roll, Survivor};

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
    let word = |roll: &Roll| match roll {
        Roll::Min => "min",
        Roll::Max => "max",
    };
    let dice = match &fight.rolls {
        Some(rolls) => format!("rolls: {}", rolls.iter().map(word).collect::<Vec<_>>().join(" ")),
        None => "real dice".to_owned(),
    };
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
    let jellies: Vec<String> = alive
        .iter()
        .take(MOST)
        .map(|jelly| format!("{:.40} with health {}", jelly.id, jelly.health))
        .collect();
    format!("alive: {}", if jellies.is_empty() { "none".to_owned() } else { jellies.join(", ") })
}
