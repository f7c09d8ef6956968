//! The files that a new attempt starts with.

use anyhow::{Context, Result};
use kata_harness::{Kata, PROTOCOL_SOURCE, Solution, Starter};

use crate::language::{Language, library_name};
use crate::settings::{SETTINGS_FILE, Settings};

macro_rules! template {
    ($path:literal) => {
        include_str!(concat!("../../starter/", $path))
    };
}

/// The texts of the three files that a learner edits.
struct OwnFiles {
    library: &'static str,
    tests: &'static str,
    driver: &'static str,
}

/// Each file's path and text, for an attempt with no step done.
pub fn files(kata: &Kata, settings: &Settings) -> Result<Vec<(String, String)>> {
    let (library, tests) = match settings.language {
        Language::Rust => (template!("rust/lib.rs"), template!("rust/tests.rs")),
        Language::Python => (template!("python/library.py"), template!("python/tests.py")),
        Language::TypeScript => {
            (template!("typescript/library.ts"), template!("typescript/tests.ts"))
        }
        Language::Other(_) => {
            return Ok(with_common_files(
                vec![("DRIVER.md", template!("driver.md"))],
                kata,
                settings,
            ));
        }
    };
    let driver = starter_of(kata, settings)?.driver;
    Ok(project(&OwnFiles { library, tests, driver }, kata, settings))
}

/// The same, with the worked solution as the learner's own files.
pub fn solved_files(kata: &Kata, settings: &Settings) -> Result<Vec<(String, String)>> {
    let Solution { library, tests, driver, .. } = starter_of(kata, settings)?.solution;
    Ok(project(&OwnFiles { library, tests, driver }, kata, settings))
}

fn starter_of<'a>(kata: &'a Kata, settings: &Settings) -> Result<&'a Starter> {
    let language = &settings.language;
    language
        .starter(kata)
        .with_context(|| format!("{} has no start in {}", kata.name(), language.name()))
}

fn project(own: &OwnFiles, kata: &Kata, settings: &Settings) -> Vec<(String, String)> {
    let files = match settings.language {
        Language::Rust => vec![
            ("Cargo.toml", template!("rust/manifest.toml")),
            ("Cargo.lock", template!("rust/versions.lock")),
            ("src/lib.rs", own.library),
            ("tests/rules.rs", own.tests),
            ("driver/Cargo.toml", template!("rust/driver-manifest.toml")),
            ("driver/main.rs", own.driver),
            ("driver/contract/Cargo.toml", template!("rust/contract-manifest.toml")),
            ("driver/contract/lib.rs", template!("rust/contract-lib.rs")),
            ("driver/contract/contract.rs", kata.contract()),
            ("driver/contract/protocol.rs", PROTOCOL_SOURCE),
        ],
        Language::Python => vec![
            ("LIBRARY.py", own.library),
            ("test_LIBRARY.py", own.tests),
            ("driver.py", own.driver),
            ("protocol.py", template!("python/protocol.py")),
        ],
        Language::TypeScript => vec![
            ("package.json", template!("typescript/package.json")),
            ("tsconfig.json", template!("typescript/tsconfig.json")),
            ("loader.mjs", template!("typescript/loader.mjs")),
            ("LIBRARY.ts", own.library),
            ("LIBRARY.test.ts", own.tests),
            ("driver.ts", own.driver),
            ("protocol.ts", template!("typescript/protocol.ts")),
        ],
        Language::Other(_) => Vec::new(),
    };
    with_common_files(files, kata, settings)
}

/// Adds what every attempt has. `LIBRARY` in a path or a text stands for the learner's library.
fn with_common_files(
    mut files: Vec<(&str, &str)>,
    kata: &Kata,
    settings: &Settings,
) -> Vec<(String, String)> {
    files.extend([("BRIEF.md", kata.brief()), (".gitignore", template!("gitignore"))]);

    let library = library_name(kata);
    let fill = |text: &str| text.replace("LIBRARY", &library);
    let files = files.into_iter().map(|(path, text)| (fill(path), fill(text)));
    files.chain([(SETTINGS_FILE.to_owned(), settings.to_text())]).collect()
}
