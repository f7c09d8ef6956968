//! The odds report as two charts: the chance that a game ends on each call, and by each call.

#![expect(clippy::cast_precision_loss, reason = "calls number a few hundred")]

use std::fmt::Write;
use std::ops::RangeInclusive;

use kata_console::markup::escaped;

use super::{OddsReport, percent};

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 600.0;
const LEFT: f64 = 64.0;
const RIGHT: f64 = WIDTH - 28.0;
const PANEL: f64 = 170.0;
const BLUE: &str = "#2563a8";
const ORANGE: &str = "#b4500a";

struct Chart {
    svg: String,
    calls: RangeInclusive<usize>,
}

pub fn chart(report: &OddsReport) -> String {
    let title = escaped(&report.title());
    let calls = report.likely_calls();
    let mut summary = format!("A game lasts {:.1} calls on average.", report.mean_calls.value);
    if report.question.cards > 1 {
        _ = write!(
            summary,
            " The prize is shared in {} of games.",
            escaped(&percent(report.shared.value))
        );
    }
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{HEIGHT}\" viewBox=\"0 0 {WIDTH} {HEIGHT}\" \
         role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\" fill=\"#222\">\n\
         <title>{title}</title>\n<desc>{summary}</desc>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
    );
    let mut chart = Chart { svg, calls: calls.clone() };
    let size = (1200.0 / report.title().len() as f64).min(20.0);
    chart.text(24.0, 34.0, &format!("font-size=\"{size:.0}\" font-weight=\"bold\""), &title);
    chart.text(24.0, 58.0, "font-size=\"14\"", &summary);
    chart.text(24.0, 78.0, "fill=\"#555\"", &escaped(&report.source()));

    let tallest = calls.clone().map(|call| report.on(call)).fold(0.0, f64::max);
    let step = [0.005, 0.01, 0.02, 0.05, 0.1]
        .into_iter()
        .find(|step| tallest <= 5.0 * step)
        .unwrap_or(0.25);
    let top = (tallest / step).ceil() * step;
    chart.panel(300.0, "Games that end on this call", top, step);
    for call in calls.clone() {
        chart.bar(300.0, call, report.on(call), top, BLUE);
    }

    chart.panel(545.0, "Games won within this many calls", 1.0, 0.25);
    let jackpot = report
        .question
        .jackpots
        .iter()
        .find_map(|&most| report.jackpot(most).filter(|call| calls.contains(call)));
    for call in calls {
        chart.bar(
            545.0,
            call,
            report.within[call].value,
            1.0,
            if Some(call) == jackpot { ORANGE } else { BLUE },
        );
    }
    if let Some(call) = jackpot {
        chart.point_out(545.0, call, report.within[call].value);
    }
    chart.text(f64::midpoint(LEFT, RIGHT), 586.0, "text-anchor=\"middle\"", "Calls");
    chart.svg + "</svg>\n"
}

impl Chart {
    fn slot(&self) -> f64 {
        (RIGHT - LEFT) / self.calls.clone().count() as f64
    }

    fn centre(&self, call: usize) -> f64 {
        LEFT + self.slot() * ((call - self.calls.start()) as f64 + 0.5)
    }

    fn text(&mut self, x: f64, y: f64, style: &str, markup: &str) {
        _ = writeln!(self.svg, "<text x=\"{x:.1}\" y=\"{y:.1}\" {style}>{markup}</text>");
    }

    fn panel(&mut self, base: f64, heading: &str, top: f64, step: f64) {
        self.text(24.0, base - PANEL - 16.0, "font-weight=\"bold\"", heading);
        for level in
            (0..).map(|line| f64::from(line) * step).take_while(|&level| level < top + step / 2.0)
        {
            let y = base - PANEL * level / top;
            _ = writeln!(self.svg, "<path d=\"M{LEFT} {y:.1}H{RIGHT}\" stroke=\"#ddd\"/>");
            self.text(
                LEFT - 8.0,
                y + 4.0,
                "text-anchor=\"end\" fill=\"#555\"",
                &format!("{}%", (1000.0 * level).round() / 10.0),
            );
        }
        let every = [1, 2, 5, 10]
            .into_iter()
            .find(|&every| every as f64 * self.slot() >= 24.0)
            .unwrap_or(20);
        for call in self.calls.clone().filter(|call| call % every == 0) {
            self.text(
                self.centre(call),
                base + 18.0,
                "text-anchor=\"middle\" fill=\"#555\"",
                &call.to_string(),
            );
        }
    }

    fn bar(&mut self, base: f64, call: usize, chance: f64, top: f64, colour: &str) {
        let width = (0.8 * self.slot()).min(60.0);
        let height = PANEL * chance / top;
        let x = self.centre(call) - width / 2.0;
        let y = base - height;
        let chance = escaped(&percent(chance));
        _ = writeln!(
            self.svg,
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" fill=\"{colour}\"><title>{call}: {chance}</title></rect>"
        );
    }

    /// Labels the jackpot's bar from the top left, where the bars are low.
    fn point_out(&mut self, base: f64, call: usize, chance: f64) {
        let x = self.centre(call);
        let label = base - 0.8 * PANEL;
        _ = writeln!(
            self.svg,
            "<path d=\"M{x:.1} {:.1}V{:.1}\" stroke=\"{ORANGE}\"/>",
            label + 5.0,
            base - PANEL * chance
        );
        let words = format!("Jackpot within {call} calls: {}", escaped(&percent(chance)));
        self.text((x - 170.0).max(LEFT + 4.0), label, &format!("fill=\"{ORANGE}\""), &words);
    }
}
