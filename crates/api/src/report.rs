//! The report: everything that follows from a game.

use std::sync::Arc;

use serde::Serialize;
use whodunit_core::{CardSet, Category, Game, Holder, Setup};
use whodunit_engine::slips::Slips;
use whodunit_engine::{self as engine, Budget, Deduction, Disagreement, Marginals, Position, Timeline};
use whodunit_format::keywords;
use whodunit_format::{CardNames, Code, Imported, Keyed, Label, Problem, Warning};
use whodunit_messages::Message;

use crate::slips::{OverlookedCard, overlooked_cards};
use crate::why::{self, Conflict};
use crate::{Chances, Engine, Extras, Options, Reading};

keywords! {
    /// How far a game is decided.
    pub enum Status {
        /// Some deal fits, and the envelope is not known yet.
        Open = "open",
        /// The whole envelope is forced.
        Solved = "solved",
        /// No deal fits.
        Contradictory = "contradictory",
        /// Neither a deal nor a contradiction was found.
        Unknown = "unknown",
    }
}

/// What follows from a game. A contradictory game has `conflict` in place of the cards.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Report {
    /// How far the game is decided.
    pub status: Status,
    /// If false, `has` and `lacks` are still true, but `maybe` may hold more than it should.
    pub complete: bool,
    /// With `engine=checked`: whether the SAT solver confirmed every cell. False if the budget ran out first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
    /// For each category, what the envelope is known to hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, HiddenCards>>))]
    pub solution: Option<Keyed<HiddenCards>>,
    /// What each player holds, in answering order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub players: Vec<PlayerHolding>,
    /// What the envelope holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub envelope: Option<Holding>,
    /// What lies face down, in a game that has such cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face_down: Option<Holding>,
    /// How many cells each stage decided. A diagnostic: the numbers may change between releases.
    pub decided_by: DecidedBy,
    /// The chances, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<Odds>,
    /// The chances with the rivals' choices taken as evidence, on request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Reading>,
    /// On request: for each holder, and each card that they have or lack, the fewest events from the start that
    /// decide it. If the budget runs out, `complete` is false and a number may be too high.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, BTreeMap<String, usize>>>))]
    pub timeline: Option<Keyed<Keyed<usize>>>,
    /// In a solved game, on request: each single overlooked card that would change the solution. If the budget cuts
    /// the list short, `complete` is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overlooked: Option<Vec<OverlookedCard>>,
    /// In a contradictory game: the events that contradict each other, and the possible repairs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Conflict>,
    /// Parts of the game that may have been misunderstood or left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub warnings: Vec<Warning>,
}

/// What the envelope is known to hold of one category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum HiddenCards {
    /// In a category with one hidden card: that card, or null while it is not known.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    One(Option<Label>),
    /// In a category with several: those that are known so far.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    Several(Vec<Label>),
}

impl HiddenCards {
    /// The cards that are known.
    pub fn known(&self) -> &[Label] {
        match self {
            Self::One(card) => card.as_slice(),
            Self::Several(cards) => cards,
        }
    }
}

/// What one holder has. The three lists split the deck, and are in deck order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Holding {
    /// The cards held in every deal that fits.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Label>))]
    pub has: CardNames,
    /// The cards held in none.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Label>))]
    pub lacks: CardNames,
    /// The cards held in some deals, but not in all.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Label>))]
    pub maybe: CardNames,
}

/// What one player has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayerHolding {
    /// The player.
    pub name: Label,
    /// If the deal leaves open who has a card more: the sizes that their hand can still have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "openapi", schema(required = false))]
    pub hand_sizes: Vec<usize>,
    /// Their cards.
    #[serde(flatten)]
    pub cards: Holding,
}

/// How many cells each stage of the engine decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DecidedBy {
    /// By the rules.
    pub matrix: usize,
    /// By finding a deal.
    pub witness: usize,
    /// By the SAT solver.
    pub sat: usize,
}

keywords! {
    /// How odds were found.
    pub enum OddsMethod {
        /// By counting every deal.
        Exact = "exact",
        /// By sampling, because counting would take too much.
        Estimated = "estimated",
        /// Not at all.
        Unavailable = "unavailable",
    }
}

