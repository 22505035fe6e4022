//! Advice on a board: where to go, and what to suggest there.

use whodunit_board::{Place, Room};
use whodunit_core::CardSet;
use whodunit_engine::Budget;
use whodunit_engine::advise::{Evaluation, Planner, Recommendation, Turn};

use super::nearest::{head_for, nearest};
use super::summons::{SummonsEffect, effects};
use super::{BoardTurn, TurnStage};
use crate::{Move, Prompt};

/// A room is worth heading for if its chance of being in the envelope is this share of the likeliest room's.
const GOAL_SHARE: f64 = 0.5;
/// With this chance the envelope's room is as good as known.
const KNOWN_ROOM: f64 = 0.85;
/// The turns that a room on the way is worth, if its suggestion is as good as any.
const DETOUR: f64 = 0.5;
/// A summoned player stays if the suggestion there has this share of the best one's gain.
const STAY_SHARE: f64 = 0.5;
/// A summons that changes the chance of winning by less than this is not mentioned.
const NOTABLE_COST: f64 = 0.005;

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
        planner.put_on_board(at.board.plan().rooms().map(|room| at.board.card(room)).collect());
        if prompt != Prompt::Conclude
            && planner.is_searching()
            && let Some(chosen) = (Navigator { planner, at, turn, budget }).choose(prompt)
        {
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
        let (at, goals) = (self.at, self.goals());
        let gain_in = |room| self.best_in(room).map_or(0.0, |suggestion| suggestion.gain);
        let highest = self.planner.best_suggestion(self.turn.among, &self.turn.exclude, self.budget)?.gain;
        let share = |room| if highest > 0.0 { (gain_in(room) / highest).min(1.0) } else { 0.0 };
        let summoned_to =
            at.from.room().filter(|&room| at.stage == TurnStage::Summoned && self.best_in(room).is_some());
        let chosen = match summoned_to {
            Some(room) if share(room) >= STAY_SHARE => None,
            _ => head_for(goals, &|room| DETOUR * share(room), at, prompt),
        };
        let goal = |from| nearest(&at.board, goals, from).map(|(room, _)| room);
        let arrival = |room| {
            Some(Arrival { room, suggestion: self.suggestion_in(room), next_goal: goal(Place::Room(room))? })
        };
        match chosen {
            Some(Move::Roll) => Some(BoardRecommendation::Roll { goal: goal(at.from)? }),
            Some(Move::Passage) => arrival(at.passage()?).map(BoardRecommendation::Passage),
            Some(Move::Walk(Place::Room(room))) => arrival(room).map(BoardRecommendation::Enter),
            Some(Move::Walk(to)) => Some(BoardRecommendation::Approach { to, goal: goal(to)? }),
            _ => self.suggestion_in(summoned_to?).map(BoardRecommendation::Suggest),
        }
    }

    /// The rooms to head for: those likeliest to be in the envelope. Once that room is known and another card is
    /// not, a room that nobody can show serves as well.
    fn goals(&self) -> CardSet {
        let (planner, board) = (self.planner, &self.at.board);
        let rooms =
            board.plan().rooms().filter(|&room| self.allowed_in(room).is_some()).map(|room| board.card(room));
        let likeliest = rooms.clone().map(|card| planner.chance_of(card)).fold(0.0, f64::max);
        let is_known = likeliest > KNOWN_ROOM && planner.guess().chance < KNOWN_ROOM * likeliest;
        let blockers = if is_known { planner.blockers() } else { CardSet::EMPTY };
        rooms
            .filter(|&card| planner.chance_of(card) >= GOAL_SHARE * likeliest || blockers.contains(card))
            .collect()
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

    /// The best suggestion in `room`, taking into account the rival whose pawn it would summon.
    fn suggestion_in(&self, room: Room) -> Option<RoomSuggestion> {
        let effects = effects(self.planner, self.at, room);
        let effect = |cards: CardSet| effects.iter().copied().find(|effect| cards.contains(effect.suspect));
        let cost = |cards| effect(cards).map_or(0.0, |effect| effect.cost);
        let evaluation =
            self.planner.choose_suggestion(self.allowed_in(room)?, &self.turn.exclude, &cost, self.budget)?;
        let hindrance = effect(evaluation.cards).filter(|effect| effect.cost < -NOTABLE_COST);
        let avoided_help =
            effect(self.best_in(room)?.cards - evaluation.cards).filter(|effect| effect.cost > NOTABLE_COST);
        Some(RoomSuggestion { evaluation, summons: hindrance.or(avoided_help) })
    }
}
