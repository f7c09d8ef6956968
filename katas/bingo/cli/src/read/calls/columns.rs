//! Calls in a table with named columns.

use anyhow::{Result, bail, ensure};

use super::{COLUMNS, Call, calls_in, counts, in_order};
use crate::read::field::Field;

/// What a column may be named that gives the calls their order.
const ORDERS: [&str; 6] = ["order", "seq", "position", "index", "turn", "call"];

/// The calls in the one column that holds them, with their letters if those have a column too.
pub fn read(header: &[Field], lines: &[Vec<Field>]) -> Result<Vec<Call>> {
    let cell = |line: &[Field], column: usize| {
        line.get(column).cloned().unwrap_or_else(|| Field::new(line[0].line, ""))
    };
    let numbers = |column: usize| lines.iter().map(move |line| cell(line, column).number());
    let open: Vec<usize> =
        (0..header.len()).filter(|&column| lines.len() < 2 || !counts(numbers(column))).collect();
    let named = |word: &str| -> Vec<usize> {
        open.iter()
            .copied()
            .filter(|&column| header[column].text.to_lowercase().contains(word))
            .collect()
    };
    let numeric = open
        .iter()
        .copied()
        .filter(|&column| numbers(column).any(|number| number.is_some()))
        .collect();
    let [column] =
        COLUMNS.map(named).into_iter().find(|columns| !columns.is_empty()).unwrap_or(numeric)[..]
    else {
        bail!(
            "line {} heads a table, and it is not clear which column has the calls in order; name it \"ball\"",
            header[0].line
        );
    };
    let others = |words: &[&str]| -> Vec<usize> {
        words.iter().flat_map(|word| named(word)).filter(|&other| other != column).collect()
    };
    for game in others(&["game", "round"]) {
        let other = lines.iter().find(|line| cell(line, game).text != cell(&lines[0], game).text);
        if let Some(line) = other.filter(|line| !cell(line, game).text.is_empty()) {
            bail!("line {} starts another game; keep the calls of one", line[0].line);
        }
    }
    for flag in others(&["called", "drawn"]) {
        for line in lines {
            let is_no = ["false", "no", "n", "0", ""]
                .contains(&cell(line, flag).text.to_lowercase().as_str());
            ensure!(
                !is_no,
                "line {} is a ball that was not called; list only the calls, in order",
                line[0].line
            );
        }
    }

    let columns = [named("letter"), vec![column]].concat();
    let calls = |line: &[Field]| {
        calls_in(&columns.iter().map(|&column| cell(line, column)).collect::<Vec<_>>())
    };
    let Some(order) =
        others(&ORDERS).into_iter().find(|&other| numbers(other).all(|place| place.is_some()))
    else {
        return Ok(lines.iter().flat_map(|line| calls(line)).collect());
    };
    let numbered =
        |(place, line): (i32, &Vec<Field>)| calls(line).into_iter().map(move |call| (place, call));
    in_order(numbers(order).flatten().zip(lines).flat_map(numbered).collect())
}
