//! A question's documents.

use serde::Serialize;
use whodunit_api::Budget;
use whodunit_api::why::{Level, Verdict, hands, judge};
use whodunit_core::{Claim, Game};
use whodunit_engine::{Exhausted, Position};
use whodunit_format::text::name;
use whodunit_format::{ClaimDocument, GameDocument, Keyed, Labels};

use super::prompt::prompt;
use super::proof::cited_proof;
use super::search::metered;

/// A question, as a line of a batch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Question {
    /// The level, the seed, the question's number from 1, and a hash of its content. Renaming keeps the id.
    pub id: String,
    /// The record.
    pub game: GameDocument,
    /// The one claim that is to be judged, or the solution that is to be found.
    pub claims: Vec<ClaimDocument>,
    /// The question in words, and its answer.
    pub meta: QuestionMeta,
}

/// A question in words, and its answer. Only `prompt` is for the one who is tested.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct QuestionMeta {
    /// The right answer: `proved`, `refuted` or `undetermined`. A solution is `proved`.
    pub verdict: Verdict,
    /// The level of the proof. With `undetermined`, that of the same claim in two near-identical records.
    pub level: Level,
    /// The number of steps in that proof.
    pub steps: usize,
    /// The rules, the record and the claim, in English.
    pub prompt: String,
    /// A deal that fits the record, by holder.
    #[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, Vec<String>>))]
    pub deal: Keyed<Labels>,
    /// With `proved` and `refuted`: the steps, as sentences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Vec<String>>,
    /// With `proved` and `refuted`: the same as claims that cite their turns, as `cite` asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cited_proof: Option<Vec<String>>,
    /// With `refuted` and `undetermined`: a deal that fits the game and breaks the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, Vec<String>>>))]
    pub counterexample: Option<Keyed<Labels>>,
    /// With `undetermined`: a deal that fits the game and meets the claim.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, Vec<String>>>))]
    pub example: Option<Keyed<Labels>>,
    /// If the prompt asks for the envelope's cards: the right answer, as in `Mr. Green, Rope, Hall`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// Whether the prompt asks for steps that cite their turns.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub cite: bool,
    /// With `solution` or `cite`: the record as a text log, which grading then needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

/// A question as a row of a table. Each has the same columns, none of which is nested or null.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FlatQuestion {
    id: String,
    prompt: String,
    /// What a right reply has after "Answer:".
    target: String,
    verdict: Verdict,
    level: Level,
    steps: usize,
    solution: String,
    cite: bool,
    game: String,
    claim: String,
    proof: String,
    cited_proof: String,
}

/// What is asked about a record.
pub(super) struct Draft {
    pub(super) game: Game,
    /// A cell's claim is to be judged, and a solution is to be found.
    pub(super) claim: Claim,
    pub(super) level: Level,
    /// The length to give if the claim has no proof.
    pub(super) steps: usize,
}

impl Question {
    pub(super) fn new(id: String, draft: &Draft, cite: bool, budget: &Budget) -> Result<Self, Exhausted> {
        let &Draft { ref game, claim, level, steps } = draft;
        let finding = metered(budget, |own| judge(game, &claim.into(), true, own))?;
        let deal = metered(budget, |own| Position::of(game).find_deal(own))??;
        let deal = deal.filter(|_| finding.complete).ok_or(Exhausted)?;
        let solution = match claim {
            Claim::Solution(cards) => Some(
                cards.iter().map(|card| name(game.setup().deck().name(card))).collect::<Vec<_>>().join(", "),
            ),
            _ => None,
        };
        let document = GameDocument::from(game);
        let meta = QuestionMeta {
            verdict: finding.verdict,
            level,
            steps: finding.steps.as_ref().map_or(steps, Vec::len),
            prompt: prompt(game, claim, cite),
            deal: hands(game.setup(), &deal),
            cited_proof: finding.steps.as_deref().map(cited_proof),
            proof: finding.steps.map(|steps| steps.into_iter().map(|step| step.text).collect()),
            counterexample: finding.counterexample,
            example: finding.example,
            game: (cite || solution.is_some()).then(|| document.to_text()),
            solution,
            cite,
        };
        Ok(Self { id, game: document, claims: finding.claim.into_iter().collect(), meta })
    }

    /// The question as a row of a table.
    pub fn flat(self) -> FlatQuestion {
        let QuestionMeta { verdict, level, steps, prompt, proof, cited_proof, solution, cite, .. } =
            self.meta;
        FlatQuestion {
            id: self.id,
            prompt,
            target: solution.clone().unwrap_or_else(|| verdict.as_str().into()),
            verdict,
            level,
            steps,
            solution: solution.unwrap_or_default(),
            cite,
            game: self.game.to_text(),
            claim: self.claims.iter().map(ClaimDocument::to_text).collect(),
            proof: proof.unwrap_or_default().join("\n"),
            cited_proof: cited_proof.unwrap_or_default().join("\n"),
        }
    }
}
