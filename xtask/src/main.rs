//! The `dojo` program, which is also `cargo xtask`.

fn main() -> std::process::ExitCode {
    dojo::main()
}
