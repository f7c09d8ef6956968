//! The hall's routes, on the real server.

mod guards;
mod hosting;
mod phones;
mod served;
#[path = "../night/support.rs"]
mod support;
