//! What a player could point to, where the read odds differ from the counted ones.
//!
//! All the evidence moves every cell a little. A hunch names the plainest sign that points the same way.

use whodunit_core::{Card, Holder, Player, Setup};

use super::conduct::Conduct;
use crate::Marginals;

/// A smaller rise in a chance needs no reason.
const NOTABLE_RISE: f64 = 0.05;

/// A card that is likelier to be with one holder than the count says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hunch {
    /// The card.
    pub card: Card,
    /// The holder whose chance rose most.
    pub holder: Holder,
    /// By how much.
    pub rise: f64,
    /// What points to it.
    pub sign: Sign,
}

/// Something that a rival did about a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum Sign {
    /// `by` has named it so many `times`, and so seems not to know where it is.
    Asked { by: Player, times: usize },
    /// The holder has named it so many `times`, and seems to name cards of their own.
    Bluffed { times: usize },
    /// `by` stopped naming it once the holder had answered.
    Dropped { by: Player },
    /// The holder has asked questions, and none about it.
    Avoided,
}

pub(super) fn find(setup: &Setup, rivals: &[Conduct], counted: &Marginals, read: &Marginals) -> Vec<Hunch> {
    let hunch = |card| {
        let rise = |holder| read.of(holder, card) - counted.of(holder, card);
        let holder = setup.holders().max_by(|&a, &b| rise(a).total_cmp(&rise(b)))?;
        let sign = sign(rivals, card, holder, |player| rise(player.into()))?;
        (rise(holder) >= NOTABLE_RISE).then(|| Hunch { card, holder, rise: rise(holder), sign })
    };
    let mut hunches: Vec<Hunch> = setup.hidden_cards().iter().filter_map(hunch).collect();
    hunches.sort_by(|a, b| b.rise.total_cmp(&a.rise));
    hunches
}

fn sign(rivals: &[Conduct], card: Card, holder: Holder, rise: impl Fn(Player) -> f64) -> Option<Sign> {
    let times = |rival: &Conduct| rival.questions.iter().filter(|cards| cards.contains(card)).count();
    let keenest = rivals.iter().filter(|rival| times(rival) > 0 && Holder::from(rival.player) != holder);
    let asked = keenest
        .max_by(|a, b| times(a).cmp(&times(b)).then(rise(b.player).total_cmp(&rise(a.player))))
        .map(|rival| Sign::Asked { by: rival.player, times: times(rival) });
    let Some(holder) = rivals.iter().find(|rival| Holder::from(rival.player) == holder) else { return asked };
    let dropped = rivals.iter().find(|rival| {
        let mut answers =
            rival.unseen.iter().filter(|answer| answer.from == holder.player && answer.followed);
        answers.any(|answer| (answer.cards - answer.named_again).contains(card))
    });
    match (dropped, times(holder)) {
        (Some(rival), 0) => Some(Sign::Dropped { by: rival.player }),
        (None, 0) => asked.or((!holder.questions.is_empty()).then_some(Sign::Avoided)),
        (_, times) => Some(Sign::Bluffed { times }),
    }
}
