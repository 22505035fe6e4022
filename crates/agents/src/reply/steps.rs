//! Finding the steps of a proof.

use super::{Reply, without_markup};

/// How the brackets of a citation begin.
const CITATIONS: [&str; 3] = ["turn", "event", "set"];

impl Reply {
    /// What the lines that begin with "Step:" say. If there are none, the lines that end in a citation.
    pub(crate) fn steps(&self) -> Vec<&str> {
        let lines = || self.0.lines().map(without_markup);
        let labelled: Vec<&str> = lines().filter_map(after_label).collect();
        if labelled.is_empty() { lines().filter(|line| ends_in_citation(line)).collect() } else { labelled }
    }
}

fn after_label(line: &str) -> Option<&str> {
    let (label, step) = line.trim_start_matches(|c: char| !c.is_alphabetic()).split_once(':')?;
    let (word, number) = label.trim_end_matches(['*', ' ']).split_at_checked("step".len())?;
    let step = without_markup(step);
    // "Step 1: List the passes" is a heading.
    let is_step = number.is_empty() || number.trim().parse::<u32>().is_ok() && ends_in_citation(step);
    (word.eq_ignore_ascii_case("step") && is_step).then_some(step)
}

fn ends_in_citation(line: &str) -> bool {
    let cited = line.strip_suffix(')').and_then(|line| line.rsplit_once('(')).map_or("", |(_, cited)| cited);
    CITATIONS.iter().any(|word| cited.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}
