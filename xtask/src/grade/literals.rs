//! Changes to integer literals, which cargo-mutants leaves alone.
//!
//! Without them, one test of one cell would give a table of numbers a perfect score.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::mutant::Mutant;

const SUFFIXES: [&str; 12] =
    ["u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize"];

/// Each integer outside the tests, one higher and one lower.
pub fn mutants(file: &str, source: &str) -> Vec<Mutant> {
    let mut places = Vec::new();
    collect(source.parse().unwrap_or_default(), &mut places);
    let mutants_at = |bytes: Range<usize>| {
        let literal = &source[bytes.clone()];
        neighbours(literal).into_iter().map(move |new| {
            Mutant::new(
                file,
                source,
                bytes.clone(),
                new.clone(),
                format!("replace {literal} with {new}"),
            )
        })
    };
    places.into_iter().flat_map(mutants_at).collect()
}

/// Finds literals by their tokens, which reaches into macros such as `vec!` too.
fn collect(tokens: TokenStream, places: &mut Vec<Range<usize>>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut in_test_item = false;
    for (index, token) in tokens.iter().enumerate() {
        let follows = |back: usize, mark: char| matches!(tokens.get(index.wrapping_sub(back)), Some(TokenTree::Punct(punct)) if punct.as_char() == mark);
        match token {
            TokenTree::Group(attribute)
                if follows(1, '#') || (follows(1, '!') && follows(2, '#')) =>
            {
                let text = attribute.stream().to_string().replace(' ', "");
                in_test_item |= ["test", "cfg(test)", "mutants::skip"].contains(&&*text);
            }
            TokenTree::Group(group) if in_test_item => {
                in_test_item = group.delimiter() != Delimiter::Brace
            }
            TokenTree::Punct(punct) if in_test_item => in_test_item = punct.as_char() != ';',
            TokenTree::Group(group) => collect(group.stream(), places),
            // After one dot it names a tuple's field; after two it ends a range.
            TokenTree::Literal(literal)
                if !in_test_item && (!follows(1, '.') || follows(2, '.')) =>
            {
                places.push(literal.span().byte_range())
            }
            _ => {}
        }
    }
}

/// The integers next to a literal, with its suffix. None, if it is not an integer.
fn neighbours(literal: &str) -> Vec<String> {
    let suffix = SUFFIXES.into_iter().find(|suffix| literal.ends_with(suffix)).unwrap_or_default();
    let digits = literal[..literal.len() - suffix.len()].replace('_', "");
    let value = match digits.split_at_checked(2) {
        Some(("0x", digits)) => u128::from_str_radix(digits, 16),
        Some(("0o", digits)) => u128::from_str_radix(digits, 8),
        Some(("0b", digits)) => u128::from_str_radix(digits, 2),
        _ => digits.parse(),
    };
    let values =
        value.into_iter().flat_map(|value| [value.checked_add(1), value.checked_sub(1)]).flatten();
    values.map(|value| format!("{value}{suffix}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(source: &str) -> Vec<String> {
        mutants("lib.rs", source).into_iter().map(|mutant| mutant.replacement).collect()
    }

    #[test]
    fn every_form_of_integer_goes_one_up_and_one_down() {
        assert_eq!(
            changes("const A: X = (0, 1_000u16, 0xff, vec![0b11], 2..5);"),
            ["1", "1001u16", "999u16", "256", "254", "4", "2", "3", "1", "6", "4"]
        );
    }

    #[test]
    fn what_only_looks_like_an_integer_is_left_alone() {
        assert_eq!(
            changes(
                "/// 1\n#[repr(align(8))] fn f() { /* 2 */ (\"3\", '4', 5.0, 6f32, 1e3, pair.0, x7) }"
            ),
            [""; 0]
        );
    }

    #[test]
    fn tests_are_left_alone_and_the_code_after_them_is_not() {
        let source = "#[cfg(test)] mod tests { const A: u8 = 1; } #[test] fn t() { 2 } #[cfg(test)] const B: [u8; 1] = [3]; fn f() { 0 }";
        assert_eq!(changes(source), ["1"]);
    }

    #[test]
    fn a_change_knows_its_place_among_wide_characters() {
        let source = "// é\nfn f() { g(\"é\", 75) }";
        let mutant = &mutants("lib.rs", source)[0];
        assert_eq!((mutant.line, mutant.column, &*mutant.change), (2, 17, "replace 75 with 76"));
        assert_eq!(mutant.applied_to(source), source.replace("75", "76"));
    }
}
