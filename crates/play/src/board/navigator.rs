//! Advice on a board: where to go, and what to suggest there.

use whodunit_board::{Place, Room};
use whodunit_core::{CardSet, Holder};
use whodunit_engine::Budget;
use whodunit_engine::advise::{Evaluation, Planner, Recommendation, Turn};

use super::lookahead::{Lookahead, RoomValue};
use super::summons::{SummonsEffect, SummonsEvaluator};
use super::{BoardTurn, TurnStage};
use crate::{Move, Prompt};

/// The extra value of a suggestion, times the chance that its room is in the envelope. A suspect or a weapon can
/// be tested anywhere, but a room only in that room.
const ROOM_BONUS: f64 = 2.0;
/// The share of its value that a candidate room keeps after one suggestion there.
const REPEAT_FACTOR: f64 = 0.6;
/// The extra share of value for suggesting in the room that one was summoned to. Coming back takes longer than
/// the lookahead sees, so sampling noise alone should not make a player leave.
const STAY_BONUS: f64 = 0.5;
/// Keeps a candidate room worth visiting even if no sampled deal has it in the envelope.
const MIN_CHANCE: f64 = 0.001;

/// A suggestion to make in a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoomSuggestion {
    /// The suggestion.
    pub evaluation: Evaluation,
    /// The effect on a rival's pawn, if that decided which suspect to name.
    pub summons: Option<SummonsEffect>,
}

/// A room to enter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    /// The room.
    pub room: Room,
    /// What to suggest there, unless the turn allows no suggestion in that room.
    pub suggestion: Option<RoomSuggestion>,
    /// The best room to head for afterwards.
    pub next_goal: Room,
}

/// The move to make now on a board, with the figures behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardRecommendation {
    /// Accuse or pass, as without a board.
    EndTurn(Recommendation),
    /// Make a suggestion in the pawn's room.
    Suggest(RoomSuggestion),
    /// Roll the dice.
    Roll {
        /// The best room to head for.
        goal: Room,
    },
    /// Take the secret passage.
    Passage(Arrival),
    /// Walk into a room.
    Enter(Arrival),
    /// Walk to a corridor square.
    Approach {
        /// Where to stop.
        to: Place,
        /// The best room to head for from there.
        goal: Room,
    },
}

impl BoardRecommendation {
    /// Plans the turn of the planner's player.
    pub fn new(planner: &mut Planner, at: &BoardTurn, turn: &Turn, budget: &Budget) -> Self {
        let prompt = if turn.asked { Prompt::Conclude } else { at.prompt() };
        let wants_to_suggest = prompt != Prompt::Conclude
            && matches!(planner.recommend(&Turn::default(), budget), Recommendation::Suggest(_));
        if wants_to_suggest && let Some(chosen) = (Navigator { planner, at, turn, budget }).choose(prompt) {
            return chosen;
        }
        Self::EndTurn(planner.recommend(&Turn { asked: true, ..Turn::default() }, budget))
    }
}

impl From<BoardRecommendation> for Move {
    fn from(recommendation: BoardRecommendation) -> Self {
        match recommendation {
            BoardRecommendation::EndTurn(recommendation) => recommendation.into(),
            BoardRecommendation::Suggest(suggestion) => Self::Suggest(suggestion.evaluation.cards),
            BoardRecommendation::Roll { .. } => Self::Roll,
            BoardRecommendation::Passage(_) => Self::Passage,
            BoardRecommendation::Enter(arrival) => Self::Walk(Place::Room(arrival.room)),
            BoardRecommendation::Approach { to, .. } => Self::Walk(to),
        }
    }
}

struct Navigator<'a, 'game> {
    planner: &'a Planner<'game>,
    at: &'a BoardTurn,
    turn: &'a Turn,
    budget: &'a Budget,
}

impl Navigator<'_, '_> {
    /// Returns `None` if there is nowhere to go and nothing to suggest.
    fn choose(&self, prompt: Prompt) -> Option<BoardRecommendation> {
        if prompt == Prompt::Suggest {
            return self.suggestion_in(self.at.from.room()?).map(BoardRecommendation::Suggest);
        }
        let values: Vec<RoomValue> = self.at.board.plan().rooms().map(|room| self.value_of(room)).collect();
        let lookahead = Lookahead::two_suggestions(&self.at.board, &values);
        if let Prompt::Roll { shut_in, .. } = prompt {
            return self.start_turn(shut_in, &values, &lookahead);
        }
        Some(match lookahead.best_of(self.at.reach())? {
            Place::Room(room) => BoardRecommendation::Enter(self.arrival(room, &lookahead)?),
            to @ Place::Square(_) => BoardRecommendation::Approach { to, goal: lookahead.goal(to)? },
        })
    }

