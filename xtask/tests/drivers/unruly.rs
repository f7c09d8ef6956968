//! Drivers that misbehave, each in its own way.

use std::fs::File;
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

fn hang() -> ! {
    // Long enough for any test, short enough not to outlive a failed one by much.
    thread::sleep(Duration::from_mins(2));
    process::exit(0)
}

fn flood(mut out: impl Write, text: &str) -> ! {
    let block = text.repeat(1000);
    while out.write_all(block.as_bytes()).is_ok() {}
    process::exit(0)
}

/// Starts a grandchild that holds a lock on `path` for as long as it lives.
#[expect(clippy::zombie_processes, reason = "leaving it behind is the point")]
fn leave_a_child(path: &str) {
    Command::new(env::current_exe().unwrap()).args(["--act", "lock", path]).spawn().unwrap();
    while !std::fs::exists(format!("{path}.held")).unwrap() {
        thread::sleep(Duration::from_millis(2));
    }
}

pub fn act(manner: &str, argument: &str) {
    match manner {
        "lock" => {
            let file = File::create(argument).unwrap();
            file.lock_shared().unwrap();
            File::create(format!("{argument}.held")).unwrap();
            hang()
        }
        "slowly-hangs-on" => thread::sleep(Duration::from_millis(500)),
        "deaf" => hang(),
        "flood-lines" => flood(io::stdout(), "again and again\n"),
        "flood-one-line" => flood(io::stdout(), "x"),
        "flood-stderr" => flood(io::stderr(), "again\n"),
        "flood-answers" => flood(io::stdout(), "@answer {\"ok\":{\"marked\":0}}\n"),
        "endless-answer" => {
            print!("@answer ");
            flood(io::stdout(), "[")
        }
        _ if manner.starts_with("parent-") => leave_a_child(argument),
        _ => {}
    }

    let katas = [bingo_suite::kata(), jelly_vs_tower_suite::kata()];
    for line in io::stdin().lines().map(Result::unwrap) {
        let right =
            katas[usize::from(line.contains("fight"))].reference().unwrap()(&line).into_json();
        match manner {
            "parent-hangs" => hang(),
            "parent-crashes" => process::exit(1),
            "hangs-on" | "slowly-hangs-on" if line.contains(argument) => hang(),
            "crashes-on" if line.contains(argument) => {
                eprintln!("last words");
                process::exit(3)
            }
            "nonsense" => println!("@answer \x1b[2J{{oops"),
            "unmarked" => println!("{right}"),
            "chatty" => {
                eprintln!("@answer only counts on standard output");
                io::stdout().write_all(b"\xff\xfe not text\nno line end").unwrap();
                print!("@answer {right}\r\n");
            }
            "replaces" => {
                let (from, to) = argument.split_once('=').unwrap();
                println!("thinking\n@answer {}", right.replacen(from, to, 1));
            }
            _ => println!("@answer {right}"),
        }
    }
}
