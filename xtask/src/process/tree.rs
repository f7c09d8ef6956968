//! A child process and everything that it starts, ended together.

use std::process::{self, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// A loop that allocates could otherwise use up all the memory before it times out.
pub const MAX_MEMORY_GIB: u64 = 2;

type Child = Mutex<Box<dyn ChildWrapper>>;

/// Children are in groups of their own, where Ctrl-C does not reach them. This list does.
static CHILDREN: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// A process group, or a job on Windows. Dropping it kills every process in it.
#[derive(Debug)]
pub struct ProcessTree(Arc<Child>);

impl ProcessTree {
    pub fn spawn(command: Command) -> Result<Self> {
        let failure = format!("cannot start \"{}\"", command.get_program().display());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        // Covers `kill -9` of the runner. It ties the child to this thread, which must outlive it.
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::default());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // Held across the spawn, so that a signal cannot come between starting and listing.
        let mut children = lock(&CHILDREN);
        let child = Arc::new(Mutex::new(command.spawn().context(failure)?));
        children.retain(|child| child.strong_count() > 0);
        children.push(Arc::downgrade(&child));
        Ok(Self(child))
    }

    /// Whether one of its processes holds more memory than it may. Only Linux tells this cheaply.
    pub fn uses_too_much_memory(&self) -> bool {
        let mut processes = vec![lock(&self.0).id().to_string()];
        while let Some(id) = processes.pop() {
            if resident_kibibytes(&id) > Some(MAX_MEMORY_GIB << 20) {
                return true;
            }
            for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
                let children =
                    fs::read_to_string(thread.path().join("children")).unwrap_or_default();
                processes.extend(children.split_whitespace().map(str::to_owned));
            }
        }
        false
    }

    /// How the first process ended, if it does so within `wait`.
    pub fn exit_within(&self, wait: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + wait;
        loop {
            let status = first_process_status(lock(&self.0).as_mut());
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

fn resident_kibibytes(process: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next()?.parse().ok())
}

fn first_process_status(child: &mut dyn ChildWrapper) -> Option<ExitStatus> {
    // A job on Windows answers only once it is empty, and a build tool may leave a helper in it.
    let child = if cfg!(windows) { child.inner_mut() } else { child };
    child.try_wait().ok().flatten()
}

fn kill(child: &Child) {
    // It fails only if there is nothing left to kill.
    _ = lock(child).kill();
}

/// Kills every child, and exits as an interrupted program does.
pub fn kill_all_and_exit() -> ! {
    let children = lock(&CHILDREN);
    children.iter().filter_map(Weak::upgrade).for_each(|child| kill(&child));
    process::exit(130)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
