//! The game loop: several cards, and calls until one wins.

use kata_harness::{Check, Step, require};

use crate::builder::CardBuilder;
use crate::contract::{HallRequest, Request};
use crate::{drawing, lines};

const TOP_ROW: [i32; 5] = [3, 22, 41, 50, 68];

pub(crate) fn game_loop() -> Step {
    let card = CardBuilder::new;
    let other = CardBuilder::dealt;
    let after = |first: &[i32], then: &[i32]| [first, then].concat();
    let others_row = other(1).call_line(lines::rows()[4]).calls();
    Step::new(
        "game-loop",
        "Play until somebody wins",
        "Every card in the hall hears the same calls. The game stops at the first call that gives \
         some card a line, and every card that has one then is a winner.\n\
         `hall` gives you `cards` and `calls`. Answer `called`, how many calls the game took, and \
         `winners`, the winning cards' places in the list, from 0 and rising. If the calls run out \
         first, there are no winners.",
    )
    .bonus()
    .hint("Start with one card. The game should know nothing about lines: it asks the cards.")
    .hint("Mark every card before you look for winners, or the first in the list steals a tie.")
    .scenario("a game with no calls has no winners", [game(&[card()], &[])])
    .scenario(
        "a game that runs out of calls has no winners",
        [game(&[card(), other(1)], &TOP_ROW[..4]), game(&[], &TOP_ROW)],
    )
    .scenario("a card can win on the last call", [game(&[card()], &TOP_ROW)])
    .scenario("calls that miss the card still count", [game(&[card()], &after(&[2, 74], &TOP_ROW))])
    .scenario(
        "any line ends the game",
        lines::all()
            .into_iter()
            .map(|line| game(&[card()], &card().call_line(line).call([2]).calls())),
    )
    .scenario(
        "the game stops at the first win, wherever the card is in the list",
        [
            game(
                &[card(), other(1), other(2)],
                &card().call(TOP_ROW).call_new(others_row.clone()).calls(),
            ),
            game(&[card(), other(1), other(2)], &card().call(others_row).call_new(TOP_ROW).calls()),
            game(&[other(1), other(2), card()], &TOP_ROW),
        ],
    )
    .scenario(
        "cards that finish on the same call all win",
        [game(&[card(), card()], &TOP_ROW), game(&[card(), other(1), card(), card()], &TOP_ROW)],
    )
    .scenario(
        "a card with two lines at once wins once",
        [game(&[card()], &[22, 41, 50, 68, 15, 7, 1, 11, 3])],
    )
    .scenario(
        "whole games end as they should",
        (0..10).map(|seed| {
            game(
                &[other(seed), other(seed + 10), other(seed + 20)],
                &card().call_at_random(75, seed).calls(),
            )
        }),
    )
}

fn game(cards: &[CardBuilder], calls: &[i32]) -> Check {
    let winners = |called: usize| -> Vec<usize> {
        let has_won = |&index: &usize| {
            !cards[index].clone().call(calls[..called].to_vec()).full_lines().is_empty()
        };
        (0..cards.len()).filter(has_won).collect()
    };
    let called =
        (0..calls.len()).find(|&called| !winners(called).is_empty()).unwrap_or(calls.len());
    let expected = (called, winners(called));

    let drawn = cards
        .iter()
        .enumerate()
        .map(|(index, card)| format!("card {index}\n{}\n", drawing::unmarked_card(&card.grid())));
    let given = drawn.collect::<Vec<_>>().concat() + &format!("calls: {}", drawing::numbers(calls));
    let describe = |(called, winners): &(usize, Vec<usize>)| {
        format!("called {called}, winners {:?}", &winners[..winners.len().min(20)])
    };
    let request =
        HallRequest { cards: cards.iter().map(CardBuilder::grid).collect(), calls: calls.to_vec() };
    Check::new(given, describe(&expected), &Request::Hall(request), move |answer| {
        let actual = (answer.field("called")?, answer.field("winners")?);
        require(actual == expected, || describe(&actual))
    })
}
