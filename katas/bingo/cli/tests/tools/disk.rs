//! What reaches the disk, as strace sees it.

use std::process::Command;

use kata_testing::Run;

use crate::support::Desk;

#[test]
fn a_backup_syncs_its_folders_after_its_rename() {
    let desk = Desk::with("--cards 1");
    let mut traced = Command::new("strace");
    traced.args(["-y", "-e", "trace=fsync,/^rename", env!("CARGO_BIN_EXE_bingo")]);
    traced.args(["game", "backup", "night.db", "safe/copy.db"]).current_dir(desk.path(""));
    let calls = Run::of(traced, "").err;
    let (before, after) = calls.split_once("safe/copy.db\") = 0").expect(&calls);
    assert!(before.contains("fsync("), "{calls}");
    for folder in ["safe", ""] {
        let folder = desk.path(folder).canonicalize().unwrap();
        assert!(after.contains(&format!("<{}>)", folder.display())), "{calls}");
    }
}
