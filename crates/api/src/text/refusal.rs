//! Refusals in the words of a text, and placed on its lines.

use crate::{Code, Problem};

/// The words of JSON that checks use, and the log's words for the same.
const WORDING: [(&str, &str); 9] = [
    ("In `hand`: ", ""),
    ("In `face_up`: ", ""),
    ("Give each player's hand_size.", "Give each player's hand size, like \"Ana (5)\"."),
    ("`me` is missing", "add a line like \"Me: Ana\""),
    ("set `face_down` to their number", "add a line like \"Face down: 4\""),
    ("A game needs `players`", "A game needs players"),
    ("no card was `shown`", "no card was shown"),
    (
        "With `responses`, just leave out the players who were `skipped`",
        "In a list of answers, just leave out who was skipped",
    ),
    ("give each player's answer in `responses`", "list the answers, like \": Ben passes, Cy shows\""),
];

/// A line that does not follow the grammar.
pub(super) fn unreadable(detail: impl Into<String>) -> Problem {
    Problem::of(Code::Unreadable, detail)
}

/// Drops a pointer into the document that some text was parsed to, which its author never saw.
pub(crate) fn without_pointer(mut problem: Problem) -> Problem {
    problem.pointer = None;
    problem
}

/// Places `problem` on a line of the log, and words it as the log would.
pub(super) fn on_line(problem: Problem, number: usize) -> Problem {
    let mut problem = without_pointer(problem);
    problem.detail = WORDING.iter().fold(problem.detail, |detail, (json, text)| detail.replace(json, text));
    problem.line = number.try_into().ok();
    problem.within(format_args!("Line {number}"))
}
