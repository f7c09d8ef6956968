//! The session on a full screen: verdicts above, keys below, and the rest scrolling between them.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use kata_console::terminal::{HEADING, QUIET};

use super::event::{Event, Input};
use super::interface::Interface;
use super::line::{Line, gap, lines};
use super::session::{Change, Command, Session};

static IS_SCREEN_IN_USE: AtomicBool = AtomicBool::new(false);

/// Gives the terminal back as it was. It is safe to call at any time, from any thread.
pub fn restore_terminal() {
    let mut out = io::stdout().lock();
    if IS_SCREEN_IN_USE.swap(false, Ordering::SeqCst) {
        _ = execute!(out, terminal::EnableLineWrap, cursor::Show, terminal::LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

#[derive(Default)]
pub struct Screen {
    /// The first line of the middle that is in view.
    scroll: usize,
    page: usize,
    /// While the step list is open, the number typed so far.
    typed: Option<String>,
    /// What is on the screen, so that nothing is sent while nothing changes.
    drawn: Vec<Line>,
}

impl Screen {
    pub fn open(sender: Sender<Event>) -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        IS_SCREEN_IN_USE.store(true, Ordering::SeqCst);
        let screen = Self::default();
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            cursor::Hide,
            terminal::DisableLineWrap
        )?;
        thread::spawn(move || {
            while let Ok(input) = event::read()
                && (input.is_key_release()
                    || sender.send(Event::Input(Input::Terminal(input))).is_ok())
            {}
        });
        Ok(screen)
    }

    fn key(&mut self, key: KeyEvent, session: &Session) -> Option<Command> {
        match (key.code, &mut self.typed) {
            (KeyCode::Char('c' | 'd'), _) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return Some(Command::Quit);
            }
            (KeyCode::Up, _) => self.scroll = self.scroll.saturating_sub(1),
            (KeyCode::Down, _) => self.scroll += 1,
            (KeyCode::PageUp, _) => self.scroll = self.scroll.saturating_sub(self.page),
            (KeyCode::PageDown | KeyCode::Char(' '), _) => self.scroll += self.page,
            (KeyCode::Char(digit @ '0'..='9'), Some(typed)) if typed.len() < 3 => typed.push(digit),
            (KeyCode::Backspace, Some(typed)) => _ = typed.pop(),
            (KeyCode::Enter, Some(_)) => return self.typed.take()?.parse().ok().map(Command::Jump),
            (KeyCode::Esc | KeyCode::Char('l'), Some(_)) => self.typed = None,
            (KeyCode::Enter, None) => return Some(Command::Next),
            (KeyCode::Char(key), _) => {
                return Command::for_key(key, session).inspect(|_| self.typed = None);
            }
            _ => {}
        }
        None
    }

    /// The middle of the screen, and the lines that a change should bring into view.
    fn middle(
        &self,
        session: &Session,
        change: Change,
        width: usize,
    ) -> (Vec<Line>, Option<Range<usize>>) {
        if self.typed.is_some() {
            return (fit(session.step_list(), width), (change == Change::List).then_some(0..0));
        }
        let mut middle = Vec::new();
        let mut add = |part: Vec<Line>| {
            let start = middle.len();
            if !part.is_empty() {
                middle.extend([fit(part, width), gap()].concat());
            }
            start..middle.len()
        };
        add(session.rule());
        let details = add(session.details());
        let last_hint = (0..session.hints_shown).map(|index| add(session.hint(index))).last();
        middle.pop();
        let focus = match change {
            Change::Step => Some(0..0),
            Change::Hint => last_hint,
            Change::Scenarios if !details.is_empty() => Some(details),
            Change::Verdict | Change::EarlyVerdict
                if !details.is_empty() && session.run.saved.is_some() =>
            {
                Some(details)
            }
            Change::Verdict if session.both_pass() => Some(0..0),
            _ => None,
        };
        (middle, focus)
    }

    fn compose(
        &mut self,
        session: &Session,
        change: Change,
        (width, height): (usize, usize),
    ) -> Vec<Line> {
        let top = fit([session.title(), session.verdicts()].concat(), width);
        let prompt = match &self.typed {
            Some(typed) => lines(
                HEADING,
                &format!("Jump to step: {typed}_  (a number and Enter; Esc goes back)"),
            ),
            None => session.advice(),
        };
        let bottom =
            fit([prompt, session.timer(), session.room_status(), session.keys()].concat(), width);
        let (middle, focus) = self.middle(session, change, width);

        let room = height.saturating_sub(top.len() + bottom.len() + 2);
        self.page = room.saturating_sub(1).max(1);
        // As little as shows them, so that the rule stays in view if there is room.
        let wanted = focus.map(|lines| lines.start.min(lines.end.saturating_sub(room + 1)));
        self.scroll = wanted.unwrap_or(self.scroll).min(middle.len().saturating_sub(room));
        let below = middle.len().saturating_sub(self.scroll + room);
        let rule = |hidden: usize, arrow: &str| {
            let note =
                if hidden > 0 { format!("── {arrow} {hidden} more ") } else { String::new() };
            lines(QUIET, &format!("{note:─<width$}"))
        };
        let mut view: Vec<Line> = middle.into_iter().skip(self.scroll).take(room).collect();
        view.resize(room, Line::default());
        let mut screen = [top, rule(self.scroll, "↑"), view, rule(below, "↓"), bottom].concat();
        screen.truncate(height);
        screen
    }
}

/// Breaks each line that is too wide.
fn fit(lines: Vec<Line>, width: usize) -> Vec<Line> {
    let pieces = |Line { style, text }: Line| -> Vec<Line> {
        let indent = " ".repeat((text.len() - text.trim_start().len()).min(width / 2));
        textwrap::wrap(&text, textwrap::Options::new(width).subsequent_indent(&indent))
            .into_iter()
            .map(|text| Line { style, text: text.into_owned() })
            .collect()
    };
    lines.into_iter().flat_map(pieces).collect()
}

impl Interface for Screen {
    fn read(&mut self, input: Input, session: &Session) -> Option<Command> {
        match input {
            Input::Terminal(event::Event::Key(key)) => {
                return self.key(key, session);
            }
            Input::Terminal(event::Event::Resize(..)) => self.drawn.clear(),
            _ => {}
        }
        None
    }

    fn show(&mut self, session: &Session, change: Change) -> io::Result<()> {
        if change == Change::List {
            self.typed = Some(String::new());
        }
        let (columns, rows) = terminal::size()
            .ok()
            .filter(|&(columns, rows)| columns > 0 && rows > 0)
            .unwrap_or((80, 24));
        let screen = self.compose(session, change, (columns.into(), rows.into()));

        let in_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let mut frame = Vec::new();
        for (row, line) in
            (0..).zip(&screen).filter(|&(row, line)| self.drawn.get(usize::from(row)) != Some(line))
        {
            let style = if in_colour { line.style } else { anstyle::Style::new() };
            queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            write!(frame, "{style}{}{style:#}", line.text)?;
        }
        if change == Change::Turn {
            frame.push(b'\x07');
        }
        self.drawn = screen;
        let mut out = io::stdout().lock();
        if IS_SCREEN_IN_USE.load(Ordering::SeqCst) {
            out.write_all(&frame)?;
        }
        out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore_terminal();
    }
}
