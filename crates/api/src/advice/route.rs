//! An advised move on the board: what to draw for it, and why to make it.

use serde::Serialize;
use whodunit_board::{Place, Room};
use whodunit_core::{Holder, Setup};
use whodunit_engine::advise::{Planner, Recommendation};
use whodunit_format::Label;
use whodunit_messages::{Message, message};
use whodunit_play::board::{Arrival, BoardRecommendation, BoardTurn, RoomSuggestion, SummonsEffect};
use whodunit_play::{Move, Prompt};

use super::{NextKind, NextMove, reasons};
use crate::board::{PlaceDocument, Reach, SquareDocument};
use crate::wording::{estimate, paragraph};

/// What to draw for an advised move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Route {
    /// The room that the move enters or heads for. Null if the pawn should stay.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub toward: Option<Label>,
    /// The squares that a walk steps on, in order.
    pub path: Vec<SquareDocument>,
    /// Where the roll could end, if one was given.
    #[cfg_attr(feature = "openapi", schema(required = true))]
    pub reach: Option<Reach>,
}

impl Route {
    pub(super) fn of(recommendation: BoardRecommendation, at: &BoardTurn) -> Self {
        let to = if let Move::Walk(to) = recommendation.into() { Some(to) } else { None };
        let path =
            to.zip(at.roll()).and_then(|(to, roll)| at.board.plan().path(at.from, to, roll, &at.occupied));
        let toward = match recommendation {
            BoardRecommendation::EndTurn(_) | BoardRecommendation::Suggest(_) => None,
            BoardRecommendation::Passage(arrival) | BoardRecommendation::Enter(arrival) => Some(arrival.room),
            BoardRecommendation::Roll { goal } | BoardRecommendation::Approach { goal, .. } => Some(goal),
        };
        Self {
            toward: toward.map(|room| at.board.name(room).into()),
            path: path.into_iter().flatten().map(Into::into).collect(),
            reach: at.roll().map(|_| Reach::of(at)),
        }
    }
}

/// Turns a recommendation on a board into a move with its reason.
pub(super) struct BoardMoveWriter<'a, 'game> {
    pub(super) setup: &'a Setup,
    pub(super) planner: &'a Planner<'game>,
    pub(super) at: &'a BoardTurn,
}

impl BoardMoveWriter<'_, '_> {
    pub(super) fn write(&self, recommendation: BoardRecommendation) -> NextMove {
        let board = &self.at.board;
        match recommendation {
            BoardRecommendation::EndTurn(end) => {
                let is_stuck = matches!(end, Recommendation::Pass(_)) && self.is_shut_in();
                let shut_in = is_stuck.then(|| message!("route-shut-in"));
                let reason = reasons::for_move(self.setup, self.planner, end);
                NextMove::of(self.setup, end, paragraph(shut_in.into_iter().chain([reason])))
            }
            BoardRecommendation::Suggest(suggestion) => self.suggest(suggestion),
            BoardRecommendation::Roll { goal } => {
                let (room, turns) = (board.name(goal), board.expected_turns(self.at.from, goal));
                NextMove::new(
                    NextKind::Roll,
                    paragraph([message!("route-roll", room, turns), self.why_room(goal)]),
                )
            }
            BoardRecommendation::Passage(arrival) => self.arrive(NextKind::Passage, arrival),
            BoardRecommendation::Enter(arrival) => NextMove {
                to: Some(PlaceDocument::of(board, Place::Room(arrival.room))),
                ..self.arrive(NextKind::Move, arrival)
            },
            BoardRecommendation::Approach { to, goal } => {
                let (room, turns) = (board.name(goal), board.expected_turns(to, goal));
                let heading = if self.at.reach().iter().any(|place| place.room().is_some()) {
                    message!("route-pass-by-rooms", room, turns)
                } else {
                    message!("route-no-room-in-reach", room, turns)
                };
                let walk = NextMove::new(NextKind::Move, paragraph([heading, self.why_room(goal)]));
                NextMove { to: Some(PlaceDocument::of(board, to)), ..walk }
            }
        }
    }

    fn suggest(&self, RoomSuggestion { evaluation, summons }: RoomSuggestion) -> NextMove {
        let suggestion = Recommendation::Suggest(evaluation);
        let reason = reasons::for_move(self.setup, self.planner, suggestion);
        let summons = summons.map(|effect| self.why_suspect(effect));
        NextMove::of(self.setup, suggestion, paragraph([reason].into_iter().chain(summons)))
    }

    /// A move into a room. If only the room after it may be in the envelope, the reason is about that one.
    fn arrive(&self, kind: NextKind, arrival: Arrival) -> NextMove {
        let [room, goal] = [arrival.room, arrival.next_goal].map(|room| self.at.board.name(room));
        let is_on_the_way = self.is_candidate(arrival.next_goal) && !self.is_candidate(arrival.room);
        let heading = match (kind == NextKind::Passage, is_on_the_way) {
            (false, false) => message!("route-enter", room),
            (false, true) => message!("route-enter-on-the-way", room, goal),
            (true, false) => message!("route-passage", room),
            (true, true) => message!("route-passage-on-the-way", room, goal),
        };
        let why_room = self.why_room(if is_on_the_way { arrival.next_goal } else { arrival.room });
        let then = arrival.suggestion.map(|suggestion| Box::new(self.suggest(suggestion)));
        NextMove { then, ..NextMove::new(kind, paragraph([heading, why_room])) }
    }

    fn is_shut_in(&self) -> bool {
        matches!(self.at.prompt(), Prompt::Roll { shut_in: true, passage: false, .. } | Prompt::Conclude)
    }

    fn is_candidate(&self, room: Room) -> bool {
        self.planner.deduction().maybe(Holder::Envelope).contains(self.at.board.card(room))
    }

    fn why_room(&self, room: Room) -> Message {
        let (card, name, deduction) =
            (self.at.board.card(room), self.at.board.name(room), self.planner.deduction());
        let is_mine = self.setup.me().is_some_and(|me| deduction.has(me.into()).contains(card));
        if self.is_candidate(room) {
            message!("route-room-is-candidate", room = name, chance = estimate(self.planner.chance_of(card)))
        } else if is_mine || (deduction.has(Holder::Envelope) | self.setup.face_up()).contains(card) {
            message!("route-room-cannot-be-shown", room = name)
        } else {
            message!("route-room-is-ruled-out", room = name)
        }
    }

    fn why_suspect(&self, effect: SummonsEffect) -> Message {
        let player = self.setup.name_of(effect.player);
        if effect.cost < 0.0 {
            message!("route-summons-hinders", player)
        } else {
            message!("route-summons-would-help", player)
        }
    }
}
