//! UK tickets and strips, judged by their properties.

use std::collections::BTreeSet;

use kata_harness::{Check, Miss, Step, require, seeds};

use crate::contract::{Request, Strip, StripRequest, Ticket, TicketRequest};
use crate::drawing;

type Rule = fn(&Ticket) -> Result<(), String>;

const RULES: [Rule; 4] = [has_rows_of_five, keeps_to_columns, uses_every_column, rises];

pub(crate) fn ticket() -> Step {
    Step::new(
        "uk-ticket",
        "Deal a UK ticket",
        "UK bingo has 90 balls. A ticket has three rows and nine columns, with five numbers in each \
         row and blanks between. The columns hold 1-9, 10-19, 20-29 and so on, and the last 80-90. \
         Each has one, two or three numbers, rising downward. No row is favoured, nor any number of \
         a column, and at least one ticket in ten has a column of three.\n\
         Answer the operation `ticket` with a `ticket`: three rows of nine, with null for a blank.",
    )
    .bonus()
    .hint("These are two problems. First choose which cells have numbers, and then the numbers.")
    .hint("Choose five columns for each row, and start again if some column is left out.")
    .scenario(
        "each row has five numbers",
        [each_ticket("five numbers in each row", has_rows_of_five)],
    )
    .scenario(
        "each column keeps to its numbers",
        [each_ticket("1-9, 10-19, … 70-79, 80-90", keeps_to_columns)],
    )
    .scenario("no column is empty", [each_ticket("a number in every column", uses_every_column)])
    .scenario(
        "each column rises downward",
        [each_ticket("each number higher than the one above", rises)],
    )
    .scenario(
        "every number can be on a ticket",
        [tickets("every number from 1 to 90 on some ticket", has_every_number)],
    )
    .scenario(
        "layouts vary, and some have a column of three",
        [tickets("many layouts, some with a full column", has_many_layouts)],
    )
    .scenario(
        "no row is favoured",
        [tickets("each cell of a column used about as often", uses_rows_evenly)],
    )
}

pub(crate) fn strip() -> Step {
    Step::new(
        "strip",
        "Deal a strip of six",
        "Tickets are sold in strips of six, which between them hold each number from 1 to 90 once. \
         Any number is as likely to be on one ticket of the strip as on another.\n\
         Answer the operation `strip` with `tickets`: a list of six.",
    )
    .bonus()
    .hint("Dealing six tickets until they happen to fit would take years. Share out the numbers first.")
    .hint(
        "Give each ticket one number of each column. Deal the other 36 to tickets that have room, \
         and start again at a dead end. Only then choose each ticket's rows.",
    )
    .scenario("a strip is six legal tickets", [strips(30, "six legal tickets", |_| Ok(()))])
    .scenario(
        "a strip holds every number once",
        [strips(30, "each of 1 to 90 once", |all| all.iter().try_for_each(holds_each_once))],
    )
    .scenario(
        "a number can be on any ticket of the strip",
        [strips(200, "each number on each ticket about one time in six", spreads_numbers_evenly)],
    )
}

fn of_many(
    count: usize,
    expected: &str,
    judge: impl Fn(&[Ticket]) -> Result<(), Miss> + Send + Sync + 'static,
) -> Check {
    let requests =
        seeds().take(count).map(|seed| Request::Ticket(TicketRequest { seed: Some(seed.into()) }));
    Check::of_many(format!("{count} new tickets"), expected, requests, move |answers| {
        judge(&answers.iter().map(|answer| answer.field("ticket")).collect::<Result<Vec<_>, _>>()?)
    })
}

fn each_ticket(expected: &str, rule: Rule) -> Check {
    of_many(100, expected, move |tickets| obey(tickets, &[rule]))
}

/// A check of 400 tickets, which must all be legal before `judge` sees them.
fn tickets(expected: &str, judge: fn(&[Ticket]) -> Result<(), Miss>) -> Check {
    of_many(400, expected, move |tickets| obey(tickets, &RULES).and_then(|()| judge(tickets)))
}

fn strips(count: usize, expected: &str, judge: fn(&[Strip]) -> Result<(), Miss>) -> Check {
    let requests =
        seeds().take(count).map(|seed| Request::Strip(StripRequest { seed: Some(seed.into()) }));
    Check::of_many(format!("{count} new strips"), expected, requests, move |answers| {
        let strips: Vec<Strip> =
            answers.iter().map(|answer| answer.field("tickets")).collect::<Result<_, _>>()?;
        obey(strips.as_flattened(), &RULES).and_then(|()| judge(&strips))
    })
}

