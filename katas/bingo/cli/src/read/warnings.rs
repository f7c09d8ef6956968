//! Warnings that cannot flood the screen.

use kata_console::words::counted;

/// How many warnings of one kind are spelt out.
const WARNINGS: usize = 100;

/// A warning for each of the first items, and a count of the rest.
pub fn first_few<T>(
    mut items: impl Iterator<Item = T>,
    kind: &str,
    warning: impl Fn(T) -> String,
) -> Vec<String> {
    let mut warnings: Vec<String> = items.by_ref().take(WARNINGS).map(warning).collect();
    let rest = Some(items.count()).filter(|&rest| rest > 0);
    warnings.extend(rest.map(|rest| format!("and {}", counted(rest, &format!("more {kind}")))));
    warnings
}
