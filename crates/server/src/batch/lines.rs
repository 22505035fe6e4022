//! Answers the lines of a batch on a worker thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use whodunit_api::{Budget, CheckAnswer, LineSplitter, Options, check_line};
use whodunit_format::Problem;
use whodunit_host::workers::Workers;

use crate::http::CHUNK;

/// How long a batch keeps a thread before it queues again behind other requests.
const TIME_SLICE: Duration = Duration::from_millis(10);

/// The lines that have arrived and are not answered yet.
#[derive(Default)]
pub(super) struct Lines {
    pub(super) splitter: LineSplitter,
    /// The number of the last line that was answered.
    pub(super) answered: u64,
    /// Whether the last time slice ran out of lines.
    pub(super) exhausted: bool,
}

impl Lines {
    /// Answers lines for one time slice. Each line gets the full budget.
    pub(super) fn answer_some(&mut self, options: &Options, budget: &Budget) -> Vec<u8> {
        let (start, mut answers) = (Instant::now(), Vec::new());
        self.exhausted = false;
        while answers.len() < CHUNK && start.elapsed() < TIME_SLICE {
            let Some(line) = self.splitter.next_line() else {
                self.exhausted = true;
                break;
            };
            let before = answers.len();
            if catch_unwind(AssertUnwindSafe(|| check_line(&line, options, &budget.clone(), &mut answers)))
                .is_err()
            {
                answers.truncate(before);
                answers.extend(error_line(line.number(), Workers::failed()));
            }
            self.answered = line.number();
        }
        answers
    }
}

pub(super) fn error_line(number: u64, problem: Problem) -> Vec<u8> {
    let answer = CheckAnswer { line: Some(number), error: Some(problem), ..CheckAnswer::default() };
    let mut line = serde_json::to_vec(&answer).expect("a problem is plain JSON");
    line.push(b'\n');
    line
}