/// Each card's chance with each holder, when every deal that fits counts once.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Odds {
    /// How the odds were found.
    pub method: OddsMethod,
    /// With `exact`: the number of deals that fit, in decimal digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deals: Option<String>,
    /// With `estimated`: how far a chance may be off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<f64>,
    /// With `unavailable`: why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// With `unavailable`: `reason` as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Message>,
    /// For each card that is not face up, the chance of each holder that can have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<BTreeMap<String, BTreeMap<String, f64>>>))]
    pub cards: Option<Chances>,
}

/// Works out everything that follows from `game`. To apply `as` and `after`, call [`Options::view`] first.
///
/// It fails if `slips` does not go with the other options, or with [`Engine::Checked`] if the SAT solver disagrees.
pub fn deduce(game: &Game, options: &Options, budget: &Budget) -> Result<Report, Problem> {
    let (deduction, checked) = decide(game, options.slips_in(game)?.as_ref(), options.engine, budget)?;
    Ok(Report { checked, ..Report::from_deduction(game, &deduction, options, budget) })
}

/// The report of a game, if a small `budget` gives the same one that any larger budget would. `read` is called
/// only if `options` allow such a report.
pub fn deduce_quickly(
    read: impl FnOnce() -> Result<Imported, Problem>,
    options: &Options,
    budget: &Budget,
) -> Result<Option<Report>, Problem> {
    // The opponent model's sample grows with the budget.
    if options.reading || options.engine != Engine::Auto {
        return Ok(None);
    }
    let report = options.view().answer(read()?, |game| deduce(game, options, budget))?;
    let is_exact = report.odds.as_ref().is_none_or(|odds| odds.method == OddsMethod::Exact);
    Ok((report.complete && report.conflict.is_none() && is_exact && budget.remaining() > 0).then_some(report))
}

/// The deduction by `engine`, and the report's `checked`.
pub(crate) fn decide<'a>(
    game: &'a Game,
    slips: Option<&Slips<'a>>,
    engine: Engine,
    budget: &Budget,
) -> Result<(Deduction<'a>, Option<bool>), Problem> {
    let is_checked = engine == Engine::Checked && !cfg!(all(feature = "site", target_family = "wasm"));
    if let Some(slips) = slips {
        let deduction = slips.deduce(engine.into(), budget);
        let checked = is_checked.then(|| slips.confirm(&deduction, &budget.clone())).transpose();
        return Ok((deduction, checked.map_err(|disagreement| fault(game.setup(), disagreement))?));
    }
    let position = Position::of(game);
    let deduction = position.deduce(engine.into(), budget);
    let checked = is_checked.then(|| confirm(&position, &deduction, budget)).transpose()?;
    Ok((deduction, checked))
}

/// Spends a copy of `budget`, so that the rest of the answer is just what `auto` gives.
fn confirm(position: &Position, deduction: &Deduction, budget: &Budget) -> Result<bool, Problem> {
    position.confirm(deduction, &budget.clone()).map_err(|disagreement| fault(position.setup(), disagreement))
}

fn fault(setup: &Setup, disagreement: Disagreement) -> Problem {
    Problem::new(Code::EnginesDisagree, disagreement.message(setup))
}

impl Report {
    /// Like [`deduce`] with the default engine, which cannot fail.
    pub fn of(game: &Game, extras: Extras, budget: &Budget) -> Self {
        let deduction = Position::of(game).deduce(Engine::Auto.into(), budget);
        Self::from_deduction(game, &deduction, &extras.into(), budget)
    }

    pub(crate) fn from_deduction(
        game: &Game,
        deduction: &Deduction,
        options: &Options,
        budget: &Budget,
    ) -> Self {
        let engine::DecidedBy { matrix, witness, sat } = deduction.decided_by;
        let status = Status::from(deduction.status);
        let (setup, fits) = (game.setup(), status != Status::Contradictory);
        let holding = |holder| Holding::of(setup, deduction, holder);
        let has_open_sizes = setup.extra_cards() > 0;
        let player = |player| PlayerHolding {
            name: (&setup.seat(player).name).into(),
            hand_sizes: if has_open_sizes { deduction.hand_sizes(player).collect() } else { Vec::new() },
            cards: holding(player.into()),
        };
        let (overlooked, is_whole) = (options.overlooked && status == Status::Solved)
            .then(|| overlooked_cards(game, deduction.has(Holder::Envelope), budget))
            .unzip();
        let timeline = (fits && options.timeline).then(|| {
            let slips = options.slips.unwrap_or(0);
            budget.portion(budget.remaining() / 2, |part| Timeline::new(game, slips, deduction, part))
        });
        Self {
            status,
            complete: deduction.complete
                && is_whole.unwrap_or(true)
                && timeline.as_ref().is_none_or(|timeline| timeline.complete),
            checked: None,
            solution: fits.then(|| solution(setup, deduction.has(Holder::Envelope))),
            players: if fits { setup.players().map(player).collect() } else { Vec::new() },
            envelope: fits.then(|| holding(Holder::Envelope)),
            face_down: (fits && setup.size_of(Holder::FaceDown) > 0).then(|| holding(Holder::FaceDown)),
            decided_by: DecidedBy { matrix, witness, sat },
            odds: (fits && options.odds).then(|| Odds::of(setup, deduction, budget)),
            // This comes after the odds, which must not depend on what the opponent model has spent.
            reading: (fits && options.reading).then(|| Reading::of(game, deduction, budget)),
            timeline: timeline.map(|timeline| events_by_cell(setup, &timeline)),
            overlooked,
            conflict: (!fits).then(|| why::conflict(game, budget)),
            warnings: Vec::new(),
        }
    }
}

