//! The caller, judged by the properties of its calls.

use std::collections::BTreeSet;

use kata_harness::{Answer, Check, Miss, Step, require, seeds};

use super::favourites::Distances;
use crate::contract::{CallRequest, Error, Request};
use crate::drawing;

pub(crate) fn caller() -> Step {
    Step::new(
        "caller",
        "Call the numbers",
        "A caller gives the numbers from 1 to 75 in random order, every order as likely as any other. None \
         repeats, and after 75 there are none.\n\
         `call` gives you a `count`. Answer `calls`: the first so many numbers of a new game. For \
         more than 75, answer the error `no-numbers-left`.",
    )
    .hint("You cannot know the order, but you can know what is true of every order. Sort it.")
    .hint("Shuffling once is simpler than drawing until you find an unused number, and it ends.")
    .hint(
        "Pass the random generator in, so that a test can seed it. Do not seed from the clock: \
         the scenarios start thousands of games within a second.",
    )
    .scenario("a call is a number from 1 to 75", [legal_calls(1, 20)])
    .scenario("no number is called twice", [2, 10, 40, 74].map(|count| legal_calls(count, 10)))
    .scenario("a whole game calls every number once", [legal_calls(75, 20)])
    .scenario("asking for no numbers gives none", [legal_calls(0, 1)])
    .scenario("there is no 76th number", [76, 77, 331].map(too_many))
    .scenario("any number can be called first", [any_number_first()])
    .scenario("the order is new in each game, from start to finish", [new_orders()])
    .scenario("the calls do not count along in steps", [no_steps()])
    .scenario("no number has a favourite time to be called", [no_favourite_times()])
}

/// A check of the first `count` calls of many games, which must all be legal before `judge` sees
/// them.
fn games(
    games: usize,
    count: usize,
    expected: impl Into<String>,
    judge: impl Fn(&[Vec<i32>]) -> Result<(), Miss> + Send + Sync + 'static,
) -> Check {
    let given = if games == 1 {
        format!("a new game, with count {count}")
    } else {
        format!("{games} new games, each with count {count}")
    };
    let requests = seeds()
        .take(games)
        .map(|seed| Request::Call(CallRequest { count, seed: Some(seed.into()) }));
    Check::of_many(given, expected, requests, move |answers| {
        let games: Result<Vec<_>, Miss> =
            answers.iter().map(|answer| read_calls(answer, count)).collect();
        judge(&games?)
    })
}

fn read_calls(answer: &Answer<'_>, count: usize) -> Result<Vec<i32>, Miss> {
    let calls: Vec<i32> = answer.field("calls")?;
    let but = |fault: String| format!("{fault}, in the calls\n{}", drawing::numbers(&calls));
    require(calls.len() == count, || but(format!("a count of {}", calls.len())))?;
    for (index, number) in calls.iter().enumerate() {
        require((1..=75).contains(number), || but(format!("{number} is out of range")))?;
        require(!calls[..index].contains(number), || but(format!("{number} is repeated")))?;
    }
    Ok(calls)
}

fn legal_calls(count: usize, game_count: usize) -> Check {
    games(game_count, count, "that many different numbers, each from 1 to 75", |_| Ok(()))
}

fn too_many(count: usize) -> Check {
    let request = Request::Call(CallRequest { count, seed: Some(7) });
    Check::refusal(format!("a new game, with count {count}"), &request, &Error::NoNumbersLeft)
}

/// Each number starts about 28 of the games.
///
/// False failure: 75 × (74/75)^2100 < 5e-11 for none, and under 1e-9 for more than 70.
fn any_number_first() -> Check {
    games(
        2100,
        1,
        "each number is the first call of about 28 games: at least 1, and at most 70",
        |games| {
            let starts = |number: i32| games.iter().filter(|calls| calls[0] == number).count();
            let never: Vec<i32> = (1..=75).filter(|&number| starts(number) == 0).collect();
            require(never.is_empty(), || {
                format!("no game starts with\n{}", drawing::numbers(&never))
            })?;
            (1..=75).try_for_each(|number| {
                require(starts(number) <= 70, || {
                    format!("{} games start with {number}", starts(number))
                })
            })
        },
    )
}

/// A fair caller shows about 55 numbers at each call. A few repeated games are allowed, because a
/// generator with a 32-bit seed repeats one now and then.
///
/// False failure: 75 × C(75,34) × (34/75)^100 < 1e-11 for the numbers, and far less for the games.
fn new_orders() -> Check {
    games(100, 75, "different games, with at least 35 different numbers at each call", |games| {
        let orders: BTreeSet<&Vec<i32>> = games.iter().collect();
        require(orders.len() >= 95, || format!("different games: only {}", orders.len()))?;
        (0..75).try_for_each(|index| {
            let seen: Vec<i32> = games
                .iter()
                .map(|calls| calls[index])
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect();
            require(seen.len() >= 35, || {
                format!("call {} is only ever\n{}", index + 1, drawing::numbers(&seen))
            })
        })
    })
}

/// Catches a fixed stride, an order that is only partly shuffled, and a caller that takes the next
/// number up when it draws a used one.
///
/// A given step occurs about once a game, and k times with a chance below 1/k!. False failure:
/// 100 × 74 / 17! < 3e-11 in one game, and by Chernoff's bound 74 × e^85 / 1.85^185 < 3e-11 in all.
fn no_steps() -> Check {
    games(100, 75, "no favourite step from one call to the next", |games| {
        (1..75).try_for_each(|step| {
            let is_step = |pair: &&[i32]| (pair[1] - pair[0]).rem_euclid(75) == step;
            let times = |calls: &Vec<i32>| calls.windows(2).filter(is_step).count();
            let total = games.iter().map(times).sum::<usize>();
            let worst = games.iter().max_by_key(|calls| times(calls)).unwrap_or(&games[0]);
            require(total < 185 && times(worst) < 17, || {
                let calls = drawing::numbers(worst);
                format!(
                    "too many calls are {step} above the one before (counting on from 75 to 1), \
                     as in\n{calls}"
                )
            })
        })
    })
}

/// Catches the shuffle that swaps each place with any of the 75. That overfills a band by 13 standard
/// deviations or more, where the limit is 7.4.
///
/// False failure: 150 bands × 2e-12.
fn no_favourite_times() -> Check {
    games(500, 75, "each number as often early as late, and as often in between", |games| {
        let item = |number: &i32| number.unsigned_abs() as usize - 1;
        let dealt = games.iter().flat_map(|calls| calls.iter().map(item).enumerate());
        Distances::of(75, dealt).require_no_favourite(15)
    })
}
