//! Kinds of argument that the programs share.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::net::{AddrParseError, IpAddr, Ipv4Addr};

use anyhow::Result;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap_complete::Shell;

/// Print the script that lets a shell complete this program's commands
#[derive(Debug, clap::Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn print(&self, mut command: clap::Command) -> Result<()> {
        // Into memory first, because `generate` panics if it cannot write.
        let name = command.get_name().to_owned();
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Takes any text, and offers some names in help and completions.
#[derive(Clone)]
pub struct Offering(pub Vec<&'static str>);

impl TypedValueParser for Offering {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// A count from 1 up, which may have its thousands set apart.
pub fn count<T: TryFrom<u64>>(text: &str) -> Result<T, &'static str> {
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let number =
        groups.concat().parse().ok().filter(|_| groups[1..].iter().all(|group| group.len() == 3));
    number
        .filter(|&number: &u64| number > 0)
        .and_then(|number| number.try_into().ok())
        .ok_or("expected a whole number from 1 up")
}

/// How many games to play: a count of up to a billion.
pub fn games(text: &str) -> Result<u64, &'static str> {
    Some(count(text)?)
        .filter(|&games| games <= 1_000_000_000)
        .ok_or("expected at most 1,000,000,000")
}

/// The address that a server listens on.
pub fn host(typed: &str) -> Result<IpAddr, AddrParseError> {
    if typed == "localhost" { Ok(Ipv4Addr::LOCALHOST.into()) } else { typed.parse() }
}
