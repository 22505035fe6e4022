//! Advice on a board: where to go, and what to ask there.

use whodunit_board::{Place, Room};
use whodunit_core::{CardSet, Game, Holder};
use whodunit_engine::Budget;
use whodunit_engine::advise::{Appraisal, Next, Planner, Turn};

use super::outlook::{Outlook, Worth};
use super::pulling::{Pull, Pulling};
use super::{Progress, Standpoint};
use crate::{Move, Prompt};

/// What a question is worth on top, times the chance that its room is the envelope's. A suspect or a weapon
/// can be tested anywhere, but a room only there.
const ROOM_BONUS: f64 = 2.0;
/// The share of its worth that a room in doubt keeps after a question there.
const AFTER_ONE_QUESTION: f64 = 0.6;
/// The share of its worth that a question in the room of a summons has on top. To walk out means coming
/// back later than the outlook sees, and for no more than a sample's luck.
const IN_HAND: f64 = 0.5;
/// Keeps a room in doubt worth the way, even if no deal of the sample has it in the envelope.
const LEAST_CHANCE: f64 = 0.001;

/// A question in a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    /// What to ask.
    pub question: Appraisal,
    /// What that does to a rival's pawn, if it decided which suspect to name.
    pub pull: Option<Pull>,
}

/// A room to go into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    /// The room.
    pub room: Room,
    /// What to ask there, unless the turn rules every such question out.
    pub visit: Option<Visit>,
    /// The room that is most worth heading for afterwards.
    pub onward: Room,
}

/// The move to make now on a board, with what speaks for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    /// Accuse or pass, as without a board.
    Conclude(Next),
    /// Ask in the room where the pawn is.
    Ask(Visit),
    /// Roll, in the hope of reaching `goal`.
    Roll {
        /// The room that is most worth heading for.
        goal: Room,
    },
    /// Take the passage, and ask.
    Passage(Arrival),
    /// Walk into a room, and ask.
    Enter(Arrival),
    /// Walk to a place in a corridor.
    Approach {
        /// Where to stop.
        to: Place,
        /// The room that is most worth heading for from there.
        goal: Room,
    },
}

impl Course {
    /// Plans the turn of the seat whose `view` this is. `planner` must be of the same view.
    pub fn plan(view: &Game, planner: &mut Planner, at: &Standpoint, turn: &Turn, budget: &Budget) -> Self {
        let prompt = if turn.asked { Prompt::Conclude } else { at.prompt() };
        let open =
            prompt != Prompt::Conclude && matches!(planner.next(&Turn::default(), budget), Next::Suggest(_));
        let course = open.then(|| Navigator { view, planner, at, turn, budget }.choose(prompt)).flatten();
        course.unwrap_or_else(|| {
            let mut over = Turn::default();
            over.asked = true;
            Self::Conclude(planner.next(&over, budget))
        })
    }

    /// The move itself.
    pub fn played(self) -> Move {
        match self {
            Self::Conclude(next) => next.into(),
            Self::Ask(visit) => Move::Suggest(visit.question.cards),
            Self::Roll { .. } => Move::Roll,
            Self::Passage(_) => Move::Passage,
            Self::Enter(arrival) => Move::Walk(Place::Room(arrival.room)),
            Self::Approach { to, .. } => Move::Walk(to),
        }
    }
}

struct Navigator<'a, 'game> {
    view: &'a Game,
    planner: &'a Planner<'game>,
    at: &'a Standpoint,
    turn: &'a Turn,
    budget: &'a Budget,
}

