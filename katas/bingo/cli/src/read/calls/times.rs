//! The times of day in a log of calls, which must agree with its order.

use anyhow::{Result, ensure};

use crate::read::cells::field::Field;

/// A number above this is taken for a time in seconds or milliseconds since 1970.
const LEAST_TIMESTAMP: f64 = 1e9;

/// Refuses a log that has the newest call first, or that was sorted in some other way.
pub fn must_rise<'a>(fields: impl Iterator<Item = &'a Field>) -> Result<()> {
    let times: Vec<(Vec<u8>, usize)> =
        fields.filter_map(|field| Some((time_in(&field.text)?, field.line))).collect();
    for ((before, _), (time, line)) in times.iter().zip(times.iter().skip(1)) {
        // The clock starts again after 23:59, or after 12:59 if it has twelve hours.
        let starts_again = matches!((before[0], time[0]), (12.., 0 | 1));
        ensure!(
            time >= before || starts_again,
            "line {line} has an earlier time than the call before it; list the calls from first to last"
        );
    }
    Ok(())
}

/// Refuses a column of times or ids that falls from its first line to its last, whatever its name.
pub fn must_not_fall(name: &Field, values: &[Field]) -> Result<()> {
    let times: Option<Vec<Vec<u8>>> = values.iter().map(|value| time_in(&value.text)).collect();
    let is_id = name.text.to_lowercase().ends_with("id");
    let stamps: Option<Vec<f64>> = values
        .iter()
        .map(|value| value.text.parse().ok().filter(|&stamp| is_id || stamp > LEAST_TIMESTAMP))
        .collect();
    // Two calls may lie on either side of midnight, but three cannot fall for that reason.
    let falls = times.is_some_and(|times| times.len() > 2 && falls(&times))
        || stamps.is_some_and(|stamps| falls(&stamps));
    ensure!(
        !falls,
        "the column {:?} falls, as if the newest call came first; list the calls from first to last",
        name.text
    );
    Ok(())
}

fn falls<T: PartialOrd>(values: &[T]) -> bool {
    values.is_sorted_by(|a, b| a >= b) && values.first() != values.last()
}

/// The hours, minutes and any seconds of the first time in a text.
fn time_in(text: &str) -> Option<Vec<u8>> {
    let time =
        text.split(|c: char| !c.is_ascii_digit() && c != ':').find(|run| run.contains(':'))?;
    time.split(':').map(|part| part.parse().ok()).collect()
}
