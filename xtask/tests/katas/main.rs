//! Katas that are only data, and attempts that have no steps.

mod adopting;
mod attempts;
#[path = "../common/mod.rs"]
mod common;
mod exercism;
mod files;
mod shelf;
mod tests_only;
