//! Tests that need Poppler, strace, or Chromium with ChromeDriver.

mod desk;
#[cfg(target_os = "linux")]
mod disk;
mod pages;
mod phone;
mod room;
#[path = "../hall/served.rs"]
mod served;
#[path = "../night/support.rs"]
mod support;
mod tabs;
mod whole_nights;
