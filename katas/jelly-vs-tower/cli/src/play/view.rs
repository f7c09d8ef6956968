//! The screen: figures on top, the map with a panel beside it, and the keys below.

use jelly_vs_tower::{Color, Level, Priority, Walker, Wave};
use kata_console::terminal::one_line;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph, Wrap};

use super::Session;
use super::board::{self, mark};
use crate::report;

const PANEL: u16 = 25;
const SMALLEST: (u16, u16) = (40, 14);

const KEYS: [(&str, &str); 13] = [
    ("arrows", "slot"),
    ("b", "blue"),
    ("r", "red"),
    ("m", "blue-red"),
    ("u", "upgrade"),
    ("s", "sell"),
    ("p", "priority"),
    ("w", "send wave"),
    ("a", "ranges"),
    ("space", "go/pause"),
    ("n", "step"),
    ("+/-", "speed"),
    ("q", "quit"),
];

/// For a low window, which needs its rows for the map.
const FEW_KEYS: [&str; 2] =
    ["arrows, b/r/m build, u up, s sell, p aim", "space go, w wave, +/- speed, q quit"];

pub fn fits(area: Rect) -> bool {
    area.width >= SMALLEST.0 && area.height >= SMALLEST.1
}

pub fn draw(frame: &mut Frame<'_>, session: &Session<'_>) {
    let area = frame.area();
    if !fits(area) {
        let text = format!(
            "Paused. Make the window at least {} by {}, or press q.",
            SMALLEST.0, SMALLEST.1
        );
        return frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
    }
    let has_panel = area.width >= 3 * PANEL;
    let keys = if area.height < 20 { FEW_KEYS.map(Line::from).into() } else { keys(area.width) };
    let notes = if has_panel { 1 } else { 3 };
    let rows = [1, 0, notes, u16::try_from(keys.len()).unwrap_or(0)];
    let rows =
        rows.map(|rows| if rows == 0 { Constraint::Fill(1) } else { Constraint::Length(rows) });
    let [top, middle, notes, bottom] = Layout::vertical(rows).areas(area);
    frame.render_widget(figures(session, area.width), top);
    frame.render_widget(Paragraph::new(keys), bottom);

    let room = Rect { width: middle.width - if has_panel { PANEL } else { 0 }, ..middle };
    let block = Block::bordered()
        .border_style(Style::new().dim())
        .title(format!(" {} ", one_line(session.name)));
    let map = board::area(session.game().stage().map(), block.inner(room));
    let framed = Rect { width: map.width + 2, height: map.height + 2, ..room };
    frame.render_widget(block, framed);
    board::draw(frame.buffer_mut(), map, session);

    let mut lines = vec![Line::from(session.message()).bold()];
    if has_panel {
        let side =
            Rect { x: framed.right() + 1, width: middle.right() - framed.right() - 1, ..middle };
        frame.render_widget(Paragraph::new(panel(session, side.height.into())), side);
    } else {
        let [first, second, ..] = slot(session);
        lines.insert(0, first.spans.into_iter().chain([", ".into()]).chain(second.spans).collect());
        let leaders = leaders(session).into_iter().take(4);
        lines.extend(session.message().len().le(&area.width.into()).then(|| {
            leaders
                .flat_map(|walker| {
                    [
                        shape(walker.jelly().color()),
                        format!(" {}  ", walker.jelly().health()).into(),
                    ]
                })
                .collect()
        }));
    }
    frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), notes);
}

fn figures(session: &Session<'_>, width: u16) -> Line<'static> {
    let game = session.game();
    let pace = match game.ending() {
        Some(_) => "over".to_owned(),
        None if session.is_running => format!("{}/s", session.rounds_a_second()),
        None => "paused".to_owned(),
    };
    let wave = format!("{}/{}", game.waves_begun(), game.stage().waves().len());
    let mut figures = vec![
        ("Lives", game.lives().to_string()),
        ("Gold", game.gold().to_string()),
        ("Wave", wave),
    ];
    figures.extend((width >= 54).then(|| ("Round", game.rounds_played().to_string())));
    let spans = figures
        .into_iter()
        .flat_map(|(name, figure)| [format!("{name} ").into(), figure.bold(), "  ".into()]);
    spans.chain([pace.into()]).collect()
}

/// The keys, in as many lines as they need.
fn keys(width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    for (key, does) in KEYS {
        let spans = [key.bold(), format!(" {does}  ").into()];
        match lines.last_mut().filter(|line| line.width() + key.len() + does.len() < width.into()) {
            Some(line) => line.extend(spans),
            None => lines.push(Line::from_iter(spans)),
        }
    }
    lines
}

fn shape(color: Color) -> Span<'static> {
    Span::styled(mark(color).0.to_string(), mark(color).1)
}

