//! A language's `language.toml`.

use anyhow::Result;
use globset::Glob;
use kata_console::document::{Document, Node, Table};

use crate::driver::Timeout;
use crate::folder;
use crate::process::CommandLine;

const VERSION: i64 = 1;

#[derive(Clone, Debug, Default)]
pub struct Manifest {
    pub name: String,
    /// Whether the runner's own code for cargo builds it, instead of the commands in `run`.
    pub uses_cargo: bool,
    pub files: Files,
    pub tools: Vec<Tool>,
    pub packages: Option<Packages>,
    pub run: Run,
    pub adopt: Vec<AdoptRule>,
    pub grade: Option<Grading>,
}

/// Which files `grade` changes, and how it reads them.
#[derive(Clone, Debug)]
pub struct Grading {
    pub grammar: String,
    /// Globs. One that starts with `!` leaves files out.
    pub sources: Vec<String>,
    /// A command that stays running, and runs the tests for each request.
    pub test_server: Option<String>,
}

/// How to recognise a project that exists already, and how its tests are run.
#[derive(Clone, Debug)]
pub struct AdoptRule {
    /// Globs, any one of which must match a name in the project's folder.
    pub files: Vec<String>,
    /// `None` if the language's own commands will do.
    pub test: Option<String>,
    pub report: Option<String>,
}

/// Paths in an attempt.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub library: Option<String>,
    pub tests: Option<String>,
    pub driver: Option<String>,
    /// Lines for the attempt's `.gitignore`.
    pub ignore: Vec<String>,
}

/// A program that the language needs.
#[derive(Clone, Debug)]
pub struct Tool {
    pub program: String,
    pub on_windows: Option<String>,
    pub version_args: Vec<String>,
    pub at_least: Option<String>,
    /// What to tell the user to install.
    pub install: String,
}

/// Packages that are installed into a folder of the attempt.
#[derive(Clone, Debug)]
pub struct Packages {
    pub folder: String,
    pub needed: Vec<String>,
    pub install: String,
}

/// How to build, test and drive an attempt.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Names of folders that are deleted before each run.
    pub remove: Vec<String>,
    pub env: Vec<(String, String)>,
    pub unset: Vec<String>,
    /// Words in the output of a build that fails, and the problem that each of them shows.
    pub problems: Vec<(String, String)>,
    pub check: Option<String>,
    pub build_tests: Option<String>,
    /// Globs for the files that are passed to `test`. One that starts with `!` leaves files out.
    pub test_files: Vec<String>,
    pub test: Option<String>,
    pub report: Option<String>,
    pub test_timeout: Option<Timeout>,
    pub build_driver: Option<String>,
    pub driver: Option<String>,
}

impl Manifest {
    /// Reads the text of the file called `file`.
    pub fn parse(file: &str, source: &str) -> Result<Self> {
        let document = Document::parse(file, source, VERSION)?;
        let root = document
            .root(&["name", "strategy", "files", "tool", "packages", "run", "adopt", "grade"]);
        let strategy = root.get("strategy").and_then(|node| node.choice("strategy", &["cargo"]));
        let manifest = Self {
            name: root.need("name").and_then(plain_name).unwrap_or_default(),
            uses_cargo: strategy.is_some(),
            files: root.get("files").and_then(files).unwrap_or_default(),
            tools: root.each("tool").into_iter().filter_map(tool).collect(),
            packages: root.get("packages").and_then(packages),
            adopt: root.each("adopt").into_iter().filter_map(adopt_rule).collect(),
            grade: root.get("grade").and_then(grading),
            run: root.get("run").and_then(run).unwrap_or_default(),
        };
        document.finish(Some(manifest))
    }
}

fn files(node: Node) -> Option<Files> {
    let table = node.table(&["library", "tests", "driver", "ignore"])?;
    Some(Files {
        library: table.get("library").and_then(text),
        tests: table.get("tests").and_then(text),
        driver: table.get("driver").and_then(text),
        ignore: each(table, "ignore", text),
    })
}

