//! Reading a verdict.

use whodunit_api::why::Verdict;

use super::{CLAUSE_ENDS, Reply, SENTENCE_ENDS, casts_doubt, has_words, words};

/// The verdicts that a question can have.
pub(crate) const VERDICTS: [Verdict; 3] = [Verdict::Proved, Verdict::Refuted, Verdict::Undetermined];

impl Reply {
    /// The verdict after the last label, or in a last sentence of its own.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let last =
            self.0.split_inclusive(SENTENCE_ENDS).rfind(|it| has_words(it)).filter(|it| alone(it).is_some());
        let labelled = self.labelled(|line| leading(&line.to_lowercase()));
        let is_denied = |text| words(text).next().is_some_and(|word| self.denies(word));
        if last.into_iter().chain(labelled.map(|(_, rest)| rest)).any(is_denied) {
            return None;
        }
        match (labelled, last.and_then(alone)) {
            (Some((earlier, _)), Some(later)) => (earlier == later).then_some(later),
            (Some((verdict, rest)), None) => {
                let is_doubt = |sentence| casts_doubt(sentence) || ends_in_another(sentence, verdict);
                (!rest.split_inclusive(SENTENCE_ENDS).any(is_doubt)).then_some(verdict)
            }
            (None, last) => last,
        }
    }
}

/// Whether a clause of `sentence` ends in another verdict than the one `given`.
fn ends_in_another(sentence: &str, given: Verdict) -> bool {
    sentence.to_lowercase().split(CLAUSE_ENDS).any(|clause| {
        let asserted = words(clause).take_while(|word| !["neither", "cannot"].contains(word));
        asserted.last().and_then(verdict).is_some_and(|other| other != given)
    })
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

fn verdict(word: &str) -> Option<Verdict> {
    let word = if word.eq_ignore_ascii_case("proven") { "proved" } else { word };
    VERDICTS.into_iter().find(|verdict| verdict.as_str().eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_verdict(reply: &str) -> Option<Verdict> {
        Reply::new(reply).verdict()
    }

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
            ("Answer: proved</s>", Verdict::Proved),
            ("Answer: refuted<|im_end|>\n<|endoftext|>", Verdict::Refuted),
            ("Answer: refuted <end_of_turn><eos><pad>", Verdict::Refuted),
            (r#"{"verdict": "proved"}"#, Verdict::Proved),
            (
                "Here:\n```json\n{\n  \"Verdict\": \"refuted\",\n  \"why\": \"I doubt it\"\n}\n```",
                Verdict::Refuted,
            ),
            ("<answer>\n{\"verdict\": \"proved\"}\n</answer></s>", Verdict::Proved),
            ("Ben has no room, and I therefore get \\(\\boxed{undetermined}\\).", Verdict::Undetermined),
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
            r#"{"verdict": "proved", "answer": "refuted"}"#,
            "It is not \\boxed{proved}",
            "\\boxed{proved} or \\boxed{refuted}",
            "<answer>proved</answer> or <answer>refuted</answer>",
            "~~\\boxed{proved}~~",
            "<s>Answer: proved</s>",
            "<think>Answer: proved",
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
    fn a_verdict_that_its_lead_denies_is_none() {
        let leads = [
            "Wrong answer: ",
            "**Incorrect Answer:** ",
            "Wrong answer:\n",
            "## Wrong Answer\n\n",
            "Wrong\nanswer: ",
            "(wrong) Answer: ",
            "❌ Answer: ",
            "Non-answer: ",
            "My previous answer: ",
            "A tempting answer is ",
            "Ben's answer: ",
            "Rejected verdict:\n",
            "Not the answer: ",
            "This is not my final answer:\n",
            "I don't think the answer is ",
            "It is false that the answer is ",
            "If so, the answer is ",
            "Wrong: ",
            "The following is wrong:\nAnswer: ",
            "!",
            "Answer: !",
            "Answer:! ",
            "Answer: **!",
            "Answer: !\n",
            "Answer: ?",
            "Answer: -",
            "Answer != ",
            "Answer: =/= ",
            "Answer: <> ",
            "¬\n",
            "[x] refuted\n[ ] ",
            "Answer: proved\n!",
            "Answer: not\n",
            "It is not\n",
            "It is NOT\r\n\r\n",
            "It is **not**\n",
            "It is not:\n",
            "It is not... ",
            "It is\nnot\nyet\n",
            "It can't be\n",
            "It is not fully\n",
            "It is far from\n",
            "It is anything but\n",
            "It is probably\n",
            "It is un-\n",
        ];
        let forms = ["proved", "Proved.", r"\boxed{proved}", "<answer>proved</answer>"];
        let replies = leads.iter().flat_map(|lead| forms.map(|form| format!("{lead}{form}")));
        let others = [
            "It cannot be considered\nproved",
            r"\boxed{!proved}",
            r#"{"answer": "!proved"}"#,
            r#"{"wrong_answer": "proved"}"#,
            r#"{"answer": {"not": "proved"}}"#,
        ];
        let read: Vec<_> =
            replies.chain(others.map(String::from)).filter(|it| read_verdict(it).is_some()).collect();
        assert_eq!(read, [""; 0]);
    }

    #[test]
    fn an_ordinary_lead_denies_nothing() {
        let leads = [
            "Final answer: ",
            "🎯 **Final Answer:** ",
            "### Final answer\n",
            "My final answer is ",
            "Therefore, the correct answer is: ",
            "Here is my answer:\n\n",
            "Conclusion - Answer: ",
            "Answer:\n- ",
            "Wrong answer: refuted\nCorrect answer: ",
            "That was wrong\nAnswer: ",
            "- Ben has Rope, and Cy does not\n\nAnswer: ",
            "Ben does not hold Rope so the answer is ",
            "Ben cannot hold Rope, and the answer is ",
            "If Cy had it, he would have shown it, so the answer is ",
            "Cy cannot have it:\n",
            "Cy could not answer.\n",
            "Ben does not have Rope\n",
            "Cy did not pass on turn 3\n",
            "Step: Cy does not have Rope (turn 3)\n",
            "Done! ",
            "**Got it!**\n",
            "The claim is\n",
            "Let me check if the claim holds:\n\nAnswer: ",
            "**If we put all of this together:**\n\n**Answer:** ",
            "The statement is wrong:\nAnswer: ",
            "Cy could not answer:\nAnswer: ",
            "Now let me answer:\nAnswer: ",
            "Here's the answer:\n",
            "The only possible answer is ",
            "The logical answer is ",
            "### Step 4: Determine the Answer\n\n",
            "Since Ben cannot have the Rope the answer is ",
            "Cy does not have the Rope → Answer: ",
            "Cy does not have the Rope - Answer: ",
            "- Ben: ❌\n- Cy: ❌\n\n",
            "- Rope: ?\n\n",
            "Cy has it: no\n",
            "Cy could have it or could not\n",
            "<reasoning>Cy could have it</reasoning>Answer: ",
        ];
        let forms = ["proved", "Proved!", r"\boxed{proved}", "<answer>proved</answer>"];
        let replies = leads.iter().flat_map(|lead| forms.map(|form| format!("{lead}{form}")));
        let replies = replies.chain([r#"{"finalAnswer": "proved"}"#.into()]);
        let unread: Vec<_> = replies.filter(|it| read_verdict(it) != Some(Verdict::Proved)).collect();
        assert_eq!(unread, [""; 0]);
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
