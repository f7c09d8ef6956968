use std::fs;

use crate::{jelly, lane, piped};

#[test]
fn the_pictures_in_the_manual_are_current() {
    for name in ["meadow", "summit", "spiral"] {
        let command = format!("render {name} --round 300 --seed 1");
        let path = format!("docs/games/jelly-{name}.svg");
        let shown =
            fs::read_to_string(format!("{}/../../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(
            shown.lines().eq(jelly(&command).text().lines()),
            "run: jelly {command} --force -o {path}"
        );
    }
}

#[test]
fn the_gate_and_the_rings_are_drawn_where_the_rules_have_them() {
    piped("render -", lane().replace("slot_radius = 20", "slot_radius = 48"))
        .says("viewBox=\"0 0 500 400\"")
        .says("x=\"460\" y=\"175\" width=\"40\" height=\"50\"")
        .says("cx=\"150\" cy=\"150\" r=\"46\"")
        .says("stroke-width=\"4\"");
}

#[test]
fn a_name_stays_text_and_a_file_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    let level = lane().replace("Lane", "</title><script>{}&");
    for command in ["render - -o", "run - --plan plan-v1.toml --seed a --replay"] {
        let write = |flags: &str| {
            let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_jelly"));
            program.args(command.split(' ')).arg(&path).args(flags.split_whitespace());
            program.current_dir(crate::SAMPLES);
            kata_testing::Run::of(program, &level)
        };
        fs::write(&path, "mine").unwrap();
        write("").refuses("--force");
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
        write("--force");
        let written = fs::read_to_string(&path).unwrap();
        assert!(
            written.contains("&lt;/title&gt;&lt;script&gt;{}&amp;")
                && !written.contains("<script>{}")
        );
    }
}

#[test]
fn a_jelly_vanishes_into_the_castle_even_if_the_road_turns_inside_it() {
    let level = "road = [[0, 300], [600, 300], [600, 320], [100, 320]]
        waves = [{ jellies = [{ color = 'red', health = 1, speed = 100 }] }]";
    let jellies = |round| {
        piped(&format!("render - --round {round}"), level).text().matches("#jelly-").count()
    };
    assert_eq!([jellies(5), jellies(6)], [1, 0]);
    piped("render -", level)
        .says("points=\"0,300 536,300\"")
        .says("translate(536 300) scale(1) rotate(0)");
}
