//! Answers a batch on several threads, in input order and bounded memory.
//!
//! Each thread in turn takes a run of lines, answers it, and hands it in. There is no thread for reading
//! or writing, so a line stays on one core, and a caller who sends one line and waits gets its answer.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use whodunit_api::{Budget, Line, LineSplitter, Options, check_line};

use super::tally::Tally;
use crate::{Failure, input};

const READ_BYTES: usize = 128 << 10;
/// Runs grow while they take less than this, and shrink otherwise, so that hard lines spread over the cores.
const RUN_TIME: Duration = Duration::from_millis(2);
const LONGEST_RUN: usize = 256;
/// How many bytes of answers may wait for an earlier, slower run.
const WAITING_BYTES: usize = 16 << 20;

pub(super) struct Pipeline {
    reader: Mutex<Reader>,
    writer: Mutex<Writer>,
    written: Condvar,
    options: Options,
    work: u64,
}

struct Reader {
    path: PathBuf,
    source: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    splitter: LineSplitter,
    ended: bool,
    runs: u64,
}

#[derive(Default)]
struct Writer {
    /// The run whose turn it is.
    next: u64,
    waiting: BTreeMap<u64, Vec<u8>>,
    waiting_bytes: usize,
}

impl Pipeline {
    pub(super) fn new(path: PathBuf, source: Box<dyn Read + Send>, options: Options, work: u64) -> Self {
        let (buffer, splitter) = (vec![0; READ_BYTES], LineSplitter::default());
        let reader = Mutex::new(Reader { path, source, buffer, splitter, ended: false, runs: 0 });
        Self { reader, writer: Mutex::default(), written: Condvar::new(), options, work }
    }

    /// Returns at the first failure, without waiting for threads that may be blocked on their input.
    pub(super) fn run(self, jobs: usize) -> Result<Tally, Failure> {
        let pipeline = Arc::new(self);
        let (sender, results) = mpsc::channel();
        for _ in 0..jobs {
            let (pipeline, sender) = (Arc::clone(&pipeline), sender.clone());
            std::thread::Builder::new().spawn(move || {
                let result = catch_unwind(AssertUnwindSafe(|| pipeline.work()));
                sender
                    .send(result.unwrap_or_else(|_| Err(Failure::new("An internal error ended the batch."))))
            })?;
        }
        results.iter().take(jobs).try_fold(Tally::default(), |total, tally| Ok(total.merged(tally?)))
    }

    fn work(&self) -> Result<Tally, Failure> {
        let (mut lines, mut answers, mut tally) = (Vec::new(), Vec::new(), Tally::default());
        let mut length = 1;
        loop {
            let Some(run) = lock(&self.reader).take(length, &mut lines)? else { return Ok(tally) };
            let start = Instant::now();
            for line in lines.drain(..) {
                tally.add(&check_line(&line, &self.options, &Budget::new(self.work), &mut answers));
            }
            length =
                if start.elapsed() < RUN_TIME { LONGEST_RUN.min(length * 2) } else { length.div_ceil(2) };
            self.hand_in(run, &mut answers)?;
        }
    }

    /// Writes the `answers` of `run` or leaves them for when it is their turn, and empties the buffer.
    fn hand_in(&self, run: u64, answers: &mut Vec<u8>) -> io::Result<()> {
        let must_wait = |writer: &mut Writer| writer.next != run && writer.waiting_bytes > WAITING_BYTES;
        let mut guard =
            self.written.wait_while(lock(&self.writer), must_wait).unwrap_or_else(PoisonError::into_inner);
        let writer = &mut *guard;
        if writer.next == run {
            let mut out = io::stdout().lock();
            out.write_all(answers)?;
            writer.next += 1;
            while let Some(later) = writer.waiting.remove(&writer.next) {
                out.write_all(&later)?;
                writer.waiting_bytes -= later.len();
                writer.next += 1;
            }
            out.flush()?;
            self.written.notify_all();
        } else {
            writer.waiting_bytes += answers.len();
            writer.waiting.insert(run, answers.clone());
        }
        answers.clear();
        Ok(())
    }
}

impl Reader {
    /// Moves up to `most` lines to `lines` and gives their run's number. It waits only while there is none.
    fn take(&mut self, most: usize, lines: &mut Vec<Line>) -> Result<Option<u64>, Failure> {
        loop {
            lines.extend(std::iter::from_fn(|| self.splitter.next_line()).take(most));
            if !lines.is_empty() {
                self.runs += 1;
                return Ok(Some(self.runs - 1));
            }
            if self.ended {
                return Ok(None);
            }
            match self.source.read(&mut self.buffer) {
                Ok(0) => {
                    self.ended = true;
                    self.splitter.finish();
                }
                Ok(count) => self.splitter.push(&self.buffer[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(input::unreadable(&self.path, &error)),
            }
        }
    }
}

/// A thread that panics ends the whole batch, so poisoning needs no handling of its own.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
