//! The runner, without the parts that are slow to build. It builds those when they are needed.

fn main() -> std::process::ExitCode {
    dojo::main()
}
