//! An attempt in a temporary folder, and a learner who follows the worked examples.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use kata_harness::{Kata, Solution};
use serde_json::Value;
use tempfile::TempDir;

use super::live::Live;
use super::{DOJO, Run, command, run};

/// A cache with a built Rust attempt in it, so that no test needs a cold build.
pub static CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("dojo-cache");
    fs::create_dir_all(&cache).unwrap();
    // Some test runners give each test a process of its own.
    let lock = fs::File::create(cache.join("lock")).unwrap();
    lock.lock().unwrap();
    let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    if modified(&cache.join("ready")) < modified(Path::new(DOJO)) {
        let mut start = command(&[
            "practice",
            "bingo",
            "--once",
            "--fresh",
            "--dir",
            cache.join("rust").to_str().unwrap(),
        ]);
        run(start.env("DOJO_CACHE", &cache), b"").assert_shows("Your tests  NO TESTS");
        fs::write(cache.join("ready"), "ready").unwrap();
    }
    cache
});

/// The text of each file in an attempt's folder, apart from builds, repositories and the history.
pub fn sources_in(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut sources = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if [".dojo", ".git", "target", "node_modules"].iter().any(|other| *name == **other) {
            continue;
        }
        if entry.path().is_dir() {
            let inner = sources_in(&entry.path());
            sources.extend(inner.into_iter().map(|(path, text)| (name.join(path), text)));
        } else {
            sources.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    sources
}

pub struct Attempt {
    pub home: TempDir,
    pub kata: Kata,
    pub language: &'static str,
    pub cache: PathBuf,
    /// A folder of programs that comes first on the `PATH`.
    pub programs: Option<PathBuf>,
}

impl Attempt {
    /// An attempt that has not been started yet.
    pub fn planned(kata: Kata, language: &'static str) -> Self {
        // The space catches a command that is split where it should not be.
        let home = tempfile::Builder::new().prefix("dojo test ").tempdir().unwrap();
        let cache = if language == "rust" { CACHE.clone() } else { home.path().join("no cache") };
        Self { home, kata, language, cache, programs: None }
    }

    pub fn started(kata: Kata, language: &'static str) -> Self {
        let attempt = Self::planned(kata, language);
        let run = attempt.once(&["--language", language]);
        assert_eq!(
            (run.code, run.json()["tests"]["verdict"].as_str()),
            (Some(1), Some("no-tests")),
            "{run:?}"
        );
        assert_eq!(run.distinct("verdict"), ["not-yet"]);
        attempt
    }

    /// The kata's worked solution, as `dojo solution` writes it.
    pub fn solved(kata: Kata, language: &'static str) -> Self {
        let attempt = Self::planned(kata, language);
        let name = attempt.kata.name();
        let folder = format!("attempts/{name}");
        let run = attempt.dojo(&["solution", name, "--language", language, "--dir", &folder]);
        assert_eq!(run.code, Some(0), "{run:?}");
        attempt
    }

    /// Checks that the attempt's own tests are green, and that every scenario of every step passes.
    pub fn assert_finished(&self) {
        let run = self.once(&[]);
        assert_eq!(run.json()["tests"]["verdict"], "pass", "{}", run.json()["tests"]);
        assert_eq!(run.distinct("verdict"), ["pass"], "{run:?}");
        assert_eq!(run.distinct("step").len(), self.kata.steps().len());
        assert_eq!(run.code, Some(0));
    }

    /// A Rust attempt at bingo with this many steps done.
    pub fn bingo_after(steps: usize) -> Self {
        let attempt = Self::started(bingo_suite::kata(), "rust");
        (0..steps).for_each(|step| attempt.do_step(step));
        attempt
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.home.path().join("attempts").join(self.kata.name()).join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.path(file), text).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = self.read(file);
        assert!(text.contains(from), "no {from:?} in {file}");
        self.write(file, &text.replace(from, to));
    }

    pub fn append(&self, file: &str, text: &str) {
        self.write(file, &format!("{}\n{text}", self.read(file)));
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = command(args);
        command
            .current_dir(self.home.path())
            .env("DOJO_CACHE", &self.cache)
            .env("CARGO_NET_OFFLINE", "true");
        let path = std::env::var_os("PATH").unwrap();
        let folders = self.programs.clone().into_iter().chain(std::env::split_paths(&path));
        command.env("PATH", std::env::join_paths(folders).unwrap());
        command
    }

    pub fn dojo(&self, args: &[&str]) -> Run {
        run(&mut self.command(args), b"")
    }

    pub fn once(&self, flags: &[&str]) -> Run {
        self.dojo(&[&["practice", self.kata.name(), "--once", "--format=json"], flags].concat())
    }

    /// The verdict on the learner's own tests, and its explanation.
    pub fn own_tests(&self) -> (String, String) {
        let report = self.once(&[]).json();
        ["verdict", "output"]
            .map(|field| report["tests"][field].as_str().unwrap().to_owned())
            .into()
    }

    /// Makes each text the whole of the test file, and expects that verdict and those words.
    #[track_caller]
    pub fn assert_verdicts(&self, cases: &[(String, &str, &str)]) {
        let mut wrong = Vec::new();
        for (text, verdict, words) in cases {
            self.write(&self.files()[1], text);
            let (actual, output) = self.own_tests();
            if actual != *verdict || !output.contains(words) {
                wrong.push(format!("{text}\nis {actual}, not {verdict} with {words:?}:\n{output}"));
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
    }

    /// The names of the learner's tests that passed, and of those that failed.
    pub fn names(&self) -> [Vec<String>; 2] {
        let tests = &self.once(&[]).json()["tests"];
        ["passed", "failed"].map(|list| {
            let mut names: Vec<String> = serde_json::from_value(tests[list].clone()).unwrap();
            names.sort();
            names
        })
    }

    /// Checks that the learner's tests are green, and that the first step passes.
    pub fn assert_first_step_done(&self) {
        let screen = self.live(&[]).verdict();
        assert!(
            screen.contains("GREEN  1 test passed") && screen.contains("1 of 12 steps done"),
            "{screen}"
        );
    }

    /// What `history` lists.
    pub fn runs(&self) -> Vec<Value> {
        self.dojo(&["history", self.kata.name(), "--format=json"]).json()["runs"]
            .as_array()
            .unwrap()
            .clone()
    }

    pub fn sources(&self) -> BTreeMap<PathBuf, String> {
        sources_in(&self.path(""))
    }

    pub fn live(&self, flags: &[&str]) -> Live {
        Live::start(self.command(&[&["practice", self.kata.name()], flags].concat()))
    }

    /// The library, the tests and the driver.
    pub fn files(&self) -> [String; 3] {
        let name = self.kata.name().replace('-', "_");
        match self.language {
            "rust" => ["src/lib.rs", "tests/rules.rs", "driver/main.rs"].map(str::to_owned),
            "python" => [format!("{name}.py"), format!("test_{name}.py"), "driver.py".to_owned()],
            "go" => [format!("{name}.go"), format!("{name}_test.go"), "driver/main.go".to_owned()],
            "java" => [
                "src/main/java/kata/Bingo.java",
                "src/test/java/kata/BingoTest.java",
                "driver/kata/Driver.java",
            ]
            .map(str::to_owned),
            "csharp" => {
                ["src/Bingo.cs", "tests/RulesTests.cs", "driver/Program.cs"].map(str::to_owned)
            }
            _ => [format!("{name}.ts"), format!("{name}.test.ts"), "driver.ts".to_owned()],
        }
    }

    fn solution(&self) -> Solution {
        let mut starters = self.kata.starters().iter();
        starters.find(|starter| starter.language == self.language).unwrap().solution
    }

    pub fn add_worked_test(&self, step: usize) {
        self.append(&self.files()[1], &self.solution().first_test(step + 1).unwrap());
    }

    /// Writes the library as it is after this step. Says whether that changed it.
    pub fn write_solution(&self, step: usize) -> bool {
        let [library, ..] = self.files();
        let text = self.solution().library_after(step + 1);
        let is_new = text != self.read(&library);
        self.write(&library, &text);
        is_new
    }

    /// Puts the functions that the step's hint shows into the driver. Says whether there were any.
    pub fn connect(&self, step: usize) -> bool {
        let functions = self.solution().driver_functions(step + 1);
        if functions.is_empty() {
            return false;
        }
        let [.., driver] = self.files();
        let mut text = self.read(&driver);
        for function in functions {
            text = self.with_function(&text, &function);
        }
        self.write(&driver, &text);
        true
    }

    /// A driver with `function` in place of the one of that name, or else added before its last part.
    fn with_function(&self, driver: &str, function: &str) -> String {
        let indent = if function.contains("(&self") { "    " } else { "" };
        let (end, last_part) = match self.language {
            "rust" => (format!("\n{indent}}}\n"), "\nfn main("),
            "python" => ("\n\n\n".to_owned(), "\nserve("),
            _ => ("\n}\n".to_owned(), "\nawait serve("),
        };
        let function = textwrap::indent(function, indent);
        let opening = function.split_inclusive('(').next().unwrap();
        let (before, after) = match driver.split_once(&format!("\n{opening}")) {
            Some((before, rest)) => (before, rest.split_once(&end).unwrap().1),
            None => driver.split_at(driver.find(last_part).unwrap()),
        };
        format!("{before}\n{function}\n\n\n{after}")
    }

    pub fn do_step(&self, step: usize) {
        self.add_worked_test(step);
        self.write_solution(step);
        self.connect(step);
    }

    /// Plays the kata's core in a live session, test first, on the hints alone. Then builds the
    /// bonus steps.
    pub fn walk(&self) {
        let mut live = self.live(&["--core", "--language", self.language]);
        assert!(live.verdict().contains("Your tests  NO TESTS"));
        let steps: Vec<_> = self.kata.steps().iter().filter(|step| !step.is_bonus()).collect();
        for (index, step) in steps.iter().enumerate() {
            self.add_worked_test(index);
            let mut screen = live.verdict();
            if self.write_solution(index) {
                assert!(!screen.contains("Your tests  GREEN"), "{screen}");
                screen = live.verdict();
            }
            assert!(screen.contains("Your tests  GREEN"), "{}: {screen}", step.name());
            if self.connect(index) {
                screen = live.verdict();
            }
            assert!(
                screen.contains(&format!("Steps       PASS  {} of", index + 1)),
                "{}: {screen}",
                step.name()
            );
            if let Some(next) = steps.get(index + 1) {
                assert!(
                    screen.contains("Refactor now") && !screen.contains(next.title()),
                    "{screen}"
                );
                live.send("n");
                assert!(live.verdict().contains(next.title()));
            }
        }
        live.quit();
        let run = self.once(&["--core"]);
        assert_eq!(run.code, Some(0), "{run:?}");

        for (index, step) in self.kata.steps().iter().enumerate().skip(steps.len()) {
            self.add_worked_test(index);
            assert_ne!(self.own_tests().0, "pass", "{}", step.name());
            self.write_solution(index);
            self.connect(index);
            let run = self.once(&[]);
            let is_last = index + 1 == self.kata.steps().len();
            assert_eq!(run.code, Some(i32::from(!is_last)), "{run:?}");
        }
    }
}
