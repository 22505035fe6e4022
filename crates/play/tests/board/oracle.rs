//! The rules of the board, written a second time. The oracle reads only the plan as it was drawn and the deal,
//! keeps its own pawns and turn order, and finds moves by trying every path.

use std::collections::BTreeSet;

use whodunit_board::PlanSpec;

pub(crate) type Cell = (i32, i32);
pub(crate) type Names = BTreeSet<String>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spot {
    In(String),
    On(Cell),
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Roll(Vec<u8>),
    Passage,
    Go(Spot),
    Suggest(Names),
    Show(String),
    Accuse(Names),
    Pass,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Fresh,
    Rolled(u8),
    Arrived,
    Asking(Names, usize),
    Spent,
    Over,
}

#[derive(Clone)]
pub(crate) struct Oracle<'a> {
    plan: &'a PlanSpec,
    dice: usize,
    hands: Vec<Names>,
    envelope: Names,
    /// In the order of the plan's starts, which is that of the seats.
    pub(crate) pawns: Vec<Spot>,
    summoned: Vec<bool>,
    /// For each pawn, whether nobody plays it.
    idle: Vec<bool>,
    turn: usize,
    phase: Phase,
}

fn around((x, y): Cell) -> [Cell; 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

impl<'a> Oracle<'a> {
    pub(crate) fn new(plan: &'a PlanSpec, dice: usize, hands: Vec<Names>, envelope: Names) -> Self {
        let pawns: Vec<Spot> =
            plan.starts.iter().map(|(_, at)| Spot::On((at.column.into(), at.row.into()))).collect();
        let (summoned, idle) =
            (vec![false; pawns.len()], (0..pawns.len()).map(|pawn| pawn >= hands.len()).collect());
        Self { plan, dice, hands, envelope, pawns, summoned, idle, turn: 0, phase: Phase::Fresh }
    }

    /// Who must action, until the game is over.
    pub(crate) fn awaited(&self) -> Option<usize> {
        match self.phase {
            Phase::Over => None,
            Phase::Asking(_, asked) => Some(asked),
            _ => Some(self.turn),
        }
    }

    fn is_corridor(&self, (x, y): Cell) -> bool {
        let row = usize::try_from(y - 1).ok().and_then(|y| self.plan.grid.get(y));
        row.zip(usize::try_from(x - 1).ok()).and_then(|(row, x)| row.as_bytes().get(x)) == Some(&b'.')
    }

    fn doors(&self) -> impl Iterator<Item = (&'a str, Cell)> + use<'a> {
        self.plan.rooms.iter().flat_map(|room| {
            room.doorsteps.iter().map(|door| (room.name.as_str(), (door.column.into(), door.row.into())))
        })
    }

    /// Every end of a walk of `roll` by the player whose turn it is.
    pub(crate) fn ends(&self, roll: u8) -> BTreeSet<Spot> {
        let on_square = |spot: &Spot| if let Spot::On(cell) = spot { Some(*cell) } else { None };
        let mut visited: Vec<Cell> = self.pawns.iter().filter_map(on_square).collect();
        let mut stood = BTreeSet::new();
        let from = &self.pawns[self.turn];
        match from {
            Spot::On(cell) => self.explore(*cell, roll, &mut visited, &mut stood),
            Spot::In(room) => {
                for (_, door) in self.doors().filter(|(name, _)| name == room) {
                    self.step_on(door, roll, &mut visited, &mut stood);
                }
            }
        }
        let squares = stood.iter().filter(|(_, is_last)| *is_last).map(|&(cell, _)| Spot::On(cell));
        let rooms = self.doors().filter(|&(_, door)| stood.contains(&(door, false)));
        squares.chain(rooms.map(|(room, _)| Spot::In(room.into()))).filter(|end| end != from).collect()
    }

    /// Notes each square that is stood on, and whether the roll is used up there.
    fn explore(&self, cell: Cell, left: u8, visited: &mut Vec<Cell>, stood: &mut BTreeSet<(Cell, bool)>) {
        stood.insert((cell, left == 0));
        if left > 0 {
            around(cell).into_iter().for_each(|next| self.step_on(next, left, visited, stood));
        }
    }

    fn step_on(&self, cell: Cell, left: u8, visited: &mut Vec<Cell>, stood: &mut BTreeSet<(Cell, bool)>) {
        if self.is_corridor(cell) && !visited.contains(&cell) {
            visited.push(cell);
            self.explore(cell, left - 1, visited, stood);
            visited.pop();
        }
    }

    /// Plays `action`, or says which rule it breaks.
    pub(crate) fn judge(&mut self, seat: usize, action: &Action) -> Result<(), &'static str> {
        let rule = |holds: bool, broken| if holds { Ok(()) } else { Err(broken) };
        rule(self.awaited() == Some(seat), "out of turn")?;
        let room = if let Spot::In(room) = &self.pawns[seat] { Some(room.clone()) } else { None };
        match (action, self.phase.clone()) {
            (Action::Roll(faces), Phase::Fresh) => {
                rule(
                    faces.len() == self.dice && faces.iter().all(|face| (1..=6).contains(face)),
                    "false dice",
                )?;
                let roll = faces.iter().sum();
                self.phase = if self.ends(roll).is_empty() { Phase::Spent } else { Phase::Rolled(roll) };
            }
            (Action::Passage, Phase::Fresh) => {
                let mut ways = self.plan.passages.iter().flat_map(|[a, b]| [(a, b), (b, a)]);
                let (_, end) =
                    ways.find(|(start, _)| Some(start.as_str()) == room.as_deref()).ok_or("no passage")?;
                (self.pawns[seat], self.phase) = (Spot::In(end.to_string()), Phase::Arrived);
            }
            (Action::Go(to), Phase::Rolled(roll)) => {
                rule(self.ends(roll).contains(to), "no such walk")?;
                self.pawns[seat] = to.clone();
                self.phase = if matches!(to, Spot::In(_)) { Phase::Arrived } else { Phase::Spent };
            }
            (Action::Suggest(cards), phase @ (Phase::Arrived | Phase::Fresh)) => {
                rule(phase == Phase::Arrived || self.summoned[seat], "neither moved nor summoned")?;
                let here = Spot::In(room.filter(|room| cards.contains(room)).ok_or("another room")?);
                let named = self.plan.starts.iter().position(|(suspect, _)| cards.contains(suspect.as_str()));
                if let Some(pawn) = named.filter(|&pawn| self.pawns[pawn] != here) {
                    (self.pawns[pawn], self.summoned[pawn]) = (here, true);
                }
                let others = (1..self.hands.len()).map(|offset| (seat + offset) % self.hands.len());
                let refuter = others.into_iter().find(|&other| !self.hands[other].is_disjoint(cards));
                self.phase = refuter.map_or(Phase::Spent, |refuter| Phase::Asking(cards.clone(), refuter));
            }
            (Action::Show(card), Phase::Asking(cards, _)) => {
                rule(cards.contains(card) && self.hands[seat].contains(card), "cannot show that")?;
                self.phase = Phase::Spent;
            }
            (Action::Accuse(_), Phase::Asking(..)) => return Err("must answer"),
            (Action::Accuse(cards), _) if *cards == self.envelope => self.phase = Phase::Over,
            (Action::Accuse(_), _) => {
                self.idle[seat] = true;
                self.end_turn();
            }
            (Action::Pass, Phase::Fresh) => {
                rule(self.ends(self.dice as u8).is_empty(), "must move")?;
                self.end_turn();
            }
            (Action::Pass, Phase::Arrived | Phase::Spent) => self.end_turn(),
            _ => return Err("not now"),
        }
        Ok(())
    }

    fn end_turn(&mut self) {
        self.summoned[self.turn] = false;
        let seats = self.hands.len();
        let left: Vec<usize> =
            (1..=seats).map(|offset| (self.turn + offset) % seats).filter(|&seat| !self.idle[seat]).collect();
        (self.turn, self.phase) = (left[0], if left.len() == 1 { Phase::Over } else { Phase::Fresh });
    }

    /// Whether idle pawns keep some door from another door or from a player.
    pub(crate) fn is_obstructed(&self) -> bool {
        let pawns = |idle: bool| {
            self.pawns.iter().zip(&self.idle).filter(move |(_, it)| **it == idle).map(|(spot, _)| spot)
        };
        let mut seen = BTreeSet::new();
        let mut open: Vec<Cell> = self.doors().map(|(_, door)| door).take(1).collect();
        while let Some(cell) = open.pop() {
            if self.is_corridor(cell) && !pawns(true).any(|spot| *spot == Spot::On(cell)) && seen.insert(cell)
            {
                open.extend(around(cell));
            }
        }
        self.doors().any(|(_, door)| !seen.contains(&door))
            || pawns(false).any(|spot| matches!(spot, Spot::On(cell) if !seen.contains(cell)))
    }

    /// Lets the pawn of a wrong accuser go into `room`, if it was in the way.
    pub(crate) fn put_aside(&mut self, seat: usize, room: &Spot) {
        assert!(self.idle[seat] && self.is_obstructed() && matches!(room, Spot::In(_)));
        let mut behind = self.doors().filter(|&(_, door)| self.pawns[seat] == Spot::On(door));
        assert!(behind.next().is_none_or(|(name, _)| *room == Spot::In(name.into())));
        self.pawns[seat] = room.clone();
    }
}
