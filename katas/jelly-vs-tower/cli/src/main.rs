//! The `jelly` program.

fn main() -> std::process::ExitCode {
    jelly_cli::main()
}
