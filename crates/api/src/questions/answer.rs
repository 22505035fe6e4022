//! Reading the verdict in a model's reply.

use crate::why::Verdict;

/// The verdicts that a question can have.
pub(super) const VERDICTS: [Verdict; 3] = [Verdict::Proved, Verdict::Refuted, Verdict::Undetermined];

/// Words that may stand between "answer" and the verdict, LaTeX's among them.
const FILLERS: &[&str] = &["is", "the", "claim", "boxed", "text", "textbf"];

/// The verdict after the last "Answer:", or else on a last line of its own. Markup and letter case do not
/// matter. A reply that hedges has none: a guess at it would count as right or wrong what was neither.
pub(super) fn read_verdict(reply: &str) -> Option<Verdict> {
    let reply = reply.to_lowercase();
    let last_line = reply.lines().rfind(|line| words(line).next().is_some())?;
    let labelled = reply.rmatch_indices("answer").find_map(|(start, label)| {
        let rest = &reply[start + label.len()..];
        let line = rest.lines().find(|line| words(line).next().is_some())?;
        let is_label = rest.trim_start_matches(['*', '_', '"', ' ']).starts_with(':');
        (is_label || words(line).next().and_then(verdict).is_some()).then_some(line)
    });
    let said: Vec<&str> = words(labelled.unwrap_or(last_line)).collect();
    let first = verdict(said.first()?)?;
    let is_alone = said.len() == 1;
    let is_hedged = said.iter().filter_map(|word| verdict(word)).any(|other| other != first);
    (is_alone || labelled.is_some() && !is_hedged).then_some(first)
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
        ] {
            assert_eq!(read_verdict(reply), None, "{reply}");
        }
    }
}
