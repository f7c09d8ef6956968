//! Calls in a table with named columns.

use anyhow::{Result, bail, ensure};

use super::call::{COLUMNS, Call, calls_in, counts_up, in_order};
use super::times;
use crate::read::cells::field::Field;

/// The names of columns that give the order of the calls.
const ORDERS: [&str; 6] = ["order", "seq", "position", "index", "turn", "call"];

/// The whole names of other columns that count the calls.
const COUNTERS: [&str; 7] = ["", "#", "id", "n", "no", "nr", "number"];

/// The calls in the one column that holds them, with their letters if those have a column too.
pub fn read(header: &[Field], lines: &[Vec<Field>]) -> Result<Vec<Call>> {
    let cell = |line: &[Field], column: usize| {
        line.get(column).cloned().unwrap_or_else(|| Field::new(line[0].line, ""))
    };
    let numbers = |column: usize| lines.iter().map(move |line| cell(line, column).number());
    let all: Vec<usize> = (0..header.len()).collect();
    // A column that counts up or down gives the order, and hardly ever the balls.
    let is_count = |column| counts_up(numbers(column)) || counts_up(numbers(column).rev());
    let open: Vec<usize> =
        all.iter().copied().filter(|&column| lines.len() < 2 || !is_count(column)).collect();
    let named_among = |columns: &[usize], word: &str| -> Vec<usize> {
        let has_word = |&column: &usize| header[column].text.to_lowercase().contains(word);
        columns.iter().copied().filter(has_word).collect()
    };
    let named = |word: &str| named_among(&open, word);
    let may_hold_balls = |column: &usize| {
        numbers(*column).any(|number| number.is_some())
            && !ORDERS.iter().any(|word| named(word).contains(column))
    };
    // The last choice is for a table that was sorted by its balls.
    let mut choices = COLUMNS
        .into_iter()
        .map(named)
        .chain([open.iter().copied().filter(may_hold_balls).collect()])
        .chain([named_among(&all, "ball"), named_among(&all, "number")]);
    let [column] = choices.find(|columns| !columns.is_empty()).unwrap_or_default()[..] else {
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
    let named_order =
        others(&ORDERS).into_iter().find(|&other| numbers(other).any(|place| place.is_some()));
    if let Some(index) =
        named_order.and_then(|order| numbers(order).position(|place| place.is_none()))
    {
        bail!(
            "line {} has no place in the order of the calls; list only the balls that were called",
            lines[index][0].line
        );
    }
    // The numbers from 1 in another order may be the places of the calls.
    let reorders = |&other: &usize| {
        let mut places: Vec<Option<i32>> = numbers(other).collect();
        places.sort_unstable();
        other != column && !counts_up(numbers(other)) && counts_up(places.into_iter())
    };
    let balls_left = [named_among(&all, "left"), named_among(&all, "remain")].concat();
    let other_order =
        all.iter().copied().filter(|other| !balls_left.contains(other)).find(reorders);
    if let (None, Some(other)) = (named_order, other_order) {
        let name = header[other].text.to_lowercase();
        ensure!(
            ORDERS.iter().any(|word| name.contains(word))
                || COUNTERS.contains(&name.trim_end_matches('.')),
            "the column {:?} may give the calls another order than their lines; name it \"order\" if it does, or else remove it",
            header[other].text
        );
    }
    let Some(order) = named_order.or(other_order) else {
        for time in others(&["time", "date", "_at"]) {
            times::must_rise(lines.iter().filter_map(|line| line.get(time)))?;
        }
        for other in all.iter().copied().filter(|&other| other != column) {
            let values: Vec<Field> = lines.iter().map(|line| cell(line, other)).collect();
            times::must_not_fall(&header[other], &values)?;
        }
        return Ok(lines.iter().flat_map(|line| calls(line)).collect());
    };
    let numbered =
        |(place, line): (i32, &Vec<Field>)| calls(line).into_iter().map(move |call| (place, call));
    in_order(numbers(order).flatten().zip(lines).flat_map(numbered).collect())
}
