//! Looking back on attempts: what the history shows, and the page that shows it.

mod diff;
mod marks;
mod page;
mod timeline;

#[cfg(feature = "full")]
pub use marks::{badge, class};
pub use page::page;
pub use timeline::Timeline;
