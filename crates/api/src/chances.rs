//! The table of chances that `odds` and `reading` share.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use whodunit_core::{Card, CardSet, Holder, Setup};
use whodunit_engine::{Deduction, Marginals};

/// For each card that is not face up, the chance of each holder that can have it. It is written as an object by
/// card, and then by holder.
// Copying the names into nested lists would take an allocation for each card.
#[derive(Clone, Debug)]
pub struct Chances {
    setup: Arc<Setup>,
    /// The cards that each holder can have.
    possible: Vec<(Holder, CardSet)>,
    marginals: Marginals,
}

/// The chances of one card.
#[derive(Clone, Copy, Debug)]
pub struct CardChances<'a> {
    table: &'a Chances,
    card: Card,
}

impl Chances {
    pub(crate) fn new(setup: &Arc<Setup>, deduction: &Deduction, marginals: Marginals) -> Self {
        let possible =
            setup.holders().map(|holder| (holder, deduction.has(holder) | deduction.maybe(holder)));
        Self { setup: Arc::clone(setup), possible: possible.collect(), marginals }
    }

    /// The cards' names and their chances, in deck order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, CardChances<'_>)> {
        let of_card = |card| (self.setup.deck().name(card).as_str(), CardChances { table: self, card });
        self.setup.hidden_cards().iter().map(of_card)
    }

    /// The chance of the cell with exactly these names, unless it is ruled out.
    pub fn get(&self, card: &str, holder: &str) -> Option<f64> {
        let (_, chances) = self.iter().find(|&(name, _)| name == card)?;
        chances.iter().find(|&(name, _)| name == holder).map(|(_, chance)| chance)
    }
}

impl<'a> CardChances<'a> {
    /// The names of the holders that can have the card, and their chances.
    pub fn iter(self) -> impl Iterator<Item = (&'a str, f64)> {
        let Chances { setup, possible, marginals } = self.table;
        let holders = possible.iter().filter(move |(_, cards)| cards.contains(self.card));
        holders.map(move |&(holder, _)| (setup.name_of(holder), marginals.of(holder, self.card)))
    }
}

impl PartialEq for Chances {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl PartialEq for CardChances<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter())
    }
}

impl Serialize for CardChances<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter())
    }
}
