//! Prints every speed figure with its target, and fails if a ratio or a size is missed.
//!
//! Any argument that is not a flag picks the contests with that text in their name.

use std::process::ExitCode;
use std::time::Duration;
use std::{env, iter};

use kata_benches::job::{Contest, Job, Target};

const ROUNDS: usize = 15;

fn main() -> ExitCode {
    let wanted =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let contests = kata_benches::contests().filter(|contest| contest.name.contains(&wanted));
    let missed: usize = contests.map(report).sum();
    println!("\nRatios and sizes missed: {missed}");
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints a contest's figures, and returns how many ratios and sizes it misses.
fn report(mut contest: Contest) -> usize {
    let baselines = contest.targets.iter_mut().filter_map(Target::baseline);
    let mut times = measure(iter::once(&mut contest.ours).chain(baselines).collect()).into_iter();
    let ours = times.next().expect("ours is first");
    let item = contest.item;
    println!("{}: {} a {item}", contest.name, time(ours));

    let mut missed = 0;
    for target in &mut contest.targets {
        let theirs = target.baseline().and_then(|_| times.next()).unwrap_or(ours);
        let (figure, is_met) = match target {
            Target::Faster(least, job) => {
                let ratio = theirs / ours;
                (
                    format!(
                        "{ratio:.2}× as fast as {} ({}); target {least}×",
                        job.name,
                        time(theirs)
                    ),
                    ratio >= *least,
                )
            }
            Target::Within(most, job) => {
                let ratio = ours / theirs;
                (
                    format!(
                        "{ratio:.2}× the time of {} ({}); target {most}×",
                        job.name,
                        time(theirs)
                    ),
                    ratio <= *most,
                )
            }
            Target::Bytes(most, bytes) => {
                (format!("{bytes:.1} bytes a {item}; target {most}"), bytes <= most)
            }
            Target::Rate(aim) => {
                let verdict = if 1.0 / ours >= *aim { "met" } else { "short" };
                println!(
                    "  {verdict:<6} {:.1} a second; aim {aim}, which fails nothing",
                    1.0 / ours
                );
                continue;
            }
            Target::Beside(job) => {
                println!(
                    "         {:.2}× the time of {} ({})",
                    ours / theirs,
                    job.name,
                    time(theirs)
                );
                continue;
            }
        };
        println!("  {:<6} {figure}", if is_met { "met" } else { "MISSED" });
        missed += usize::from(!is_met);
    }
    missed
}

/// Each job's median seconds an item. The jobs take turns, so that a slow spell falls on all.
fn measure(mut jobs: Vec<&mut Job>) -> Vec<f64> {
    let mut samples = vec![Vec::new(); jobs.len()];
    for _ in 0..ROUNDS {
        for (job, samples) in jobs.iter_mut().zip(&mut samples) {
            let mut spent = Duration::ZERO;
            let mut runs = 0.0;
            while spent < Duration::from_millis(30) {
                spent += (job.run)();
                runs += 1.0;
            }
            samples.push(spent.as_secs_f64() / runs / f64::from(job.items));
        }
    }
    let median = |mut times: Vec<f64>| *times.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1;
    samples.into_iter().map(median).collect()
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.2} ns", seconds * 1e9),
        1e-6..1e-3 => format!("{:.2} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}
