//! The problems of a text, placed on its lines.

use whodunit_messages::{Message, message};

use crate::{Code, Problem};

/// The most bad lines that one problem lists.
const MAX_ERRORS: usize = 50;

/// The number of a header line that is not in the text, because its author gave it separately.
pub(super) const SUPPLIED_LINE: usize = 0;

/// A line that does not follow the grammar.
pub(super) fn unreadable(message: Message) -> Problem {
    Problem::new(Code::Unreadable, message)
}

/// `problem` without its pointer, which leads into a JSON document that the text's author never saw.
pub(super) fn without_pointer(mut problem: Problem) -> Problem {
    problem.pointer = None;
    problem
}

/// `problem` as that of line `number`.
pub(super) fn on_line(number: usize, problem: Problem) -> Problem {
    if number == SUPPLIED_LINE { problem } else { without_pointer(problem).on_line(number) }
}

/// The bad lines of a text, with one problem for each.
#[derive(Default)]
pub(super) struct LineErrors(Vec<(usize, Problem)>);

impl LineErrors {
    #[cold]
    pub(super) fn add(&mut self, line: usize, problem: Problem) {
        if !self.is_full() && self.0.iter().all(|(known, _)| *known != line) {
            self.0.push((line, problem));
        }
    }

    pub(super) fn append(&mut self, other: Self) {
        other.0.into_iter().for_each(|(line, problem)| self.add(line, problem));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() == MAX_ERRORS
    }

    pub(super) fn into_first(self) -> Option<Problem> {
        self.0.into_iter().next().map(|(_, problem)| problem)
    }

    /// The problem of the first bad line, which lists them all if there are more.
    pub(super) fn into_problem(mut self) -> Option<Problem> {
        self.0.sort_by_key(|(line, _)| *line);
        // Notes in shorthand have one cause, however many lines they take.
        if let Some(&(first, _)) = self.0.iter().find(|(_, problem)| problem.message.id() == "text-shorthand")
        {
            self.0.retain(|(line, problem)| *line == first || !problem.is(Code::Unreadable));
        }
        let is_cut_short = self.is_full();
        let lines: Vec<usize> = self.0.iter().skip(1).map(|(line, _)| *line).collect();
        let all: Vec<Problem> = self.0.into_iter().map(|(line, problem)| on_line(line, problem)).collect();
        let first = all.first()?.clone();
        if lines.is_empty() {
            return Some(first);
        }
        let mut first = first.wrap(|problem| {
            if is_cut_short {
                message!("text-too-many-bad-lines", problem, lines)
            } else {
                message!("text-more-bad-lines", problem, lines)
            }
        });
        first.errors = all;
        Some(first)
    }
}
