//! The one move to make now.

use serde::Serialize;
use whodunit_core::{CardSet, Deck, Game};
use whodunit_engine::advise::{Next, Planner, Turn};
use whodunit_engine::wording;
use whodunit_format::keywords;
use whodunit_format::{Code, Labels, Problem, find_cards};
use whodunit_play::board::{Course, Progress, Standpoint};

use super::refusal;
use super::route::{Guide, Route};
use crate::Budget;
use crate::board::{At, PlaceDocument};

const MOST_EXCLUDED: usize = 10_000;

/// Where a turn stands, and how to choose its move. By default it has just begun, and rivals are read.
#[derive(Clone, Debug, Default)]
pub struct Situation {
    /// The cards within reach. Only the categories that it mentions are narrowed.
    pub among: Labels,
    /// Whether this turn's suggestion is already made.
    pub asked: bool,
    /// Whether `next` reads the rivals. It does unless this is false.
    pub reading: Option<bool>,
    /// Suggestions not to offer.
    pub exclude: Vec<Labels>,
    /// Where the player is, in a game on a board.
    pub at: Option<At>,
}

impl Situation {
    pub(super) fn to_turn(&self, deck: &Deck) -> Result<Turn, Problem> {
        let mut turn = Turn::default();
        turn.asked = self.asked;
        turn.among = find_cards(deck, &self.among).map_err(|it| it.within("In `among`").at("/among"))?;
        if self.exclude.len() > MOST_EXCLUDED {
            let detail =
                format!("`exclude` has {} suggestions; the limit is {MOST_EXCLUDED}.", self.exclude.len());
            return Err(Problem::new(Code::TooLarge, detail).at("/exclude"));
        }
        for (index, names) in self.exclude.iter().enumerate() {
            let placed = |problem: Problem| problem.within("In `exclude`").at(format!("/exclude/{index}"));
            turn.exclude.push(whole_suggestion(deck, names).map_err(placed)?);
        }
        Ok(turn)
    }
}

fn whole_suggestion(deck: &Deck, names: &Labels) -> Result<CardSet, Problem> {
    let cards = find_cards(deck, names)?;
    match deck.categories().iter().find(|category| (category.cards & cards).len() != 1) {
        Some(category) => {
            let detail = format!("A suggestion names exactly one card of the category {}.", category.name);
            Err(Problem::new(Code::InvalidOption, detail))
        }
        None => Ok(cards),
    }
}

/// Whoever has just entered a room can ask about no other.
fn check_room_is_among(at: &Standpoint, turn: &Turn) -> Result<(), Problem> {
    let deck = at.board.deck();
    let allowed = turn.among | deck.unnamed_categories(turn.among);
    match at.from.room().map(|room| at.board.card(room)) {
        Some(room) if at.progress == Progress::Entered && !turn.asked && !allowed.contains(room) => {
            let room = deck.name(room);
            let detail =
                format!("`among` leaves out {room}, the room that `at` has entered and must ask about.");
            Err(Problem::new(Code::InvalidOption, detail).at("/among"))
        }
        _ => Ok(()),
    }
}

keywords! {
    /// A kind of move that advice gives.
    pub enum NextKind {
        /// Ask about `cards`.
        Suggest = "suggest",
        /// Say that `cards` are the envelope.
        Accuse = "accuse",
        /// End the turn.
        Pass = "pass",
        /// Throw the dice.
        Roll = "roll",
        /// Take the secret passage.
        Passage = "passage",
        /// Walk the roll, `to` a place.
        Move = "move",
    }
}

/// The move to make now. It can be posted to a table as it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NextMove {
    /// The kind of move.
    #[serde(rename = "type")]
    pub kind: NextKind,
    /// One card of each category, to suggest or accuse.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Labels>,
    /// With `accuse`: the chance that it is right. It is 1 only if the envelope is deduced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
    /// With `move`: where to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<PlaceDocument>,
    /// With a `move` or a `passage` into a room: the suggestion to make there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(no_recursion))]
    pub then: Option<Box<NextMove>>,
    /// Why, in a few short sentences.
    pub why: String,
}

impl NextMove {
    pub(super) fn plan(
        game: &Game,
        situation: &Situation,
        turn: &Turn,
        budget: &Budget,
    ) -> Result<(Self, Option<Route>), Problem> {
        let setup = game.setup();
        let at = situation.at.as_ref().map(|at| at.to_standpoint(setup)).transpose();
        let at = at.map_err(|problem| problem.at("/at"))?;
        at.iter().try_for_each(|at| check_room_is_among(at, turn))?;
        let mut planner = Planner::new(game, situation.reading.unwrap_or(true), budget).map_err(refusal)?;
        let Some(at) = &at else {
            let next = planner.next(turn, budget);
            return Ok((Self::of(setup.deck(), &planner, next), None));
        };
        let course = Course::plan(game, &mut planner, at, turn, budget);
        Ok((Guide { setup, planner: &planner, at }.next(course), Some(Route::of(course, at))))
    }

    pub(super) fn of(deck: &Deck, planner: &Planner, next: Next) -> Self {
        let (kind, cards, chance) = match next {
            Next::Suggest(question) => (NextKind::Suggest, Some(question.cards), None),
            Next::Solve(cards) => (NextKind::Accuse, Some(cards), Some(1.0)),
            Next::Risk(guess, _) => (NextKind::Accuse, Some(guess.cards), Some(guess.chance)),
            Next::Pass(_) | Next::Watch => (NextKind::Pass, None, None),
        };
        let cards = cards.map(|cards| Labels::of(deck, cards));
        Self { kind, cards, chance, to: None, then: None, why: wording::why_next(planner, &next) }
    }
}

/// The move that the game's `me` should make, without the rest of the advice.
pub fn next_move(game: &Game, situation: &Situation, budget: &Budget) -> Result<NextMove, Problem> {
    let turn = situation.to_turn(game.setup().deck())?;
    NextMove::plan(game, situation, &turn, budget).map(|(next, _)| next)
}
