//! A batch that Rust's threads answer while Python reads and converts.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use rayon::ThreadPool;
use rayon::prelude::*;
use whodunit_api::{Budget, Line, LineSplitter, Options, Stop, check_line};
use whodunit_format::read_json;

use crate::refusal::OrRaise;
use crate::waiting::{pool, receive};

/// Answers, end to end, and where each stops. An answer may repeat line breaks in its `meta`.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    ends: Vec<usize>,
}

/// Runs of lines go in, and their answers come out in the same order.
#[pyclass]
pub(crate) struct Batch {
    pool: ThreadPool,
    options: Options,
    work: u64,
    stop: Stop,
    splitter: LineSplitter,
    /// Never locked: the mutex only lets Python hand the batch from thread to thread.
    pending: Mutex<VecDeque<Receiver<Vec<Answers>>>>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python<'_>, options: &[u8], budget: u64, jobs: Option<NonZeroUsize>) -> PyResult<Self> {
        let (options, pool) = (read_json(options).or_raise(py)?, pool(jobs).or_raise(py)?);
        let (stop, splitter, pending) = Default::default();
        Ok(Self { pool, options, work: budget, stop, splitter, pending })
    }

    /// Starts on `lines`, the first of which has the number `start`. Blank ones get no answer.
    fn push_lines(&mut self, start: u64, lines: Vec<Bound<'_, PyBytes>>) {
        let numbered = (start..).zip(lines.iter().map(|line| line.as_bytes()));
        let written = numbered.filter(|(_, bytes)| !bytes.trim_ascii().is_empty());
        self.start(written.map(|(number, bytes)| Line::new(number, bytes)).collect());
    }

    /// Starts on the lines that the next `bytes` of a file complete. No bytes are its end.
    fn push_bytes(&mut self, bytes: &[u8]) {
        if bytes.is_empty() {
            self.splitter.finish()
        } else {
            self.splitter.push(bytes)
        }
        let lines = std::iter::from_fn(|| self.splitter.next_line()).collect();
        self.start(lines);
    }

    /// Whether enough runs are under way to keep every thread busy.
    fn is_full(&mut self) -> bool {
        self.pending().len() > 2 * self.pool.current_num_threads()
    }

    /// The answers to the oldest run, unless there is none.
    fn pop<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Vec<Bound<'py, PyBytes>>>> {
        let Some(mut run) = self.pending().pop_front() else { return Ok(None) };
        let mut answers = Vec::new();
        for Answers { text, ends } in receive(py, &mut run)? {
            let starts = std::iter::once(&0).chain(&ends);
            answers.extend(starts.zip(&ends).map(|(&start, &end)| PyBytes::new(py, &text[start..end])));
        }
        Ok(Some(answers))
    }

    /// Ends the work on whatever is left.
    fn close(&self) {
        self.stop.raise();
    }
}

impl Batch {
    fn start(&mut self, lines: Vec<Line>) {
        let (options, work, stop) = (self.options.clone(), self.work, self.stop.clone());
        let answer = move |mut answers: Answers, line: &Line| {
            if !stop.is_raised() {
                check_line(line, &options, &Budget::new(work).with_stop(stop.clone()), &mut answers.text);
                answers.ends.push(answers.text.len());
            }
            answers
        };
        let (sender, receiver) = mpsc::channel();
        self.pool
            .spawn_fifo(move || drop(sender.send(lines.par_iter().fold(Answers::default, answer).collect())));
        self.pending().push_back(receiver);
    }

    fn pending(&mut self) -> &mut VecDeque<Receiver<Vec<Answers>>> {
        self.pending.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}
