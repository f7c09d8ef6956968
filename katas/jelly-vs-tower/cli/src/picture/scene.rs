//! What stands still in a level, as SVG.

use std::fmt::Write;

use jelly_vs_tower::{Decoration, DecorationKind, Map, Point, Sizes};
use kata_console::markup::escaped;

use super::castle;
use super::units::{placed, scale, short};
use crate::files::level::Level;

/// Trees and rocks are drawn with this radius.
const DECORATION: f64 = 20.0;

/// The field, the scenery, the road, the rings and the castle, with `pieces` on them.
pub fn svg(level: &Level, pieces: &str) -> String {
    let map = &level.map;
    let title = escaped(&level.name);
    let Sizes { field, slot_radius, .. } = map.sizes();
    let width = field.width;
    let height = field.height;
    let scale = scale(map);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         height=\"{height}\" role=\"img\" font-family=\"sans-serif\" font-weight=\"bold\" \
         text-anchor=\"middle\">\n<title>{title}</title>\n{}\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#a9cf86\"/>\n",
        include_str!("sprites.svg")
    );

    svg.extend(map.scenery().into_iter().map(decoration));

    let way = map.road().points_until(map.castle().entrance);
    let points: Vec<String> = way.map(|at| format!("{},{}", short(at.x), short(at.y))).collect();
    let points = points.join(" ");
    let road = map.sizes().road_width();
    for (color, width) in [("#a68b58", road), ("#ead9ac", road * 0.86)] {
        _ = writeln!(
            svg,
            "<polyline points=\"{points}\" fill=\"none\" stroke=\"{color}\" stroke-width=\"{}\" \
             stroke-linejoin=\"round\" stroke-linecap=\"round\"/>",
            short(width)
        );
    }
    svg += &arrows(map);

    // The outline lies inside the radius.
    let outline = short(2.0 * scale);
    let radius = short(slot_radius - scale);
    for (number, &Point { x, y }) in (1..).zip(map.slots()) {
        _ = writeln!(
            svg,
            "<circle class=\"slot\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"#cfe6b6\" stroke=\"#4d7034\" \
             stroke-width=\"{outline}\"/><text transform=\"{}\" y=\"9\" font-size=\"25\" fill=\"#35501f\">{number}</text>",
            placed(Point::new(x, y), scale)
        );
    }

    // The castle lies over the pieces, so that jellies vanish into it.
    let drawbridge = castle::drawbridge(map);
    let castle = castle::building(map);
    _ = writeln!(svg, "{drawbridge}\n<g id=\"pieces\">{pieces}</g>\n{castle}\n</svg>");
    svg
}

fn decoration(Decoration { kind, centre, radius, .. }: Decoration) -> String {
    let sprite = if kind == DecorationKind::Rock { "rock" } else { "tree" };
    format!("<use href=\"#{sprite}\" transform=\"{}\"/>\n", placed(centre, radius / DECORATION))
}

/// Marks that show which way the jellies walk.
fn arrows(map: &Map) -> String {
    let way = map.castle().entrance;
    let scale = scale(map);
    let step = (110.0 * scale).max(way / 500.0);
    let distances = (0..500)
        .map(|index| (f64::from(index) + 0.3) * step)
        .take_while(|&distance| distance < way);
    let arrow = |distance: f64| {
        let at = map.road().at(distance);
        let angle = map.road().heading(distance);
        format!(
            "<path transform=\"{} rotate({angle:.0})\" d=\"M-3-6L3 0L-3 6\"/>",
            placed(at, scale)
        )
    };
    format!(
        "<g fill=\"none\" stroke=\"#c7b07a\" stroke-width=\"2.5\">{}</g>\n",
        distances.map(arrow).collect::<String>()
    )
}