/// The chosen slot: what it is, what is next for it, and then the details.
fn slot(session: &Session<'_>) -> [Line<'static>; 5] {
    let stage = session.game().stage();
    let title = format!("Slot {}: ", session.slot + 1).bold();
    let Some(post) = session.game().post(session.slot) else {
        if stage.map().slots().is_empty() {
            return ["No slots", "nothing to build", "", "", ""].map(Line::from);
        }
        let choices = [
            shape(Color::Blue),
            " blue ".into(),
            shape(Color::Red),
            " red ".into(),
            shape(Color::BlueRed),
            " both".into(),
        ];
        let cost = format!("build for {}", stage.cost(Level::One));
        return [
            title + Span::from("empty"),
            cost.into(),
            Line::from_iter(choices),
            "Own colour hits hardest".dim().into(),
            "Upgrades hit far harder".dim().into(),
        ];
    };
    let (color, level, priority): (_, _, Priority) =
        (post.tower().color(), post.tower().level(), post.priority());
    let next = level
        .next()
        .map_or("top level".to_owned(), |next| format!("upgrade for {}", stage.cost(next)));
    let mut name = title + shape(color) + Span::from(format!(" {color} {}", level.number()));
    if stage.has_strikes() {
        name.push_span(format!(" ♥{}", post.tower().health()));
    }
    [
        name,
        next.into(),
        damage(color, level),
        format!("aims at the {priority}").into(),
        format!("kills {}, damage {}", post.kills(), post.damage()).into(),
    ]
}

fn panel(session: &Session<'_>, height: usize) -> Vec<Line<'static>> {
    let game = session.game();
    let mut lines = slot(session).to_vec();
    if let Some(round) = game.next_wave_round() {
        let title = format!(
            "Wave {} in {}",
            game.waves_begun() + 1,
            kata_console::words::counted(round - game.rounds_played(), "round")
        );
        lines.extend([Line::default(), title.bold().into()]);
        lines.extend(preview(&game.stage().waves()[game.waves_begun()]).take(4));
    }
    lines.extend([Line::default(), format!("On the road: {}", game.walkers().len()).bold().into()]);
    lines.extend(leaders(session).into_iter().take(height).map(health));
    lines
}

/// The jellies, from the furthest along.
fn leaders<'a>(session: &'a Session<'_>) -> Vec<&'a Walker> {
    let mut walkers: Vec<&Walker> = session.game().walkers().iter().collect();
    walkers.sort_by(|a, b| b.progress().total_cmp(&a.progress()));
    walkers
}

/// What a tower does to blue jellies and to red ones.
fn damage(color: Color, level: Level) -> Line<'static> {
    let against = |jelly: Color| {
        [shape(jelly), format!(" {}  ", report::damage_range(color, level, jelly)).into()]
    };
    ["hits ".into()]
        .into_iter()
        .chain([Color::Blue, Color::Red].into_iter().flat_map(against))
        .collect()
}

fn preview(wave: &Wave) -> impl Iterator<Item = Line<'static>> {
    wave.groups.iter().map(|group| {
        let strike = report::strike(group);
        shape(group.color)
            + Span::from(format!(
                " x{}, {} hp, speed {}{strike}",
                group.count,
                group.health.points(),
                group.speed
            ))
    })
}

fn health(walker: &Walker) -> Line<'static> {
    const BAR: u64 = 10;
    let left = walker.jelly().health();
    let full = walker.group().health.points();
    let filled = (BAR * u64::from(left)).div_ceil(full.into());
    let bar: String = (0..BAR).map(|cell| if cell < filled { '█' } else { '·' }).collect();
    shape(walker.jelly().color())
        + format!(" {bar} ").green()
        + Span::from(format!("{left}/{full}"))
}
