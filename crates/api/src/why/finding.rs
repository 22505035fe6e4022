//! The finding: a verdict on one claim, with its evidence.

use serde::Serialize;
use whodunit_core::{CitedClaim, Deal, Fact, Game, Setup};
use whodunit_engine::explain::{self, Judgement};
use whodunit_engine::{Budget, Deduction, Status};
use whodunit_format::keywords;
use whodunit_format::{ClaimDocument, Keyed, Labels, Problem, Warning};
use whodunit_messages::Message;

use super::Level;
use super::convert::numbers;
use super::step::StepDocument;

keywords! {
    /// How a claim stands against a game.
    pub enum Verdict {
        /// It holds in every deal that fits.
        Proved = "proved",
        /// It holds in none.
        Refuted = "refuted",
        /// It holds in some, but not in all.
        Undetermined = "undetermined",
        /// No deal fits the game.
        Contradictory = "contradictory",
        /// The budget ran out first, or the rules alone were asked and do not settle it.
        Unknown = "unknown",
        /// The claim could not be read.
        Invalid = "invalid",
    }
}

/// A verdict on one claim, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Finding {
    /// How the claim stands.
    pub verdict: Verdict,
    /// The claim as it was understood, unless it is `invalid` or there is a `summary`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim: Option<ClaimDocument>,
    /// If the claim is `solution` alone and is not proved: what is known of the envelope, in place of any deals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
    /// `summary` as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Message>,
    /// False if the budget cut the verdict, the events or the steps short.
    pub complete: bool,
    /// With `refuted` and `undetermined`: a deal that fits the game and breaks the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, Vec<String>>>))]
    pub counterexample: Option<Keyed<Labels>>,
    /// With `undetermined`: a deal that fits the game and meets the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, Vec<String>>>))]
    pub example: Option<Keyed<Labels>>,
    /// When explained: events that, with the set-up, give the verdict. Each of them is needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<usize>>,
    /// When explained: the reasoning from those events.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<StepDocument>>,
    /// When explained: the hardest kind of reasoning in those steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// With `invalid`: what is wrong with the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Problem>,
    /// From `explain` and `prove`: parts of the game that may have been misunderstood or left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub warnings: Vec<Warning>,
}

impl Finding {
    /// The finding on a claim that could not be read.
    pub fn invalid(problem: Problem) -> Self {
        Self { error: Some(problem), ..Self::bare(Verdict::Invalid) }
    }

    pub(super) fn bare(verdict: Verdict) -> Self {
        let complete = verdict != Verdict::Unknown;
        Self {
            verdict,
            claim: None,
            summary: None,
            message: None,
            complete,
            counterexample: None,
            example: None,
            events: None,
            steps: None,
            level: None,
            error: None,
            warnings: Vec::new(),
        }
    }

    pub(crate) fn of(setup: &Setup, cited: &CitedClaim, judgement: &Judgement) -> Self {
        let hands = |deal| hands(setup, deal);
        Self {
            claim: Some(ClaimDocument::of_cited(setup, cited)),
            counterexample: judgement.counterexample.as_ref().map(hands),
            example: judgement.example.as_ref().map(hands),
            ..Self::bare(match judgement.verdict {
                explain::Verdict::Proved => Verdict::Proved,
                explain::Verdict::Refuted => Verdict::Refuted,
                explain::Verdict::Undetermined => Verdict::Undetermined,
                explain::Verdict::Contradictory => Verdict::Contradictory,
                explain::Verdict::Unknown => Verdict::Unknown,
            })
        }
    }
}

/// Each holder's cards in `deal`.
pub fn hands(setup: &Setup, deal: &Deal) -> Keyed<Labels> {
    setup.holders().map(|holder| (setup.name_of(holder), Labels::of(setup.deck(), deal[holder]))).collect()
}

/// Judges a claim against `game`, or the events that it cites, and gives the reasoning if it is to be `explained`.
pub fn judge(game: &Game, cited: &CitedClaim, explained: bool, budget: &Budget) -> Finding {
    let judge = if explained { explain::explain } else { explain::judge };
    let judgement = judge(&cited.evidence(game), cited.claim, budget);
    let mut finding = Finding::of(game.setup(), cited, &judgement);
    if let Some(explanation) = judgement.explanation {
        let (steps, is_whole) = StepDocument::list(game, &explanation.steps);
        finding.complete = explanation.complete && is_whole;
        finding.events = Some(numbers(&explanation.events));
        finding.steps = Some(steps);
        finding.level = Some(Level::of(&explanation.steps));
    }
    finding
}

/// Like [`judge`], but a claim that the marks on `sheet` do not settle is `unknown`.
pub(crate) fn judge_on_sheet(
    game: &Game,
    sheet: &Deduction,
    cited: &CitedClaim,
    explained: bool,
    budget: &Budget,
) -> Finding {
    let possible = |holder| sheet.has(holder) | sheet.maybe(holder);
    let shows = |fact| match fact {
        Fact::Has(holder, cards) => cards.is_subset(sheet.has(holder)),
        Fact::Lacks(holder, cards) => !cards.intersects(possible(holder)),
        Fact::AtLeast(holder, cards, bound) => (cards & sheet.has(holder)).len() >= bound.into(),
        Fact::FewerThan(holder, cards, bound) => (cards & possible(holder)).len() < bound.into(),
    };
    let is_settled = cited.claim.facts().all(shows) || cited.claim.facts().map(Fact::denial).any(shows);
    if sheet.status == Status::Contradictory || is_settled {
        return judge(game, cited, explained, budget);
    }
    Finding { claim: Some(ClaimDocument::of_cited(game.setup(), cited)), ..Finding::bare(Verdict::Unknown) }
}
