//! Each scenario, run on the reference as a test of its own.

fn main() -> std::process::ExitCode {
    kata_harness::testing::scenarios_as_tests(jelly_vs_tower_suite::kata())
}
