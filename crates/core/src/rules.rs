//! The house rules that change what a suggestion tells.

/// Who answers a suggestion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Answering {
    /// The first player who can, in seating order.
    #[default]
    First,
    /// Everyone who can.
    Everyone,
}

/// The order in which players answer and take turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// As the players are listed.
    #[default]
    Clockwise,
    /// In the reverse of that order.
    Counterclockwise,
}

/// Whom a suggestion is put to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asking {
    /// Each player in turn, so those before the one who shows have passed.
    #[default]
    InOrder,
    /// Any player, so nobody has passed unless the record says so.
    Anyone,
}

/// What a suggestion names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Question {
    /// One card of each category.
    #[default]
    OneOfEach,
    /// Two cards of any categories.
    AnyTwo,
}
