//! Other people's tickets, with a column that does not rise or is empty.

use serde_json::json;

use crate::{each, piped};

/// The first has 19 over 12, and the second has no number under 10.
const TICKETS: &str = r#"[
  {"id": "7", "grid": [[1, 19, 21, 31, 41, null, null, null, null],
                       [null, 12, null, null, null, 52, 62, 72, 82],
                       [3, null, 23, null, 43, null, 63, null, 83]]},
  {"id": "8", "grid": [[null, 14, 24, 34, 44, 54, null, null, null],
                       [null, null, null, null, 45, 55, 65, 75, 85],
                       [null, 16, 26, 36, null, null, null, 76, 86]]}
]"#;

#[test]
fn a_loose_ticket_is_judged_as_it_is_printed() {
    let line = "check - --pattern line --format json --calls 12,52,62,72,14,24,34,44,82,54";
    let report = piped(line, TICKETS).json();
    assert_eq!(each(&report, "won_at"), json!([9, 10]));
    assert_eq!(each(&report, "grid")[0][1][1], 12);
}

#[test]
fn a_pattern_that_an_empty_column_would_win_at_once_is_refused() {
    piped("check - --pattern X......../X......../X........", TICKETS)
        .refuses("line 5: card 8 has no number in a shape");
}
