//! Looking back on attempts: what the history shows, and the page that shows it.

mod diff;
mod html;
mod page;
mod story;

pub use page::page;
pub use story::Story;
