//! Each scenario, run on the reference as a test of its own.

fn main() -> std::process::ExitCode {
    kata_harness::testing::scenarios_as_tests(dice_duel_suite::kata())
}
