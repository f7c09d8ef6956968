//! Cutting a worked solution into steps.

use kata_harness::Solution;

const SOLUTION: Solution = Solution {
    library: "head\n// Steps 1 to 2: the card.\ncard\n// Step 3: lines.\nlines\n",
    tests: "\
imports
# Step 1: the card.

helper

test one

test two

# Step 12: strips.

test twelve
",
    driver: "\
impl Driver {
    // Step 1: play.
    fn play() {
        mark();

        // Step 3: name the line.
        if won {
            name();
        }

        answer()
    }

    // Step 4: call.
    fn call() {}
}

// Step 3: convert a line.
fn name() {}

fn main() {}
",
    test_opening: "\ntest ",
};

#[test]
fn the_library_grows_by_sections() {
    assert_eq!(SOLUTION.library_after(1), "head\n// Steps 1 to 2: the card.\ncard\n");
    assert_eq!(SOLUTION.library_after(2), SOLUTION.library_after(1));
    assert_eq!(SOLUTION.library_after(3), SOLUTION.library);
}

#[test]
fn a_steps_first_test_comes_with_its_helpers() {
    assert_eq!(SOLUTION.first_test(1).unwrap(), "helper\n\ntest one");
    assert_eq!(SOLUTION.first_test(12).unwrap(), "test twelve");
    assert_eq!(SOLUTION.first_test(2), None);
}

#[test]
fn a_driver_function_leaves_out_what_later_steps_add() {
    assert_eq!(SOLUTION.driver_functions(1), ["fn play() {\n    mark();\n\n    answer()\n}"]);
    assert_eq!(SOLUTION.driver_functions(4), ["fn call() {}"]);
}

#[test]
fn a_step_has_the_driver_functions_that_it_adds_or_changes() {
    let play =
        "fn play() {\n    mark();\n\n    if won {\n        name();\n    }\n\n    answer()\n}";
    assert_eq!(SOLUTION.driver_functions(3), [play, "fn name() {}"]);
    assert!(SOLUTION.driver_functions(2).is_empty());
}
