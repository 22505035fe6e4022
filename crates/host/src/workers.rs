//! The solver threads, and the bounded queue in front of them.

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
use whodunit_messages::{Language, message};

/// A queue with this many tasks for each thread, whose oldest has waited for [`BACKLOG_WAIT`], takes no more. So a
/// burst of cheap tasks may fill the whole queue, but nobody queues behind hard ones only to time out.
const BACKLOG_PER_THREAD: usize = 8;
const BACKLOG_WAIT: Duration = Duration::from_secs(1);
const STACK_BYTES: usize = 8 << 20;

/// How much solving may go on at once.
#[derive(Clone, Debug)]
pub struct WorkerSettings {
    /// Tasks that run at once.
    pub threads: NonZero<usize>,
    /// Tasks that may wait for a thread.
    pub queue: usize,
    /// How long a task waits before it is refused.
    pub max_wait: Duration,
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
            max_wait: Duration::from_secs(15),
            work: Budget::DEFAULT_WORK,
            memory: Budget::DEFAULT_MEMORY,
        }
    }
}

/// A fixed set of solving threads. Clones share it, and the threads end with the last clone.
///
/// Every task gets the same budget whatever the load, so equal requests get equal answers.
#[derive(Clone)]
pub struct Workers {
    pool: Arc<Pool>,
    /// Whether the tasks of this clone show in [`Workers::running`] and [`Workers::waiting`].
    is_metered: bool,
}

struct Pool {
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
    busy_threads: usize,
    /// The metered tasks among those on the busy threads.
    running: usize,
    closed: bool,
}

struct Job {
    ticket: u64,
    since: Instant,
    is_metered: bool,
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
        Self { pool: Arc::new(Pool { shared, settings, tickets: AtomicU64::new(0) }), is_metered: true }
    }

    /// The same threads, for tasks that must not show in metrics. How long a game's view or a bot's move takes
    /// depends on hidden cards, and a player could time it by polling.
    pub(crate) fn unmetered(self) -> Self {
        Self { is_metered: false, ..self }
    }

    /// Runs `task` on a solving thread. Dropping the future exhausts the task's budget.
    ///
    /// Fails with 503 when the queue is full or too slow, and with 500 when the task panics.
    pub async fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let mut pending = self.submit(task, true)?;
        match tokio::time::timeout(self.pool.settings.max_wait, &mut pending.result).await {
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
        self.check_room(&self.pool.shared.lock())
    }

    /// The settings that the threads were started with.
    pub fn settings(&self) -> &WorkerSettings {
        &self.pool.settings
    }

    /// Metered tasks on a thread right now.
    pub fn running(&self) -> usize {
        self.pool.shared.lock().running
    }

    /// Metered tasks in the queue right now.
    pub fn waiting(&self) -> usize {
        self.pool.shared.lock().waiting.iter().filter(|job| job.is_metered).count()
    }

    /// The refusal of a request for which there is no room.
    pub fn overloaded() -> Problem {
        Problem::new(Code::Overloaded, message!("server-overloaded"))
    }

    /// The answer to a request whose work panicked.
    pub fn failed() -> Problem {
        Problem::new(Code::Internal, message!("server-failed"))
    }

    fn check_room(&self, queue: &Queue) -> Result<(), Problem> {
        let settings = &self.pool.settings;
        let (threads, waiting) = (settings.threads.get(), queue.waiting.len());
        let full = waiting + queue.busy_threads >= threads.saturating_add(settings.queue);
        let stuck =
            waiting >= BACKLOG_PER_THREAD * threads && queue.waiting[0].since.elapsed() > BACKLOG_WAIT;
        if full || stuck { Err(Self::overloaded()) } else { Ok(()) }
    }

    fn submit<T: Send + 'static>(
        &self,
        task: impl FnOnce(&Budget) -> T + Send + 'static,
        refusable: bool,
    ) -> Result<Pending<'_, T>, Problem> {
        let Pool { shared, settings, tickets } = &*self.pool;
        let (ticket, stop) = (tickets.fetch_add(1, Ordering::Relaxed), Stop::default());
        let budget = Budget::new(settings.work).with_memory(settings.memory).with_stop(stop.clone());
        let (sender, result) = oneshot::channel();
        let (span, state, is_metered) = (tracing::Span::current(), Arc::clone(shared), self.is_metered);
        let language = Language::current();
        let run = Box::new(move || {
            let outcome =
                catch_unwind(AssertUnwindSafe(|| span.in_scope(|| language.scope(|| task(&budget)))));
            // The thread counts as free before the caller wakes, so that its next task finds room.
            let mut queue = state.lock();
            queue.busy_threads -= 1;
            queue.running -= usize::from(is_metered);
            drop(queue);
            if let Ok(value) = outcome {
                sender.send(value).ok();
            }
        });

        let mut queue = shared.lock();
        if refusable {
            self.check_room(&queue)?;
        }
        queue.waiting.push_back(Job { ticket, since: Instant::now(), is_metered, run });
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
            queue.busy_threads += 1;
            queue.running += usize::from(job.is_metered);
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

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.lock().closed = true;
        self.shared.wake.notify_all();
    }
}

#[cfg(test)]
mod tests;
