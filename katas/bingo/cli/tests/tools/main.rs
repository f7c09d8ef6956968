//! Tests that need Poppler, or Chromium with ChromeDriver.

mod pages;
mod room;
#[path = "../hall/served.rs"]
mod served;
#[path = "../night/support.rs"]
mod support;
