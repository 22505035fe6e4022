//! What a repair changes, in one shape for every kind.

use whodunit_core::{Card, Holder, Player};

use super::change::Change;
use super::setup::SetupChange;

/// What a detail of an event or of the set-up can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A card.
    Card(Card),
    /// A player, or another holder.
    Holder(Holder),
}

/// The names in a change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arguments {
    /// Whose answer or hand it is about, where `from` and `to` do not say.
    pub player: Option<Player>,
    /// What was entered, and is taken out.
    pub from: Option<Value>,
    /// What is put in.
    pub to: Option<Value>,
}

impl Arguments {
    fn of(player: Player) -> Self {
        Self { player: Some(player), ..Self::default() }
    }

    fn cards(from: impl Into<Option<Card>>, to: impl Into<Option<Card>>) -> Self {
        Self { player: None, from: from.into().map(Value::Card), to: to.into().map(Value::Card) }
    }

    fn holders<T: Into<Holder>>(from: Option<T>, to: Option<T>) -> Self {
        let [from, to] = [from, to].map(|holder| Some(Value::Holder(holder?.into())));
        Self { player: None, from, to }
    }
}

impl Change {
    /// The names in it.
    pub fn arguments(self) -> Arguments {
        match self {
            Self::Card { from, to } | Self::Shown { from, to } => Arguments::cards(from, to),
            Self::ExtraCard(card) => Arguments::cards(card, None),
            Self::MissingCard(card) => Arguments::cards(None, card),
            Self::Asker { from, to } => Arguments::holders(Some(from), Some(to)),
            Self::Refuter { from, to } => Arguments::holders(from, to),
            Self::Holder { from, to } => Arguments::holders(Some(from), Some(to)),
            Self::Skipped(player) | Self::Response { player, .. } => Arguments::of(player),
            Self::Correct(_) | Self::Delete => Arguments::default(),
        }
    }
}

impl SetupChange {
    /// The names in it. Two players whose hand sizes are swapped are `from` and `to`.
    pub fn arguments(self) -> Arguments {
        match self {
            Self::HandSizes(one, other) => Arguments::holders(Some(one), Some(other)),
            Self::Hand { player, from, to } => {
                Arguments { player: Some(player), ..Arguments::cards(from, to) }
            }
            Self::FaceUp { from, to } => Arguments::cards(from, to),
        }
    }
}
