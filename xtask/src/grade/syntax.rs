//! Finds the places in a source file that can be changed.
//!
//! A grammar's query marks them with these captures:
//!
//! | Capture | Is |
//! |---|---|
//! | `operator`, `number`, `boolean`, `text`, `condition`, `returned` | Replaced, as the `table` says |
//! | `negation`, `statement`, `arm` | Deleted |
//! | `function`, `type` | A function, and the type that it returns |
//! | `skip` | Left alone, with all that is in it |
//! | `message` | An error for a person to read. Its text is left alone, since tests need not repeat it |

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use tree_sitter::{Node, Parser, Query, QueryCursor, StreamingIterator};

use super::grammar::Grammar;
use super::mutant::{Mutant, SKIP_COMMENT};
use super::table;

pub struct ChangeFinder {
    grammar: &'static Grammar,
    query: Query,
}

/// What the query has found in one file.
#[derive(Default)]
struct Captures<'a> {
    by_name: HashMap<&'a str, Vec<Node<'a>>>,
    /// For each function, the type that it declares.
    functions: HashMap<Node<'a>, Option<Node<'a>>>,
}

impl ChangeFinder {
    pub fn new(grammar: &str) -> Result<Self> {
        let grammar = Grammar::named(grammar)?;
        Ok(Self { grammar, query: Query::new(&(grammar.language)(), grammar.query)? })
    }

    /// Every change to the file, from its top to its bottom.
    pub fn changes_to(&self, file: &str, source: &str) -> Result<Vec<Mutant>> {
        let mut parser = Parser::new();
        parser.set_language(&(self.grammar.language)())?;
        let tree = parser.parse(source, None).with_context(|| format!("cannot parse {file}"))?;
        let captures = self.captures(tree.root_node(), source);
        let places: usize = captures.by_name.values().map(Vec::len).sum();
        ensure!(places <= super::MAX_CHANGES, "{file} has too much in it to be graded");
        let [skipped, messages] = ["skip", "message"].map(|name| captures.set(name));

        let mut mutants = Vec::new();
        for (&name, nodes) in &captures.by_name {
            let is_left_alone = |&node: &Node| {
                is_inside(node, &skipped) || name == "text" && is_inside(node, &messages)
            };
            for &node in nodes.iter().filter(|node| !is_left_alone(node)) {
                let old = &source[node.byte_range()];
                let mutant = |new: &str| Mutant::new(file, source, node.byte_range(), new);
                let replacements = match name {
                    "operator" => table::for_operator(old),
                    "number" => table::for_number(old),
                    "text" => table::for_text(old),
                    "boolean" | "condition" => table::for_condition(self.grammar),
                    "returned" if old == self.grammar.nothing => continue,
                    "returned" => {
                        table::for_returned_value(self.grammar, captures.type_of(node, source))
                    }
                    "negation" | "arm" => vec![String::new()],
                    "statement" => {
                        mutants.push(mutant(self.grammar.empty_statement).called_a_deletion(old));
                        continue;
                    }
                    _ => continue,
                };
                mutants
                    .extend(replacements.iter().filter(|new| *new != old).map(|new| mutant(new)));
            }
        }
        mutants.retain(|mutant| !mutant.code.contains(SKIP_COMMENT));
        mutants.sort_by(|a, b| a.place().cmp(&b.place()));
        let mut seen = HashSet::new();
        mutants.retain(|mutant| seen.insert((mutant.bytes.clone(), mutant.replacement.clone())));
        Ok(mutants)
    }

    fn captures<'a>(&'a self, root: Node<'a>, source: &str) -> Captures<'a> {
        let mut found = Captures::default();
        let mut cursor = QueryCursor::new();
        let mut matches = cursor.matches(&self.query, root, source.as_bytes());
        while let Some(matched) = matches.next() {
            let mut named = HashMap::new();
            for capture in matched.captures() {
                let name = self.query.capture_names()[capture.index as usize];
                found.by_name.entry(name).or_default().push(capture.node);
                named.insert(name, capture.node);
            }
            if let Some(&function) = named.get("function") {
                let declared = found.functions.entry(function).or_default();
                *declared = declared.or(named.get("type").copied());
            }
        }
        // A constant that is returned has changes of its own.
        let constants: HashSet<Node> =
            ["number", "boolean", "text"].iter().flat_map(|name| found.set(name)).collect();
        let returned = found.by_name.entry("returned").or_default();
        returned.retain(|node| !constants.contains(node) && !node.is_extra());
        found
    }
}

impl<'a> Captures<'a> {
    fn set(&self, name: &str) -> HashSet<Node<'a>> {
        self.by_name.get(name).into_iter().flatten().copied().collect()
    }

    /// The declared type of a value that is returned.
    fn type_of<'s>(&self, returned: Node<'a>, source: &'s str) -> Option<&'s str> {
        let declared = ancestors(returned).skip(1).find_map(|node| self.functions.get(&node))?;
        let declared = (*declared)?;
        // Go lists several types for a function that returns several values.
        let declared = if declared.kind() == "parameter_list" {
            let earlier =
                std::iter::successors(returned.prev_named_sibling(), Node::prev_named_sibling);
            let own = declared.named_children(&mut declared.walk()).nth(earlier.count())?;
            own.child_by_field_name("type")?
        } else {
            declared
        };
        Some(&source[declared.byte_range()])
    }
}

/// The node itself, its parent, and so on.
fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(node), Node::parent)
}

fn is_inside<'a>(node: Node<'a>, others: &HashSet<Node<'a>>) -> bool {
    ancestors(node).any(|ancestor| others.contains(&ancestor))
}

#[cfg(test)]
mod tests;
