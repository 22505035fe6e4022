//! The step document.

use serde::Serialize;
use utoipa::ToSchema;
use whodunit_core::{Fact, Game, Holder};
use whodunit_engine::explain::{self, Conclusion};

use super::numbers;
use crate::{ClaimDocument, ClaimKind, Labels};

/// One step of an argument. Steps are numbered from 1, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Step {
    /// The rule that it applies. Later releases may add rules.
    pub rule: &'static str,
    /// The step as a sentence.
    pub text: String,
    /// The events that it rests on.
    pub events: Vec<usize>,
    /// The earlier steps that it rests on.
    pub uses: Vec<usize>,
    /// How many suppositions are in force, counting its own.
    pub depth: usize,
    /// What it establishes or supposes: claims that all hold. Empty for a contradiction, and for
    /// a denial of several cards being in the envelope together, which no claim can express.
    pub concludes: Vec<ClaimDocument>,
}

impl Step {
    pub(super) fn list(game: &Game, steps: &[explain::Step]) -> Vec<Self> {
        let describe = |step: &explain::Step| Self {
            rule: step.rule.name(),
            text: explain::sentence(game, step),
            events: numbers(&step.events),
            uses: numbers(&step.uses),
            depth: step.depth,
            concludes: claims(game, step.conclusion),
        };
        steps.iter().map(describe).collect()
    }
}

fn claims(game: &Game, conclusion: Conclusion) -> Vec<ClaimDocument> {
    let setup = game.setup();
    let about = |kind, holder: Holder| ClaimDocument {
        player: Some(setup.name_of(holder).into()),
        ..ClaimDocument::new(kind)
    };
    let listing = |kind, holder, cards| {
        vec![ClaimDocument { cards: Some(Labels::of(setup.deck(), cards)), ..about(kind, holder) }]
    };
    match conclusion {
        Conclusion::Fact(Fact::Has(holder, cards)) => {
            let has = |card| ClaimDocument {
                card: Some(setup.deck().name(card).into()),
                ..about(ClaimKind::Has, holder)
            };
            cards.iter().map(has).collect()
        }
        Conclusion::Fact(Fact::Lacks(holder, cards)) => listing(ClaimKind::Lacks, holder, cards),
        Conclusion::Fact(Fact::OneOf(holder, cards)) => listing(ClaimKind::HasOneOf, holder, cards),
        Conclusion::Fact(Fact::NotAllInEnvelope(_)) | Conclusion::Contradiction => Vec::new(),
    }
}
