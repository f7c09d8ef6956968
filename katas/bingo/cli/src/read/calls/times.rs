//! The times of day in a log of calls, which must agree with its order.

use anyhow::{Result, ensure};

use crate::read::field::Field;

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

/// The hours, minutes and any seconds of the first time in a text.
fn time_in(text: &str) -> Option<Vec<u8>> {
    let time =
        text.split(|c: char| !c.is_ascii_digit() && c != ':').find(|run| run.contains(':'))?;
    time.split(':').map(|part| part.parse().ok()).collect()
}
