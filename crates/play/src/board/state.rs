//! The pawns of one game, and their latest movements. None of this is secret.

use std::sync::Arc;

use whodunit_board::{Board, Place, Room, Square, Throw};
use whodunit_core::{Card, CardSet, Player};

/// Enough for a round of six players who each walk and summon.
const MAX_MOVEMENTS: usize = 12;

/// A suspect's pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawn {
    /// The suspect.
    pub suspect: Card,
    /// Who plays it, unless it is a spare.
    pub player: Option<Player>,
    /// Where it stands.
    pub at: Place,
    /// Whether its player may suggest there on their next turn without moving.
    pub summoned: bool,
}

impl Pawn {
    /// A pawn that has not been summoned.
    pub fn new(suspect: Card, player: Option<Player>, at: Place) -> Self {
        Self { suspect, player, at, summoned: false }
    }
}

/// How a pawn got somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovementKind {
    /// By a roll, over these squares. A pawn that is shut in steps on none, and stays.
    Walk(Throw, Vec<Square>),
    /// By a secret passage.
    Passage,
    /// By being named in a suggestion.
    Summons,
    /// By being set aside in a room, because nobody plays it and it blocked a door.
    Aside,
}

/// One move of a pawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Movement {
    /// Its number in the game, from 1.
    pub number: usize,
    /// Whose pawn it was.
    pub suspect: Card,
    /// Where it stood.
    pub from: Place,
    /// Where it went.
    pub to: Place,
    /// How it moved.
    pub kind: MovementKind,
}

/// A board with its pawns. Each seat has the pawn of the same index.
#[derive(Clone, Debug)]
pub struct BoardState {
    board: Arc<Board>,
    pawns: Vec<Pawn>,
    /// The suspects whose pawns only move when they are summoned.
    idle: CardSet,
    movements: Vec<Movement>,
}

impl BoardState {
    /// The pawns at their start squares, handed out in the deck's order. Returns `None` if there are more `players`
    /// than pawns.
    pub fn new(board: Arc<Board>, players: usize) -> Option<Self> {
        let suspects: Vec<Card> =
            board.starts().get(..players)?.iter().map(|&(suspect, _)| suspect).collect();
        Self::seating(board, &suspects)
    }

    /// The pawns at their start squares, with the seats playing `suspects`. Returns `None` unless each has a pawn of its own.
    pub fn seating(board: Arc<Board>, suspects: &[Card]) -> Option<Self> {
        let mut pawns: Vec<Pawn> = board
            .starts()
            .iter()
            .map(|&(suspect, start)| Pawn::new(suspect, None, Place::Square(start)))
            .collect();
        for (seat, &suspect) in suspects.iter().enumerate() {
            let offset = pawns[seat..].iter().position(|pawn| pawn.suspect == suspect)?;
            pawns[seat..=seat + offset].rotate_right(1);
            pawns[seat].player = Some(Player::new(seat));
        }
        let mut state = Self { board, pawns, idle: CardSet::EMPTY, movements: Vec::new() };
        (suspects.len()..state.pawns.len()).for_each(|spare| state.retire(spare));
        Some(state)
    }

    /// The plan and the dice.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// The players' pawns in seating order, and then the spare ones.
    pub fn pawns(&self) -> &[Pawn] {
        &self.pawns
    }

    /// The last dozen moves of pawns, oldest first.
    pub fn movements(&self) -> &[Movement] {
        &self.movements
    }

    pub(crate) fn occupied(&self) -> Vec<Square> {
        self.pawns.iter().filter_map(|pawn| pawn.at.square()).collect()
    }

    pub(crate) fn move_pawn(&mut self, index: usize, to: Place, kind: MovementKind) {
        let pawn = &mut self.pawns[index];
        pawn.summoned = kind == MovementKind::Summons && !self.idle.contains(pawn.suspect);
        let from = std::mem::replace(&mut pawn.at, to);
        let number = self.movements.last().map_or(1, |last| last.number + 1);
        if self.movements.len() == MAX_MOVEMENTS {
            self.movements.remove(0);
        }
        self.movements.push(Movement { number, suspect: pawn.suspect, from, to, kind });
    }

    /// Brings the suspect among `cards` to `room`. A pawn that is already there is not summoned, since a
    /// player could otherwise stay in a room for ever by naming their own suspect.
    pub(crate) fn summon(&mut self, cards: CardSet, room: Room) {
        let is_named = |pawn: &Pawn| cards.contains(pawn.suspect) && pawn.at != Place::Room(room);
        if let Some(index) = self.pawns.iter().position(is_named) {
            self.move_pawn(index, Place::Room(room), MovementKind::Summons);
        }
    }

    /// A summons lasts for one turn.
    pub(crate) fn expire_summons(&mut self, player: Player) {
        self.pawns[player.index()].summoned = false;
    }

    /// Marks a pawn that nobody will move again, and sets it aside if it blocks anyone.
    pub(crate) fn retire(&mut self, index: usize) {
        self.idle |= self.pawns[index].suspect;
        if let Some(room) = self.pawns[index].at.square().and_then(|square| self.room_blocked_from(square)) {
            self.move_pawn(index, Place::Room(room), MovementKind::Aside);
        }
    }

    /// The nearest room, if an idle pawn on `square` stands at a door, or cuts a door or a player off from
    /// the others. Idle pawns therefore never shut anyone in. Any other pawn that does so has to move on.
    fn room_blocked_from(&self, square: Square) -> Option<Room> {
        let plan = self.board.plan();
        let squares_of = |idle: bool| {
            let pawns = self.pawns.iter().filter(move |pawn| self.idle.contains(pawn.suspect) == idle);
            pawns.filter_map(|pawn| pawn.at.square())
        };
        let walls: Vec<Square> = squares_of(true).collect();
        let from_square = plan.distances(Place::Square(square), &walls);
        let doorsteps = plan.rooms().flat_map(|room| plan.doorsteps(room)).copied();
        let mut connected = doorsteps
            .chain(squares_of(false))
            .map(Place::Square)
            .filter(|&place| from_square.to(place).is_some());
        let first = connected.next()?;
        let around = plan.distances(first, &walls);
        let blocks = first == Place::Square(square) || connected.any(|place| around.to(place).is_none());
        let rooms = plan.rooms().filter_map(|room| Some((from_square.to(Place::Room(room))?, room)));
        rooms.min().filter(|_| blocks).map(|(_, room)| room)
    }
}
