//! The game on a full screen. `session` has the state and the keys, and `view` and `board` draw it.

mod board;
mod session;
mod view;

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

pub use self::session::Session;

/// Plays until the player quits, and leaves the terminal as it was.
pub fn on_screen(session: &mut Session<'_>) -> Result<()> {
    // `None` asks to end. Keys have a thread of their own, because reading a terminal that has gone
    // never returns.
    let (keys, events) = mpsc::channel();
    let signals = keys.clone();
    ctrlc::set_handler(move || _ = signals.send(None))?;
    let played =
        ratatui::try_init().context("cannot take over the terminal").and_then(|mut terminal| {
            thread::spawn(move || while keys.send(event::read().ok()).is_ok() {});
            let played = play(&mut terminal, session, &events);
            // Dropping it shows the cursor, and panics if the terminal has gone.
            if terminal.show_cursor().is_err() {
                std::mem::forget(terminal);
            }
            played
        });
    _ = ratatui::try_restore();
    played
}

fn play(
    terminal: &mut DefaultTerminal,
    session: &mut Session<'_>,
    events: &Receiver<Option<Event>>,
) -> Result<()> {
    let mut last_round = Instant::now();
    loop {
        let area = terminal.draw(|frame| view::draw(frame, session))?.area;
        session.is_running &= view::fits(area);
        let wait = if session.is_running {
            session.pace().saturating_sub(last_round.elapsed())
        } else {
            Duration::from_secs(1)
        };
        match events.recv_timeout(wait) {
            Ok(None) => return Ok(()),
            Ok(Some(Event::Key(key))) if key.kind != KeyEventKind::Release => {
                match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
                    (KeyCode::Char('c'), true) | (KeyCode::Char('q' | 'Q'), _) => return Ok(()),
                    (code, false) => session.press(code),
                    _ => {}
                }
            }
            _ => {}
        }
        if session.is_running && last_round.elapsed() >= session.pace() {
            last_round = Instant::now();
            session.round();
        }
    }
}
