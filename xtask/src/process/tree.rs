//! A child process and everything that it starts, ended together.

use std::process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

type Child = Mutex<Box<dyn ChildWrapper>>;

/// Children are in groups of their own, where Ctrl-C does not reach them. This list does.
static CHILDREN: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// A process group, or a job on Windows. Dropping it kills every process in it.
#[derive(Debug)]
pub struct ProcessTree(Arc<Child>);

/// The three standard streams of a child.
pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl ProcessTree {
    pub fn spawn(mut command: Command) -> Result<(Self, Pipes)> {
        static ON_SIGNAL: Once = Once::new();
        // Without a handler, children are still ended on every other way out.
        ON_SIGNAL.call_once(|| _ = ctrlc::set_handler(|| kill_all_and_exit()));

        let failure = format!("cannot start \"{}\"", command.get_program().display());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // Held across the spawn, so that a signal cannot come between starting and listing.
        let mut children = lock(&CHILDREN);
        let mut child = command.spawn().context(failure)?;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three are piped")
        };
        let child = Arc::new(Mutex::new(child));
        children.retain(|child| child.strong_count() > 0);
        children.push(Arc::downgrade(&child));
        Ok((Self(child), Pipes { stdin, stdout, stderr }))
    }

    /// How the first process ended, if it does so within `patience`.
    pub fn exit_within(&self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            let status = lock(&self.0).try_wait().ok().flatten();
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        kill(&self.0);
    }
}

fn kill(child: &Child) {
    // It fails only if there is nothing left to kill.
    _ = lock(child).kill();
}

fn kill_all_and_exit() -> ! {
    let children = lock(&CHILDREN);
    children.iter().filter_map(Weak::upgrade).for_each(|child| kill(&child));
    process::exit(130)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
