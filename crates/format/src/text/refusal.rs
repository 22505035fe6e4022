//! Refusals in the words of a text, and placed on its lines.

use whodunit_messages::english::{all_of, plural};

use crate::{Code, Problem};

/// The most bad lines that one refusal lists.
const MOST_FAULTS: usize = 50;

pub(super) const HOW_TO_ANSWER: &str = "A suggestion needs its answer, on its line or the next, such as \
    \": Cy shows\", \": Cy shows Rope\", \": nobody shows\" or \": Ben passes, Cy shows\".";
pub(super) const HOW_TO_END_ACCUSATION: &str = "An accusation ends with \": wrong\" or \": right\".";
pub(super) const HOW_TO_CLAIM: &str = "Write a claim like \"Ben has Rope\", \"Ben lacks Rope, Hall\", \
    \"Ben has one of Rope, Hall\" or \"solution is Plum, Rope, Hall\".";

/// How other formats comment a line out.
const FOREIGN_COMMENTS: [&str; 8] = ["//", "/*", "--", "%", ";", "!", "<!--", "~~"];

/// The words of JSON that checks use, and the log's words for the same.
const WORDING: [(&str, &str); 8] = [
    ("In `hand`: ", ""),
    ("In `face_up`: ", ""),
    ("Give each player's hand_size.", "Give each player's hand size, like \"Ana (5)\"."),
    ("`me` is missing", "add a line like \"Me: Ana\""),
    ("set `face_down` to their number", "add a line like \"Face down: 4\""),
    ("A game needs `players`", "A game needs players"),
    ("no card was `shown`", "no card was shown"),
    ("give each player's answer in `responses`", "list the answers, like \": Ben passes, Cy shows\""),
];

/// A line that does not follow the grammar.
pub(super) fn unreadable(detail: impl Into<String>) -> Problem {
    Problem::new(Code::Unreadable, detail.into())
}

pub(super) fn bad_quote() -> Problem {
    unreadable(r#"A quoted name is not closed, or has an escape other than \", \\, \n, \t and \u0000."#)
}

/// Names ignore punctuation, so a line that is commented out in another way would count.
pub(super) fn check_not_struck_out(line: &str) -> Result<(), Problem> {
    let line = line.trim_start();
    if !line.starts_with(char::is_alphanumeric)
        && !line.starts_with("-->")
        && FOREIGN_COMMENTS.iter().any(|mark| line.starts_with(mark))
    {
        return Err(unreadable("A comment begins with #, and a name that begins like this goes in quotes."));
    }
    Ok(())
}

/// `problem` without JSON's words, and without a pointer into a document that its author never saw.
pub(super) fn in_words_of_text(mut problem: Problem) -> Problem {
    problem.pointer = None;
    problem.detail = WORDING.iter().fold(problem.detail, |detail, (json, text)| detail.replace(json, text));
    problem
}

/// The bad lines of a text, with one problem for each.
#[derive(Default)]
pub(super) struct Faults(Vec<(usize, Problem)>);

impl Faults {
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
        self.0.len() == MOST_FAULTS
    }

    pub(super) fn into_first(self) -> Option<Problem> {
        self.0.into_iter().next().map(|(_, problem)| problem)
    }

    /// The problem of the first bad line, which lists them all if there are more.
    pub(super) fn into_problem(mut self) -> Option<Problem> {
        self.0.sort_by_key(|(line, _)| *line);
        let others: Vec<usize> = self.0.iter().skip(1).map(|(line, _)| *line).collect();
        let end = if self.is_full() { ", and reading stopped there." } else { "." };
        let all: Vec<Problem> = self.0.into_iter().map(|(line, problem)| on_line(problem, line)).collect();
        let mut first = all.first()?.clone();
        if !others.is_empty() {
            let (lines, are) = plural(others.len(), ("Line", "is"), ("Lines", "are"));
            first.detail += &format!(" {lines} {} {are} refused too{end}", all_of(others));
            first.errors = all;
        }
        Some(first)
    }
}

fn on_line(problem: Problem, number: usize) -> Problem {
    let mut problem = in_words_of_text(problem);
    problem.line = number.try_into().ok();
    problem.within(format_args!("Line {number}"))
}
