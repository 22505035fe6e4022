//! The rules of the board, written a second time. The umpire reads only the plan as it was drawn and the deal,
//! keeps its own pawns and turn order, and finds moves by trying every path.

use std::collections::BTreeSet;

use whodunit_board::PlanDraft;

pub(crate) type Cell = (i32, i32);
pub(crate) type Names = BTreeSet<String>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spot {
    In(String),
    On(Cell),
}

#[derive(Clone, Debug)]
pub(crate) enum Act {
    Roll(Vec<u8>),
    Passage,
    Go(Spot),
    Suggest(Names),
    Show(String),
    Accuse(Names),
    Pass,
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Fresh,
    Rolled(u8),
    Arrived,
    Asking(Names, usize),
    Spent,
    Over,
}

#[derive(Clone)]
pub(crate) struct Umpire<'a> {
    plan: &'a PlanDraft,
    dice: usize,
    hands: Vec<Names>,
    envelope: Names,
    /// In the order of the plan's starts, which is that of the seats.
    pub(crate) pawns: Vec<Spot>,
    called: Vec<bool>,
    /// For each pawn, whether nobody plays it.
    idle: Vec<bool>,
    turn: usize,
    step: Step,
}

fn around((x, y): Cell) -> [Cell; 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

impl<'a> Umpire<'a> {
    pub(crate) fn new(plan: &'a PlanDraft, dice: usize, hands: Vec<Names>, envelope: Names) -> Self {
        let pawns: Vec<Spot> =
            plan.starts.iter().map(|(_, at)| Spot::On((at.column.into(), at.row.into()))).collect();
        let (called, idle) =
            (vec![false; pawns.len()], (0..pawns.len()).map(|pawn| pawn >= hands.len()).collect());
        Self { plan, dice, hands, envelope, pawns, called, idle, turn: 0, step: Step::Fresh }
    }

    /// Who must act, until the game is over.
    pub(crate) fn awaited(&self) -> Option<usize> {
        match self.step {
            Step::Over => None,
            Step::Asking(_, asked) => Some(asked),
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
        let mut trodden: Vec<Cell> = self.pawns.iter().filter_map(on_square).collect();
        let mut stood = BTreeSet::new();
        let from = &self.pawns[self.turn];
        match from {
            Spot::On(cell) => self.wander(*cell, roll, &mut trodden, &mut stood),
            Spot::In(room) => {
                for (_, door) in self.doors().filter(|(name, _)| name == room) {
                    self.step_on(door, roll, &mut trodden, &mut stood);
                }
            }
        }
        let squares = stood.iter().filter(|(_, is_last)| *is_last).map(|&(cell, _)| Spot::On(cell));
        let rooms = self.doors().filter(|&(_, door)| stood.contains(&(door, false)));
        squares.chain(rooms.map(|(room, _)| Spot::In(room.into()))).filter(|end| end != from).collect()
    }

    /// Notes each square that is stood on, and whether the roll is used up there.
    fn wander(&self, cell: Cell, left: u8, trodden: &mut Vec<Cell>, stood: &mut BTreeSet<(Cell, bool)>) {
        stood.insert((cell, left == 0));
        if left > 0 {
            around(cell).into_iter().for_each(|next| self.step_on(next, left, trodden, stood));
        }
    }

    fn step_on(&self, cell: Cell, left: u8, trodden: &mut Vec<Cell>, stood: &mut BTreeSet<(Cell, bool)>) {
        if self.is_corridor(cell) && !trodden.contains(&cell) {
            trodden.push(cell);
            self.wander(cell, left - 1, trodden, stood);
            trodden.pop();
        }
    }

    /// Plays `act`, or says which rule it breaks.
    pub(crate) fn judge(&mut self, seat: usize, act: &Act) -> Result<(), &'static str> {
        let rule = |holds: bool, broken| if holds { Ok(()) } else { Err(broken) };
        rule(self.awaited() == Some(seat), "out of turn")?;
        let room = if let Spot::In(room) = &self.pawns[seat] { Some(room.clone()) } else { None };
        match (act, self.step.clone()) {
            (Act::Roll(faces), Step::Fresh) => {
                rule(
                    faces.len() == self.dice && faces.iter().all(|face| (1..=6).contains(face)),
                    "false dice",
                )?;
                let roll = faces.iter().sum();
                self.step = if self.ends(roll).is_empty() { Step::Spent } else { Step::Rolled(roll) };
            }
            (Act::Passage, Step::Fresh) => {
                let mut ways = self.plan.passages.iter().flat_map(|[a, b]| [(a, b), (b, a)]);
                let (_, end) =
                    ways.find(|(start, _)| Some(start.as_str()) == room.as_deref()).ok_or("no passage")?;
                (self.pawns[seat], self.step) = (Spot::In(end.to_string()), Step::Arrived);
            }
            (Act::Go(to), Step::Rolled(roll)) => {
                rule(self.ends(roll).contains(to), "no such walk")?;
                self.pawns[seat] = to.clone();
                self.step = if matches!(to, Spot::In(_)) { Step::Arrived } else { Step::Spent };
            }
            (Act::Suggest(cards), step @ (Step::Arrived | Step::Fresh)) => {
                rule(step == Step::Arrived || self.called[seat], "neither moved nor summoned")?;
                let here = Spot::In(room.filter(|room| cards.contains(room)).ok_or("another room")?);
                let named = self.plan.starts.iter().position(|(suspect, _)| cards.contains(suspect.as_str()));
                if let Some(pawn) = named.filter(|&pawn| self.pawns[pawn] != here) {
                    (self.pawns[pawn], self.called[pawn]) = (here, true);
                }
                let others = (1..self.hands.len()).map(|offset| (seat + offset) % self.hands.len());
                let refuter = others.into_iter().find(|&other| !self.hands[other].is_disjoint(cards));
                self.step = refuter.map_or(Step::Spent, |refuter| Step::Asking(cards.clone(), refuter));
            }
            (Act::Show(card), Step::Asking(cards, _)) => {
                rule(cards.contains(card) && self.hands[seat].contains(card), "cannot show that")?;
                self.step = Step::Spent;
            }
            (Act::Accuse(_), Step::Asking(..)) => return Err("must answer"),
            (Act::Accuse(cards), _) if *cards == self.envelope => self.step = Step::Over,
            (Act::Accuse(_), _) => {
                self.idle[seat] = true;
                self.end_turn();
            }
            (Act::Pass, Step::Fresh) => {
                rule(self.ends(self.dice as u8).is_empty(), "must move")?;
                self.end_turn();
            }
            (Act::Pass, Step::Arrived | Step::Spent) => self.end_turn(),
            _ => return Err("not now"),
        }
        Ok(())
    }

    fn end_turn(&mut self) {
        self.called[self.turn] = false;
        let seats = self.hands.len();
        let left: Vec<usize> =
            (1..=seats).map(|offset| (self.turn + offset) % seats).filter(|&seat| !self.idle[seat]).collect();
        (self.turn, self.step) = (left[0], if left.len() == 1 { Step::Over } else { Step::Fresh });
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
