//! Games that are won by something other than a line.

use kata_harness::{Check, Step};

use crate::builder::CardBuilder;
use crate::contract::{Line, Pattern};
use crate::lines::{self, Cell};

const CORNERS: &str = "X...X/...../...../...../X...X";
const CROSS: &str = "X...X/.X.X./...../.X.X./X...X";
const FULL: &str = "XXXXX/XXXXX/XX.XX/XXXXX/XXXXX";
const STAMPS: [&str; 4] = [
    "XX.../XX.../...../...../.....",
    "...XX/...XX/...../...../.....",
    "...../...../...../XX.../XX...",
    "...../...../...../...XX/...XX",
];

pub(crate) fn patterns() -> Step {
    let two_lines = || {
        let all = lines::all();
        let pairs = all
            .iter()
            .enumerate()
            .flat_map(|(index, &a)| all[..index].iter().map(move |&b| (a, b)));
        pairs.map(|(a, b)| card().call_line(a).call_line(b)).collect::<Vec<_>>()
    };
    Step::new(
        "patterns",
        "Win with other patterns",
        "A game may ask for another pattern. `four-corners`: the four corner cells. `x`: both \
         diagonals. `postage-stamp`: a block of 2 by 2 in any corner. `two-lines`: any two \
         different lines, which may cross. `blackout`: every cell. Other marks do not matter.\n\
         `pattern` gives you a `card`, `calls` and the name of a `pattern`. Answer `won`: whether \
         the card has it after all the calls.",
    )
    .bonus()
    .hint("Write two of them the obvious way. Then look at what they share with your lines.")
    .hint("A pattern can be data: a list of shapes, any one of which wins, each a set of cells.")
    .scenario("the four corners win, and no three do", only_whole(Pattern::FourCorners, CORNERS))
    .scenario("an x needs all of both diagonals", only_whole(Pattern::X, CROSS))
    .scenario(
        "a postage stamp wins in each corner",
        STAMPS.into_iter().flat_map(|stamp| only_whole(Pattern::PostageStamp, stamp)),
    )
    .scenario(
        "a block away from the corners is no postage stamp",
        [card()
            .call_picture(".XXX./XXXXX/XX.XX/XXXXX/.XXX.")
            .has_pattern(Pattern::PostageStamp, false)],
    )
    .scenario(
        "any two lines win two-lines",
        two_lines().into_iter().map(|card| card.has_pattern(Pattern::TwoLines, true)),
    )
    .scenario(
        "two-lines takes more than a line and nearly another",
        lines::all().into_iter().flat_map(|line| {
            let nearly =
                |other: Line| card().call_line(line).call_cells(lines::cells_of(other).skip(1));
            let is_short = |card: &CardBuilder| card.full_lines().len() == 1;
            let others = lines::all().into_iter().filter(|&other| other != line);
            let cards: Vec<CardBuilder> = others.map(nearly).filter(is_short).take(2).collect();
            cards.into_iter().map(|card| card.has_pattern(Pattern::TwoLines, false))
        }),
    )
    .scenario("a blackout needs every number", only_whole(Pattern::Blackout, FULL))
    .scenario(
        "a line is not enough for another pattern",
        PATTERNS.map(|pattern| card().call_line(lines::rows()[2]).has_pattern(pattern, false)),
    )
    .scenario(
        "a pattern wins among other marks",
        PATTERNS
            .map(|pattern| CardBuilder::dealt(1).call_at_random(75, 1).has_pattern(pattern, true)),
    )
}

const PATTERNS: [Pattern; 5] =
    [Pattern::FourCorners, Pattern::X, Pattern::PostageStamp, Pattern::TwoLines, Pattern::Blackout];

fn card() -> CardBuilder {
    CardBuilder::new()
}

/// Checks that the whole picture wins, and that it does not win with any one number missing.
fn only_whole(pattern: Pattern, picture: &str) -> Vec<Check> {
    let cells: Vec<Cell> = lines::pictured(picture).collect();
    let without = |gap: &Cell| {
        card()
            .call_cells(cells.iter().copied().filter(|cell| cell != gap))
            .has_pattern(pattern, false)
    };
    [card().call_picture(picture).has_pattern(pattern, true)]
        .into_iter()
        .chain(cells.iter().map(without))
        .collect()
}
