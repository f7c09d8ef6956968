//! The `bingo` program.

fn main() -> std::process::ExitCode {
    bingo_cli::main()
}
