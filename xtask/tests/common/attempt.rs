//! An attempt in a temporary folder, and a learner who follows the worked examples.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use kata_harness::{Kata, Starter};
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
}

impl Attempt {
    /// An attempt that has not been started yet.
    pub fn planned(kata: Kata, language: &'static str) -> Self {
        // The space catches a command that is split where it should not be.
        let home = tempfile::Builder::new().prefix("dojo test ").tempdir().unwrap();
        let cache = if language == "rust" { CACHE.clone() } else { home.path().join("no cache") };
        Self { home, kata, language, cache }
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
            _ => [format!("{name}.ts"), format!("{name}.test.ts"), "driver.ts".to_owned()],
        }
    }

    fn starter(&self) -> &Starter {
        self.kata.starters().iter().find(|starter| starter.language() == self.language).unwrap()
    }

    pub fn add_worked_test(&self, step: usize) {
        self.append(
            &self.files()[1],
            self.starter().worked_test(self.kata.steps()[step].name()).unwrap(),
        );
    }

    /// Writes the library as it is after this step. Says whether that changed it.
    pub fn write_solution(&self, step: usize) -> bool {
        let [library, _, driver] = self.files();
        let name = Path::new(&self.kata.name().replace('-', "_"))
            .with_extension(Path::new(&driver).extension().unwrap());
        let solution = fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(name),
        )
        .unwrap();
        let at_this_step = |line: &str| {
            let tagged = line.rsplit_once(" // @").or(line.rsplit_once("  # @"));
            let Some((code, tag)) = tagged else { return Some(format!("{line}\n")) };
            let (first, last) = tag.split_once('-').unwrap_or((tag, "99"));
            (first.parse().unwrap()..=last.parse().unwrap())
                .contains(&(step + 1))
                .then(|| format!("{code}\n"))
        };
        let text: String = solution.lines().filter_map(at_this_step).collect();
        let is_new = text != self.read(&library);
        self.write(&library, &text);
        is_new
    }

    /// Puts the step's worked function in place of the driver's own. Says whether there was one.
    pub fn connect(&self, step: usize) -> bool {
        let Some(function) = self.starter().worked_driver(self.kata.steps()[step].name()) else {
            return false;
        };
        let [_, _, driver] = self.files();
        let (old, name) = (self.read(&driver), function.split_inclusive('(').next().unwrap());
        let (indent, end) = match self.language {
            "rust" => ("    ", "\n    }\n"),
            "python" => ("", "\n\n\n"),
            _ => ("", "\n}\n"),
        };
        let (before, rest) = old.split_once(&format!("\n{indent}{name}")).unwrap();
        let function: Vec<String> =
            function.lines().map(|line| format!("{indent}{line}")).collect();
        let gap = if self.language == "python" { end } else { "\n" };
        self.write(
            &driver,
            &format!("{before}\n{}{gap}{}", function.join("\n"), rest.split_once(end).unwrap().1),
        );
        true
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
            assert!(index > 0 || !screen.contains("Your tests  GREEN"), "{screen}");
            if self.write_solution(index) {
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
