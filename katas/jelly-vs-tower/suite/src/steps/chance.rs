//! Real dice, judged by their properties.
//!
//! A check of random rolls could fail a correct solution. Its comment gives an upper bound on that
//! chance, as "False failure". The bounds add up to less than one in a billion.

use std::collections::BTreeSet;

use kata_harness::{Answer, Check, Miss, Step, require, seeds};

use super::table::{BLUE_RED_TOWER, OTHER_COLOR, OWN_COLOR, Row};
use super::{jelly, tower};
use crate::builder::FightBuilder;
use crate::contract::Color::{self, Blue, BlueRed, Red};
use crate::contract::{Hit, Survivor};
use crate::drawing;

const HEALTH: i32 = 1_000_000;

pub(crate) fn real_dice() -> Step {
    Step::new(
        "real-dice",
        "Real dice",
        "Without `rolls`, damage is really random. Every whole number in a range is as likely as \
         any other, and each draw is a new one.",
    )
    .hint("Only the source changes. If the rules have to change too, they know too much about it.")
    .hint("Many random functions leave out the top of the range. Rounding a fraction halves both ends.")
    .scenario("a tower rolls every value in its range against its own colour", every_value([(Blue, Blue), (Red, Red)], OWN_COLOR))
    .scenario("a blue-red tower rolls every value in its range", every_value([(BlueRed, Blue), (BlueRed, Red)], BLUE_RED_TOWER))
    .scenario("fixed values stay fixed", every_value([(Blue, Red), (Red, Blue)], OTHER_COLOR))
    .scenario(
        "a blue-red jelly takes every value in the range",
        every_value([(Blue, BlueRed), (Red, BlueRed)], OWN_COLOR).chain(every_value([(BlueRed, BlueRed)], BLUE_RED_TOWER)),
    )
    .scenario("every value in a range is equally likely", [shares(&duel(Blue, 1, Blue), 2, &[1, 1, 1, 1]), shares(&duel(Red, 2, Red), 5, &[1, 1, 1, 1, 1]), shares(&duel(BlueRed, 3, Red), 4, &[1, 1, 1])])
    .scenario("the higher of two draws favours high values", [shares(&duel(BlueRed, 2, BlueRed), 2, &[1, 3, 5])])
    .scenario("a draw does not follow from the one before", [every_pair()])
    .scenario("two towers do not roll alike", [towers_differ()])
    .scenario("two fights do not roll alike", [fights_differ()])
}

fn duel(tower_color: Color, level: i32, jelly_color: Color) -> FightBuilder {
    tower(tower_color).level(level).against(jelly(jelly_color).health(HEALTH))
}

/// A check of the damage done in each round of some fights.
fn sample(
    fight: &FightBuilder,
    (fights, rounds): (usize, u32),
    expected: String,
    judge: impl Fn(&[Vec<i64>]) -> Result<(), Miss> + Send + Sync + 'static,
) -> Check {
    let fight = |seed: u32| fight.clone().rounds(rounds).real_dice(seed);
    let given = fight(0).given()
        + &if fights > 1 { format!("\nfought {fights} times") } else { String::new() };
    Check::of_many(
        given,
        expected,
        seeds().take(fights).map(|seed| fight(seed).request()),
        move |answers| {
            let fights: Result<Vec<_>, Miss> =
                answers.iter().map(|answer| read_damages(answer, rounds)).collect();
            judge(&fights?)
        },
    )
}

/// The damage in each round, which must be what the jelly lost.
fn read_damages(answer: &Answer<'_>, rounds: u32) -> Result<Vec<i64>, Miss> {
    let (log, alive): (Vec<Hit>, Vec<Survivor>) = (answer.field("log")?, answer.field("alive")?);
    require(log.iter().map(|hit| hit.round).eq(1..=rounds), || {
        format!("{} hits, not one in each round", log.len())
    })?;
    let damages: Vec<i64> = log.iter().map(|hit| hit.damage).collect();
    let left =
        damages.iter().fold(i64::from(HEALTH), |health, &damage| health.saturating_sub(damage));
    require(alive == [Survivor::new("j", left)], || {
        format!("a log that leaves health {left}, but\n{}", drawing::alive(&alive))
    })?;
    Ok(damages)
}

