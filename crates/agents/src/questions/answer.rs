//! Reading the verdict in a model's reply.

use whodunit_api::why::Verdict;

/// The verdicts that a question can have.
pub(super) const VERDICTS: [Verdict; 3] = [Verdict::Proved, Verdict::Refuted, Verdict::Undetermined];

const LABEL: &str = "answer";
/// Words that may stand beside a verdict and say nothing of their own, LaTeX's among them.
const FILLERS: &[&str] =
    &[LABEL, "final", "verdict", "so", "it", "is", "the", "claim", "boxed", "text", "textbf", "mathbf"];
const CLAUSE_ENDS: [char; 10] = ['.', '!', ',', ';', ':', '(', '"', '-', '–', '—'];

/// The verdict after the last "Answer:", or in a last sentence of its own. Markup and letter case do not
/// matter. A reply that hedges has none: a guess at it would count as right or wrong what was neither.
pub(super) fn read_verdict(reply: &str) -> Option<Verdict> {
    let reply = reply.to_lowercase();
    let last = reply.split_inclusive(['\n', '.', '!', '?']).rfind(|it| has_words(it)).and_then(alone);
    match (labelled(&reply), last) {
        (Some(earlier), Some(later)) if earlier != later => None,
        (earlier, later) => earlier.or(later),
    }
}

/// Reads from each label to the next and no further, so the time is linear.
fn labelled(reply: &str) -> Option<Verdict> {
    for rest in reply.split_once(LABEL)?.1.rsplit(LABEL) {
        let said = rest.lines().find(|line| has_words(line)).and_then(leading);
        let is_label = rest.trim_start_matches(['*', '_', '"', ' ']).starts_with(':');
        // As in "Cy's answer refuted the claim".
        let is_prose = rest.starts_with(' ') && !rest.starts_with(" is");
        if is_label || (said.is_some() && !is_prose) {
            return said;
        }
    }
    None
}

/// The verdict with which `line` begins, if what follows is only a reason for it.
fn leading(line: &str) -> Option<Verdict> {
    let clause = line.split(CLAUSE_ENDS).find(|clause| has_words(clause))?;
    let first = alone(clause.split(" because ").next()?.split(" since ").next()?)?;
    let asserted = words(line).take_while(|word| !["neither", "cannot"].contains(word));
    asserted.filter_map(verdict).all(|other| other == first).then_some(first)
}

/// The verdict that is all that `text` says. "Proved false" and "Proved?" say more.
fn alone(text: &str) -> Option<Verdict> {
    let mut said = words(text);
    let first = verdict(said.next()?)?;
    (said.next().is_none() && !text.contains('?')).then_some(first)
}

fn has_words(text: &str) -> bool {
    words(text).next().is_some()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
}

fn verdict(word: &str) -> Option<Verdict> {
    let word = if word == "proven" { "proved" } else { word };
    VERDICTS.into_iter().find(|verdict| verdict.as_str() == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_verdict_is_read_through_any_markup() {
        for (reply, expected) in [
            ("proved", Verdict::Proved),
            ("It is not refuted.\n\nAnswer: Proven.", Verdict::Proved),
            ("**Final answer:** `REFUTED`\r\n", Verdict::Refuted),
            ("## Answer\n\nundetermined", Verdict::Undetermined),
            ("Answer: proved\nWait, Cy may answer with Rope.\nAnswer: undetermined", Verdict::Undetermined),
            ("Answer: refuted, since Ben answered turn 3.\nI hope this answer helps.", Verdict::Refuted),
            ("The answer is $\\boxed{\\text{refuted}}$", Verdict::Refuted),
            ("<answer>proved</answer>", Verdict::Proved),
            (r#"{"answer": "proved", "why": "İ"}"#, Verdict::Proved),
            ("Ben passed.\nThe claim is **refuted**.", Verdict::Refuted),
            ("Ben's answer proved that he has Rope.\nThe claim is undetermined.", Verdict::Undetermined),
            ("Answer: undetermined\nCy's answer refuted the suggestion.", Verdict::Undetermined),
            ("Answer: undetermined (neither proved nor refuted)", Verdict::Undetermined),
            ("Answer: proved because Ben showed it", Verdict::Proved),
            ("<think>Answer: proved? Hm.</think>\nrefuted", Verdict::Refuted),
            ("The answer is refuted.\nI hope that helps.", Verdict::Refuted),
            ("**Answer**: It is refuted", Verdict::Refuted),
            ("Verdict: proved", Verdict::Proved),
        ] {
            assert_eq!(read_verdict(reply), Some(expected), "{reply}");
        }
    }

    #[test]
    fn a_hedged_or_unfinished_reply_has_none() {
        for reply in [
            "",
            "Answer:",
            "Answer: not proved",
            "Answer: unproved",
            "Answer: proved or refuted",
            "Answer: true",
            "Answer: proved\nNo, wait.\nAnswer: I cannot say",
            "If Ben holds Rope, the claim is proved. But if",
            "Proved or not, it is hard.",
            "Answer: proven false",
            "Answer: Proved? No.",
            "Answer: proved, or else refuted",
            "Answer: proved\nWait, no. It is undetermined.",
            "The answer is proved if Ben holds Rope, but let me check whether",
            "Cy's answer refuted the suggestion, so Cy has",
        ] {
            assert_eq!(read_verdict(reply), None, "{reply}");
        }
    }
}
