//! The files that a new attempt starts with.

use anyhow::{Context, Result};
use kata_harness::{Kata, PROTOCOL_SOURCE, Starter};

use super::{SETTINGS_FILE, Settings};
use crate::language::{Language, library_name};

macro_rules! template {
    ($path:literal) => {
        include_str!(concat!("../../starter/", $path))
    };
}

/// Each file's path and text. `LIBRARY` in a template stands for the learner's library.
pub fn files(kata: &Kata, settings: &Settings) -> Result<Vec<(String, String)>> {
    let language = &settings.language;
    let driver = || {
        let starter = language
            .starter(kata)
            .with_context(|| format!("{} has no start in {}", kata.name(), language.name()));
        starter.map(Starter::driver)
    };
    let mut files = match language {
        Language::Rust => vec![
            ("Cargo.toml", template!("rust/manifest.toml")),
            ("Cargo.lock", template!("rust/versions.lock")),
            ("src/lib.rs", template!("rust/lib.rs")),
            ("tests/rules.rs", template!("rust/tests.rs")),
            ("driver/Cargo.toml", template!("rust/driver-manifest.toml")),
            ("driver/main.rs", driver()?),
            ("driver/contract/Cargo.toml", template!("rust/contract-manifest.toml")),
            ("driver/contract/lib.rs", template!("rust/contract-lib.rs")),
            ("driver/contract/contract.rs", kata.contract()),
            ("driver/contract/protocol.rs", PROTOCOL_SOURCE),
        ],
        Language::Python => vec![
            ("LIBRARY.py", template!("python/library.py")),
            ("test_LIBRARY.py", template!("python/tests.py")),
            ("driver.py", driver()?),
            ("protocol.py", template!("python/protocol.py")),
        ],
        Language::TypeScript => vec![
            ("package.json", template!("typescript/package.json")),
            ("tsconfig.json", template!("typescript/tsconfig.json")),
            ("loader.mjs", template!("typescript/loader.mjs")),
            ("LIBRARY.ts", template!("typescript/library.ts")),
            ("LIBRARY.test.ts", template!("typescript/tests.ts")),
            ("driver.ts", driver()?),
            ("protocol.ts", template!("typescript/protocol.ts")),
        ],
        Language::Other(_) => vec![("DRIVER.md", template!("driver.md"))],
    };
    files.extend([("BRIEF.md", kata.brief()), (".gitignore", template!("gitignore"))]);

    let library = library_name(kata);
    let fill = |text: &str| text.replace("LIBRARY", &library);
    let files = files.into_iter().map(|(path, text)| (fill(path), fill(text)));
    Ok(files.chain([(SETTINGS_FILE.to_owned(), settings.to_text())]).collect())
}