    /// Chooses between rolling, taking the passage, and staying in the room of a summons.
    fn start_turn(
        &self,
        shut_in: bool,
        values: &[RoomValue],
        lookahead: &Lookahead,
    ) -> Option<BoardRecommendation> {
        let at = self.at;
        let may_stay = |&room: &Room| at.stage == TurnStage::Summoned && self.best_in(room).is_some();
        let stay = at.from.room().filter(may_stay);
        let value_of_rolling = || -> f64 {
            let (plan, dice) = (at.board.plan(), at.board.dice());
            let best_place = |roll| lookahead.best_of(plan.reach(at.from, roll, &at.occupied));
            let value = |roll| best_place(roll).map_or(0.0, |place| lookahead.after_move[place]);
            dice.rolls().map(|roll| dice.chance(roll) * value(roll)).sum()
        };
        let with_value = |room: Room| {
            let bonus = if Some(room) == stay { STAY_BONUS * values[room.index()].first } else { 0.0 };
            (room, lookahead.after_move[Place::Room(room)] + bonus)
        };
        let without_dice =
            at.passage().into_iter().chain(stay).map(with_value).max_by(|a, b| a.1.total_cmp(&b.1));
        match without_dice.filter(|&(_, value)| shut_in || value >= value_of_rolling()) {
            Some((room, _)) if Some(room) == stay => {
                self.suggestion_in(room).map(BoardRecommendation::Suggest)
            }
            Some((room, _)) => self.arrival(room, lookahead).map(BoardRecommendation::Passage),
            None if shut_in => None,
            None => Some(BoardRecommendation::Roll { goal: lookahead.goal(at.from)? }),
        }
    }

    fn arrival(&self, room: Room, lookahead: &Lookahead) -> Option<Arrival> {
        Some(Arrival {
            room,
            suggestion: self.suggestion_in(room),
            next_goal: lookahead.goal(Place::Room(room))?,
        })
    }

    /// The cards that a suggestion in `room` may name. Returns `None` if the turn does not allow that room.
    fn allowed_in(&self, room: Room) -> Option<CardSet> {
        let (deck, card) = (self.at.board.deck(), self.at.board.card(room));
        let allowed = self.turn.allowed(deck);
        allowed.contains(card).then(|| (allowed - deck.category_of(card).cards) | card)
    }

    /// The most informative suggestion in `room`.
    fn best_in(&self, room: Room) -> Option<Evaluation> {
        self.planner.best_suggestion(self.allowed_in(room)?, &self.turn.exclude, self.budget)
    }

    fn value_of(&self, room: Room) -> RoomValue {
        let Some(Evaluation { gain, .. }) = self.best_in(room) else {
            return RoomValue { first: 0.0, repeat: 0.0 };
        };
        let card = self.at.board.card(room);
        if !self.planner.deduction().maybe(Holder::Envelope).contains(card) {
            return RoomValue { first: gain, repeat: gain };
        }
        let first = gain + ROOM_BONUS * self.planner.chance_of(card).max(MIN_CHANCE);
        RoomValue { first, repeat: REPEAT_FACTOR * first }
    }

    /// The best suggestion in `room`, taking into account the rival whose pawn it would summon.
    fn suggestion_in(&self, room: Room) -> Option<RoomSuggestion> {
        let (most_informative, allowed) = (self.best_in(room)?, self.allowed_in(room)?);
        let Some(summons) = SummonsEvaluator::new(self.planner, self.at) else {
            return Some(RoomSuggestion { evaluation: most_informative, summons: None });
        };
        let suspects = self.at.board.deck().category_of(self.at.board.starts().first()?.0).cards;
        let alternatives = ((suspects & allowed) - most_informative.cards)
            .iter()
            .map(|suspect| (most_informative.cards - suspects) | suspect)
            .filter(|cards| !self.turn.exclude.contains(cards))
            .map(|cards| self.planner.evaluate(cards))
            // A suggestion must still teach something, or hindering a rival could go on for ever.
            .filter(|other| other.gain > most_informative.gain / 2.0);
        let effect = |suggestion: &Evaluation| summons.effect(suggestion.cards, room);
        let score = |suggestion: &Evaluation| suggestion.gain - effect(suggestion).map_or(0.0, |it| it.gain);
        let best = alternatives
            .fold(most_informative, |best, other| if score(&other) > score(&best) { other } else { best });
        let hindrance = effect(&best).filter(|effect| effect.gain < 0.0);
        let avoided_help =
            effect(&most_informative).filter(|effect| effect.gain > 0.0 && best != most_informative);
        Some(RoomSuggestion { evaluation: best, summons: hindrance.or(avoided_help) })
    }
}
