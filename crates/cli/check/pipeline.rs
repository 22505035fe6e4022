//! Answers a batch on several threads, in input order and bounded memory.
//!
//! Each thread in turn takes a chunk of lines, answers it, and writes the answers. There is no thread for reading
//! or writing, so a line stays on one core, and a caller who sends one line and waits gets its answer.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use whodunit_api::{Budget, Line, LineSplitter, Options, check_line};
use whodunit_format::Encoding;
use whodunit_messages::{Language, message};

use super::summary::Counts;
use crate::output::escape_controls;
use crate::{Failure, input};

const READ_BYTES: usize = 128 << 10;
/// Chunks grow while they take less than this, and shrink otherwise, so that hard lines spread over the cores.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const MAX_CHUNK_LINES: usize = 256;
/// How many bytes of answers may wait for an earlier, slower chunk.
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
    chunks: u64,
}

#[derive(Default)]
struct Writer {
    /// The number of the chunk that is written next.
    next: u64,
    waiting: BTreeMap<u64, Vec<u8>>,
    waiting_bytes: usize,
}

impl Pipeline {
    pub(super) fn new(
        path: PathBuf,
        source: Box<dyn Read + Send>,
        encoding: Encoding,
        options: Options,
        work: u64,
    ) -> Self {
        let (buffer, splitter) = (vec![0; READ_BYTES], LineSplitter::new(encoding));
        let reader = Mutex::new(Reader { path, source, buffer, splitter, ended: false, chunks: 0 });
        Self { reader, writer: Mutex::default(), written: Condvar::new(), options, work }
    }

    /// Returns at the first failure, without waiting for threads that may be blocked on their input.
    pub(super) fn run(self, jobs: usize) -> Result<Counts, Failure> {
        let (pipeline, language) = (Arc::new(self), Language::current());
        let (sender, results) = mpsc::channel();
        for _ in 0..jobs {
            let (pipeline, sender) = (Arc::clone(&pipeline), sender.clone());
            std::thread::Builder::new().spawn(move || {
                let result = catch_unwind(AssertUnwindSafe(|| language.scope(|| pipeline.work())));
                sender.send(result.unwrap_or_else(|_| Err(Failure::new(message!("cli-batch-failed")))))
            })?;
        }
        results.iter().take(jobs).try_fold(Counts::default(), |total, counts| Ok(total.merged(counts?)))
    }

    fn work(&self) -> Result<Counts, Failure> {
        let (mut lines, mut answers, mut counts) = (Vec::new(), Vec::new(), Counts::default());
        let mut length = 1;
        loop {
            let Some(chunk) = lock(&self.reader).take(length, &mut lines)? else { return Ok(counts) };
            let start = Instant::now();
            for line in lines.drain(..) {
                counts.add(&check_line(&line, &self.options, &Budget::new(self.work), &mut answers));
            }
            length = if start.elapsed() < CHUNK_TIME {
                MAX_CHUNK_LINES.min(length * 2)
            } else {
                length.div_ceil(2)
            };
            escape_controls(&mut answers);
            self.write_in_order(chunk, &mut answers)?;
        }
    }

    /// Writes the `answers` of `chunk`, or keeps them until the earlier ones are written, and empties the buffer.
    fn write_in_order(&self, chunk: u64, answers: &mut Vec<u8>) -> io::Result<()> {
        let must_wait = |writer: &mut Writer| writer.next != chunk && writer.waiting_bytes > WAITING_BYTES;
        let mut guard =
            self.written.wait_while(lock(&self.writer), must_wait).unwrap_or_else(PoisonError::into_inner);
        let writer = &mut *guard;
        if writer.next == chunk {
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
            writer.waiting.insert(chunk, answers.clone());
        }
        answers.clear();
        Ok(())
    }
}

impl Reader {
    /// Moves up to `most` lines to `lines` and returns their chunk's number. It blocks only while no line is ready.
    fn take(&mut self, most: usize, lines: &mut Vec<Line>) -> Result<Option<u64>, Failure> {
        loop {
            lines.extend(std::iter::from_fn(|| self.splitter.next_line()).take(most));
            if !lines.is_empty() {
                self.chunks += 1;
                return Ok(Some(self.chunks - 1));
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
