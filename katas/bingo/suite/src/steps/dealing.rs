//! New cards, judged by their properties.

use std::collections::BTreeSet;

use kata_harness::{Check, Miss, Step, require, seeds};

use super::favourites::Distances;
use crate::contract::{CardRequest, Grid, Request};
use crate::drawing;
use crate::lines::{self, Cell, FREE_SPACE};

pub(crate) fn new_cards() -> Step {
    Step::new(
        "new-cards",
        "Deal new cards",
        "On a new card, the columns B, I, N, G and O hold different numbers from 1-15, 16-30, \
         31-45, 46-60 and 61-75, in random order. The centre has no number. Every such card is \
         as likely as any other.\n\
         Answer the operation `card` with a `card`: five rows, with null in the centre.",
    )
    .hint("Say in code what makes a card legal, and test that on many cards.")
    .hint("A column is a small caller: shuffle its fifteen numbers and take the first five.")
    .hint("A legal card may still be wrong: would your tests notice if 15 never came up?")
    .scenario(
        "only the centre has no number",
        [each_card("numbers everywhere but the centre", has_numbers)],
    )
    .scenario(
        "each column keeps to its fifteen numbers",
        [each_card("B 1-15, I 16-30, N 31-45, G 46-60, O 61-75", keeps_to_columns)],
    )
    .scenario(
        "no number is on a card twice",
        [each_card("24 different numbers on each", has_no_repeats)],
    )
    .scenario("every number can appear in its column", [every_number()])
    .scenario("a number can stand anywhere in its column", [every_place()])
    .scenario("any numbers of a column are as likely as any others", [fair_shares()])
    .scenario("each column is dealt afresh, apart from the others", [varied()])
    .scenario("no number has a favourite row", [no_favourite_rows()])
}

fn cards(
    count: usize,
    expected: &str,
    judge: impl Fn(&[Grid]) -> Result<(), Miss> + Send + Sync + 'static,
) -> Check {
    let requests =
        seeds().take(count).map(|seed| Request::Card(CardRequest { seed: Some(seed.into()) }));
    Check::of_many(format!("{count} new cards"), expected, requests, move |answers| {
        let cards: Result<Vec<Grid>, Miss> =
            answers.iter().map(|answer| answer.field("card")).collect();
        judge(&cards?)
    })
}

fn each_card(expected: &str, rule: fn(&Grid) -> Result<(), Miss>) -> Check {
    cards(100, expected, move |cards| cards.iter().try_for_each(rule))
}

/// Like [`cards`], but every card must be legal before `judge` sees it.
fn legal_cards(count: usize, expected: &str, judge: fn(&[Grid]) -> Result<(), Miss>) -> Check {
    cards(count, expected, move |cards| {
        for rule in [has_numbers, keeps_to_columns, has_no_repeats] {
            cards.iter().try_for_each(rule)?;
        }
        judge(cards)
    })
}

/// Fails at the first of `cells` that is `faulty`, and draws the card.
fn no_cell(
    card: &Grid,
    cells: impl IntoIterator<Item = Cell>,
    fault: &str,
    faulty: impl Fn(Cell) -> bool,
) -> Result<(), Miss> {
    match cells.into_iter().find(|&cell| faulty(cell)) {
        Some((row, column)) => Err(Miss::Wrong(format!(
            "{}\nrow {row}, column {column} {fault}",
            drawing::unmarked_card(card)
        ))),
        None => Ok(()),
    }
}

fn has_numbers(card: &Grid) -> Result<(), Miss> {
    no_cell(card, [FREE_SPACE], "has a number", |(row, column)| card[row][column].is_some())?;
    no_cell(card, lines::numbered_cells(), "has no number", |(row, column)| {
        card[row][column].is_none()
    })
}

fn keeps_to_columns(card: &Grid) -> Result<(), Miss> {
    no_cell(card, lines::numbered_cells(), "is outside its column's range", |(row, column)| {
        card[row][column].is_some_and(|number| !lines::column_range(column).contains(&number))
    })
}

fn has_no_repeats(card: &Grid) -> Result<(), Miss> {
    no_cell(card, lines::numbered_cells(), "repeats a number", |(row, column)| {
        card[row][column].is_some()
            && card.as_flattened()[..5 * row + column].contains(&card[row][column])
    })
}

