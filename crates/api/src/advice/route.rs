//! An advised move on the board: what to draw for it, and why to make it.

use serde::Serialize;
use whodunit_board::{Place, Room};
use whodunit_core::{Holder, Setup};
use whodunit_engine::advise::{Next, Planner};
use whodunit_format::Label;
use whodunit_messages::english::percent;
use whodunit_play::board::{Arrival, Course, Progress, Pull, Standpoint, Visit};
use whodunit_play::{Move, Prompt};

use super::{NextKind, NextMove};
use crate::board::{PlaceDocument, Reach, SquareDocument};

/// What to draw for an advised move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Route {
    /// The room that the move enters or heads for. Null if the pawn is to stay.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub toward: Option<Label>,
    /// The squares that a walk steps on, in order.
    pub path: Vec<SquareDocument>,
    /// Where the roll could end, if one was given.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub reach: Option<Reach>,
}

impl Route {
    pub(super) fn of(course: Course, at: &Standpoint) -> Self {
        let roll = if let Progress::Rolled(roll) = at.progress { Some(roll) } else { None };
        let to = if let Move::Walk(to) = course.played() { Some(to) } else { None };
        let path = to.zip(roll).and_then(|(to, roll)| at.board.plan().path(at.from, to, roll, &at.occupied));
        let toward = match course {
            Course::Conclude(_) | Course::Ask(_) => None,
            Course::Passage(arrival) | Course::Enter(arrival) => Some(arrival.room),
            Course::Roll { goal } | Course::Approach { goal, .. } => Some(goal),
        };
        Self {
            toward: toward.map(|room| at.board.name(room).into()),
            path: path.into_iter().flatten().map(Into::into).collect(),
            reach: roll.map(|_| Reach::of(at)),
        }
    }
}

/// Puts a course into words.
pub(super) struct Guide<'a, 'game> {
    pub(super) setup: &'a Setup,
    pub(super) planner: &'a Planner<'game>,
    pub(super) at: &'a Standpoint,
}

impl Guide<'_, '_> {
    /// The move, with its reason and the question that follows it.
    pub(super) fn next(&self, course: Course) -> NextMove {
        let (deck, board) = (self.setup.deck(), &self.at.board);
        let travel = |kind, to: Option<Place>, then: Option<Visit>| NextMove {
            kind,
            cards: None,
            chance: None,
            to: to.map(|to| PlaceDocument::of(board, to)),
            then: then.map(|visit| Box::new(self.next(Course::Ask(visit)))),
            why: String::new(),
        };
        let next = match course {
            Course::Conclude(next) => NextMove::of(deck, self.planner, next),
            Course::Ask(visit) => NextMove::of(deck, self.planner, Next::Suggest(visit.question)),
            Course::Roll { .. } => travel(NextKind::Roll, None, None),
            Course::Passage(Arrival { visit, .. }) => travel(NextKind::Passage, None, visit),
            Course::Enter(Arrival { room, visit, .. }) => {
                travel(NextKind::Move, Some(Place::Room(room)), visit)
            }
            Course::Approach { to, .. } => travel(NextKind::Move, Some(to), None),
        };
        NextMove { why: self.why(course, next.why.clone()), ..next }
    }

    /// `boardless` is the reason for a question, an accusation or a pass.
    fn why(&self, course: Course, boardless: String) -> String {
        match course {
            Course::Conclude(Next::Pass(_)) if self.is_shut_in() => {
                format!("Other pawns shut you in. {boardless}")
            }
            Course::Conclude(_) | Course::Ask(Visit { pull: None, .. }) => boardless,
            Course::Ask(Visit { pull: Some(pull), .. }) => format!("{boardless} {}", self.why_suspect(pull)),
            Course::Roll { goal } => {
                format!("Roll, and head for {}. {}", self.far(self.at.from, goal), self.why_room(goal))
            }
            Course::Passage(arrival) => format!("Take the secret passage to {}", self.why_enter(arrival)),
            Course::Enter(arrival) => format!("Go to {}", self.why_enter(arrival)),
            Course::Approach { to, goal } => {
                let is_any_near = self.at.reach().iter().any(|place| place.room().is_some());
                let near = if is_any_near {
                    "The rooms within reach teach too little"
                } else {
                    "No room is within reach"
                };
                format!("{near}: head for {}. {}", self.far(to, goal), self.why_room(goal))
            }
        }
    }

    fn is_shut_in(&self) -> bool {
        matches!(self.at.prompt(), Prompt::Roll { shut_in: true, passage: false, .. } | Prompt::Conclude)
    }

    /// The room, and how far it is.
    fn far(&self, from: Place, room: Room) -> String {
        format!(
            "{}, {:.1} turns away on average",
            self.at.board.name(room),
            self.at.board.expected_turns(from, room)
        )
    }

    /// The room, and what it is good for.
    fn why_enter(&self, Arrival { room, onward, .. }: Arrival) -> String {
        let board = &self.at.board;
        let is_in_doubt = |room| self.planner.deduction().maybe(Holder::Envelope).contains(board.card(room));
        if is_in_doubt(onward) && !is_in_doubt(room) {
            format!(
                "{}, and from there to {}. {}",
                board.name(room),
                board.name(onward),
                self.why_room(onward)
            )
        } else {
            format!("{}. {}", board.name(room), self.why_room(room))
        }
    }

    fn why_room(&self, room: Room) -> String {
        let (card, deduction) = (self.at.board.card(room), self.planner.deduction());
        let is_mine = self.setup.me().is_some_and(|me| deduction.has(me.into()).contains(card));
        if deduction.maybe(Holder::Envelope).contains(card) {
            format!(
                "The estimated chance that the envelope holds {} is {}.",
                self.at.board.name(room),
                percent(self.planner.chance_of(card))
            )
        } else if (deduction.has(Holder::Envelope) | self.setup.face_up()).contains(card) || is_mine {
            "Nobody can show you its card, so a question there tests the other cards.".into()
        } else {
            "It is not in the envelope, but a question there is better than none.".into()
        }
    }

    fn why_suspect(&self, pull: Pull) -> String {
        let rival = self.setup.name_of(pull.player);
        if pull.gain < 0.0 {
            format!("It also pulls {rival} away from better rooms.")
        } else {
            format!("Naming {rival}'s suspect would hand {rival} a free question here.")
        }
    }
}
