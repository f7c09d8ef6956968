//! The `duel` program.

fn main() -> std::process::ExitCode {
    duel_cli::main()
}
