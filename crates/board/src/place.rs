//! Where a pawn can be, and tables with an entry for each square.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A square, counted from 1 at the top left. It need not be on any plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// From the left.
    pub column: u8,
    /// From the top.
    pub row: u8,
}

impl Square {
    /// The square at `[column, row]`.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The squares above, below and beside one that is on a plan.
    #[inline]
    pub(crate) fn neighbours(self) -> [Self; 4] {
        let Self { column, row } = self;
        [(column, row - 1), (column, row + 1), (column - 1, row), (column + 1, row)]
            .map(|(column, row)| Self { column, row })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.column, self.row)
    }
}

/// A room, as an index into one plan's rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Room(pub(crate) u8);

impl Room {
    /// Its position in the plan's list of rooms.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a pawn stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Place {
    /// In a room, which holds any number of pawns.
    Room(Room),
    /// In a corridor.
    Square(Square),
}

impl Place {
    /// The room, unless this is in a corridor.
    pub fn room(self) -> Option<Room> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }

    /// The square, unless this is a room.
    pub fn square(self) -> Option<Square> {
        if let Self::Square(square) = self { Some(square) } else { None }
    }
}

/// A value for each square of a plan, and for a margin around it, so that every square has four neighbours.
#[derive(Clone, Debug)]
pub(crate) struct Grid<T> {
    stride: usize,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub(crate) fn new(columns: usize, rows: usize, value: T) -> Self {
        Self { stride: columns + 2, cells: vec![value; (columns + 2) * (rows + 2)] }
    }

    /// A grid of the same size, full of `value`.
    pub(crate) fn like<U: Clone>(&self, value: U) -> Grid<U> {
        Grid { stride: self.stride, cells: vec![value; self.cells.len()] }
    }

    pub(crate) fn get(&self, square: Square) -> Option<&T> {
        self.cells.get(self.offset(square)).filter(|_| usize::from(square.column) < self.stride)
    }
}

impl<T> Grid<T> {
    #[inline]
    fn offset(&self, square: Square) -> usize {
        usize::from(square.row) * self.stride + usize::from(square.column)
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        &self.cells[self.offset(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        let offset = self.offset(square);
        &mut self.cells[offset]
    }
}
