//! What a kata gives a learner, in one language.

use crate::Solution;

/// A kata's unconnected driver and its worked solution, in one language.
#[derive(Clone, Copy, Debug)]
pub struct Starter {
    /// The language's name, in lower case.
    pub language: &'static str,
    /// The driver file in which every operation answers "not yet".
    pub driver: &'static str,
    /// The files as they are when every step is done.
    pub solution: Solution,
}

/// The starters in a suite's `starter` and `solutions` folders, one for each language. The
/// argument is the name of the learner's library.
#[macro_export]
macro_rules! starters {
    ($library:literal) => {
        [
            $crate::Starter {
                language: "rust",
                driver: $crate::suite_file!("starter/driver.rs"),
                solution: $crate::Solution {
                    library: $crate::suite_file!("solutions/rust/src/lib.rs"),
                    tests: $crate::suite_file!("solutions/rust/tests/rules.rs"),
                    driver: $crate::suite_file!("solutions/rust/driver/main.rs"),
                    test_opening: "\n#[test]",
                },
            },
            $crate::Starter {
                language: "python",
                driver: $crate::suite_file!("starter/driver.py"),
                solution: $crate::Solution {
                    library: $crate::suite_file!("solutions/python/", $library, ".py"),
                    tests: $crate::suite_file!("solutions/python/test_", $library, ".py"),
                    driver: $crate::suite_file!("solutions/python/driver.py"),
                    test_opening: "\n    def test_",
                },
            },
            $crate::Starter {
                language: "typescript",
                driver: $crate::suite_file!("starter/driver.ts"),
                solution: $crate::Solution {
                    library: $crate::suite_file!("solutions/typescript/", $library, ".ts"),
                    tests: $crate::suite_file!("solutions/typescript/", $library, ".test.ts"),
                    driver: $crate::suite_file!("solutions/typescript/driver.ts"),
                    test_opening: "\ntest(",
                },
            },
        ]
    };
}

/// The text of a file in the calling crate. The arguments are joined to make its path.
#[macro_export]
macro_rules! suite_file {
    ($($part:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($part),+))
    };
}
