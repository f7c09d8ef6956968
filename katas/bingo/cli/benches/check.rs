//! `bingo check` on a large deck, beside a bare parse of the same file.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde::Deserialize;

const BINGO: &str = env!("CARGO_BIN_EXE_bingo");
const CALLS: &str = "1 16 31 46 61 2 17 32 47 62 3 18 33 48 63 4 19 34 49 64";

fn main() {
    // `cargo test --benches` runs this too, without the flag.
    let cards = if std::env::args().any(|arg| arg == "--bench") { 1_000_000 } else { 20_000 };
    let home = tempfile::tempdir().unwrap();
    println!("The targets are 3× a bare parse, 150 MB, and 12× the time for a tenth of the cards.");
    for (ending, parse) in [("csv", parse_csv as fn(&Path) -> usize), ("json", parse_json)] {
        let [small, large] = [cards / 10, cards].map(|count| {
            let file = home.path().join(format!("{count}.{ending}"));
            let mut deal = Command::new(BINGO);
            deal.args(["cards", "--seed=a", "--count", &count.to_string(), "-o"]).arg(&file);
            assert!(deal.output().unwrap().status.success());
            file
        });
        let bare = median(|| assert_eq!(parse(&large), cards));
        for format in ["text", "json"] {
            let [tenth, whole] = [&small, &large]
                .map(|file| median(|| assert!(check(file, format).status().unwrap().success())));
            println!(
                "{ending} to {format}: {whole:.2?}, {:.1}× a bare parse ({bare:.2?}), {:.1}× a tenth, {}",
                whole.div_duration_f64(bare),
                whole.div_duration_f64(tenth),
                peak_memory(check(&large, format))
            );
        }
        time_another_layout(&small, parse);
    }
}

/// A deck that differs at all from what `bingo cards` writes goes to the general reader.
fn time_another_layout(own: &Path, parse: fn(&Path) -> usize) {
    let other = own.with_file_name("other").with_extension(own.extension().unwrap());
    fs::write(&other, fs::read_to_string(own).unwrap().replace('\n', "\r\n")).unwrap();
    let answer = |file: &Path| check(file, "json").stdout(Stdio::piped()).output().unwrap().stdout;
    assert!(answer(own) == answer(&other), "the two readers differ");
    let bare = median(|| assert!(parse(&other) > 0));
    let whole = median(|| assert!(check(&other, "text").status().unwrap().success()));
    println!(
        "  a tenth of it with other line ends: {whole:.2?}, {:.1}× a bare parse, {}",
        whole.div_duration_f64(bare),
        peak_memory(check(&other, "text"))
    );
}

fn check(file: &Path, format: &str) -> Command {
    let mut check = Command::new(BINGO);
    check.arg("check").arg(file).args(["--calls", CALLS, "--format", format]).stdout(Stdio::null());
    check
}

/// Splits each row into fields, and does not even read them as numbers.
fn parse_csv(file: &Path) -> usize {
    let mut reader = csv::Reader::from_path(file).unwrap();
    let mut record = csv::StringRecord::new();
    let mut count = 0;
    while reader.read_record(&mut record).unwrap() {
        count += 1;
    }
    count
}

fn parse_json(file: &Path) -> usize {
    #[derive(Deserialize)]
    struct Deck {
        cards: Vec<Card>,
    }
    #[derive(Deserialize)]
    struct Card {
        #[serde(rename = "grid")]
        _grid: [[Option<u8>; 5]; 5],
    }
    serde_json::from_slice::<Deck>(&fs::read(file).unwrap()).unwrap().cards.len()
}

fn median(job: impl Fn()) -> Duration {
    let mut times = [(); 3].map(|()| {
        let started = Instant::now();
        job();
        started.elapsed()
    });
    times.sort();
    times[1]
}

fn peak_memory(mut command: Command) -> String {
    let mut child = command.spawn().unwrap();
    let mut peak = "memory is measured only on Linux".to_owned();
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        if let Some(line) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            line.trim().clone_into(&mut peak);
        }
        thread::sleep(Duration::from_millis(5));
    }
    peak
}
