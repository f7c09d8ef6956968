//! An attempt's `dojo.toml`.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use kata_console::document::{self, Document, Node};

use crate::driver::Timeout;
use crate::language::{Language, manifest};

pub const SETTINGS_FILE: &str = "dojo.toml";

const VERSION: i64 = 1;
const KEYS: [&str; 14] = [
    "kata",
    "kata_is_copied",
    "language",
    "tests_only",
    "adopted",
    "from_solution",
    "build",
    "build_driver",
    "test",
    "driver",
    "report",
    "tests_ran",
    "test_timeout",
    "driver_timeout",
];

/// What kata an attempt is at, and how to run it. The commands replace the language's own.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are the file's keys")]
pub struct Settings {
    pub kata: String,
    /// Whether the kata is the copy in the attempt, even if a built-in one has its name.
    pub kata_is_copied: bool,
    /// Its name.
    pub language: String,
    /// Whether the attempt has no steps, so that only the learner's own tests are run.
    pub tests_only: bool,
    /// Whether the project was there before the runner was, so that its files are not the runner's.
    pub adopted: bool,
    /// Whether it began with the worked solution, so that the learner writes only tests.
    pub from_solution: bool,
    pub build: Option<String>,
    /// Like `build`, but the tests run even if it fails.
    pub build_driver: Option<String>,
    pub test: Option<String>,
    pub driver: Option<String>,
    /// The file, folder or glob where the test command leaves its report.
    pub report: Option<String>,
    /// Text that the test command prints only if it ran a test.
    pub tests_ran: Option<String>,
    test_timeout: Option<Timeout>,
    driver_timeout: Option<Timeout>,
}

impl Settings {
    pub fn new(kata: &str, language: &str) -> Self {
        Self { kata: kata.to_owned(), language: language.to_owned(), ..Self::default() }
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(SETTINGS_FILE);
        Self::parse(&path.display().to_string(), &document::read(&path)?)
    }

    fn parse(name: &str, text: &str) -> Result<Self> {
        let document = Document::parse(name, text, VERSION)?;
        let root = document.root(&KEYS);
        let text = |node: Option<Node>| node?.text().map(str::to_owned);
        let flag = |key| root.get(key).and_then(Node::boolean).unwrap_or(false);
        let settings = Self {
            kata: text(root.need("kata")).unwrap_or_default(),
            language: text(root.need("language")).unwrap_or_default(),
            kata_is_copied: flag("kata_is_copied"),
            tests_only: flag("tests_only") || flag("adopted"),
            adopted: flag("adopted"),
            from_solution: flag("from_solution"),
            build: text(root.get("build")),
            build_driver: text(root.get("build_driver")),
            test: text(root.get("test")),
            driver: text(root.get("driver")),
            report: root.get("report").and_then(manifest::glob),
            tests_ran: text(root.get("tests_ran")),
            test_timeout: root.get("test_timeout").and_then(Timeout::read),
            driver_timeout: root.get("driver_timeout").and_then(Timeout::read),
        };
        document.finish(Some(settings))
    }

    /// How long the learner's tests may take. An unknown test command may be compiling too.
    pub fn test_timeout(&self, language: &Language) -> Duration {
        let usual = match (&self.test, language.manifest.run.test_timeout) {
            (Some(_), _) => Duration::from_secs(30),
            (None, timeout) => timeout.map_or(Duration::from_secs(5), Timeout::duration),
        };
        self.test_timeout.map_or(usual, Timeout::duration)
    }

    /// Whether its own commands replace all of the language's.
    pub fn has_all_commands(&self) -> bool {
        self.test.is_some() && (self.driver.is_some() || self.tests_only)
    }

    /// Whether any of the language's commands is run, so that its tools and packages are needed.
    pub fn uses_commands_of(&self, language: &Language) -> bool {
        !self.has_all_commands() || language.manifest.run.check.is_some() && !self.adopted
    }

