//! The solving thread's side of a batch.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use whodunit_api::{Budget, CheckAnswer, LineSplitter, Options, check_line};
use whodunit_format::Problem;
use whodunit_host::workers::Workers;

use crate::http::PIECE;

/// How long a batch keeps a thread before it queues again behind other requests.
const TURN: Duration = Duration::from_millis(10);

/// The lines that have come in and have no answer yet.
#[derive(Default)]
pub(super) struct Lines {
    pub(super) splitter: LineSplitter,
    /// The number of the last line that was answered.
    pub(super) answered: u64,
    /// Whether the last turn ran out of lines.
    pub(super) exhausted: bool,
}

impl Lines {
    /// Answers lines for one turn. Each has a whole budget of its own.
    pub(super) fn answer_some(&mut self, options: &Options, budget: &Budget) -> Vec<u8> {
        let (start, mut answers) = (Instant::now(), Vec::new());
        self.exhausted = false;
        while answers.len() < PIECE && start.elapsed() < TURN {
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
    let mut answer = CheckAnswer::default();
    (answer.line, answer.error) = (Some(number), Some(problem));
    let mut line = serde_json::to_vec(&answer).expect("a problem is plain JSON");
    line.push(b'\n');
    line
}
