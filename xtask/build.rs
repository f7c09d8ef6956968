//! The languages and the shelf of katas are built into the program, so it is built again when one of their files changes.

fn main() {
    println!("cargo::rerun-if-changed=languages");
    println!("cargo::rerun-if-changed=shelf");
}
