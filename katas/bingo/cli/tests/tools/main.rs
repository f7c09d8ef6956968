//! Tests that need Poppler, or Chromium with ChromeDriver.

mod pages;
#[path = "../night/support.rs"]
mod support;
