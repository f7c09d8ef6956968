//! Checking that a language's programs are installed, and new enough.

use std::path::Path;

use anyhow::{Result, bail};

use super::built::BUILD_TIMEOUT;
use crate::language::Language;
use crate::language::manifest::Tool;
use crate::process::{Cancel, CommandLine, capture};

/// What each tool says its version is. They run in `folder`, which may choose their versions.
pub fn check_tools(language: &Language, folder: &Path) -> Result<String> {
    let versions = language.manifest.tools.iter().map(|tool| check_tool(tool, folder));
    Ok(versions.collect::<Result<Vec<_>>>()?.join("; "))
}

/// The name that a tool has on this system.
pub fn program_of(tool: &Tool) -> &str {
    tool.on_windows.as_ref().filter(|_| cfg!(windows)).unwrap_or(&tool.program)
}

fn check_tool(tool: &Tool, folder: &Path) -> Result<String> {
    let program = program_of(tool);
    let advice = match &tool.at_least {
        Some(version) => format!("install {} {version} or later", tool.install),
        None => format!("install {}", tool.install),
    };
    let command = CommandLine::new(program).args(&tool.version_args).in_folder(folder);
    let output = match capture(&command, BUILD_TIMEOUT, &Cancel::default()) {
        Ok(run) if run.succeeded() => run.output,
        Ok(run) => bail!("{advice}: {program} does not work: {:.500}", run.output.trim()),
        Err(error) => bail!("{advice}: {error:#}"),
    };
    let found = version_in(&output);
    if tool.at_least.as_deref().is_some_and(|needed| numbers(found) < numbers(needed)) {
        bail!("{advice}: {program} is version {found}");
    }
    let line = output.lines().find(|line| line.contains(found));
    Ok(line.unwrap_or_default().to_owned())
}

/// The first number with a dot in it, or else the last number.
fn version_in(output: &str) -> &str {
    let words = output.split(|character: char| !character.is_ascii_digit() && character != '.');
    let mut numbers = words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty());
    let dotted = numbers.clone().find(|number| number.contains('.'));
    dotted.or(numbers.next_back()).unwrap_or_default()
}

/// Always three, so that `17` and `17.0` are the same version.
fn numbers(version: &str) -> [u64; 3] {
    let mut parts = version.split('.').map(|part| part.parse().unwrap_or(0));
    [(); 3].map(|()| parts.next().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_found_and_compared_as_numbers() {
        assert_eq!(version_in("go version go1.26.3 linux/amd64"), "1.26.3");
        assert_eq!(version_in("Picked up -Dfile.encoding=UTF-8\njavac 21"), "21");
        assert!(numbers("3.8.18") < numbers("3.9") && numbers("3.9") < numbers("3.10"));
        assert_eq!(numbers("17"), numbers("17.0"));
    }
}
