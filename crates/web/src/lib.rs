//! What the programs' web servers have in common. None of it is public API.
#![doc(hidden)]

pub mod address;
pub mod connections;
pub mod pages;
pub mod problem;
pub mod qr;
pub mod requests;
