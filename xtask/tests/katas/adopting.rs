//! Taking up a project that is there already.

use std::fs;
use std::path::Path;

use crate::common::attempt::sources_in;
use crate::common::home::Home;

const MANIFEST: &str = "[package]\nname = 'shop'\nedition = '2021'\n[workspace]\n";

#[test]
fn a_project_gains_only_the_settings_and_the_history() {
    let home =
        Home::with(&[("shop/Cargo.toml", MANIFEST), ("shop/src/lib.rs", "#[test] fn a() {}")]);
    let before = sources_in(&home.path("shop"));
    let run = home.dojo("practice --adopt --dir shop --once");
    assert_eq!(run.assert_shows("GREEN  1 test passed").code, Some(0));

    let mut after = sources_in(&home.path("shop"));
    assert!(after.remove(Path::new("dojo.toml")).unwrap().contains("rust"));
    assert_eq!(after, before);
    assert_eq!(fs::read_dir(home.path("shop")).unwrap().count(), 4);
    assert_eq!(home.dojo("practice --adopt --dir shop --once").code, Some(0));
    home.dojo("practice shop --fresh").assert_refused("adopted");
}

#[test]
fn a_language_that_cannot_be_told_is_asked_for() {
    let home = Home::with(&[("a/notes.txt", ""), ("b/Cargo.toml", MANIFEST), ("b/go.mod", "")]);
    home.dojo("practice --adopt --dir a").assert_refused("--test-command");
    home.dojo("practice --adopt --dir b").assert_refused("rust or go");
    home.dojo("practice --adopt --dir c").assert_refused("no folder c");
    assert_eq!(fs::read_dir(home.path("a")).unwrap().count(), 1);
}
