//! A hint in three stages: where to look, which rule to apply, and the deduction.

use serde::Serialize;
use whodunit_core::{Game, Holder};
use whodunit_engine::explain::{self, ExplanationStep, Rule};
use whodunit_messages::{Arg, Message, message};

use super::PencilMark;
use crate::why::{Level, StepDocument};
use crate::wording::paragraph;

/// One deduction that adds marks to a sheet. Reveal `look`, then `method`, and then `text`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Hint {
    /// The events that it rests on. There are none if it follows from the marks alone.
    pub events: Vec<usize>,
    /// Where to look.
    pub look: Sentence,
    /// The rule of its last step.
    pub rule: &'static str,
    /// The hardest kind of reasoning in its steps.
    pub level: Level,
    /// The rule in words, without its result.
    pub method: Sentence,
    /// The deduction in words.
    pub text: String,
    /// `text` as data.
    pub message: Message,
    /// The step that gives the marks, after any case or count that it needs.
    pub steps: Vec<StepDocument>,
    /// What it adds to the sheet.
    pub marks: Vec<PencilMark>,
}

/// A sentence for players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Sentence {
    /// The words.
    pub text: String,
    /// `text` as data.
    pub message: Message,
}

impl From<Message> for Sentence {
    fn from(message: Message) -> Self {
        Self { text: message.to_string(), message }
    }
}

impl Hint {
    /// `None` if its steps are too long for an answer.
    pub(super) fn of(game: &Game, hint: &explain::Hint) -> Option<Self> {
        let (last, (steps, is_whole)) = (hint.steps.last()?, StepDocument::list(game, &hint.steps));
        let mut events: Vec<usize> = steps.iter().flat_map(|step| &step.events).copied().collect();
        events.sort_unstable();
        events.dedup();
        let message = paragraph(steps.iter().map(|step| step.message.clone()));
        is_whole.then(|| Self {
            look: where_to_look(game, last, &events).into(),
            events,
            rule: last.rule.name(),
            level: Level::of(&hint.steps),
            method: method(game, last).into(),
            text: message.to_string(),
            message,
            steps,
            marks: PencilMark::list(game.setup(), hint.marks),
        })
    }
}

fn where_to_look(game: &Game, step: &ExplanationStep, events: &[usize]) -> Message {
    let (setup, subject) = (game.setup(), step.subject());
    match subject.holder {
        _ if !events.is_empty() => message!("hint-look-at-turns", turns = Arg::list(events.iter().copied())),
        Some(holder) if !matches!(step.rule, Rule::LastHolder(_)) => {
            message!("hint-look-at-holder", holder = setup.name_of(holder))
        }
        _ => message!("hint-look-at-cards", cards = setup.deck().names(subject.cards)),
    }
}

fn method(game: &Game, step: &ExplanationStep) -> Message {
    let setup = game.setup();
    let in_envelope = step.subject().holder == Some(Holder::Envelope);
    match step.rule {
        Rule::LastCandidate(_) | Rule::ForgottenCard(_) => message!("hint-last-candidate"),
        Rule::LastHolder(_) => message!("hint-last-holder"),
        Rule::Full(_) if in_envelope => message!("hint-envelope-full"),
        Rule::Full(_) => message!("hint-hand-full"),
        Rule::JustEnough(_) if in_envelope => message!("hint-envelope-just-enough"),
        Rule::JustEnough(_) => message!("hint-hand-just-enough"),
        Rule::WrongAccusation(_) => message!("hint-wrong-accusation"),
        Rule::AnswersFill(..) => message!("hint-answers-fill"),
        Rule::CardsFill(..) => message!("hint-cards-fill"),
        Rule::CardsTaken(..) => message!("hint-cards-taken"),
        Rule::CountMet(_) => message!("hint-count-met"),
        Rule::CountJustEnough(_) => message!("hint-count-just-enough"),
        Rule::CountsAdded(_) | Rule::CountsCompared(_) => message!("hint-counts-compared"),
        Rule::CountsShared { .. } | Rule::ExtraCards { .. } => message!("hint-counts-shared"),
        Rule::Suppose | Rule::Clash(..) | Rule::RuledOut | Rule::Solver => {
            message!("hint-cases", cards = setup.deck().names(step.subject().cards))
        }
        Rule::Hand | Rule::FaceUp | Rule::Event | Rule::HeldElsewhere(_) | Rule::Together => {
            message!("hint-event")
        }
    }
}
