//! The session as plain lines, for when there is no terminal. A command is a line of input.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::Sender;
use std::thread;

use kata_console::terminal::{QUIET, WAITING};

use super::event::{Event, Input};
use super::interface::Interface;
use super::line::{Line, gap, lines};
use super::session::{Change, Command, Session};

/// No command is anywhere near this long.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(Default)]
pub struct Plain {
    /// The step whose rule was printed last.
    introduced: Option<usize>,
    was_unknown_command: bool,
}

impl Plain {
    pub fn open(sender: Sender<Event>) -> Self {
        thread::spawn(move || {
            let mut line = Vec::new();
            while let Ok(1..) = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)
            {
                _ = sender
                    .send(Event::Input(Input::Line(String::from_utf8_lossy(&line).into_owned())));
                line.clear();
            }
            _ = sender.send(Event::InputClosed);
        });
        Self::default()
    }
}

impl Interface for Plain {
    fn read(&mut self, input: Input, session: &Session) -> Option<Command> {
        let Input::Line(line) = input else { return None };
        let line = line.trim().to_lowercase();
        let number = line.trim_start_matches("jump").trim_start_matches('j').trim().parse().ok();
        let words = "hint scenarios rerun next list jump pause turn red green undo code yes quit";
        let key =
            line.chars().next().filter(|_| words.split(' ').any(|word| word.starts_with(&line)));
        let command =
            number.map(Command::Jump).or(key.and_then(|key| Command::for_key(key, session)));
        self.was_unknown_command = command.is_none() && !line.is_empty();
        command
    }

    fn show(&mut self, session: &Session, change: Change) -> io::Result<()> {
        let mut parts = Vec::new();
        if self.introduced.replace(session.current) != Some(session.current)
            || change == Change::Step
        {
            parts.extend([
                session.title(),
                session.rule(),
                [session.timer(), session.keys()].concat(),
            ]);
        }
        match change {
            Change::Nothing if std::mem::take(&mut self.was_unknown_command) => parts.push(
                [lines(WAITING, "That is not a command. They are:"), session.keys()].concat(),
            ),
            Change::Nothing | Change::Step => {}
            Change::Rerun if session.run.awaits_prediction => parts.push(session.advice()),
            Change::Rerun | Change::Predicted => {
                let cause = session
                    .run
                    .saved
                    .as_ref()
                    .map(|path| format!(" ({path} changed)"))
                    .unwrap_or_default();
                parts.push(lines(QUIET, &format!("checking…{cause}")));
            }
            Change::Verdict | Change::Scenarios | Change::Graded => {
                parts.extend([session.details(), [session.verdicts(), session.advice()].concat()])
            }
            Change::EarlyVerdict => parts.push(session.early_verdict()),
            Change::Hint => parts.push(session.hint(session.hints_shown - 1)),
            Change::List => parts.push(
                [session.step_list(), lines(QUIET, "To jump, enter a step's number.")].concat(),
            ),
            Change::Note => parts.push(session.advice()),
            Change::Room => parts.push(session.room_status()),
            Change::Timer | Change::Turn => parts.push(session.timer()),
        }

        let mut out = anstream::stdout().lock();
        for mut part in parts.into_iter().filter(|part| !part.is_empty()) {
            part.pop_if(|line| line.text.is_empty());
            for Line { style, text } in [part, gap()].concat() {
                writeln!(out, "{style}{text}{style:#}")?;
            }
        }
        out.flush()
    }
}
