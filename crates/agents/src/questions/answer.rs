//! Finds the verdict in a model's reply.

use whodunit_api::why::Verdict;

/// The verdicts that a question can have.
pub(super) const VERDICTS: [Verdict; 3] = [Verdict::Proved, Verdict::Refuted, Verdict::Undetermined];

const LABEL: &str = "answer";
/// Words that may stand beside a verdict and mean nothing. The last four are LaTeX commands.
const FILLERS: &[&str] =
    &[LABEL, "final", "verdict", "so", "it", "is", "the", "claim", "boxed", "text", "textbf", "mathbf"];
/// Punctuation and markup. Any other symbol, such as a strike-through or a cross, counts as a word.
const MEANINGLESS_MARKS: &str = r#".,;:!?-–—…*_`#$'"‘’“”()[]{}<>/\|=→⇒•✓✔✅"#;
const SENTENCE_ENDS: [char; 4] = ['\n', '.', '!', '?'];
const CLAUSE_ENDS: [char; 11] = ['.', '!', ',', ';', ':', '(', '"', '-', '–', '—', '…'];

/// After a verdict, a sentence with one of these words may take it back.
const DOUBTS: &str = "i me my we wait hmm hm oops sorry apologies actually instead rather wrong incorrect false \
    mistake mistaken error correction typo scratch strike retract retracted retraction withdraw withdrawn cancel \
    disregard ignore forget never nevermind reconsider reconsidering recheck rethink reflection thought thoughts \
    edit update revised kidding unsure sure doubt guess maybe perhaps probably possibly likely unless ❌ ✗ ✘";
/// So may a clause that begins with one of these.
const DOUBTFUL_OPENINGS: &str = "no nope nah not but or however though although if assuming hold hang";
/// So may a denial of something that is referred to in this way, as in "That can't be right".
const REFERENCES: &str = "that this above right correct";
const DENIALS: &str = "not t cannot";
/// A closing sentence that begins in one of these ways is only polite.
const COURTESIES: [&str; 3] = ["i hope ", "let me know ", "please let me know "];

/// The verdict after the last "Answer:", or in a last sentence of its own. Markup and letter case do not
/// matter. A reply that hedges or takes its answer back has no verdict.
pub(super) fn read_verdict(reply: &str) -> Option<Verdict> {
    let reply = reply.to_lowercase();
    let last = reply.split_inclusive(SENTENCE_ENDS).rfind(|it| has_words(it)).and_then(alone);
    match (labelled(&reply), last) {
        (Some((earlier, _)), Some(later)) => (earlier == later).then_some(later),
        (Some((verdict, rest)), None) => {
            let mut sentences = rest.split_inclusive(SENTENCE_ENDS);
            (!sentences.any(|sentence| casts_doubt(sentence, verdict))).then_some(verdict)
        }
        (None, last) => last,
    }
}

/// The verdict after the last label, and all of the reply from that label on.
fn labelled(reply: &str) -> Option<(Verdict, &str)> {
    let mut end = reply.len();
    for (start, _) in reply.rmatch_indices(LABEL) {
        // Each label is read up to the next and no further, so the time is linear.
        let (after, rest) = (start + LABEL.len(), &reply[start + LABEL.len()..end]);
        end = start;
        let said = rest.lines().find(|line| has_words(line)).and_then(leading);
        let is_label = rest.trim_start_matches(['*', '_', '"', ' ']).starts_with(':');
        // As in "Cy's answer refuted the claim".
        let is_prose = rest.starts_with(' ') && !rest.starts_with(" is");
        if is_label || (said.is_some() && !is_prose) {
            return Some((said?, &reply[after..]));
        }
    }
    None
}

/// Whether a `sentence` that follows the verdict `given` could be anything but a reason for it, or a courtesy.
fn casts_doubt(sentence: &str, given: Verdict) -> bool {
    if COURTESIES.iter().any(|opening| sentence.trim_start().starts_with(opening)) {
        return false;
    }
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let has_any = |list| words(sentence).any(|word| is_in(list, word));
    let is_doubtful = |clause| {
        let asserted = words(clause).take_while(|word| !["neither", "cannot"].contains(word));
        words(clause).next().is_some_and(|word| is_in(DOUBTFUL_OPENINGS, word))
            || asserted.last().and_then(verdict).is_some_and(|other| other != given)
    };
    sentence.contains(['?', '~'])
        || has_any(DOUBTS)
        || has_any(REFERENCES) && has_any(DENIALS) && !has_any("because since")
        || sentence.split(CLAUSE_ENDS).any(is_doubtful)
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
    line.split(|c: char| {
        c.is_whitespace() || c.is_numeric() || c == '\u{fe0f}' || MEANINGLESS_MARKS.contains(c)
    })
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
            ("Answer: ~~proved~~\nAnswer: refuted ✅", Verdict::Refuted),
            ("Answer: proved\nThis is because Ben does not hold Rope, and Cy has no room.", Verdict::Proved),
            ("Answer: proved\nWait, I will check that. The claim is proved.", Verdict::Proved),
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

    #[test]
    fn an_answer_that_is_struck_out_or_taken_back_has_none() {
        let struck =
            ["~~proved~~", "~proved~", "<s>proved</s>", "<del>proved</del>", "\\cancel{proved}", "¬proved"];
        for answer in
            struck.into_iter().chain(["p\u{336}r\u{336}o\u{336}v\u{336}e\u{336}d\u{336}", "proved ❌"])
        {
            assert_eq!(read_verdict(&format!("The claim is proved.\nAnswer: {answer}")), None, "{answer}");
        }
        assert_eq!(read_verdict("~~Answer: proved.~~"), None);
        for retraction in [
            "Wait, that is wrong.",
            "Actually, scratch that.",
            "No.",
            "I take that back.",
            "That can't be right.",
            "On second thought, Cy could hold it.",
            "But Cy could hold it too.",
            "Or is it?",
            "Ben could hold Plum, which leaves this undetermined.",
            "Sorry, my answer was too hasty.",
        ] {
            for between in ["\n", ". ", " - ", "\nBen passed on turn 3.\n\n"] {
                assert_eq!(
                    read_verdict(&format!("Answer: proved{between}{retraction}")),
                    None,
                    "{retraction}"
                );
            }
        }
    }
}
