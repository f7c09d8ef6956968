//! The jobs of the `ratios` benchmark and their baselines, under criterion.

use std::iter;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use kata_benches::job::Target;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .sample_size(10)
        .configure_from_args();
    for mut contest in kata_benches::contests() {
        let mut group = criterion.benchmark_group(contest.name);
        let baselines = contest.targets.iter_mut().filter_map(Target::baseline);
        for job in iter::once(&mut contest.ours).chain(baselines) {
            group
                .sampling_mode(SamplingMode::Flat)
                .throughput(Throughput::Elements(job.items.into()));
            group.bench_function(job.name, |b| {
                b.iter_custom(|runs| (0..runs).map(|_| (job.run)()).sum())
            });
        }
        group.finish();
    }
    criterion.final_summary();
}