/// False failure: 75 × (11/15)^100 < 3e-12.
fn every_number() -> Check {
    legal_cards(100, "every number from 1 to 75 is on some card", |cards| {
        let seen: BTreeSet<i32> = cards.iter().flatten().flatten().flatten().copied().collect();
        let never: Vec<i32> = (1..=75).filter(|number| !seen.contains(number)).collect();
        require(never.is_empty(), || format!("no card has\n{}", drawing::numbers(&never)))
    })
}

/// False failure: 24 × 15 × (14/15)^450 < 2e-11.
fn every_place() -> Check {
    legal_cards(
        450,
        "each cell shows all fifteen numbers of its column, sooner or later",
        |cards| {
            lines::numbered_cells().try_for_each(|(row, column)| {
                let never: Vec<i32> = lines::column_range(column)
                    .filter(|&number| cards.iter().all(|card| card[row][column] != Some(number)))
                    .collect();
                require(never.is_empty(), || {
                    format!("row {row}, column {column} never holds {}", drawing::numbers(&never))
                })
            })
        },
    )
}

/// False failure: under 5e-11 for the shares, from the binomial tails, and 525 × (33/35)^900
/// < 1e-20 for the pairs.
fn fair_shares() -> Check {
    const LEEWAY: usize = 105;
    legal_cards(
        900,
        "each number on its share of the cards, and beside every other of its column",
        |cards| {
            let sets: Vec<u128> = cards
                .iter()
                .map(|card| card.iter().flatten().flatten().map(|number| 1 << number).sum())
                .collect();
            let holding =
                |numbers: u128| sets.iter().filter(|&set| set & numbers == numbers).count();
            (0..5).try_for_each(|column| {
                let range = lines::column_range(column);
                let share = if column == FREE_SPACE.1 { 240 } else { 300 };
                range.clone().try_for_each(|number| {
                    let count = holding(1 << number);
                    require(count.abs_diff(share) <= LEEWAY, || {
                        format!("{number} is on {count} cards, not about {share}")
                    })?;
                    (number..=*range.end()).try_for_each(|other| {
                        require(holding(1 << number | 1 << other) > 0, || {
                            format!("no card has both {number} and {other}")
                        })
                    })
                })
            })
        },
    )
}

/// Catches a short list of ready-made cards, a column that counts on from a random start, and one
/// shuffle used for every column.
///
/// Fair cards show about 80 of the 210 or 225 pairs that two cells can hold. False failure:
/// 276 × C(225,40) × (40/210)^100 < 1e-24 for the pairs, and far less for the cards.
fn varied() -> Check {
    legal_cards(100, "different cards, on which no cell gives away another", |cards| {
        let different: BTreeSet<&Grid> = cards.iter().collect();
        require(different.len() >= 95, || format!("different cards: only {}", different.len()))?;
        let cells: Vec<Cell> = lines::numbered_cells().collect();
        for (index, a) in cells.iter().enumerate() {
            for b in &cells[index + 1..] {
                let pairs: BTreeSet<_> =
                    cards.iter().map(|card| (card[a.0][a.1], card[b.0][b.1])).collect();
                require(pairs.len() > 40, || {
                    let card = drawing::unmarked_card(&cards[0]);
                    format!(
                        "row {}, column {} follows from row {}, column {}, as on\n{card}",
                        b.0, b.1, a.0, a.1
                    )
                })?;
            }
        }
        Ok(())
    })
}

/// Catches the shuffle that swaps each place with any other, whether it is used on a column's fifteen
/// numbers or on the five that were chosen.
///
/// False failure: 40 bands × 2e-12.
fn no_favourite_rows() -> Check {
    legal_cards(2000, "each number as often in one row as in another", |cards| {
        let column_of = |card: &Grid, column: usize| card.map(|row| row[column]);
        let columns =
            cards.iter().flat_map(|card| (0..5).map(move |column| column_of(card, column)));
        let item = |number: i32| (number.unsigned_abs() as usize - 1) % 15;
        let numbers = columns
            .clone()
            .flat_map(|column| (0..5).filter_map(move |row| Some((row, item(column[row]?)))));
        Distances::of(15, numbers).require_no_favourite(3)?;

        let full_columns = columns.filter(|column| !column.contains(&None));
        let ranks = full_columns.flat_map(|column| {
            (0..5)
                .map(move |row| (row, column.iter().filter(|&&other| other < column[row]).count()))
        });
        Distances::of(5, ranks).require_no_favourite(1)
    })
}
