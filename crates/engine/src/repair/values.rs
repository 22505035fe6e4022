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
    /// A number of cards.
    Number(u8),
}

/// The names in a change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChangedValues {
    /// Whose answer or hand it is about, where `from` and `to` do not say.
    pub player: Option<Player>,
    /// What was entered, and is taken out.
    pub from: Option<Value>,
    /// What is put in.
    pub to: Option<Value>,
}

impl ChangedValues {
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
    pub fn values(self) -> ChangedValues {
        match self {
            Self::Card { from, to } | Self::Shown { from, to } => ChangedValues::cards(from, to),
            Self::ExtraCard(card) => ChangedValues::cards(card, None),
            Self::MissingCard(card) => ChangedValues::cards(None, card),
            Self::Asker { from, to } => ChangedValues::holders(Some(from), Some(to)),
            Self::Refuter { from, to } => ChangedValues::holders(from, to),
            Self::Holder { from, to } => ChangedValues::holders(Some(from), Some(to)),
            Self::Skipped(player) | Self::Response { player, .. } => ChangedValues::of(player),
            Self::Count { from, to, .. } => {
                ChangedValues { player: None, from: Some(Value::Number(from)), to: Some(Value::Number(to)) }
            }
            Self::Correct(_) | Self::Delete => ChangedValues::default(),
        }
    }
}

impl SetupChange {
    /// The names in it. Two players whose hand sizes are swapped are `from` and `to`.
    pub fn values(self) -> ChangedValues {
        match self {
            Self::HandSizes(one, other) => ChangedValues::holders(Some(one), Some(other)),
            Self::Hand { player, from, to } => {
                ChangedValues { player: Some(player), ..ChangedValues::cards(from, to) }
            }
            Self::FaceUp { from, to } => ChangedValues::cards(from, to),
        }
    }
}
