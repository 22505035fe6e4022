//! Reasons that a player can check, for the cells whose posterior differs from the counted odds.
//!
//! Every piece of evidence moves every cell a little. A hunch names the plainest one that points the same way.

use whodunit_core::{Card, Holder, Player, Setup};

use super::History;
use crate::Marginals;

/// A smaller rise in a chance gets no hunch.
const MIN_RISE: f64 = 0.05;

/// A card that is likelier to be with one holder than the counted odds say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hunch {
    /// The card.
    pub card: Card,
    /// The holder whose chance rose most.
    pub holder: Holder,
    /// By how much it rose.
    pub rise: f64,
    /// The behaviour that points to it.
    pub tell: Tell,
}

/// Something that a rival did about a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum Tell {
    /// `by` has suggested it this many `times`, and so seems not to know where it is.
    Asked { by: Player, times: usize },
    /// The holder has suggested it this many `times`, and seems to name their own cards.
    Bluffed { times: usize },
    /// `by` stopped suggesting it after the holder had answered.
    StoppedAsking { by: Player },
    /// The holder has made suggestions, but never with this card.
    NeverAsked,
}

pub(super) fn find(
    setup: &Setup,
    rivals: &[History],
    prior: &Marginals,
    posterior: &Marginals,
) -> Vec<Hunch> {
    let hunch = |card| {
        let rise = |holder| posterior.of(holder, card) - prior.of(holder, card);
        let holder = setup.holders().max_by(|&a, &b| rise(a).total_cmp(&rise(b)))?;
        let tell = find_tell(rivals, card, holder, |player| rise(player.into()))?;
        (rise(holder) >= MIN_RISE).then(|| Hunch { card, holder, rise: rise(holder), tell })
    };
    let mut hunches: Vec<Hunch> = setup.hidden_cards().iter().filter_map(hunch).collect();
    hunches.sort_by(|a, b| b.rise.total_cmp(&a.rise));
    hunches
}

fn find_tell(rivals: &[History], card: Card, holder: Holder, rise: impl Fn(Player) -> f64) -> Option<Tell> {
    let times = |rival: &History| rival.suggestions.iter().filter(|cards| cards.contains(card)).count();
    let askers = rivals.iter().filter(|rival| times(rival) > 0 && Holder::from(rival.player) != holder);
    let asked = askers
        .max_by(|a, b| times(a).cmp(&times(b)).then(rise(b.player).total_cmp(&rise(a.player))))
        .map(|rival| Tell::Asked { by: rival.player, times: times(rival) });
    let Some(holder) = rivals.iter().find(|rival| Holder::from(rival.player) == holder) else { return asked };
    let stopped = rivals.iter().find(|rival| {
        let mut shows = rival.hidden_shows.iter().filter(|show| show.from == holder.player.into());
        shows.any(|show| show.has_suggested_since && (show.cards - show.named_again).contains(card))
    });
    match (stopped, times(holder)) {
        (Some(rival), 0) => Some(Tell::StoppedAsking { by: rival.player }),
        (None, 0) => asked.or((!holder.suggestions.is_empty()).then_some(Tell::NeverAsked)),
        (_, times) => Some(Tell::Bluffed { times }),
    }
}
