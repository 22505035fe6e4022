//! Counts the statuses and verdicts of a batch, for its summary.

use std::time::Duration;

use whodunit_api::why::Verdict;
use whodunit_api::{Outcome, Status};
use whodunit_format::Exit;
use whodunit_messages::english::{self, thousands};

const STATUSES: [(Option<Status>, &str); 5] = [
    (Some(Status::Solved), "solved"),
    (Some(Status::Open), "open"),
    (Some(Status::Contradictory), "contradictory"),
    (Some(Status::Unknown), "unknown"),
    (None, "refused"),
];

const VERDICTS: [(Verdict, &str); 6] = [
    (Verdict::Proved, "proved"),
    (Verdict::Refuted, "refuted"),
    (Verdict::Undetermined, "undetermined"),
    (Verdict::Contradictory, "contradictory"),
    (Verdict::Unknown, "unknown"),
    (Verdict::Invalid, "invalid"),
];

const _: () = assert!(
    STATUSES.len() == Status::WORDS.len() + 1 && VERDICTS.len() == Verdict::WORDS.len(),
    "a summary counts every status and verdict"
);

#[derive(Default)]
pub(super) struct Counts {
    lines: [usize; STATUSES.len()],
    claims: [usize; VERDICTS.len()],
    exit_status: Exit,
}

impl Counts {
    pub(super) fn add(&mut self, outcome: &Outcome) {
        count(&mut self.lines, &STATUSES, &outcome.status);
        outcome.verdicts.iter().for_each(|verdict| count(&mut self.claims, &VERDICTS, verdict));
        self.exit_status = self.exit_status.max(outcome.exit());
    }

    pub(super) fn merged(self, other: Self) -> Self {
        Self {
            lines: std::array::from_fn(|kind| self.lines[kind] + other.lines[kind]),
            claims: std::array::from_fn(|kind| self.claims[kind] + other.claims[kind]),
            exit_status: self.exit_status.max(other.exit_status),
        }
    }

    /// The highest of the lines' exit statuses.
    pub(super) fn exit_status(&self) -> Exit {
        self.exit_status
    }

    pub(super) fn summary(&self, elapsed: Duration) -> String {
        let (lines, claims) = (self.lines.iter().sum(), self.claims.iter().sum());
        let seconds = elapsed.as_secs_f64();
        let mut summary = format!(
            "Checked {} in {seconds:.2} s{}.\n",
            english::count(lines, "line"),
            breakdown(&self.lines, &STATUSES)
        );
        if claims > 0 {
            summary += &format!(
                "Judged {}{}.\n",
                english::count(claims, "claim"),
                breakdown(&self.claims, &VERDICTS)
            );
        }
        summary
    }
}

fn count<T: PartialEq>(counts: &mut [usize], kinds: &[(T, &str)], kind: &T) {
    if let Some(index) = kinds.iter().position(|(known, _)| known == kind) {
        counts[index] += 1;
    }
}

fn breakdown<T>(counts: &[usize], kinds: &[(T, &str)]) -> String {
    let present = counts.iter().zip(kinds).filter(|(count, _)| **count > 0);
    let parts: Vec<String> =
        present.map(|(count, (_, word))| format!("{} {word}", thousands(count))).collect();
    if parts.is_empty() { String::new() } else { format!(": {}", parts.join(", ")) }
}
