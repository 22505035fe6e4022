//! Working while Python's other threads run, and Ctrl-C is heard.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use whodunit_api::Stop;
use whodunit_format::{Code, Problem};

use crate::refusal::OrRaise;

/// How long a signal may wait.
pub(crate) const PATIENCE: Duration = Duration::from_millis(50);
/// More threads than this only cost memory.
const MOST_JOBS: usize = 256;

/// Runs `task` on a thread of its own. If a signal's handler raises, so does this, and the task is told to stop.
pub(crate) fn interruptibly<T: Send + 'static>(
    py: Python<'_>,
    task: impl FnOnce(Stop) -> Result<T, Problem> + Send + 'static,
) -> PyResult<T> {
    let (stop, (sender, mut outcome)) = (Stop::default(), mpsc::channel());
    let heard = stop.clone();
    thread::Builder::new().spawn(move || drop(sender.send(task(heard))))?;
    receive(py, &mut outcome).inspect_err(|_| stop.raise())?.or_raise(py)
}

/// Waits for what another thread sends, without the GIL.
pub(crate) fn receive<T: Send>(py: Python<'_>, from: &mut Receiver<T>) -> PyResult<T> {
    loop {
        // Only a unique reference to a receiver may leave the GIL behind.
        let from = &mut *from;
        match py.detach(move || from.recv_timeout(PATIENCE)) {
            Ok(sent) => return Ok(sent),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("An internal error ended the work."));
            }
        }
    }
}

/// Threads for one call; one a core by default. rayon's global pool would hang in a forked process.
pub(crate) fn pool(jobs: Option<NonZeroUsize>) -> Result<ThreadPool, Problem> {
    ThreadPoolBuilder::new()
        .num_threads(jobs.map_or(0, |jobs| jobs.get().min(MOST_JOBS)))
        // Without a handler a panic would abort Python. Whoever waits learns of it from the closed channel.
        .panic_handler(drop)
        .build()
        .map_err(|error| Problem::new(Code::Internal, format!("Threads cannot be started: {error}.")))
}
