//! Listing a kata's operations in a new attempt's driver.

use crate::katas::Operation;

const START: &str = "dojo: for each operation";
const END: &str = "dojo: end";

/// The text with the lines between each two marks written once for each operation.
pub fn with_operations(text: &str, operations: impl Fn() -> Vec<Operation>) -> String {
    let mut result = String::new();
    let mut lines = text.split_inclusive('\n');
    while let Some(line) = lines.next() {
        if !line.contains(START) {
            result += line;
            continue;
        }
        let block: String = lines.by_ref().take_while(|line| !line.contains(END)).collect();
        for Operation { name, request, answer } in operations() {
            for line in block.split_inclusive('\n') {
                // One at a time, because an example may itself have such a word in it.
                result += &match line {
                    _ if line.contains("OP_REQUEST") => {
                        line.replace("OP_REQUEST", &for_comment(&request))
                    }
                    _ if line.contains("OP_ANSWER") => {
                        line.replace("OP_ANSWER", &for_comment(&answer))
                    }
                    _ => line.replace("OP_NAME", &name),
                };
            }
        }
    }
    result
}

/// Someone else's text, made safe for a comment that runs to the end of its line in any language.
fn for_comment(text: &str) -> String {
    const MOST_CHARS: usize = 400;
    let is_safe = |character: char| {
        character.is_ascii_graphic() || character == ' ' || character.is_alphanumeric()
    };
    let mut safe: String = text
        .chars()
        .take(MOST_CHARS)
        .map(|character| if is_safe(character) { character } else { '?' })
        .collect();
    if text.chars().nth(MOST_CHARS).is_some() {
        // This also keeps a backslash from ending the line, which would join the next one to it in C.
        safe += "...";
    }
    // Java reads `\u000a` as a line end, even in a comment.
    safe.replace("\\u", "\\ u")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_stays_inside_its_comment() {
        let template =
            "a\n// dojo: for each operation\n// OP_REQUEST\nOP_NAME();\n// dojo: end\nz\n";
        let operation = |name: &str| Operation {
            name: name.to_owned(),
            request: "é\u{2028}\\u000a OP_NAME".to_owned(),
            answer: String::new(),
        };
        assert_eq!(
            with_operations(template, || vec![operation("b"), operation("c")]),
            "a\n// é?\\ u000a OP_NAME\nb();\n// é?\\ u000a OP_NAME\nc();\nz\n"
        );
    }
}
