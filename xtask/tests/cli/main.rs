//! The commands, as a user types them.

#[path = "../common/mod.rs"]
mod common;
mod drive;
mod kata;
mod reading;
