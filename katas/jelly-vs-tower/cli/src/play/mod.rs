//! The game on a full screen. `session` has the state and the keys, and `view` and `board` draw it.

mod board;
mod session;
mod view;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

pub use self::session::Session;

/// How long a request to end may wait.
const PATIENCE: Duration = Duration::from_millis(100);

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Plays until the player quits, and leaves the terminal as it was.
pub fn on_screen(session: &mut Session<'_>) -> Result<()> {
    ctrlc::set_handler(|| IS_ENDING.store(true, Ordering::Relaxed))?;
    let played =
        ratatui::try_init().context("cannot take over the terminal").and_then(|mut terminal| {
            let played = play(&mut terminal, session);
            // Dropping it shows the cursor, and panics if the terminal has gone.
            if terminal.show_cursor().is_err() {
                std::mem::forget(terminal);
            }
            played
        });
    _ = ratatui::try_restore();
    played
}

fn play(terminal: &mut DefaultTerminal, session: &mut Session<'_>) -> Result<()> {
    let mut last_round = Instant::now();
    while !IS_ENDING.load(Ordering::Relaxed) {
        let area = terminal.draw(|frame| view::draw(frame, session))?.area;
        if !view::fits(area) {
            session.is_running = false;
        }
        let wait = || {
            if session.is_running {
                session.pace().saturating_sub(last_round.elapsed())
            } else {
                PATIENCE
            }
        };
        if event::poll(wait().min(PATIENCE))?
            && let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
        {
            match key.code {
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => break,
                KeyCode::Char('q' | 'Q') => break,
                code if !key.modifiers.contains(KeyModifiers::CONTROL) => session.press(code),
                _ => {}
            }
        }
        if session.is_running && last_round.elapsed() >= session.pace() {
            last_round = Instant::now();
            session.round();
        }
    }
    Ok(())
}
