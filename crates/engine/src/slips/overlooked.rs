//! The single overlooked cards that would change a solution.

use whodunit_core::{Card, CardSet, Holder, Player, Setup};
use whodunit_messages::{Arg, Message, message};

use super::Slips;
use super::passes::{Pass, close};
use crate::matrix::Matrix;
use crate::{Budget, Method, Status};

/// If `player` had `card` and passed all the same, the envelope could hold other cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlooked {
    /// The index of the suggestion.
    pub event: usize,
    /// Who passed.
    pub player: Player,
    /// The card that they may have overlooked.
    pub card: Card,
    /// The cards outside the solution that the envelope could then hold.
    pub alternatives: CardSet,
}

impl Slips<'_> {
    /// Each card which, if it alone was overlooked and in one pass only, lets the envelope differ from `solution`.
    /// The flag is false if the budget cut the list short.
    pub fn overlooked(&self, solution: CardSet, budget: &Budget) -> (Vec<Overlooked>, bool) {
        let mut found = Vec::new();
        // Every pass counts here, even one that the stated cards prove false.
        let blank = Matrix::new(&self.trusted.shape);
        let (_, [denied, denied_twice, ..]) = self.passes.tally(&blank);
        for &Pass { event, player, cards } in &self.passes.list {
            let row = player.index();
            for card in (cards & self.trusted.matrix.can[row]) - denied_twice[row] {
                let (mut position, mut others) = (self.trusted.clone(), denied);
                others[row] -= card;
                close(&mut position.matrix, &others);
                position.matrix.has[row] |= card;
                let is_affordable = budget.spend(4 * position.rules().cost()).is_ok();
                let Some(case) =
                    is_affordable.then(|| position.deduce(Method::Auto, budget)).filter(|it| it.complete)
                else {
                    return (found, false);
                };
                let alternatives = (case.has(Holder::Envelope) | case.maybe(Holder::Envelope)) - solution;
                if case.status != Status::Contradictory && !alternatives.is_empty() {
                    found.push(Overlooked { event, player, card, alternatives });
                }
            }
        }
        (found, true)
    }
}

impl Overlooked {
    /// What could be different, in a sentence.
    pub fn message(&self, setup: &Setup) -> Message {
        let deck = setup.deck();
        let (player, card, turn) =
            (setup.name_of(self.player), deck.name(self.card).as_str(), self.event + 1);
        let cards = Arg::list(self.alternatives.iter().map(|card| deck.name(card).as_str()));
        match deck.categories().iter().find(|it| it.hidden == 1 && self.alternatives.is_subset(it.cards)) {
            Some(kind) => {
                message!("overlooked-in-category", player, card, turn, category = kind.name.as_str(), cards)
            }
            None => message!("overlooked-in-envelope", player, card, turn, cards),
        }
    }
}
