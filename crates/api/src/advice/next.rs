//! The one move to make now.

use serde::Serialize;
use whodunit_board::Room;
use whodunit_core::{CardSet, Game, Question, Setup};
use whodunit_engine::advise::{Planner, Recommendation, Turn};
use whodunit_engine::opponent::Weighting;
use whodunit_format::keywords;
use whodunit_format::{Code, Label, Labels, Problem, find_cards};
use whodunit_messages::{Message, message};
use whodunit_play::board::{BoardRecommendation, BoardTurn, TurnStage};

use super::route::{BoardMoveWriter, Route};
use super::{reasons, refusal};
use crate::Budget;
use crate::board::{At, PlaceDocument};

const MAX_EXCLUDED: usize = 10_000;

/// Where a turn stands, and how to choose its move. By default it has just begun, and the opponent model is used.
#[derive(Clone, Debug, Default)]
pub struct Situation {
    /// The cards within reach. Only the categories that it mentions are narrowed.
    pub among: Labels,
    /// Whether this turn's suggestion is already made.
    pub asked: bool,
    /// Whether `next` uses the opponent model. It does unless this is false.
    pub reading: Option<bool>,
    /// Suggestions not to offer.
    pub exclude: Vec<Labels>,
    /// Where the player is, in a game on a board.
    pub at: Option<At>,
}

impl Situation {
    pub(super) fn to_turn(&self, setup: &Setup) -> Result<Turn, Problem> {
        let deck = setup.deck();
        let among =
            find_cards(deck, &self.among).map_err(|problem| problem.in_field("among").at("/among"))?;
        if self.exclude.len() > MAX_EXCLUDED {
            let message =
                message!("advice-too-many-excluded", count = self.exclude.len(), limit = MAX_EXCLUDED);
            return Err(Problem::new(Code::TooLarge, message).at("/exclude"));
        }
        let excluded = |(index, names)| {
            whole_suggestion(setup, names)
                .map_err(|problem| problem.in_field("exclude").at(format!("/exclude/{index}")))
        };
        let exclude = self.exclude.iter().enumerate().map(excluded).collect::<Result<_, _>>()?;
        Ok(Turn { asked: self.asked, among, exclude })
    }
}

fn whole_suggestion(setup: &Setup, names: &Labels) -> Result<CardSet, Problem> {
    let deck = setup.deck();
    let cards = find_cards(deck, names)?;
    if setup.question() == Question::AnyTwo {
        let refusal = || Problem::new(Code::InvalidOption, message!("advice-not-two-cards"));
        return (cards.len() == 2).then_some(cards).ok_or_else(refusal);
    }
    match deck.categories().iter().find(|category| (category.cards & cards).len() != 1) {
        Some(category) => {
            let message = message!("advice-incomplete-suggestion", category = category.name.as_str());
            Err(Problem::new(Code::InvalidOption, message))
        }
        None => Ok(cards),
    }
}

/// A player who has just entered a room cannot suggest any other.
fn check_room_is_among(at: &BoardTurn, turn: &Turn) -> Result<(), Problem> {
    let is_ruled_out = |&room: &Room| !turn.allowed(at.board.deck()).contains(at.board.card(room));
    match at.from.room().filter(is_ruled_out) {
        Some(room) if at.stage == TurnStage::Entered && !turn.asked => {
            let message = message!("advice-room-not-among", room = at.board.name(room));
            Err(Problem::new(Code::InvalidOption, message).at("/among"))
        }
        _ => Ok(()),
    }
}

keywords! {
    /// A kind of move that advice gives.
    pub enum NextKind {
        /// Suggest `cards`.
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
    /// The cards to suggest or accuse.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Labels>,
    /// With `suggest`, under the rule `ask anyone`: whom to ask.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask: Option<Label>,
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
    /// `why` as data.
    pub message: Message,
}

impl NextMove {
    /// The move, its route on a board, and the planner that chose it.
    pub(super) fn plan<'a>(
        game: &'a Game,
        situation: &Situation,
        turn: &Turn,
        budget: &Budget,
    ) -> Result<(Self, Option<Route>, Planner<'a>), Problem> {
        let setup = game.setup();
        if situation.at.is_some() {
            setup
                .check_playable()
                .map_err(|invalid| Problem::new(Code::UnsupportedGame, invalid.message).at("/at"))?;
        }
        let at = situation.at.as_ref().map(|at| at.to_board_turn(setup)).transpose();
        let at = at.map_err(|problem| problem.at("/at"))?;
        at.iter().try_for_each(|at| check_room_is_among(at, turn))?;
        let weighting =
            if situation.reading == Some(false) { Weighting::Uniform } else { Weighting::Likelihood };
        let mut planner = Planner::new(game, weighting, budget).map_err(refusal)?;
        let Some(at) = &at else {
            let recommendation = planner.recommend(turn, budget);
            let reason = reasons::for_move(setup, &planner, recommendation);
            return Ok((Self::of(setup, recommendation, reason), None, planner));
        };
        let recommendation = BoardRecommendation::new(&mut planner, at, turn, budget);
        let next = BoardMoveWriter { setup, planner: &planner, at }.write(recommendation);
        Ok((next, Some(Route::of(recommendation, at)), planner))
    }

    pub(super) fn new(kind: NextKind, message: Message) -> Self {
        Self {
            kind,
            cards: None,
            ask: None,
            chance: None,
            to: None,
            then: None,
            why: message.to_string(),
            message,
        }
    }

    pub(super) fn of(setup: &Setup, recommendation: Recommendation, message: Message) -> Self {
        let (kind, cards, chance) = match recommendation {
            Recommendation::Suggest(suggestion) => (NextKind::Suggest, Some(suggestion.cards), None),
            Recommendation::Accuse(cards) => (NextKind::Accuse, Some(cards), Some(1.0)),
            Recommendation::Guess(guess, _) => (NextKind::Accuse, Some(guess.cards), Some(guess.chance)),
            Recommendation::Pass(_) | Recommendation::LetRivalsGuess(..) | Recommendation::NoMoreTurns => {
                (NextKind::Pass, None, None)
            }
        };
        let ask =
            if let Recommendation::Suggest(suggestion) = recommendation { suggestion.ask } else { None };
        let ask = ask.map(|player| setup.name_of(player).into());
        Self {
            cards: cards.map(|cards| Labels::of(setup.deck(), cards)),
            ask,
            chance,
            ..Self::new(kind, message)
        }
    }
}
