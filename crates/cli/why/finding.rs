//! A finding, laid out for a terminal.

use unicode_width::UnicodeWidthStr;
use whodunit_api::why::{Finding, StepDocument, Verdict};
use whodunit_core::{Game, printable};
use whodunit_format::{ClaimDocument, EventDocument, Keyed, Label, Labels};
use whodunit_messages::{Message, message};

use crate::output::line;
use crate::output::style::{ERROR, FAINT, GOOD, HEADING, OPEN, PLAIN};

pub(super) fn render(game: &Game, finding: &Finding) -> String {
    let (style, verdict) = match finding.verdict {
        Verdict::Proved => (GOOD, "proved"),
        Verdict::Refuted => (ERROR, "refuted"),
        Verdict::Undetermined => (OPEN, "undetermined"),
        Verdict::Contradictory => (ERROR, "contradictory"),
        Verdict::Unknown => (OPEN, "unknown"),
        Verdict::Invalid => (ERROR, "invalid"),
    };
    let verdict = message!("cli-verdict", verdict);
    let subject = finding.summary.clone().or_else(|| finding.claim.as_ref().map(claim)).unwrap_or_default();
    let mut parts = vec![format!("{style}{verdict}{style:#} {}\n", printable(&subject))];
    parts.extend(finding.events.as_ref().map(|numbers| turns(game, numbers)));
    parts.extend(finding.steps.as_deref().map(steps));
    parts.extend(finding.example.as_ref().map(|hands| deal(message!("cli-example"), hands)));
    parts.extend(finding.counterexample.as_ref().map(|hands| deal(message!("cli-counterexample"), hands)));
    if finding.verdict == Verdict::Contradictory {
        parts.push(line(PLAIN, message!("cli-cannot-judge")));
    }
    if !finding.complete {
        parts.push(line(OPEN, message!("cli-finding-incomplete")));
    }
    parts.join("\n")
}

/// A citation's syntax is English, so it is worded here.
fn claim(claim: &ClaimDocument) -> String {
    let text = ClaimDocument { given: None, ..claim.clone() }.to_text();
    match claim.given.clone() {
        Some(turns) => message!("cli-cited-claim", claim = text.trim_end(), turns).to_string(),
        None => text.trim_end().into(),
    }
}

fn turns(game: &Game, numbers: &[usize]) -> String {
    let Some(last) = numbers.last() else { return line(PLAIN, message!("cli-setup-decides")) };
    let width = last.to_string().len();
    let row = |number: &usize| {
        let event = EventDocument::of(game.setup(), &game.entries()[number - 1]).to_text();
        format!(
            "  {}  {}\n",
            message!("cli-turn", number = format!("{number:>width$}")),
            printable(event.trim_end())
        )
    };
    format!(
        "{HEADING}{}{HEADING:#}\n{}",
        message!("cli-deciding-turns"),
        numbers.iter().map(row).collect::<String>()
    )
}

fn steps(steps: &[StepDocument]) -> String {
    let width = steps.len().to_string().len();
    let row = |(step, number): (&StepDocument, usize)| {
        let uses: Vec<String> = step.uses.iter().map(usize::to_string).collect();
        let uses =
            if uses.is_empty() { String::new() } else { format!(" {FAINT}[{}]{FAINT:#}", uses.join(", ")) };
        format!("  {number:>width$}. {}{}{uses}\n", "| ".repeat(step.depth), printable(&step.text))
    };
    format!(
        "{HEADING}{}{HEADING:#}\n{}",
        message!("cli-steps"),
        steps.iter().zip(1..).map(row).collect::<String>()
    )
}

fn deal(title: Message, hands: &Keyed<Labels>) -> String {
    let width = hands.iter().map(|(holder, _)| printable(holder).width()).max().unwrap_or(0);
    let row = |(holder, cards): (&str, &Labels)| {
        let (holder, cards) = (printable(holder), cards.iter().map(Label::as_str).collect::<Vec<_>>());
        format!("  {holder}{}  {}\n", " ".repeat(width - holder.width()), printable(&cards.join(", ")))
    };
    format!("{HEADING}{title}{HEADING:#}\n{}", hands.iter().map(row).collect::<String>())
}
