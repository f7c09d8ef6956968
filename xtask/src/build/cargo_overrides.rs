//! Overrides those of the user's cargo settings that could change a verdict.
//!
//! Each gets the value that the attempt's own files give it, or else cargo's default. The other
//! settings, such as registries, proxies and linkers, may be needed to build at all.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cargo_platform::{Cfg, Platform};
use toml::Value;

use super::built::BUILD_TIMEOUT;
use super::cargo_config::CargoConfig;
use crate::process::{Cancel, CommandLine, capture};

/// Cargo's profiles, each with the one that it inherits from.
const PROFILES: [(&str, &str); 4] =
    [("dev", "dev"), ("test", "dev"), ("release", "release"), ("bench", "release")];

#[derive(Default)]
pub struct CargoOverrides {
    variables: Vec<(String, String)>,
    /// For `cargo build`: the overrides that no variable can express.
    pub build_args: Vec<String>,
    rustflags: Vec<String>,
}

impl CargoOverrides {
    pub fn of(attempt: &Path, target_folder: &str, cancel: &Cancel) -> Result<Self> {
        let own = CargoConfig::own(attempt);
        let outside = CargoConfig::outside(attempt);
        let mut overrides =
            Self { rustflags: rustflags(&own, attempt, cancel)?, ..Self::default() };

        // In a folder that attempts share, cargo takes one attempt's build for another's.
        overrides.set("CARGO_BUILD_BUILD_DIR", target_folder);
        let own_text = |key| own.get(&["build", key]).and_then(Value::as_str);
        overrides.set("CARGO_TARGET_DIR", own_text("target-dir").unwrap_or(target_folder));
        overrides.set("CARGO_BUILD_WARNINGS", own_text("warnings").unwrap_or("warn"));

        // Naming a target moves the build out of `target/debug`, so it is named only if need be.
        if outside.get(&["build", "target"]).is_some() {
            let own_targets = own.words(&["build", "target"]);
            let target = own_targets.first().map_or("host-tuple", String::as_str);
            overrides.set("CARGO_BUILD_TARGET", target);
            overrides.build_args.push(format!("--target={target}"));
        }
        overrides.reset_profiles(&outside, &[own, CargoConfig::manifest(attempt)]);
        Ok(overrides)
    }

    /// Makes every lint a warning at most, whatever the code or its settings say.
    pub fn with_lints_as_warnings(mut self) -> Self {
        self.rustflags.push("--cap-lints=warn".to_owned());
        self.set("CARGO_BUILD_WARNINGS", "warn");
        self
    }

    /// Sets the variables for cargo, or for a command that may run it.
    pub fn apply(&self, mut command: CommandLine) -> CommandLine {
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy().to_uppercase();
            let is_runner = text.starts_with("CARGO_TARGET_") && text.ends_with("_RUNNER");
            if is_runner || text.starts_with("CARGO_PROFILE_") || text == "CARGO_BUILD_TARGET" {
                command = command.env_remove(name);
            }
        }
        for (name, value) in &self.variables {
            command = command.env(name, value);
        }
        // Either variable hides every other source of flags. A script can still set `RUSTFLAGS`.
        if self.rustflags.is_empty() {
            command.env_remove("CARGO_ENCODED_RUSTFLAGS").env("RUSTFLAGS", "")
        } else {
            command.env("CARGO_ENCODED_RUSTFLAGS", self.rustflags.join("\x1f"))
        }
    }

    fn set(&mut self, name: &str, value: &str) {
        self.variables.push((name.to_owned(), value.to_owned()));
    }

    fn reset_profiles(&mut self, outside: &CargoConfig, own: &[CargoConfig]) {
        for (profile, base) in PROFILES {
            let own_value = |key: &[&str]| {
                let keys = [profile, base].map(|name| [&["profile", name], key].concat());
                keys.iter().find_map(|key| own.iter().find_map(|file| file.get(key)))
            };
            for (key, default) in profile_defaults(base) {
                let value = own_value(&[key]).unwrap_or(&default);
                if outside.get(&["profile", profile, key]).is_some() {
                    let name = format!("CARGO_PROFILE_{profile}_{key}").to_uppercase();
                    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                    self.set(&name.replace('-', "_"), &text);
                }
                for package in outside.keys(&["profile", profile, "package"]) {
                    if outside.get(&["profile", profile, "package", package, key]).is_some() {
                        let value = own_value(&["package", package, key]).unwrap_or(value);
                        let package = Value::from(package);
                        self.build_args.push(format!(
                            "--config=profile.{profile}.package.{package}.{key}={value}"
                        ));
                    }
                }
            }
        }
    }
}

/// The keys of a profile that change what a program does, with cargo's values for them.
fn profile_defaults(profile: &str) -> [(&'static str, Value); 4] {
    let is_dev = profile == "dev";
    [
        ("overflow-checks", is_dev.into()),
        ("debug-assertions", is_dev.into()),
        ("panic", "unwind".into()),
        // Optimized, a function that calls itself without end may loop instead of crashing.
        ("opt-level", if is_dev { 0 } else { 3 }.into()),
    ]
}

/// As in cargo, the flags for the platform replace those under `[build]`.
fn rustflags(own: &CargoConfig, attempt: &Path, cancel: &Cancel) -> Result<Vec<String>> {
    let flags_for = |platform: &str| own.words(&["target", platform, "rustflags"]);
    let mut platforms = own.keys(&["target"]);
    platforms.retain(|platform| !flags_for(platform).is_empty());
    if !platforms.is_empty() {
        let target = own.words(&["build", "target"]).into_iter().next();
        let (name, cfg) = describe_target(target, attempt, cancel)?;
        platforms.retain(|platform| {
            platform.parse::<Platform>().is_ok_and(|platform| platform.matches(&name, &cfg))
        });
    }
    if platforms.is_empty() {
        return Ok(own.words(&["build", "rustflags"]));
    }
    platforms.sort_by_key(|platform| platform.starts_with("cfg("));
    Ok(platforms.into_iter().flat_map(flags_for).collect())
}

/// The name and the `cfg` values of a target, which is this computer unless one is named.
fn describe_target(
    target: Option<String>,
    attempt: &Path,
    cancel: &Cancel,
) -> Result<(String, Vec<Cfg>)> {
    let target = target.filter(|name| name != "host-tuple");
    let rustc = CommandLine::new("rustc")
        .args(["--print=host-tuple", "--print=cfg"])
        .args(target.iter().map(|name| format!("--target={name}")));
    let run = capture(&rustc.in_folder(attempt), BUILD_TIMEOUT, cancel)?;
    ensure!(run.succeeded(), "rustc cannot describe the target:\n{}", run.output);
    let mut lines = run.output.lines();
    let host = lines.next().context("rustc did not name the target")?.to_owned();
    Ok((target.unwrap_or(host), lines.filter_map(|line| line.parse().ok()).collect()))
}