    /// Where cargo builds. An adopted project is to get no new folder.
    pub fn cargo_target(&self) -> &'static str {
        if self.adopted { ".dojo/build/target" } else { "target" }
    }

    pub fn driver_timeout(&self) -> Timeout {
        self.driver_timeout.unwrap_or_default()
    }

    /// The file for these settings, with each unused key as a comment.
    pub fn to_text(&self, language: &Language) -> String {
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let key = |key: &str, value: Option<String>, example: &str| match value {
            Some(value) => format!("{key} = {value}"),
            None => format!("# {key} = {example}"),
        };
        let text = |name: &str, value: &Option<String>, example: &str| {
            key(name, value.as_deref().map(quoted), &quoted(example))
        };
        let seconds = |name: &str, value: Option<Timeout>, example: &str| {
            key(name, value.map(|value| value.to_string()), example)
        };
        let copied = if self.kata_is_copied { "\nkata_is_copied = true" } else { "" };
        let kind = match self {
            _ if self.adopted => "\nadopted = true",
            _ if self.tests_only => "\ntests_only = true",
            _ if self.from_solution => "\nfrom_solution = true",
            _ => "",
        };
        [
            format!("version = {VERSION}"),
            format!("kata = {}{copied}", quoted(&self.kata)),
            format!("language = {}{kind}", quoted(&self.language)),
            "\n# Commands, run in this folder with no shell. They replace the language's own.".to_owned(),
            text("build", &self.build, "make"),
            text("build_driver", &self.build_driver, "go build -o driver ./cmd/driver"),
            text("test", &self.test, "go test -v ./..."),
            text("driver", &self.driver, "./driver"),
            "\n# Where your test command leaves JUnit XML or TRX, if not in the usual places.".to_owned(),
            text("report", &self.report, "out/junit.xml"),
            "\n# For a test command with no report and no count: text that it prints only if it ran a test.".to_owned(),
            text("tests_ran", &self.tests_ran, "All tests passed"),
            "\n# Seconds for your tests, and for each answer of the driver.".to_owned(),
            seconds("test_timeout", self.test_timeout, &self.test_timeout(language).as_secs().to_string()),
            seconds("driver_timeout", self.driver_timeout, &self.driver_timeout().to_string()),
            String::new(),
        ]
        .join("\n")
    }
}

#[cfg(test)]
mod tests {
    use kata_console::files;

    use super::*;

    const LEAST: &str = "kata = 'bingo'\r\nlanguage = 'Rust'\r\n";

    #[test]
    fn any_command_survives_being_written() {
        let command = Some("C:\\new \"tools\"\\é.exe\n[x]'".to_owned());
        let settings = Settings { test: command.clone(), ..Settings::new("bingo", "python") };
        let read =
            Settings::parse("it", &settings.to_text(&Language::named("python").unwrap())).unwrap();
        assert_eq!((read.test, read.driver, read.language), (command, None, "python".to_owned()));
    }

    #[test]
    fn windows_encodings_read_alike() {
        let marked = format!("\u{feff}{LEAST}");
        let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        for bytes in [marked.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            let text = files::decode(&bytes, "it").unwrap();
            assert_eq!(Settings::parse("it", &text).unwrap().language, "Rust");
        }
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (line, words) in [
            ("tset = 'x'", "tset"),
            ("test_timeout = -1", "from 0.01 to 86400"),
            ("test = 3", "text in quotes"),
        ] {
            let error = Settings::parse("it", &format!("{LEAST}{line}")).unwrap_err().to_string();
            assert!(error.contains("line 3") && error.contains(words), "{error}");
        }
    }

    #[test]
    fn a_newer_version_is_refused_as_such() {
        let error = Settings::parse("it", "version = 2\nnovelty = 1").unwrap_err();
        assert_eq!(error.to_string(), "it has version 2, and this program reads up to version 1");
    }
}
