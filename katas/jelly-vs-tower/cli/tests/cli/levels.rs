use serde_json::json;

use crate::{jelly, lane, piped};

#[test]
fn gate_and_render_need_only_a_map() {
    let map = "gate = [64, 72]\nslot_radius = 24\nroad = [[0, 300], [700, 300]]\nslots = [[560.25, 330], [672.75, 330]]";
    let gate = piped("gate - --format json", map).json();
    assert_eq!(
        [&gate["x"], &gate["y"], &gate["distance"]],
        [&json!(616.75), &json!(300.0), &json!(616.75)]
    );
    piped("render -", map).says("<svg");
    piped("run -", map).refuses("has no waves");
}

#[test]
fn no_place_for_the_gate_is_a_verdict_for_gate_and_bad_input_for_the_rest() {
    let level = lane().replace("gate = [40, 50]", "gate = [40, 500]");
    let verdict = piped("gate -", &level);
    assert!(verdict.code == 1 && verdict.err.contains("line 6: there is no place"), "{verdict:?}");
    for command in ["render -", "run -", "balance -", "play -"] {
        piped(command, &level).refuses("line 6: there is no place");
    }
    piped("gate -", level.replace("gold", "glod")).refuses("2 faults");
}

#[test]
fn every_fault_comes_at_once_with_its_line() {
    let level = lane()
        .replace("gate = [40, 50]", "gate = [40, inf]")
        .replace("slot_radius = 20", "slot_radius = -1")
        .replace(", [600, 200]", "")
        .replace("[300, 250]", "[300, 401], [1], [\"a\", 2]")
        .replace("lives", "live")
        .replace("[30, 20, 40, 60]", "[30, 20.5, 40, 60]")
        .replace(
            "\"blue\", count = 3, health = 25, speed = 10",
            "\"green\", health = 0, speed = nan",
        )
        .replace(", speed = 10 }", " }");
    let expected = "error: standard input has 12 faults
  line 4: the gate's size must be above 0 and at most a million, not inf
  line 5: the slots' radius must be above 0 and at most a million, not -1
  line 6: the road's points must number from 2 to 10000, not 1
  line 7: the slot at (300, 401) is outside the field
  line 7: slots must be a list of points, each as [x, y], not [1]
  line 7: slots needs a number, not \"a\"
  line 8: there is no key \"live\"; did you mean \"lives\"?
  line 10: costs must be a whole number from 0 to 1000000000, not 20.5
  line 16: there is no colour \"green\"; choose from blue, red, blue-red
  line 16: health must be a whole number from 1 to 2147483647, not 0
  line 16: a speed must be above 0 and at most a million, not NaN
  line 23: speed is missing
";
    assert_eq!(piped("run -", level).refuses("").err, expected);
}

#[test]
fn what_is_doubtful_is_a_warning_with_its_line() {
    let level = lane().replace("[300, 250]", "[150, 185]").replace("12.5", "300");
    piped("gate -", level)
        .notes("line 7: the slot at (150, 185) is on the road")
        .notes("line 7: the slot at (150, 185) overlaps the one at (150, 150)")
        .notes("line 7: at speed 300 a jelly can cross a tower's range between rounds");
    piped("gate -", "road = [[40, 40], [40, -300]]").notes("line 1: the gate is pushed back");
}

#[test]
fn a_badly_placed_slot_gets_its_warning_with_waves_or_without() {
    let waves = "[[waves]]\njellies = [{ color = 'red', health = 1, speed = 1 }]";
    for rest in ["", waves] {
        let level = format!(
            "road = [[0, 300], [700, 300]]\nslots = [\n[5, 5],\n[300, 15],\n[300, 335]]\n{rest}"
        );
        piped("gate -", level)
            .notes("line 3: the slot at (5, 5) reaches no road")
            .notes("line 4: the field's edge cuts the ring of the slot at (300, 15)")
            .notes("line 5: the slot at (300, 335) is on the road");
    }
}

#[test]
fn on_a_road_that_ends_on_itself_the_gate_stands_short_of_the_first_pass() {
    piped("gate -", "road = [[0,300],[600,300],[600,100],[300,100],[300,300]]").says("(300, 264)");
}

#[test]
fn bad_strikes_and_tower_health_get_their_lines() {
    let level = include_str!("../samples/level-strikes.toml");
    piped("levels -", level)
        .says("tower health 10")
        .says("Reward  Strike")
        .says("20       0       4");
    piped(
        "gate -",
        level.replace("strike = 4", "strike = -4").replace("health = 10", "health = 0"),
    )
    .refuses("line 6: tower_health must be a whole number from 1")
    .refuses("line 9: strike must be a whole number from 0");
}

#[test]
fn a_level_reads_the_same_however_it_was_saved_or_spelt() {
    let clean = piped("run - --plan plan-v1.toml --seed a", lane()).out;
    assert!(clean.contains("Kills"), "{clean}");
    let spelt = lane()
        .replace("\"blue-red\"", "'BlueRed'")
        .replace("count = 3", "count = 3.0")
        .replace("version = 1\n", "");
    let utf16 = format!("\u{feff}{}", lane().replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        spelt.into_bytes(),
        utf16,
        format!("```toml\n{}```", lane().replace(" = ", "\u{a0}= ")).into(),
    ] {
        assert_eq!(piped("run - --plan plan-v1.toml --seed a", bytes).out, clean);
    }
}

#[test]
fn what_is_no_level_is_refused() {
    piped("gate -", "road = [[0, 99], [99, 99]]\nlives = 0").refuses("line 2: the lives");
    piped("gate -", "road = [[0, 99], [99, 99]]\n[waves]").refuses("start each with [[waves]]");
    piped("gate -", lane() + "lives = 3").refuses("lives belongs above the first [heading]");
    jelly("render meadow -o meadow.png").refuses("end its name in .svg");
    jelly("run level-v1.toml --replay level-v1.toml --force").refuses("end its name in .html");
    jelly("play level-v1.toml --save-plan ./level-v1.toml --force").refuses("the level itself");
    piped("gate -", "").refuses("road is missing");
    piped("gate -", "road = [[0, 1]\nslots = 3").refuses("line 2");
    piped("gate -", lane().replace("version = 1", "version = 2")).refuses("has version 2");
    piped("gate -", format!("road = {}", "[".repeat(100_000))).refuses("is not TOML");
    piped("gate -", "#".repeat(1_000_001)).refuses("larger than 1 MB");
    jelly("gate missing.toml").refuses("cannot read missing.toml");
    jelly("play meadow").refuses("needs a terminal");
}

#[test]
fn a_slip_in_a_very_long_line_gets_a_short_message() {
    let run = piped("gate -", format!("gold = 1\nroad = {}", "[".repeat(9000)));
    assert!(run.refuses("line 2: ").err.len() < 200);
}

#[test]
fn only_the_first_of_very_many_faults_are_listed() {
    let level = format!("road = [[0, 99], [99, 99]]\nslots = [{}]", "1,".repeat(5000));
    let run = piped("gate -", level);
    run.refuses("has 5,000 faults").refuses("and 4,980 more faults");
    assert_eq!(run.err.lines().count(), 22, "{}", run.err);
}
