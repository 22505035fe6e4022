//! The step document.

use serde::Serialize;
#[cfg(feature = "openapi")]
use utoipa::openapi::ObjectBuilder;
use whodunit_core::{Claim, Fact, Game, Holder, Setup};
use whodunit_engine::explain::{self, Conclusion, ExplanationStep};
use whodunit_messages::Message;

use super::convert::numbers;
#[cfg(feature = "openapi")]
use super::convert::one_of;
use whodunit_format::{ClaimDocument, Label, Labels};

/// One step of an explanation. Steps are numbered from 1, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Step))]
pub struct StepDocument {
    /// The rule that it applies. Later releases may add rules.
    #[cfg_attr(feature = "openapi", schema(schema_with = rule_schema, required = true))]
    pub rule: &'static str,
    /// The step as a sentence.
    pub text: String,
    /// `text` as data.
    pub message: Message,
    /// Whom the rule is applied to, if that is one holder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holder: Option<Label>,
    /// The cards that it is applied to.
    pub cards: Labels,
    /// The places whose slots it counts.
    pub places: Vec<CountedPlace>,
    /// The unseen answers that it accounts for.
    pub answers: Vec<UnseenAnswer>,
    /// The events that it rests on.
    pub events: Vec<usize>,
    /// The earlier steps that it rests on.
    pub uses: Vec<usize>,
    /// How many suppositions are in force, counting its own.
    pub depth: usize,
    /// What it establishes or supposes: claims that all hold. Empty for a contradiction, for a denial of
    /// several cards being in the envelope together, and for a number that is either too low or too high.
    pub concludes: Vec<ClaimDocument>,
}

/// A hand, the face-down pile, or the envelope's slots for one category, as a step finds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CountedPlace {
    /// Whose it is.
    pub holder: Label,
    /// How many cards it takes. For a hand whose size is open, this is the bound that the step uses.
    pub size: usize,
    /// The cards known to be there.
    pub held: Labels,
    /// The other cards that may be.
    pub candidates: Labels,
}

/// An event that gives a holder at least one of some cards, as a step finds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct UnseenAnswer {
    /// The event's number.
    pub event: usize,
    /// The holder.
    pub holder: Label,
    /// The cards that the event allows.
    pub cards: Labels,
    /// Those of them that the holder may still have.
    pub candidates: Labels,
}

#[cfg(feature = "openapi")]
fn rule_schema() -> ObjectBuilder {
    one_of(explain::Rule::NAMES, "The rule that it applies. Later releases may add rules.")
}

impl StepDocument {
    /// The first steps, as many as an answer has room for, and whether they are all.
    pub(crate) fn list(game: &Game, steps: &[ExplanationStep]) -> (Vec<Self>, bool) {
        whodunit_format::size::fitting(steps.iter().map(|step| Self::of(game, step)))
    }

    fn of(game: &Game, step: &ExplanationStep) -> Self {
        let (setup, subject, message) = (game.setup(), step.subject(), step.message(game));
        let name = |holder: Holder| Label::from(setup.name_of(holder));
        let names = |cards| Labels::of(setup.deck(), cards);
        let place = |place: &explain::Place| CountedPlace {
            holder: name(place.holder),
            size: place.size,
            held: names(place.held),
            candidates: names(place.candidates),
        };
        let answer = |answer: &explain::UnseenAnswer| UnseenAnswer {
            event: answer.event + 1,
            holder: name(answer.holder),
            cards: names(answer.cards),
            candidates: names(answer.candidates),
        };
        Self {
            rule: step.rule.name(),
            text: message.to_string(),
            message,
            holder: subject.holder.map(name),
            cards: names(subject.cards),
            places: subject.places.iter().map(place).collect(),
            answers: subject.answers.iter().map(answer).collect(),
            events: numbers(&step.events),
            uses: numbers(&step.uses),
            depth: step.depth,
            concludes: claims(setup, step.conclusion),
        }
    }
}

fn claims(setup: &Setup, conclusion: Conclusion) -> Vec<ClaimDocument> {
    let claims = match conclusion {
        Conclusion::Fact(Fact::Has(holder, cards)) => {
            cards.iter().map(|card| Claim::Has(holder, card)).collect()
        }
        Conclusion::Fact(Fact::Lacks(holder, cards)) => vec![Claim::Lacks(holder, cards)],
        Conclusion::Fact(Fact::AtLeast(holder, cards, 1)) => vec![Claim::HasOneOf(holder, cards)],
        Conclusion::Fact(fact) if fact == Fact::not_all(Holder::Envelope, fact.count().cards) => Vec::new(),
        Conclusion::Fact(fact) => vec![Claim::Count(fact.count())],
        Conclusion::Within(count) => vec![Claim::Count(count)],
        Conclusion::Outside(_) | Conclusion::Contradiction => Vec::new(),
    };
    claims.into_iter().map(|claim| ClaimDocument::of(setup, claim)).collect()
}
