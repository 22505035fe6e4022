//! A batch that Rust's threads answer while Python reads and converts.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use rayon::ThreadPool;
use rayon::prelude::*;
use whodunit_api::{Budget, Line, LineSplitter, Options, Stop, check_line, line_cells};
use whodunit_format::{read_json, take_language};
use whodunit_messages::Language;

use crate::cells::pack;
use crate::functions::find_encoding;
use crate::problem::OrRaise;
use crate::threads::{pool, receive};

/// Concatenated answers, and the offset at which each ends. An answer can have line breaks in its `meta`.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    ends: Vec<usize>,
}

/// Chunks of lines go in, and their answers come out in the same order.
#[pyclass]
pub(crate) struct Batch {
    pool: ThreadPool,
    options: Options,
    language: Language,
    work: u64,
    /// Whether a chunk is answered with the four parts that [`pack`] gives, and not with a document for each line.
    sheets: bool,
    stop: Stop,
    splitter: LineSplitter,
    /// Never locked: the mutex only makes the batch `Sync`, as PyO3 requires.
    pending: Mutex<VecDeque<Receiver<Vec<Answers>>>>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        options: &[u8],
        encoding: Option<&str>,
        budget: u64,
        jobs: Option<NonZeroUsize>,
        sheets: bool,
    ) -> PyResult<Self> {
        let (language, options) = take_language(options).or_raise(py)?;
        let (options, pool) = (read_json(&options).or_raise(py)?, pool(jobs).or_raise(py)?);
        let splitter = LineSplitter::new(find_encoding(encoding).or_raise(py)?);
        let (stop, pending) = Default::default();
        Ok(Self {
            pool,
            options,
            language: language.unwrap_or_default(),
            work: budget,
            sheets,
            stop,
            splitter,
            pending,
        })
    }

    /// Starts on `lines`, the first of which has the number `start`. They are UTF-8. Blank ones get no answer.
    fn push_lines(&mut self, start: u64, lines: Vec<Bound<'_, PyBytes>>) {
        let numbered = (start..).zip(lines.iter().map(|line| line.as_bytes()));
        let not_blank = numbered.filter(|(_, bytes)| !bytes.trim_ascii().is_empty());
        self.start(not_blank.map(|(number, bytes)| Line::new(number, bytes)).collect());
    }

    /// Starts on the lines that the next `bytes` of a file complete. An empty `bytes` marks the end of the file.
    fn push_bytes(&mut self, bytes: &[u8]) {
        if bytes.is_empty() {
            self.splitter.finish()
        } else {
            self.splitter.push(bytes)
        }
        let lines = std::iter::from_fn(|| self.splitter.next_line()).collect();
        self.start(lines);
    }

    /// Whether enough chunks are under way to keep every thread busy.
    fn is_full(&mut self) -> bool {
        self.pending().len() > 2 * self.pool.current_num_threads()
    }

    /// The answers to the oldest chunk, unless there is none.
    fn pop<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Vec<Bound<'py, PyBytes>>>> {
        let Some(mut chunk) = self.pending().pop_front() else { return Ok(None) };
        let mut answers = Vec::new();
        for Answers { text, ends } in receive(py, &mut chunk)? {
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
        let (options, language, work, stop) =
            (self.options.clone(), self.language, self.work, self.stop.clone());
        let (sender, receiver) = mpsc::channel();
        self.pending().push_back(receiver);
        if self.sheets {
            return self.pool.spawn_fifo(move || {
                let budget = || Budget::new(work).with_stop(stop.clone());
                let cells = |line| language.scope(|| line_cells(line, &options, &budget()));
                let lines: Vec<_> = lines.par_iter().filter(|_| !stop.is_raised()).map(cells).collect();
                let parts = language.scope(|| pack(&lines, options.odds));
                let parts = parts.map(|text| Answers { ends: vec![text.len()], text });
                drop(sender.send(parts.into()));
            });
        }
        let answer = move |mut answers: Answers, line: &Line| {
            if !stop.is_raised() {
                let budget = Budget::new(work).with_stop(stop.clone());
                language.scope(|| check_line(line, &options, &budget, &mut answers.text));
                answers.ends.push(answers.text.len());
            }
            answers
        };
        self.pool
            .spawn_fifo(move || drop(sender.send(lines.par_iter().fold(Answers::default, answer).collect())));
    }

    fn pending(&mut self) -> &mut VecDeque<Receiver<Vec<Answers>>> {
        self.pending.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}
