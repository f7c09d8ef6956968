use jelly_cli::files::level::Level;
use jelly_cli::files::{BUILT_IN, Source};
use jelly_vs_tower::{Map, Point};
use serde_json::json;

use crate::{jelly, piped};

fn is_good(map: &Map, distance: f64) -> bool {
    let at = map.road().at(distance);
    let sizes = map.sizes();
    let across = sizes.gate.width / 2.0;
    let down = sizes.gate.height / 2.0;
    let is_clear = |slot: &Point| {
        let gap =
            [(slot.x - at.x).abs() - across, (slot.y - at.y).abs() - down].map(|gap| gap.max(0.0));
        gap[0].hypot(gap[1]) > sizes.slot_radius - 1e-6
    };
    let margins = [
        at.x - across,
        at.y - down,
        sizes.field.width - at.x - across,
        sizes.field.height - at.y - down,
    ];
    margins.iter().all(|&margin| margin > -1e-6) && map.slots().iter().all(is_clear)
}

#[test]
fn each_gate_is_inside_on_the_road_and_clear_and_no_later_place_is() {
    for level in BUILT_IN {
        let Level { map, warnings, .. } =
            Level::read(&Source::new(level.name, level.level)).unwrap();
        let gate = map.gate();
        assert!(warnings.is_empty() && is_good(&map, gate.distance), "{}", level.name);
        assert!(map.road().at(gate.distance).distance(gate.centre) < 1e-9);
        let later = (1..).map(|step| gate.distance + f64::from(step) / 100.0);
        assert!(
            !later
                .take_while(|&place| place <= map.road().length())
                .any(|place| is_good(&map, place))
        );
    }
}

#[test]
fn the_levels_show_the_three_cases() {
    jelly("gate meadow").says("(760, 380): 1590 along the road, at its end");
    jelly("gate summit").says("(560, 36): 2154 along the road, 76 before its end");
    // Its corner touches the ring at (290, 350): 290 + 32 + √(24² − 14²).
    jelly("gate SPIRAL").says("(341.494, 400)");
}

#[test]
fn each_is_won_with_its_plan_and_lost_with_none() {
    for name in BUILT_IN.iter().map(|level| level.name) {
        assert_eq!(
            jelly(&format!("balance {name} --games 100 --seed a --format json")).json()["wins"],
            json!(100)
        );
        jelly(&format!("run {name}")).says("won in round").notes("--seed");
        let lost = jelly(&format!("run {name} --plan none --seed a"));
        assert!(lost.code == 1 && lost.out.contains("lost in round"), "{lost:?}");
    }
}

#[test]
fn a_printed_level_and_plan_are_the_built_in_ones() {
    jelly("levels").says("spiral").says("steps back");
    let built_in = jelly("run summit --seed a").out;
    assert_eq!(
        piped("run summit --seed a --plan -", jelly("levels summit --plan").out).out,
        built_in
    );
    assert_eq!(
        piped("render -", jelly("levels summit --file").out).text(),
        jelly("render summit").text()
    );
    jelly("run medow").refuses("did you mean \"meadow\"?");
}

#[test]
fn a_levels_waves_are_listed() {
    let meadow = jelly("levels meadow --file").out;
    piped("levels -", meadow.clone()).says("   1        6  blue          20      8       8");
    assert_eq!(
        jelly("levels meadow --format json").json()["levels"][0]["waves"][0]["jellies"][0]["count"],
        6
    );
    piped("levels - --plan", meadow).refuses("only a built-in level");
}
