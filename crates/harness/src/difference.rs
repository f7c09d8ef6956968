//! Comparing an answer with the expected value, and saying where the two differ.

use std::collections::BTreeMap;

use crate::Data;
use crate::answer::excerpt;

/// Floating point is rarely exact, so a fraction may always be off by this share of its size.
const RELATIVE_TOLERANCE: f64 = 1e-9;

/// How far a number may be from the expected one. Below 1, two whole numbers must be equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tolerance {
    /// By up to this much.
    Within(f64),
    /// So that it rounds to the expected number, if that is written with two decimals or more.
    Rounding,
}

/// The first difference, as a sentence. `place` is the path to these values, such as `[2].name`.
pub(crate) fn difference(
    expected: &Data,
    actual: &Data,
    tolerance: Tolerance,
    place: &str,
) -> Option<String> {
    let at = if place.is_empty() { String::new() } else { format!("at {place}, ") };
    let plain = || {
        let [expected, actual] = [expected, actual].map(|data| excerpt(&data.to_string()));
        format!("{at}expected {expected} but got {actual}")
    };
    match (expected, actual) {
        (Data::Number(expected), Data::Number(actual)) => {
            (!are_close(expected, actual, tolerance)).then(plain)
        }
        (Data::Text(expected), Data::Text(actual)) if expected != actual => {
            let same = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
            let rest = |text: &str| Data::Text(text.chars().skip(same).take(20).collect());
            let from = same + 1;
            Some(format!(
                "{at}from character {from}, expected {} but got {}",
                rest(expected),
                rest(actual)
            ))
        }
        (Data::List(expected), Data::List(actual)) => {
            let mut pairs = expected.iter().zip(actual).enumerate();
            let in_item = pairs.find_map(|(index, (expected, actual))| {
                difference(expected, actual, tolerance, &format!("{place}[{index}]"))
            });
            let [wanted, found] = [expected.len(), actual.len()];
            let in_length = || format!("{at}expected a list of {wanted} but got one of {found}");
            let first = in_item.or_else(|| (wanted != found).then(in_length))?;
            let is_reordered = sorted(expected) == sorted(actual);
            Some(if is_reordered {
                format!("{first}; the items are right, in another order")
            } else {
                first
            })
        }
        (Data::Object(expected), Data::Object(actual)) => {
            let [expected, actual] = [expected, actual].map(|fields| {
                fields.iter().map(|(key, value)| (key, value)).collect::<BTreeMap<_, _>>()
            });
            expected.keys().chain(actual.keys()).find_map(|key| {
                let quoted = Data::Text(excerpt(key));
                match (expected.get(key), actual.get(key)) {
                    (Some(expected), Some(actual)) => {
                        difference(expected, actual, tolerance, &format!("{place}[{quoted}]"))
                    }
                    (Some(_), None) => Some(format!("{at}the key {quoted} is missing")),
                    (None, _) => Some(format!("{at}the key {quoted} is not expected")),
                }
            })
        }
        _ => (expected != actual).then(plain),
    }
}

fn sorted(items: &[Data]) -> Vec<String> {
    let mut texts: Vec<String> = items.iter().map(Data::to_string).collect();
    texts.sort();
    texts
}

fn are_close(expected: &str, actual: &str, tolerance: Tolerance) -> bool {
    if !matches!(tolerance, Tolerance::Within(1.0..))
        && let (Some(expected), Some(actual)) = (whole_number(expected), whole_number(actual))
    {
        return expected == actual;
    }
    let allowed = match tolerance {
        Tolerance::Within(distance) => distance,
        Tolerance::Rounding => {
            let fraction = expected.split_once('.').map_or("", |(_, fraction)| fraction);
            let decimals = i32::try_from(fraction.len()).unwrap_or(i32::MAX);
            let is_rounded = decimals >= 2 && !fraction.contains(['e', 'E']);
            if is_rounded { 0.5 * 0.1_f64.powi(decimals) } else { 0.0 }
        }
    };
    let [expected, actual] = [expected, actual].map(|number| number.parse().unwrap_or(f64::NAN));
    let rounding_error = RELATIVE_TOLERANCE * f64::max(expected.abs(), 1.0);
    (expected - actual).abs() <= allowed + rounding_error
}

/// A whole number as its sign, its digits without zeros at either end, and its power of ten. So
/// `20`, `20.0` and `2e1` are the same.
fn whole_number(number: &str) -> Option<(bool, String, i64)> {
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let all_digits = format!("{}{fraction}", whole.trim_start_matches('-'));
    let digits = all_digits.trim_matches('0');
    if digits.is_empty() {
        return Some((false, String::new(), 0));
    }
    let last_zeros = all_digits.len() - all_digits.trim_end_matches('0').len();
    let shift = i64::try_from(last_zeros).ok()? - i64::try_from(fraction.len()).ok()?;
    let power = exponent.parse::<i64>().ok()?.checked_add(shift)?;
    (power >= 0).then(|| (whole.starts_with('-'), digits.to_owned(), power))
}