fn tool(node: Node) -> Option<Tool> {
    let table = node.table(&["program", "on_windows", "version_args", "at_least", "install"])?;
    let program = table.need("program").and_then(text)?;
    let version_args = match table.get("version_args") {
        Some(_) => each(table, "version_args", text),
        None => vec!["--version".to_owned()],
    };
    Some(Tool {
        on_windows: table.get("on_windows").and_then(text),
        version_args,
        at_least: table.get("at_least").and_then(Node::text_or_number),
        install: table.get("install").and_then(text).unwrap_or_else(|| program.clone()),
        program,
    })
}

fn packages(node: Node) -> Option<Packages> {
    let table = node.table(&["folder", "needed", "install"])?;
    let folder = table.need("folder").and_then(plain_name);
    let install = table.need("install").and_then(command);
    Some(Packages { needed: each(table, "needed", text), folder: folder?, install: install? })
}

fn adopt_rule(node: Node) -> Option<AdoptRule> {
    let table = node.table(&["files", "test", "report"])?;
    Some(AdoptRule {
        files: each(table, "files", glob),
        test: table.get("test").and_then(command),
        report: table.get("report").and_then(glob),
    })
}

fn grading(node: Node) -> Option<Grading> {
    let table = node.table(&["grammar", "sources", "test_server"])?;
    let grammar = table.need("grammar").and_then(text);
    table.need("sources")?;
    Some(Grading {
        sources: each(table, "sources", glob),
        test_server: table.get("test_server").and_then(command),
        grammar: grammar?,
    })
}

fn run(node: Node) -> Option<Run> {
    let table = node.table(&[
        "test",
        "driver",
        "report",
        "test_files",
        "test_timeout",
        "check",
        "build_tests",
        "build_driver",
        "env",
        "unset",
        "remove",
        "problems",
    ])?;
    Some(Run {
        remove: each(table, "remove", plain_name),
        env: pairs(table, "env"),
        problems: pairs(table, "problems"),
        unset: each(table, "unset", text),
        check: table.get("check").and_then(command),
        build_tests: table.get("build_tests").and_then(command),
        test_files: each(table, "test_files", glob),
        test: table.need("test").and_then(command),
        report: table.get("report").and_then(glob),
        test_timeout: table.get("test_timeout").and_then(Timeout::read),
        build_driver: table.get("build_driver").and_then(command),
        driver: table.need("driver").and_then(command),
    })
}

fn each(table: Table, key: &'static str, read: fn(Node) -> Option<String>) -> Vec<String> {
    table.each(key).into_iter().filter_map(read).collect()
}

fn pairs(table: Table, key: &'static str) -> Vec<(String, String)> {
    let entries = table.get(key).map(|node| node.entries("a table, as in { NAME = \"text\" }"));
    let pair = |(name, value): (&str, Node)| Some((name.to_owned(), text(value)?));
    entries.into_iter().flatten().filter_map(pair).collect()
}

fn text(node: Node) -> Option<String> {
    node.text().map(str::to_owned)
}

fn command(node: Node) -> Option<String> {
    CommandLine::parse(node.text()?).map_err(|error| node.fault(error)).ok()?;
    text(node)
}

pub fn glob(node: Node) -> Option<String> {
    Glob::new(node.text()?).map_err(|error| node.fault(error)).ok()?;
    text(node)
}

/// A name that is used for a folder, and so must not be a path.
fn plain_name(node: Node) -> Option<String> {
    let name = node.text()?;
    let is_allowed = |character: char| character.is_alphanumeric() || "-_+#.".contains(character);
    if !name.chars().all(is_allowed) || !name.contains(char::is_alphanumeric) {
        node.fault(format!("{name:?} must be one word, of letters, digits and - _ + # ."));
        return None;
    }
    if folder::is_reserved(name) {
        node.fault(format!("{name} is not the language's to use"));
        return None;
    }
    Some(name.to_owned())
}
