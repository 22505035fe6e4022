//! What goes into the store and comes out of it. Times are in milliseconds since 1970.

/// One step of a game's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its place in the log, from 1.
    pub revision: i64,
    /// The version of the format that `body` is written in.
    pub format: i64,
    /// When it was made.
    pub made_at: i64,
    /// What changed.
    pub body: String,
}

impl Change {
    /// A change with these fields.
    pub fn new(revision: i64, format: i64, made_at: i64, body: String) -> Self {
        Self { revision, format, made_at, body }
    }
}

/// A change to store, and what the game is to be found by from then on.
#[derive(Clone, Copy, Debug)]
pub struct Write<'a> {
    /// What kind of game it is.
    pub kind: &'a str,
    /// The game's id, unique among all kinds.
    pub id: &'a str,
    /// The next change. Revision 1 creates the game.
    pub change: &'a Change,
    /// A key and a digest of the request behind the change, for [`Store::receipt`](crate::Store::receipt).
    pub request: Option<(&'a str, &'a str)>,
    /// A code that no other game has, for [`Store::find_by_code`](crate::Store::find_by_code).
    pub join_code: Option<&'a str>,
    /// When the game needs attention, for [`Store::overdue`](crate::Store::overdue).
    pub due_at: Option<i64>,
}

impl<'a> Write<'a> {
    /// A write with no request, code or due time.
    pub fn new(kind: &'a str, id: &'a str, change: &'a Change) -> Self {
        Self { kind, id, change, request: None, join_code: None, due_at: None }
    }
}

/// A stretch of a game's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The game's newest revision, which may lie beyond this page.
    pub newest: i64,
    /// Consecutive changes.
    pub changes: Vec<Change>,
}

/// How much there is to read in a stretch of a game's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The game's newest revision.
    pub newest: i64,
    /// The revision up to which the changes were measured.
    pub last: i64,
    /// The size of their bodies.
    pub bytes: usize,
}

/// What became of an earlier request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// The revision that it made.
    pub revision: i64,
    /// The digest that it was stored with.
    pub digest: String,
}
