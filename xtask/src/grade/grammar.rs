//! The languages whose code can be changed: a tree-sitter grammar, and how each writes a few values.

use anyhow::Result;
use kata_console::suggest;
use tree_sitter::Language;

pub struct Grammar {
    name: &'static str,
    pub language: fn() -> Language,
    /// Finds the places to change. `syntax` says what each capture means.
    pub query: &'static str,
    pub booleans: [&'static str; 2],
    pub empty_statement: &'static str,
    pub empty_text: &'static str,
    /// What a function may return whose type starts with these words.
    pub empty_values: &'static [(&'static str, &'static str)],
    /// What a function of any other type is made to return.
    pub nothing: &'static str,
}

const LIKE_JAVA: Grammar = Grammar {
    name: "java",
    language: || tree_sitter_java::LANGUAGE.into(),
    query: include_str!("queries/java.scm"),
    booleans: ["true", "false"],
    empty_statement: "{}",
    empty_text: "\"\"",
    empty_values: &[],
    nothing: "null",
};

static GRAMMARS: [Grammar; 6] = [
    Grammar {
        name: "rust",
        language: || tree_sitter_rust::LANGUAGE.into(),
        query: include_str!("queries/rust.scm"),
        empty_text: "\"\".into()",
        empty_values: &[
            ("Option<", "None"),
            ("Vec<", "Vec::new()"),
            ("Result<()", "Ok(())"),
            ("Result<", "Ok(Default::default())"),
            ("fmt::Result", "Ok(())"),
            ("std::fmt::Result", "Ok(())"),
            ("impl Iterator", "std::iter::empty()"),
        ],
        nothing: "Default::default()",
        ..LIKE_JAVA
    },
    Grammar {
        name: "python",
        language: || tree_sitter_python::LANGUAGE.into(),
        query: include_str!("queries/python.scm"),
        booleans: ["True", "False"],
        empty_statement: "pass",
        empty_values: &[("list", "[]"), ("dict", "{}")],
        nothing: "None",
        ..LIKE_JAVA
    },
    Grammar {
        name: "typescript",
        language: || tree_sitter_typescript::LANGUAGE_TYPESCRIPT.into(),
        query: include_str!("queries/typescript.scm"),
        nothing: "undefined",
        ..LIKE_JAVA
    },
    Grammar { empty_values: &[("Optional<", "java.util.Optional.empty()")], ..LIKE_JAVA },
    Grammar {
        name: "go",
        language: || tree_sitter_go::LANGUAGE.into(),
        query: include_str!("queries/go.scm"),
        nothing: "nil",
        ..LIKE_JAVA
    },
    Grammar {
        name: "csharp",
        language: || tree_sitter_c_sharp::LANGUAGE.into(),
        query: include_str!("queries/csharp.scm"),
        nothing: "default",
        ..LIKE_JAVA
    },
];

impl Grammar {
    pub fn named(name: &str) -> Result<&'static Self> {
        let names = GRAMMARS.iter().map(|grammar| grammar.name);
        let found = GRAMMARS.iter().find(|grammar| grammar.name == name);
        found.ok_or_else(|| suggest::unknown("grammar", name, names))
    }
}
