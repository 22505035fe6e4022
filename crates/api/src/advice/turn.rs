//! Advice on one's own turn.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use whodunit_core::{Game, Setup};
use whodunit_engine::advise::{LikelyCard, RankedSuggestion, RivalProgress};
use whodunit_format::keywords;
use whodunit_format::{GameInput, Label, Labels, Problem, Warning, lenient};
use whodunit_messages::Message;

use super::{NextMove, Purpose, Route, Situation, check_is_clue, import, reasons, refusal};
use crate::board::At;
use crate::{Budget, View};

const SOLUTIONS: usize = 10;

/// A game whose `me` wants to know what to suggest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct AdviseRequest {
    /// The game.
    pub game: GameInput,
    /// The cards within reach. Only the categories that it mentions are narrowed.
    #[serde(default, deserialize_with = "lenient::or_default", skip_serializing_if = "<[_]>::is_empty")]
    pub among: Labels,
    /// Whether this turn's suggestion is already made, so that `next` can only accuse or pass.
    #[serde(default, deserialize_with = "lenient::flag", skip_serializing_if = "std::ops::Not::not")]
    pub asked: bool,
    /// Whether `next` uses the opponent model. It does unless this is false.
    #[serde(default, deserialize_with = "lenient::truth", skip_serializing_if = "Option::is_none")]
    pub reading: Option<bool>,
    /// Suggestions not to offer, each with one card of each category.
    #[serde(default, deserialize_with = "lenient::or_default", skip_serializing_if = "Vec::is_empty")]
    pub exclude: Vec<Labels>,
    /// Where `me` is on the board, so that `next` can say where to go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<At>,
    /// List only this many of the best suggestions.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub limit: Option<usize>,
    /// Leave out each suggestion whose `bits` and `answers` are those of an earlier one.
    #[serde(default, deserialize_with = "lenient::flag", skip_serializing_if = "std::ops::Not::not")]
    pub distinct: bool,
    /// Advise this player, on what they saw.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub viewer: Option<Label>,
    /// Use only this many events from the start.
    #[serde(default, deserialize_with = "lenient::number", skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
}

impl AdviseRequest {
    /// A request for all suggestions, after the whole of a game.
    pub fn new(game: impl Into<GameInput>) -> Self {
        Self {
            game: game.into(),
            among: Labels::default(),
            asked: false,
            reading: None,
            exclude: Vec::new(),
            at: None,
            limit: None,
            distinct: false,
            viewer: None,
            after: None,
        }
    }
}

/// Which of the ranked suggestions to list. By default, all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Listing {
    /// List only this many of the best.
    pub limit: Option<usize>,
    /// Merge suggestions that have the same outcome, such as those that differ only in one's own cards.
    pub distinct: bool,
}

impl Listing {
    fn select(self, suggestions: &[RankedSuggestion]) -> impl Iterator<Item = &RankedSuggestion> {
        let mut outcomes = HashSet::new();
        let mut is_new = move |ranked: &RankedSuggestion| {
            let answers: Vec<_> = ranked.likely.iter().map(|likely| (likely.player, likely.card)).collect();
            outcomes.insert((ranked.bits.to_bits(), answers))
        };
        suggestions
            .iter()
            .filter(move |it| !self.distinct || is_new(it))
            .take(self.limit.unwrap_or(usize::MAX))
    }
}

/// What to suggest, what the envelope may hold, and how close the others are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Advice {
    /// The move to make now.
    pub next: NextMove,
    /// With `at`: what to draw for that move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Route>,
    /// The suggestions, the most informative first.
    pub suggestions: Vec<Suggestion>,
    /// Up to ten of the likeliest envelopes, best first.
    pub solutions: Vec<Solution>,
    /// The players who can still win, in the order in which they play. Always an estimate.
    pub rivals: Vec<Rival>,
    /// Whether all deals were used, or a sample.
    pub method: AdviceMethod,
    /// False if there were too many suggestions, and only the most promising were ranked.
    pub complete: bool,
    /// What to tell the game's author about how it was parsed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub warnings: Vec<Warning>,
}

keywords! {
    /// Which deals advice is based on.
    pub enum AdviceMethod {
        /// Every deal that fits.
        Exact = "exact",
        /// A seeded sample of them.
        Sampled = "sampled",
    }
}