fn obey(tickets: &[Ticket], rules: &[Rule]) -> Result<(), Miss> {
    tickets.iter().try_for_each(|ticket| {
        let fault = rules.iter().try_for_each(|rule| rule(ticket));
        fault.map_err(|fault| Miss::Wrong(format!("{}\n{fault}", drawing::ticket(ticket))))
    })
}

fn column(ticket: &Ticket, column: usize) -> impl Iterator<Item = i32> {
    ticket.iter().filter_map(move |row| row[column])
}

fn numbers(tickets: &[Ticket]) -> impl Iterator<Item = i32> {
    tickets.iter().flatten().flatten().flatten().copied()
}

fn no_column(fault: &str, is_faulty: impl Fn(usize) -> bool) -> Result<(), String> {
    (0..9)
        .find(|&index| is_faulty(index))
        .map_or(Ok(()), |index| Err(format!("column {index} {fault}")))
}

fn has_rows_of_five(ticket: &Ticket) -> Result<(), String> {
    let wrong = ticket.iter().position(|row| row.iter().flatten().count() != 5);
    wrong.map_or(Ok(()), |row| Err(format!("row {row} does not have five numbers")))
}

fn keeps_to_columns(ticket: &Ticket) -> Result<(), String> {
    let ranges = [1..=9, 10..=19, 20..=29, 30..=39, 40..=49, 50..=59, 60..=69, 70..=79, 80..=90];
    no_column("has a number outside its range", |index| {
        column(ticket, index).any(|number| !ranges[index].contains(&number))
    })
}

fn uses_every_column(ticket: &Ticket) -> Result<(), String> {
    no_column("is empty", |index| column(ticket, index).next().is_none())
}

fn rises(ticket: &Ticket) -> Result<(), String> {
    no_column("does not rise", |index| {
        !column(ticket, index).is_sorted_by(|above, below| above < below)
    })
}

fn has_all(tickets: &[Ticket], lack: &str) -> Result<(), Miss> {
    let seen: BTreeSet<i32> = numbers(tickets).collect();
    let never: Vec<i32> = (1..=90).filter(|number| !seen.contains(number)).collect();
    require(never.is_empty(), || format!("{lack}\n{}", drawing::numbers(&never)))
}

/// False failure: 90 × (10/11)^400 < 1e-14.
fn has_every_number(tickets: &[Ticket]) -> Result<(), Miss> {
    has_all(tickets, "no ticket has")
}

/// False failure: (9/10)^400 < 1e-18 for the column, and far less for the layouts if none of the
/// 735,210 comes up more than one time in a thousand.
fn has_many_layouts(tickets: &[Ticket]) -> Result<(), Miss> {
    let layouts: BTreeSet<_> =
        tickets.iter().map(|ticket| ticket.map(|row| row.map(|cell| cell.is_some()))).collect();
    require(layouts.len() >= 100, || format!("different layouts: only {}", layouts.len()))?;
    let has_three = |ticket: &Ticket| (0..9).any(|index| column(ticket, index).count() == 3);
    require(tickets.iter().any(has_three), || "no ticket has a column of three".to_owned())
}

/// False failure, by Hoeffding's bound: 27 × 2 × e^(-150² / 800) < 4e-11.
fn uses_rows_evenly(tickets: &[Ticket]) -> Result<(), Miss> {
    (0..9).try_for_each(|index| {
        let used = |row: usize| tickets.iter().filter(|rows| rows[row][index].is_some()).count();
        let [top, middle, bottom] = [0, 1, 2].map(used);
        require(top.max(middle).max(bottom) - top.min(middle).min(bottom) < 150, || {
            format!("from the top, the cells of column {index} are used {top}, {middle} and {bottom} times")
        })
    })
}

/// Six legal tickets have 90 numbers, so if none is missing none is repeated.
fn holds_each_once(strip: &Strip) -> Result<(), Miss> {
    has_all(
        strip,
        &format!("{}\n\nthis strip lacks", strip.each_ref().map(drawing::ticket).join("\n\n")),
    )
}

/// False failure: 540 × (5/6)^200 < 1e-13 for none, and by Chernoff's bound under 3e-11 for 80.
fn spreads_numbers_evenly(strips: &[Strip]) -> Result<(), Miss> {
    (0..6).try_for_each(|place| {
        let held: Vec<i32> =
            strips.iter().flat_map(|strip| numbers(&strip[place..=place])).collect();
        (1..=90).try_for_each(|number| {
            let count = held.iter().filter(|&&other| other == number).count();
            require((1..80).contains(&count), || {
                format!("{number} is on ticket {place} in {count} strips, not about 33")
            })
        })
    })
}
