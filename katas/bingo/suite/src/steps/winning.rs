//! Finding the winning line.
//!
//! Before the last of these steps, no card has two full lines, or a full line of a kind that a
//! later step introduces.

use kata_harness::{Check, Step};

use crate::builder::CardBuilder;
use crate::contract::Line;
use crate::lines::{self, DIAGONALS};

fn card() -> CardBuilder {
    CardBuilder::new()
}

/// Adds, for each line, that it wins and that each of its near misses does not.
fn with_lines(step: Step, lines: impl IntoIterator<Item = Line>) -> Step {
    lines.into_iter().fold(step, |step, line| {
        let name = lines::name(line);
        let cells = lines::cells_of(line);
        let near_misses = |gap| {
            let card = card().call_cells(cells.clone().filter(|&cell| cell != gap));
            [card.clone().does_not_win(), card.twice_over().does_not_win()]
        };
        step.scenario(
            format!("{name} wins when it is full"),
            [
                card().call_line(line),
                card().call_line(line).backwards(),
                CardBuilder::dealt(1).call_line(line),
            ]
            .map(|card| card.wins_with(line)),
        )
        .scenario(
            format!("{name} does not win with any one number missing"),
            cells.clone().flat_map(near_misses),
        )
    })
}

/// Each line wins with other marks on the card, and with calls after the one that filled it.
fn among_other_marks(lines: impl IntoIterator<Item = Line>) -> impl Iterator<Item = Check> {
    lines.into_iter().map(|line| {
        let card = card().call_picture(".X.../....X/X..../...../...X.").call_line(line);
        card.call_all_misses().call_cells([(3, 2)]).wins_with(line)
    })
}

fn no_wins<const N: usize>(pictures: [&str; N]) -> [Check; N] {
    pictures.map(|picture| card().call_picture(picture).does_not_win())
}

pub(crate) fn rows() -> Step {
    let step = Step::new(
        "rows",
        "Win with a row",
        "A card wins when every cell of a row is marked. The free space counts, so the middle row \
         needs only four numbers.\n\
         Add `win` to your answer to `play`: \"row 0\" (the top) to \"row 4\", or null for no win.",
    )
    .hint("Start with a card that has not won. Then fill one row, and then a different one.")
    .hint("A test that a full row wins also passes if four in a row win. Test the near miss.")
    .scenario("a new card has not won", [card().does_not_win()]);
    with_lines(step, lines::rows())
        .scenario("a row wins among other marks", among_other_marks(lines::rows()))
        .scenario(
            "five marks that run over the end of a row do not win",
            no_wins([
                ".XXXX/X..../...../...../.....",
                "...../...XX/XXX../...../.....",
                "...../...../...../....X/XXXX.",
            ]),
        )
        .scenario(
            "a number called twice counts once",
            [card().call([3, 22, 41, 50, 50]).does_not_win()],
        )
        .scenario(
            "numbers that are not on the card win nothing",
            [card().call_all_misses().does_not_win()],
        )
}

pub(crate) fn columns() -> Step {
    let step = Step::new(
        "columns",
        "Win with a column",
        "A card also wins when every cell of a column is marked.\n\
         `win` is then \"column 0\" (the left) to \"column 4\".",
    )
    .hint(
        "Pick a column whose number differs from the row of its last mark, or a mix-up will pass.",
    )
    .hint("Once it works, look at rows and columns side by side. What do they have in common?");
    with_lines(step, lines::columns())
        .scenario("a column wins among other marks", among_other_marks(lines::columns()))
        .scenario(
            "five marks that run over the end of a column do not win",
            no_wins([".X.../X..../X..../X..../X....", "....X/....X/...X./...X./...X."]),
        )
}

pub(crate) fn diagonals() -> Step {
    let step = Step::new(
        "diagonals",
        "Win with a diagonal",
        "The two diagonals win too. Both run through the free space.\n\
         `win` is \"diagonal main\" for the one from the top left, and \"diagonal anti\" for the \
         one from the top right.",
    )
    .hint("On the main diagonal, the row and the column are equal. What is true on the other?")
    .hint("There are now twelve lines. Could they be a list of data, with one loop to check them?");
    with_lines(step, DIAGONALS)
        .scenario("a diagonal wins among other marks", among_other_marks(DIAGONALS))
        .scenario("the four corners do not win", no_wins(["X...X/...../...../...../X...X"]))
        .scenario(
            "half of each diagonal does not win",
            no_wins([
                "X...X/.X.X./...../...../.....",
                "X..../.X.../...../.X.../X....",
                "X..../...X./...../.X.../....X",
            ]),
        )
        .scenario(
            "a diagonal that wraps round the edge does not win",
            (1..5).flat_map(|shift| {
                let wrapped = move |row: usize| (row, (row + shift) % 5);
                let mirrored = move |row: usize| (row, 4 - (row + shift) % 5);
                [card().call_cells((0..5).map(wrapped)), card().call_cells((0..5).map(mirrored))]
                    .map(CardBuilder::does_not_win)
            }),
        )
        .scenario(
            "twenty marks with no full line do not win",
            no_wins([".XXXX/XXX.X/X.XXX/XXXX./XX.XX"]),
        )
}

pub(crate) fn first_line() -> Step {
    let rows = lines::rows();
    let columns = lines::columns();
    Step::new(
        "first-line",
        "Report the first line",
        "When several lines are full after all the calls, `win` is the first of them in this \
         order: rows from the top, columns from the left, the main diagonal, the anti-diagonal. \
         Which of them was filled first does not matter.",
    )
    .hint("This step may pass already. Would your own tests notice if the order changed?")
    .hint("Work out the win from the marks when you are asked, instead of remembering it.")
    .scenario("a higher row comes before a lower one", earlier_wins(&rows, &rows))
    .scenario("a column comes before those to its right", earlier_wins(&columns, &columns))
    .scenario("any row comes before any column", earlier_wins(&rows, &columns))
    .scenario("any row comes before a diagonal", earlier_wins(&rows, &DIAGONALS))
    .scenario("any column comes before a diagonal", earlier_wins(&columns, &DIAGONALS))
    .scenario(
        "the main diagonal comes before the anti-diagonal",
        earlier_wins(&DIAGONALS, &DIAGONALS),
    )
    .scenario("a full card reports row 0", [card().call((1..=75).rev()).wins_with(Line::Row(0))])
    .scenario(
        "games on other cards report their first full line",
        (20..70u8).map(|calls| {
            let card = CardBuilder::dealt(calls.into()).call_at_random(calls.into(), calls.into());
            let first = card.full_lines().first().copied();
            card.has_win(first)
        }),
    )
}

/// For each pair of a line from `firsts` and a later one from `seconds`, the first is reported,
/// whichever was filled first.
fn earlier_wins(firsts: &[Line], seconds: &[Line]) -> Vec<Check> {
    let order = lines::all();
    let mut checks = Vec::new();
    for (index, &first) in order.iter().enumerate().filter(|(_, line)| firsts.contains(line)) {
        for &second in order[index + 1..].iter().filter(|line| seconds.contains(line)) {
            checks.push(card().call_line(first).call_line(second).wins_with(first));
            checks.push(card().call_line(second).call_line(first).wins_with(first));
        }
    }
    checks
}
