//! What the practice loop needs from a way of showing it.

use std::io;

use super::event::Input;
use super::session::{Change, Command, Session};

/// The full screen, or plain lines.
pub trait Interface {
    /// Turns what was typed into a command, if it is one.
    fn read(&mut self, input: Input, session: &Session) -> Option<Command>;

    fn show(&mut self, session: &Session, change: Change) -> io::Result<()>;
}
