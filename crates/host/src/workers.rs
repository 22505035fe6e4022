//! The bounded queue behind which all solving waits.

use std::collections::VecDeque;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;
use whodunit_api::{Budget, Stop};
use whodunit_format::{Code, Problem};

/// A queue that is both this long for each thread and this slow takes nothing more: a short burst
/// of cheap tasks may fill the whole queue, but nobody joins a line of hard ones only to time out.
const BACKLOG: (usize, Duration) = (8, Duration::from_secs(1));
const STACK_BYTES: usize = 8 << 20;

/// How much solving may go on at once.
#[derive(Clone, Debug)]
pub struct WorkerSettings {
    /// Tasks that run at once.
    pub threads: NonZero<usize>,
    /// Tasks that may wait for a thread.
    pub queue: usize,
    /// How long a task waits before it is refused.
    pub patience: Duration,
    /// Steps in the budget of each task.
    pub work: u64,
    /// Bytes in the budget of each task.
    pub memory: usize,
}

impl Default for WorkerSettings {
    fn default() -> Self {
        Self {
            threads: thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN),
            queue: 1024,
            patience: Duration::from_secs(15),
            work: Budget::DEFAULT_WORK,
            memory: Budget::DEFAULT_MEMORY,
        }
    }
}

/// A fixed set of solving threads. Clones share it, and the threads end with the last clone.
///
/// Every task gets the same budget whatever the load, so equal requests get equal answers.
#[derive(Clone)]
pub struct Workers(Arc<Handle>);

struct Handle {
    shared: Arc<Shared>,
    settings: WorkerSettings,
    tickets: AtomicU64,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    wake: Condvar,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Job>,
    running: usize,
    closed: bool,
}

struct Job {
    ticket: u64,
    since: Instant,
    run: Box<dyn FnOnce() + Send>,
}

/// The caller's side of a job. Dropping it withdraws the job, or stops it if it has begun.
struct Pending<'a, T> {
    shared: &'a Shared,
    ticket: u64,
    stop: Stop,
    result: oneshot::Receiver<T>,
}

impl Default for Workers {
    fn default() -> Self {
        Self::new(WorkerSettings::default())
    }
}

impl Workers {
    /// Starts the threads.
    ///
    /// # Panics
    ///
    /// If the system refuses to start a thread.
    pub fn new(settings: WorkerSettings) -> Self {
        let shared = Arc::new(Shared::default());
        for _ in 0..settings.threads.get() {
            let shared = Arc::clone(&shared);
            let thread = thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES);
            thread.spawn(move || shared.work()).expect("the system starts a thread");
        }
        Self(Arc::new(Handle { shared, settings, tickets: AtomicU64::new(0) }))
    }

    /// Runs `task` on a solving thread. Dropping the future exhausts the task's budget.
    ///
    /// Fails with 503 when the queue is full or too slow, and with 500 when the task panics.
    pub async fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let mut pending = self.submit(task, true)?;
        match tokio::time::timeout(self.0.settings.patience, &mut pending.result).await {
            Ok(result) => result.map_err(|_| Self::failed()),
            Err(_) if pending.withdraw() => Err(Self::overloaded()),
            Err(_) => (&mut pending.result).await.map_err(|_| Self::failed()),
        }
    }

    /// Like [`Workers::run`], but waits however long the queue is: for the next step of something
    /// that was already admitted. The caller must bound how many of these there are.
    pub async fn run_patiently<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let mut pending = self.submit(task, false)?;
        (&mut pending.result).await.map_err(|_| Self::failed())
    }

    /// Fails if [`Workers::run`] would refuse a task right now.
    pub fn admit(&self) -> Result<(), Problem> {
        self.check_room(&self.0.shared.lock())
    }

    /// The settings that the threads were started with.
    pub fn settings(&self) -> &WorkerSettings {
        &self.0.settings
    }

    /// Tasks on a thread right now.
    pub fn running(&self) -> usize {
        self.0.shared.lock().running
    }

    /// Tasks in the queue right now.
    pub fn waiting(&self) -> usize {
        self.0.shared.lock().waiting.len()
    }

    /// The refusal of a request for which there is no room.
    pub fn overloaded() -> Problem {
        Problem::new(Code::Overloaded, "The server has too much to do. Try again in a moment.")
    }

    /// The answer to a request whose work panicked.
    pub fn failed() -> Problem {
        Problem::new(Code::Internal, "The server failed on this request. Its log has the cause.")
    }

    fn check_room(&self, queue: &Queue) -> Result<(), Problem> {
        let settings = &self.0.settings;
        let (threads, waiting) = (settings.threads.get(), queue.waiting.len());
        let full = waiting + queue.running >= threads.saturating_add(settings.queue);
        let stuck = waiting >= BACKLOG.0 * threads && queue.waiting[0].since.elapsed() > BACKLOG.1;
        if full || stuck { Err(Self::overloaded()) } else { Ok(()) }
    }

    fn submit<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
        refusable: bool,
    ) -> Result<Pending<'_, T>, Problem> {
        let Handle { shared, settings, tickets } = &*self.0;
        let (ticket, stop) = (tickets.fetch_add(1, Ordering::Relaxed), Stop::default());
        let budget = Budget::new(settings.work).with_memory(settings.memory).with_stop(stop.clone());
        let (sender, result) = oneshot::channel();
        let (span, pool) = (tracing::Span::current(), Arc::clone(shared));
        let run = Box::new(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| span.in_scope(|| task(&budget))));
            // The thread counts as free before the caller hears, so its next task finds room.
            pool.lock().running -= 1;
            if let Ok(value) = outcome {
                sender.send(value).ok();
            }
        });

        let mut queue = shared.lock();
        if refusable {
            self.check_room(&queue)?;
        }
        queue.waiting.push_back(Job { ticket, since: Instant::now(), run });
        drop(queue);
        shared.wake.notify_one();
        Ok(Pending { shared, ticket, stop, result })
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        loop {
            let idle = |queue: &mut Queue| queue.waiting.is_empty() && !queue.closed;
            let mut queue = self.wake.wait_while(self.lock(), idle).unwrap_or_else(PoisonError::into_inner);
            let Some(job) = queue.waiting.pop_front() else { return };
            queue.running += 1;
            drop(queue);
            (job.run)();
        }
    }
}

impl<T> Pending<'_, T> {
    /// Takes the job out of the queue. False if a thread has taken it first.
    fn withdraw(&self) -> bool {
        let mut queue = self.shared.lock();
        let place = queue.waiting.iter().position(|job| job.ticket == self.ticket);
        let job = place.and_then(|place| queue.waiting.remove(place));
        // What the task captured may itself use the queue when it is dropped.
        drop(queue);
        job.is_some()
    }
}

impl<T> Drop for Pending<'_, T> {
    fn drop(&mut self) {
        if !self.result.is_terminated() {
            self.stop.raise();
            self.withdraw();
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.shared.lock().closed = true;
        self.shared.wake.notify_all();
    }
}

#[cfg(test)]
mod tests;
