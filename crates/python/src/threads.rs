//! Runs work without the GIL, so that Python's other threads run and Ctrl-C is handled.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use whodunit_api::Stop;
use whodunit_format::{Code, Problem};
use whodunit_messages::message;

use crate::problem::OrRaise;

/// How often signals are checked.
pub(crate) const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// More threads than this only cost memory.
const MAX_JOBS: usize = 256;

/// Runs `task` on a thread of its own. If a signal's handler raises, so does this, and the task is told to stop.
pub(crate) fn interruptibly<T: Send + 'static>(
    py: Python<'_>,
    task: impl FnOnce(Stop) -> Result<T, Problem> + Send + 'static,
) -> PyResult<T> {
    let (stop, (sender, mut outcome)) = (Stop::default(), mpsc::channel());
    let task_stop = stop.clone();
    thread::Builder::new().spawn(move || drop(sender.send(task(task_stop))))?;
    receive(py, &mut outcome).inspect_err(|_| stop.raise())?.or_raise(py)
}

/// Waits for what another thread sends, without the GIL.
pub(crate) fn receive<T: Send>(py: Python<'_>, from: &mut Receiver<T>) -> PyResult<T> {
    loop {
        // A receiver is not `Sync`, so `detach` accepts only a unique reference to it.
        let from = &mut *from;
        match py.detach(move || from.recv_timeout(SIGNAL_INTERVAL)) {
            Ok(sent) => return Ok(sent),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("An internal error ended the work."));
            }
        }
    }
}

/// A thread pool for one call, with one thread for each core by default.
/// rayon's global pool would hang in a forked process.
pub(crate) fn pool(jobs: Option<NonZeroUsize>) -> Result<ThreadPool, Problem> {
    ThreadPoolBuilder::new()
        .num_threads(jobs.map_or(0, |jobs| jobs.get().min(MAX_JOBS)))
        // Without a handler a panic would abort Python. Whoever waits learns of it from the closed channel.
        .panic_handler(drop)
        .build()
        .map_err(|error| {
            Problem::new(Code::Internal, message!("python-threads-failed", cause = error.to_string()))
        })
}