fn events_by_cell(setup: &Setup, timeline: &Timeline) -> Keyed<Keyed<usize>> {
    let deck = setup.deck();
    let column = |holder| {
        let cell = |card| Some((deck.name(card), timeline.decided_after(holder, card)?));
        (setup.name_of(holder), deck.cards().iter().filter_map(cell).collect())
    };
    setup.holders().map(column).collect()
}

pub(crate) fn solution(setup: &Setup, envelope: CardSet) -> Keyed<HiddenCards> {
    let deck = setup.deck();
    let known = |category: &Category| {
        let mut names = (envelope & category.cards).iter().map(|card| deck.name(card).into());
        if category.hidden == 1 {
            HiddenCards::One(names.next())
        } else {
            HiddenCards::Several(names.collect())
        }
    };
    deck.categories().iter().map(|category| (&category.name, known(category))).collect()
}

impl From<engine::Status> for Status {
    fn from(status: engine::Status) -> Self {
        match status {
            engine::Status::Open => Self::Open,
            engine::Status::Solved => Self::Solved,
            engine::Status::Contradictory => Self::Contradictory,
            engine::Status::Unknown => Self::Unknown,
        }
    }
}

impl Holding {
    fn of(setup: &Arc<Setup>, deduction: &Deduction, holder: Holder) -> Self {
        let deck = setup.deck();
        let names = |cards| CardNames::new(setup, cards);
        let (has, maybe) = (deduction.has(holder), deduction.maybe(holder));
        Self { has: names(has), lacks: names(deck.cards() - has - maybe), maybe: names(maybe) }
    }
}

impl Odds {
    fn of(setup: &Arc<Setup>, deduction: &Deduction, budget: &Budget) -> Self {
        let by = |method, marginals: Option<Marginals>| Self {
            method,
            deals: None,
            error: None,
            reason: None,
            message: None,
            cards: marginals.map(|marginals| Chances::new(setup, deduction, marginals)),
        };
        match deduction.odds(budget) {
            engine::Odds::Exact { deals, marginals } => {
                Self { deals: Some(engine::decimal(&deals)), ..by(OddsMethod::Exact, Some(marginals)) }
            }
            engine::Odds::Estimated { error, marginals } => {
                Self { error: Some(error), ..by(OddsMethod::Estimated, Some(marginals)) }
            }
            engine::Odds::Unavailable { reason } => Self {
                reason: Some(reason.to_string()),
                message: Some(reason),
                ..by(OddsMethod::Unavailable, None)
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use whodunit_format::GameInput;

    #[test]
    fn a_disagreement_is_an_error_that_names_the_cell() {
        let game = |log: &str| GameInput::from(log).to_game().unwrap();
        let [real, other] = ["Players: Ana, Ben, Cy", "Players: Ana, Ben, Cy\nBen lacks Rope"].map(game);
        let budget = Budget::default();
        let (faulty, _) = decide(&other, None, Engine::Auto, &budget).unwrap();
        let problem = confirm(&Position::of(&real), &faulty, &budget).unwrap_err();
        let problem = serde_json::to_value(problem).unwrap();
        assert_eq!((&problem["code"], &problem["status"]), (&"engines_disagree".into(), &500.into()));
        assert!(problem["detail"].as_str().unwrap().contains("whether Ben has Rope"), "{problem}");
    }
}
