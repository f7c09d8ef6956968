//! Cards and calls, as a person would write them down.

use crate::contract::{Grid, Marks, Ticket};

/// A card as a grid, with its marked cells in brackets.
pub(crate) fn card(grid: &Grid, marks: &Marks) -> String {
    let mut text = "  B   I   N   G   O".to_owned();
    for (numbers, marks) in grid.iter().zip(marks) {
        text.push('\n');
        for (number, &marked) in numbers.iter().zip(marks) {
            let number = number.map_or_else(|| "**".to_owned(), |number| number.to_string());
            let (open, close) = if marked { ('[', ']') } else { (' ', ' ') };
            text.extend([format!("{open}{number:>2}{close}")]);
        }
    }
    text
}

pub(crate) fn unmarked_card(grid: &Grid) -> String {
    card(grid, &Marks::default())
}

/// A ticket as a grid, with a dot for each blank.
pub(crate) fn ticket(ticket: &Ticket) -> String {
    let cell =
        |cell: Option<i32>| cell.map_or_else(|| "  .".to_owned(), |number| format!("{number:3}"));
    ticket.map(|row| row.map(cell).join(" ")).join("\n")
}

/// Numbers in lines of fifteen. A list far longer than any game is cut short.
pub(crate) fn numbers(numbers: &[i32]) -> String {
    const MOST: usize = 90;
    let line = |line: &[i32]| line.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
    let lines: Vec<String> = numbers[..numbers.len().min(MOST)].chunks(15).map(line).collect();
    match numbers.len() {
        0 => "none".to_owned(),
        1..=MOST => lines.join("\n"),
        _ => lines.join("\n") + " …",
    }
}
