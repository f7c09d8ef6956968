//! XML as a tree, within limits. No entity is expanded but XML's own five and numbered characters.

use anyhow::{Context, Result, ensure};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

const MAX_DEPTH: usize = 100;
const MAX_ELEMENTS: usize = 1_000_000;

/// An element keeps about this much of its text. More would not be shown.
const KEPT_TEXT_BYTES: usize = 8000;

/// A longer name is cut, because a suite's name is repeated for each of its tests.
pub const LONGEST_NAME: usize = 300;

/// The only attributes that any report is read for.
const KEPT_ATTRIBUTES: [&str; 14] = [
    "name",
    "classname",
    "status",
    "result",
    "type",
    "message",
    "failures",
    "errors",
    "outcome",
    "testName",
    "testId",
    "id",
    "className",
    "failure",
];

#[derive(Debug, Default)]
pub struct Element {
    /// Without any namespace prefix.
    pub name: String,
    attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    /// The root element of a whole document.
    pub fn parse(xml: &str) -> Result<Self> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        let mut open = vec![Self::default()];
        let mut count = 0;
        loop {
            let event = reader.read_event().with_context(|| {
                let read = usize::try_from(reader.error_position()).unwrap_or(0).min(xml.len());
                let line = memchr::memchr_iter(b'\n', &xml.as_bytes()[..read]).count() + 1;
                format!("it is not XML, at line {line}")
            })?;
            let current = open.last_mut().context("it has an end tag with no start")?;
            match event {
                Event::Start(tag) => {
                    count += 1;
                    ensure!(count <= MAX_ELEMENTS, "it has more than {MAX_ELEMENTS} elements");
                    ensure!(open.len() <= MAX_DEPTH, "it is nested more than {MAX_DEPTH} deep");
                    open.push(Self::opened_by(&tag));
                }
                Event::End(_) => {
                    if let Some((ended, parent)) = open.pop().zip(open.last_mut()) {
                        parent.children.push(ended);
                    }
                }
                Event::Text(text) => current.add_text(&text),
                Event::CData(text) => current.add_text(&text),
                Event::GeneralRef(name) => current.add_text(&unescaped(&format!("&{};", &*name))),
                Event::Eof => break,
                _ => {}
            }
        }
        ensure!(open.len() == 1, "it is cut short");
        let mut roots = open.remove(0).children;
        ensure!(roots.len() < 2, "it has more than one root element");
        roots.pop().context("it is empty")
    }

    fn opened_by(tag: &BytesStart) -> Self {
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false).map_while(Result::ok) {
            if let Some(key) = KEPT_ATTRIBUTES.into_iter().find(|&key| key == attribute.key.0) {
                let most = if key == "message" { KEPT_TEXT_BYTES } else { LONGEST_NAME };
                attributes.push((key, unescaped(&attribute.value).chars().take(most).collect()));
            }
        }
        Self { name: tag.local_name().into_inner().to_owned(), attributes, ..Self::default() }
    }

    fn add_text(&mut self, text: &str) {
        let room = KEPT_TEXT_BYTES.saturating_sub(self.text.len());
        self.text.extend(text.chars().take(room).filter(|&character| character != '\r'));
    }

    /// An attribute's value, which is empty if there is none.
    pub fn get(&self, wanted: &str) -> &str {
        debug_assert!(KEPT_ATTRIBUTES.contains(&wanted));
        self.attributes.iter().find(|(key, _)| *key == wanted).map_or("", |(_, value)| value)
    }

    pub fn children_named(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Every element that is reached by following these names down from this one.
    pub fn descend(&self, names: &[&'static str]) -> Vec<&Self> {
        names.iter().fold(vec![self], |level, name| {
            level.into_iter().flat_map(|element| element.children_named(name)).collect()
        })
    }
}

/// The name of the first element, or `None` if the text ends before one.
pub fn root_name(start: &str) -> Option<String> {
    let mut reader = Reader::from_str(start);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                return Some(tag.local_name().into_inner().to_owned());
            }
            Ok(Event::Eof) | Err(_) => return None,
            Ok(_) => {}
        }
    }
}

/// Text with an entity that a document defines for itself stays as it was written.
fn unescaped(text: &str) -> String {
    unescape(text).unwrap_or(text.into()).into_owned()
}
