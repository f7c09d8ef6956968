//! The commands that the README and the docs show.

use std::fs;
use std::path::{Path, PathBuf};

/// One command, as a page gives it.
#[derive(Debug)]
pub struct Example {
    /// Its arguments, after the program's name.
    pub args: Vec<String>,
    /// What the page shows it printing, which may be only the start.
    pub output: String,
}

/// A page of the manual.
pub struct Page {
    pub path: PathBuf,
    pub name: String,
    pub text: String,
}

/// The README and every page under `docs`.
pub fn pages() -> Vec<Page> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut pages = pages_in(&root.join("docs"));
    pages.push(Page::read(&root.join("README.md")));
    pages
}

fn pages_in(folder: &Path) -> Vec<Page> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            pages.extend(pages_in(&path));
        } else if path.extension().is_some_and(|ending| ending == "md") {
            pages.push(Page::read(&path));
        }
    }
    pages.sort_by(|one, other| one.path.cmp(&other.path));
    pages
}

impl Page {
    fn read(path: &Path) -> Self {
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        Self { path: path.to_owned(), name, text: fs::read_to_string(path).unwrap() }
    }

    /// The text of each code block in this language.
    pub fn blocks(&self, language: &str) -> impl Iterator<Item = &str> {
        let blocks = self.text.split("```").skip(1).step_by(2);
        blocks.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
    }

    /// In order, a program's commands in `sh` blocks, after `$ `, and in tables headed `Command | Does`.
    pub fn examples(&self, program: &str) -> Vec<Example> {
        let mut examples = Vec::<Example>::new();
        let mut within = "";
        let mut is_printing = false;
        for line in self.text.lines() {
            let command = match within {
                _ if line.starts_with("```") || line == "| Command | Does |" => {
                    within = line;
                    is_printing = false;
                    continue;
                }
                "```sh" => Some(line),
                "```text" => line.strip_prefix("$ "),
                "| Command | Does |" if line.is_empty() => {
                    within = "";
                    continue;
                }
                "| Command | Does |" => {
                    line.split_once("` |").and_then(|(cell, _)| cell.strip_prefix("| `"))
                }
                _ => None,
            };
            let args = command.and_then(|command| command.strip_prefix(program)?.strip_prefix(' '));
            if let Some(args) = args.filter(|args| !args.contains('`')) {
                examples.push(Example { args: shlex::split(args).unwrap(), output: String::new() });
                is_printing = within == "```text";
            } else if let Some(example) = examples.last_mut().filter(|_| is_printing) {
                example.output += line;
                example.output += "\n";
            }
        }
        examples
    }
}

impl Example {
    /// Whether the arguments start with these words.
    pub fn is(&self, words: &str) -> bool {
        self.args.join(" ").starts_with(words)
    }

    /// Checks that a run worked, and printed what the page shows.
    #[track_caller]
    pub fn check(&self, run: &crate::Run) {
        let printed: String = run.text().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        assert!(printed.starts_with(&self.output), "{self:#?} printed\n{printed}");
    }
}
