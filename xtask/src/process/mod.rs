//! Other people's programs: starting them, keeping what they print, and ending them.

mod cancel;
mod capture;
mod command_line;
mod tail;
mod tree;

pub use cancel::{Cancel, TICK};
pub use capture::{Captured, Ending, MAX_OUTPUT_BYTES, capture};
pub use command_line::CommandLine;
pub use tail::Tail;
pub use tree::{MAX_MEMORY_GIB, ProcessTree, kill_all_and_exit};
