//! Times contests with criterion, and then prints each figure with its target.

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

use crate::job::{Contest, Job, Target};

const SAMPLES: usize = 20;

/// Returns whether something was measured, and no ratio or size was missed. Criterion's arguments
/// pick the contests.
pub fn run(contests: impl Iterator<Item = Contest>) -> bool {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .sample_size(SAMPLES)
        .nresamples(2000)
        .configure_from_args();
    let mut lines = Vec::new();
    for mut contest in contests {
        let mut group = criterion.benchmark_group(&contest.name);
        let ours = seconds_an_item(&mut group, &mut contest.ours);
        lines.extend(
            ours.map(|ours| format!("{}: {} a {}", contest.name, time(ours), contest.item)),
        );
        for target in &mut contest.targets {
            let theirs = target.baseline().map_or(ours, |job| seconds_an_item(&mut group, job));
            lines.extend(ours.zip(theirs).map(|(ours, theirs)| judge(target, ours, theirs)));
        }
        group.finish();
    }
    let missed = lines.iter().filter(|line| line.starts_with(MISSED)).count();
    if lines.is_empty() {
        println!("Nothing was measured: a job needs {SAMPLES} samples.");
    } else {
        println!("\n{}\nRatios and sizes missed: {missed}", lines.join("\n"));
    }
    missed == 0 && !lines.is_empty()
}

/// The median of criterion's samples. `None` if it did not measure the job.
fn seconds_an_item(group: &mut BenchmarkGroup<WallTime>, job: &mut Job) -> Option<f64> {
    let mut times = Vec::new();
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(job.items.into()));
    group.bench_function(job.name, |bencher| {
        bencher.iter_custom(|runs| {
            let total: Duration = (0..runs).map(|_| (job.run)()).sum();
            let runs = u32::try_from(runs).expect("a run takes more than a nanosecond");
            times.push(total.as_secs_f64() / f64::from(runs) / f64::from(job.items));
            total
        })
    });
    // The earlier ones were for warming up.
    let samples = times.last_chunk_mut::<SAMPLES>()?;
    Some(*samples.select_nth_unstable_by(SAMPLES / 2, f64::total_cmp).1)
}

const MET: &str = "  met   ";
const MISSED: &str = "  MISSED";

fn judge(target: &Target, ours: f64, theirs: f64) -> String {
    let verdict = |is_met: bool| if is_met { MET } else { MISSED };
    let beside = |job: &Job| format!("{} ({})", job.name, time(theirs));
    match target {
        Target::Faster(least, job) => {
            let ratio = theirs / ours;
            format!(
                "{} {ratio:.2}× as fast as {}; target {least}×",
                verdict(ratio >= *least),
                beside(job)
            )
        }
        Target::Within(most, job) => {
            let ratio = ours / theirs;
            format!(
                "{} {ratio:.2}× the time of {}; target {most}×",
                verdict(ratio <= *most),
                beside(job)
            )
        }
        Target::Bytes(most, bytes) => {
            format!("{} {bytes:.1} bytes each; target {most}", verdict(bytes <= most))
        }
        Target::Rate(aim) => {
            let verdict = if 1.0 / ours >= *aim { MET } else { "  short " };
            format!("{verdict} {:.1} a second; aim {aim}, which fails nothing", 1.0 / ours)
        }
        Target::Beside(job) => {
            format!("         {:.2}× the time of {}", ours / theirs, beside(job))
        }
    }
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.2} ns", seconds * 1e9),
        1e-6..1e-3 => format!("{:.2} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}