fn list(values: impl IntoIterator<Item = impl ToString>) -> String {
    values.into_iter().take(30).map(|value| value.to_string()).collect::<Vec<_>>().join(", ")
}

/// False failure: 100 × (4/5)^140 < 3e-12 after one draw, and 9 × (8/9)^250 < 2e-12 after two.
fn every_value<const N: usize>(
    colors: [(Color, Color); N],
    row: Row,
) -> impl Iterator<Item = Check> {
    colors.into_iter().flat_map(move |(tower_color, jelly_color)| {
        row.map(|(level, low, high)| {
            let rounds = match (tower_color, jelly_color) {
                _ if low == high => 20,
                (BlueRed, BlueRed) => 250,
                _ => 140,
            };
            let values = i64::from(low)..=i64::from(high);
            let expected = format!("damage of {}", list(values.clone()));
            sample(&duel(tower_color, level, jelly_color), (1, rounds), expected, move |fights| {
                let seen: BTreeSet<i64> = fights[0].iter().copied().collect();
                require(seen.iter().copied().eq(values.clone()), || {
                    format!("damage of {}", list(&seen))
                })
            })
        })
    })
}

/// The values from `low` upward come up in proportion to `weights`.
///
/// False failure, by Hoeffding's bound: 15 values × 2 × exp(−2 × 3600 × 0.06²) < 1.7e-10.
fn shares(fight: &FightBuilder, low: i64, weights: &[usize]) -> Check {
    const ROUNDS: u32 = 3600;
    const LEEWAY: usize = 216;
    let total: usize = weights.iter().sum();
    let fair: Vec<(i64, usize)> =
        (low..).zip(weights.iter().map(|weight| ROUNDS as usize * weight / total)).collect();
    let describe = |counts: &[(i64, usize)]| {
        list(counts.iter().map(|(damage, count)| format!("{count} hits for {damage}")))
    };
    let expected = format!("{}, each give or take {LEEWAY}", describe(&fair));
    sample(fight, (1, ROUNDS), expected, move |fights| {
        let count = |damage: i64| fights[0].iter().filter(|&&rolled| rolled == damage).count();
        let counts: Vec<(i64, usize)> =
            fair.iter().map(|&(damage, _)| (damage, count(damage))).collect();
        require(
            fair.iter().zip(&counts).all(|(fair, seen)| fair.1.abs_diff(seen.1) <= LEEWAY),
            || describe(&counts),
        )
    })
}

/// False failure, counting only the pairs that do not overlap: 16 × (15/16)^450 < 4e-12.
fn every_pair() -> Check {
    sample(
        &duel(Red, 1, Red),
        (1, 900),
        "each of 2, 3, 4 and 5 can follow each of them".to_owned(),
        |fights| {
            let mut pairs = (2..=5).flat_map(|first| (2..=5).map(move |second| [first, second]));
            match pairs.find(|pair| !fights[0].windows(2).any(|rolled| rolled == pair)) {
                Some([first, second]) => {
                    Err(Miss::Wrong(format!("{second} never follows {first}")))
                }
                None => Ok(()),
            }
        },
    )
}

/// A few repeats are allowed, because a generator with a 32-bit seed repeats a fight now and then.
///
/// False failure: below 1e-20.
fn fights_differ() -> Check {
    sample(
        &duel(Blue, 2, Blue),
        (20, 20),
        "different damage from fight to fight".to_owned(),
        |fights| {
            let different: BTreeSet<&Vec<i64>> = fights.iter().collect();
            require(different.len() >= 17, || {
                format!("different fights: only {}, such as\n{}", different.len(), list(&fights[0]))
            })
        },
    )
}

/// False failure: (1/5)^30 < 1e-20.
fn towers_differ() -> Check {
    let twins = ["t", "u"].map(|id| tower(Blue).level(2).id(id));
    let fight = FightBuilder::new(twins, [jelly(Blue).health(HEALTH)]).rounds(30).real_dice(7);
    Check::new(
        fight.given(),
        "different damage from the two towers, in some round",
        &fight.request(),
        |answer| {
            let log: Vec<Hit> = answer.field("log")?;
            require(log.chunks_exact(2).any(|round| round[0].damage != round[1].damage), || {
                drawing::log(&log)
            })
        },
    )
}
