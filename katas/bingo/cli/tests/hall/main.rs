//! The hall's routes, on the real server.

mod connections;
mod formats;
mod guards;
mod hosting;
mod phones;
mod served;
mod setting_up;
#[path = "../night/support.rs"]
mod support;