/// A suggestion, and what it may bring.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Suggestion {
    /// One card of each category, or two under the rule `any two cards`.
    pub cards: Labels,
    /// Under the rule `ask anyone`: the best player to ask.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask: Option<Label>,
    /// The expected information about the envelope.
    pub bits: f64,
    /// Those of the cards that may or may not be in the envelope.
    pub tests: Labels,
    /// Those that are the asker's own, so that nobody can show them instead.
    pub blockers: Labels,
    /// Why, and who is likely to answer with which card.
    pub why: String,
    /// `why` as data.
    pub message: Message,
    /// Up to three of the cards likeliest to be shown.
    pub answers: Vec<LikelyAnswer>,
    /// The chance that nobody answers.
    pub unanswered: f64,
}

/// A card that a suggestion may bring.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct LikelyAnswer {
    /// Who would show it.
    pub player: Label,
    /// The card.
    pub card: Label,
    /// The chance of that.
    pub probability: f64,
}

/// A whole envelope.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Solution {
    /// One card of each category.
    pub cards: Labels,
    /// The chance that all of them are right together.
    pub probability: f64,
}

/// How close another player is to the solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Rival {
    /// Who.
    pub player: Label,
    /// The chance that what they have seen forces the whole envelope.
    pub solved: f64,
    /// The expected number of envelopes that their remaining candidates make.
    pub envelopes: f64,
}

/// Chooses a move, and ranks the suggestions that the game's `me` could make.
pub fn advise(request: AdviseRequest, budget: &Budget) -> Result<Advice, Problem> {
    let AdviseRequest { game, among, asked, reading, exclude, at, limit, distinct, viewer, after } = request;
    let (situation, listing) =
        (Situation { among, asked, reading, exclude, at }, Listing { limit, distinct });
    View { after, viewer }.answer(import(&game)?, |game| advise_turn(game, &situation, listing, budget))
}

/// Like [`advise()`], for a game that is already checked.
pub fn advise_turn(
    game: &Game,
    situation: &Situation,
    listing: Listing,
    budget: &Budget,
) -> Result<Advice, Problem> {
    check_is_clue(game)?;
    let (setup, deck) = (game.setup(), game.setup().deck());
    let turn = situation.to_turn(setup)?;
    // The move is chosen first, so that it gets the same budget as a bot's.
    let (next, route, planner) = NextMove::plan(game, situation, &turn, budget)?;
    let beliefs = planner.into_beliefs(budget).map_err(refusal)?;
    let mut ranking = beliefs.rank_suggestions(turn.among, budget);
    ranking.suggestions.retain(|ranked| !turn.exclude.contains(&ranked.cards));
    let describe = |ranked: &RankedSuggestion| {
        let purpose = Purpose::of(ranked.cards, setup, beliefs.deduction());
        let message = reasons::for_suggestion(setup, purpose, ranked);
        Suggestion {
            cards: Labels::of(deck, ranked.cards),
            ask: ranked.ask.map(|player| setup.name_of(player).into()),
            bits: ranked.bits,
            tests: Labels::of(deck, purpose.tests),
            blockers: Labels::of(deck, purpose.blockers),
            why: message.to_string(),
            message,
            answers: ranked.likely.iter().map(|likely| likely_answer(setup, likely)).collect(),
            unanswered: ranked.unanswered,
        }
    };
    let solution = |(cards, probability)| Solution { cards: Labels::of(deck, cards), probability };
    let rival = |rival: RivalProgress| Rival {
        player: setup.name_of(rival.player).into(),
        solved: rival.solved,
        envelopes: rival.envelopes,
    };
    let (suggestions, is_whole) =
        whodunit_format::size::fitting(listing.select(&ranking.suggestions).map(describe));
    Ok(Advice {
        next,
        route,
        suggestions,
        solutions: beliefs.solutions(SOLUTIONS, budget).into_iter().map(solution).collect(),
        rivals: beliefs.rivals(budget).into_iter().map(rival).collect(),
        method: if beliefs.is_exact() { AdviceMethod::Exact } else { AdviceMethod::Sampled },
        complete: ranking.complete && is_whole,
        warnings: Vec::new(),
    })
}

fn likely_answer(setup: &Setup, likely: &LikelyCard) -> LikelyAnswer {
    LikelyAnswer {
        player: setup.name_of(likely.player).into(),
        card: setup.deck().name(likely.card).into(),
        probability: likely.probability,
    }
}