impl Navigator<'_, '_> {
    /// `None` if there is nowhere to go and nothing to ask.
    fn choose(&self, prompt: Prompt) -> Option<Course> {
        let at = self.at;
        if prompt == Prompt::Suggest {
            return self.visit(at.from.room()?).map(Course::Ask);
        }
        let worth: Vec<Worth> = at.board.plan().rooms().map(|room| self.worth(room)).collect();
        let outlook = Outlook::two_questions(&at.board, &worth);
        let best_of = |places: Vec<Place>| {
            places.into_iter().rev().max_by(|&a, &b| outlook.ending[a].total_cmp(&outlook.ending[b]))
        };
        let arrival = |room: Room| {
            Some(Arrival { room, visit: self.visit(room), onward: outlook.goal(Place::Room(room))? })
        };
        let Prompt::Roll { shut_in, .. } = prompt else {
            return Some(match best_of(at.reach())? {
                Place::Room(room) => Course::Enter(arrival(room)?),
                to => Course::Approach { to, goal: outlook.goal(to)? },
            });
        };
        let stay =
            at.from.room().filter(|&room| at.progress == Progress::Summoned && self.question(room).is_some());
        let by_rolling = || -> f64 {
            let (plan, dice) = (at.board.plan(), at.board.dice());
            let value =
                |roll| best_of(plan.reach(at.from, roll, &at.occupied)).map_or(0.0, |to| outlook.ending[to]);
            dice.rolls().map(|roll| dice.chance(roll) * value(roll)).sum()
        };
        let in_hand = |room: Room| if Some(room) == stay { IN_HAND * worth[room.index()].first } else { 0.0 };
        let rated = |room: Room| (room, outlook.ending[Place::Room(room)] + in_hand(room));
        let sure = at.passage().into_iter().chain(stay).map(rated).max_by(|a, b| a.1.total_cmp(&b.1));
        match sure.filter(|&(_, value)| shut_in || value >= by_rolling()).map(|(room, _)| room) {
            Some(room) if Some(room) == stay => self.visit(room).map(Course::Ask),
            Some(room) => arrival(room).map(Course::Passage),
            None if shut_in => None,
            None => Some(Course::Roll { goal: outlook.goal(at.from)? }),
        }
    }

    /// The cards that a question in `room` may name, unless the turn rules the room out.
    fn allowed_in(&self, room: Room) -> Option<CardSet> {
        let (deck, card) = (self.at.board.deck(), self.at.board.card(room));
        let allowed = self.turn.among | deck.unnamed_categories(self.turn.among);
        allowed.contains(card).then(|| (allowed - deck.category_of(card).cards) | card)
    }

    fn question(&self, room: Room) -> Option<Appraisal> {
        self.planner.best_question(self.allowed_in(room)?, &self.turn.exclude, self.budget)
    }

    fn worth(&self, room: Room) -> Worth {
        let Some(question) = self.question(room) else { return Worth { first: 0.0, again: 0.0 } };
        let card = self.at.board.card(room);
        if !self.planner.deduction().maybe(Holder::Envelope).contains(card) {
            return Worth { first: question.worth, again: question.worth };
        }
        let first = question.worth + ROOM_BONUS * self.planner.chance_of(card).max(LEAST_CHANCE);
        Worth { first, again: AFTER_ONE_QUESTION * first }
    }

    /// The best question in `room`, counting what it does for the rival whose pawn it brings there.
    fn visit(&self, room: Room) -> Option<Visit> {
        let (question, allowed) = (self.question(room)?, self.allowed_in(room)?);
        let Some(pulling) = Pulling::new(self.view, self.planner, self.at) else {
            return Some(Visit { question, pull: None });
        };
        let suspects = self.at.board.deck().category_of(self.at.board.starts().first()?.0).cards;
        let others = ((suspects & allowed) - question.cards)
            .iter()
            .map(|suspect| (question.cards - suspects) | suspect);
        let others = others
            .filter(|cards| !self.turn.exclude.contains(cards))
            .map(|cards| self.planner.appraise(cards));
        let merit = |it: &Appraisal| it.worth - pulling.of(it.cards, room).map_or(0.0, |pull| pull.gain);
        // A question must still teach something, or hindering a rival could go on for ever.
        let telling = others.filter(|other| other.worth > question.worth / 2.0);
        let best =
            telling.fold(question, |best, other| if merit(&other) > merit(&best) { other } else { best });
        let hinders = pulling.of(best.cards, room).filter(|pull| pull.gain < 0.0);
        let withholds = pulling.of(question.cards, room).filter(|pull| pull.gain > 0.0 && best != question);
        Some(Visit { question: best, pull: hinders.or(withholds) })
    }
}
