//! What one seat has seen, and what it may do.

use serde::Serialize;
use whodunit_api::Budget;
use whodunit_api::board::{At, PawnDocument, PlaceDocument};
use whodunit_api::table::MoveKind;
use whodunit_board::{Board, Place};
use whodunit_core::{Card, CardSet, Game, Player, PlayerSet};
use whodunit_engine::{Deduction, Method, Position};
use whodunit_format::{GameDocument, Label, Labels};
use whodunit_play::Prompt;
use whodunit_play::board::{BoardTurn, Pawn};

use super::Environment;
use super::action::{Declaration, DiscreteAction, PartialMove};

/// What one seat has seen. It holds no hidden card, so neither its text nor its features can leak one.
#[derive(Clone, Debug)]
pub struct Observation {
    pub(super) environment: Environment,
    pub(super) me: Player,
    pub(super) game: Game,
    /// Whose turn it is, until the game ends.
    pub(super) turn: Option<Player>,
    pub(super) out: PlayerSet,
    pub(super) winner: Option<Player>,
    /// The suggestion that is being answered.
    pub(super) suggestion: Option<CardSet>,
    /// The board, as it is for the player whose turn it is.
    pub(super) at: Option<BoardTurn>,
    pub(super) prompt: Option<Prompt>,
    pub(super) partial: Option<PartialMove>,
}

/// What a seat may do, in the words of a table's moves.
#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    /// The moves that are open.
    pub moves: Vec<MoveKind>,
    /// For `show`, the cards to choose from.
    pub cards: Labels,
    /// For `suggest` on a board, the room that it must name.
    pub room: Option<Label>,
    /// For `move`, where the roll can end.
    pub places: Vec<PlaceDocument>,
    /// Where the seat stands, as advice takes it, while it may still move or ask on a board.
    pub at: Option<At>,
}

impl Observation {
    /// The seat's record of the game.
    pub fn game(&self) -> GameDocument {
        (&self.game).into()
    }

    /// What the seat may do.
    pub fn choice(&self) -> Choice {
        let setup = self.game.setup();
        let deck = setup.deck();
        let at = self.at.as_ref().filter(|_| self.turn == Some(self.me));
        let describe = |board: &Board, pawn: &Pawn| PawnDocument {
            suspect: deck.name(pawn.suspect).into(),
            player: pawn.player.map(|player| setup.name_of(player).into()),
            at: PlaceDocument::of(board, pawn.at),
            summoned: pawn.summoned,
        };
        let places = |board| self.places().into_iter().map(|place| PlaceDocument::of(board, place)).collect();
        Choice {
            moves: self.moves(),
            cards: Labels::of(deck, self.showable()),
            room: self.room().map(|room| deck.name(room).into()),
            places: self.board().map(places).unwrap_or_default(),
            at: at.and_then(|at| {
                At::of(at, &at.pawns.iter().map(|pawn| describe(&at.board, pawn)).collect::<Vec<_>>())
            }),
        }
    }

    /// What each numbered action is called. The list is the same throughout an environment.
    pub fn action_names(&self) -> Vec<String> {
        self.environment
            .0
            .actions
            .iter()
            .map(|action| action.name(self.game.setup().deck(), self.board()))
            .collect()
    }

    /// Whether each numbered action is open.
    pub fn mask(&self) -> Vec<bool> {
        let (moves, cards, places) = match self.partial {
            Some(partial) => {
                (Vec::new(), partial.next_category(self.game.setup().deck()).unwrap_or_default(), Vec::new())
            }
            None => (self.moves(), self.showable(), self.places()),
        };
        let is_open = |action: &DiscreteAction| match *action {
            DiscreteAction::Begin(Declaration::Suggestion) => moves.contains(&MoveKind::Suggest),
            DiscreteAction::Begin(Declaration::Accusation) => moves.contains(&MoveKind::Accuse),
            DiscreteAction::Card(card) => cards.contains(card),
            DiscreteAction::Roll => moves.contains(&MoveKind::Roll),
            DiscreteAction::Passage => moves.contains(&MoveKind::Passage),
            DiscreteAction::Pass => moves.contains(&MoveKind::Pass),
            DiscreteAction::Walk(to) => places.contains(&to),
        };
        self.environment.0.actions.iter().map(is_open).collect()
    }

    pub(super) fn moves(&self) -> Vec<MoveKind> {
        self.prompt.map(MoveKind::open_at).unwrap_or_default()
    }

    pub(super) fn showable(&self) -> CardSet {
        if let Some(Prompt::Show { matching, .. }) = self.prompt { matching } else { CardSet::EMPTY }
    }

    /// The room that a suggestion must name.
    pub(super) fn room(&self) -> Option<Card> {
        let at = self.at.as_ref().filter(|_| self.moves().contains(&MoveKind::Suggest))?;
        Some(at.board.card(at.from.room()?))
    }

    /// Where the seat's roll can end.
    pub(super) fn places(&self) -> Vec<Place> {
        self.prompt.and(self.at.as_ref()).map(BoardTurn::reach).unwrap_or_default()
    }

    pub(super) fn board(&self) -> Option<&Board> {
        self.at.as_ref().map(|at| &*at.board)
    }

    /// What follows from the seat's record, if agents are to be told.
    pub(super) fn deduction(&self) -> Option<Deduction<'_>> {
        self.environment
            .0
            .assistance
            .then(|| Position::of(&self.game).deduce(Method::Auto, &Budget::default()))
    }
}
