//! Converts the board's documents to and from protobuf messages.

use whodunit_api::advice::Route;
use whodunit_api::board::{
    At, BoardDocument, PawnDocument, PlaceDocument, PlanDocument, Reach, ReachRequest, RoomDocument,
    SquareDocument,
};
use whodunit_format::{Code, DeckDocument, Problem};
use whodunit_messages::message;

use super::pb;
use super::to_proto::{each, map, names};

fn all<T, U>(items: Vec<T>, read: fn(T) -> Result<U, Problem>) -> Result<Vec<U>, Problem> {
    items.into_iter().map(read).collect()
}

fn square(pb::Square { column, row }: pb::Square) -> Result<SquareDocument, Problem> {
    let off_board = || Problem::new(Code::InvalidValue, message!("grpc-square-out-of-range", column, row));
    let numbers = u8::try_from(column).ok().zip(u8::try_from(row).ok());
    numbers.map(|numbers| SquareDocument(numbers.into())).ok_or_else(off_board)
}

fn place(message: pb::Place) -> Result<PlaceDocument, Problem> {
    match message.place {
        Some(pb::place::Place::Room(name)) => Ok(PlaceDocument::Room(name.into())),
        Some(pb::place::Place::Square(message)) => square(message).map(PlaceDocument::Square),
        None => Err(Problem::new(Code::MissingField, message!("grpc-empty-place"))),
    }
}

fn room(message: pb::Room) -> Result<RoomDocument, Problem> {
    let letter =
        message.letter.parse().map_err(|_| Problem::new(Code::InvalidValue, message!("grpc-room-letter")))?;
    Ok(RoomDocument { name: message.name.into(), letter, doorsteps: all(message.doorsteps, square)? })
}

fn board(message: Option<pb::Board>) -> Result<BoardDocument, Problem> {
    let message = match message.and_then(|it| it.board) {
        None => return Ok(BoardDocument::default()),
        Some(pb::board::Board::Id(id)) => return Ok(BoardDocument::BuiltIn(id.into())),
        Some(pb::board::Board::Plan(plan)) => plan,
    };
    let start = |(suspect, start): (String, _)| Ok((suspect.into(), square(start)?));
    let plan = PlanDocument {
        grid: message.grid,
        rooms: all(message.rooms, room)?,
        passages: message.passages.into_iter().map(|passage| passage.rooms.into_iter().collect()).collect(),
        starts: message.starts.into_iter().map(start).collect::<Result<_, Problem>>()?,
        ..PlanDocument::default()
    };
    Ok(BoardDocument::Custom(Box::new(plan)))
}

fn origin(from: Option<pb::Place>) -> Result<PlaceDocument, Problem> {
    place(from.unwrap_or_default()).map_err(|problem| problem.at("/from"))
}

pub(super) fn reach_request(message: pb::ReachRequest) -> Result<ReachRequest, Problem> {
    Ok(ReachRequest {
        from: origin(message.from)?,
        roll: Some(message.roll as usize),
        board: board(message.board).map_err(|problem| problem.at("/board"))?,
        occupied: all(message.occupied, place).map_err(|problem| problem.at("/occupied"))?,
        deck: message.deck.map(|id| DeckDocument::Edition(id.into())),
        dice: message.dice.map(|dice| dice as usize),
    })
}

pub(super) fn at(message: pb::At) -> Result<At, Problem> {
    let pawn = |pb::Pawn { suspect, player, at, summoned }| {
        let at = place(at.unwrap_or_default())?;
        Ok(PawnDocument { suspect: suspect.into(), player: player.map(Into::into), at, summoned })
    };
    Ok(At {
        from: origin(message.from)?,
        board: board(message.board).map_err(|problem| problem.at("/board"))?,
        occupied: all(message.occupied, place).map_err(|problem| problem.at("/occupied"))?,
        pawns: all(message.pawns, pawn).map_err(|problem| problem.at("/pawns"))?,
        roll: message.roll.map(|roll| roll as usize),
        dice: message.dice.map(|dice| dice as usize),
        summoned: message.summoned,
        entered: message.entered,
    })
}

impl From<SquareDocument> for pb::Square {
    fn from(SquareDocument([column, row]): SquareDocument) -> Self {
        Self { column: column.into(), row: row.into() }
    }
}

impl From<PlaceDocument> for pb::Place {
    fn from(place: PlaceDocument) -> Self {
        let place = match place {
            PlaceDocument::Room(name) => pb::place::Place::Room(name.into()),
            PlaceDocument::Square(square) => pb::place::Place::Square(square.into()),
        };
        Self { place: Some(place) }
    }
}

impl From<PlanDocument> for pb::FloorPlan {
    fn from(plan: PlanDocument) -> Self {
        let room = |RoomDocument { name, letter, doorsteps }| pb::Room {
            name: name.into(),
            letter: letter.into(),
            doorsteps: each(doorsteps),
        };
        Self {
            id: plan.id.unwrap_or_default().into(),
            decks: names(&plan.decks.unwrap_or_default()),
            grid: plan.grid,
            rooms: plan.rooms.into_iter().map(room).collect(),
            passages: plan.passages.iter().map(|ends| pb::Passage { rooms: names(ends) }).collect(),
            starts: plan.starts.into_iter().map(|(suspect, start)| (suspect.into(), start.into())).collect(),
        }
    }
}

impl From<Reach> for pb::Destinations {
    fn from(reach: Reach) -> Self {
        Self {
            rooms: names(&reach.rooms),
            squares: each(reach.squares),
            passage: reach.passage.map(Into::into),
            steps: map(Some(&reach.steps), |&steps| Some(steps.into())),
            turns: map(reach.turns.as_ref(), |&turns| Some(turns)),
        }
    }
}

impl From<Route> for pb::Route {
    fn from(route: Route) -> Self {
        Self {
            toward: route.toward.map(Into::into),
            path: each(route.path),
            reach: route.reach.map(Into::into),
        }
    }
}
