//! Other people's programs: starting them, keeping what they print, and ending them.

mod command_line;
mod tail;
mod tree;

pub use command_line::CommandLine;
pub use tail::Tail;
pub use tree::ProcessTree;
