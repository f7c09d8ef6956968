//! The languages are built into the program, so it is built again when one of their files changes.

fn main() {
    println!("cargo::rerun-if-changed=languages");
}
