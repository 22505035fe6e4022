//! The search for changes to the set-up after which a deal fits.

use std::sync::Arc;

use whodunit_core::{Card, CardSet, Game, Player, Setup};

use super::search::{MAX_REPAIRS, replay};
use crate::explain::event_facts::{EventFacts, position_of};
use crate::{Budget, Exhausted};

const WORK_PER_SEAT: u64 = 30;

/// A change to one detail of the set-up, `from` what was entered `to` what is so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's description covers its fields")]
pub enum SetupChange {
    /// Two players' hand sizes were swapped. One of them may be open.
    HandSizes(Player, Player),
    /// A hand in view has another card.
    Hand { player: Player, from: Card, to: Card },
    /// Another card lies face up.
    FaceUp { from: Card, to: Card },
}

/// A change to the set-up after which a deal fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupRepair {
    /// The detail that changes.
    pub change: SetupChange,
    /// The corrected set-up.
    pub setup: Setup,
    /// Its position from 0, likeliest first, among the conflict's repairs of both kinds.
    pub rank: usize,
}

impl SetupChange {
    /// Every [`name`](Self::name).
    pub const NAMES: &[&str] = &["hand_sizes", "hand", "face_up"];

    /// The name of the detail in documents.
    pub fn name(self) -> &'static str {
        match self {
            Self::HandSizes(..) => "hand_sizes",
            Self::Hand { .. } => "hand",
            Self::FaceUp { .. } => "face_up",
        }
    }

    /// The prior probability of this mistake, on the same scale as those in events. A set-up is entered once and
    /// at leisure, so its mistakes are rarer than the same ones in a turn.
    pub(super) fn prior(self, setup: &Setup) -> f64 {
        let deck = setup.deck();
        match self {
            Self::HandSizes(..) => 0.5 / setup.seats().len() as f64,
            Self::Hand { from, to, .. } | Self::FaceUp { from, to } => {
                let is_near = deck.category_of(from).cards.contains(to);
                (if is_near { 1.0 } else { 0.3 }) / deck.cards().len() as f64
            }
        }
    }

    fn apply(self, setup: &Setup) -> Option<Setup> {
        let mut draft = setup.to_draft();
        match self {
            Self::HandSizes(one, other) => {
                let [first, second] = [one, other].map(|player| draft.seats[player.index()].hand_size);
                (draft.seats[one.index()].hand_size, draft.seats[other.index()].hand_size) = (second, first);
            }
            Self::Hand { player, from, to } => {
                draft.seats[player.index()].hand = setup.seat(player).hand.map(|hand| (hand - from) | to);
            }
            Self::FaceUp { from, to } => draft.face_up = (draft.face_up - from) | to,
        }
        Setup::new(draft).ok()
    }
}

/// Every change to try: hand sizes first, then a card for one of its own category, then for any other.
fn changes(setup: &Setup) -> Vec<SetupChange> {
    let hand = |player| setup.seat(player).hand;
    let unseen = setup.hidden_cards() - setup.players().filter_map(hand).collect::<CardSet>();
    let swaps = |cards: CardSet| cards.iter().flat_map(move |from| unseen.iter().map(move |to| (from, to)));
    let mut changes = Vec::new();
    for player in setup.players() {
        if let Some(hand) = hand(player) {
            changes.extend(swaps(hand).map(|(from, to)| SetupChange::Hand { player, from, to }));
        } else {
            let differs = |&other: &Player| {
                other > player
                    && hand(other).is_none()
                    && setup.sizes_of(other.into()) != setup.sizes_of(player.into())
            };
            changes
                .extend(setup.players().filter(differs).map(|other| SetupChange::HandSizes(player, other)));
        }
    }
    changes.extend(swaps(setup.face_up()).map(|(from, to)| SetupChange::FaceUp { from, to }));
    changes.sort_by_key(|change| match *change {
        SetupChange::HandSizes(..) => 0,
        SetupChange::Hand { from, to, .. } | SetupChange::FaceUp { from, to } => {
            if setup.deck().category_of(from).cards.contains(to) { 1 } else { 2 }
        }
    });
    changes
}

/// Adds to `found` the changes that work, and stops one past the cap.
pub(super) fn find(
    game: &Game,
    facts: &EventFacts,
    core: &[usize],
    found: &mut Vec<SetupRepair>,
    budget: &Budget,
) -> Result<(), Exhausted> {
    for change in changes(facts.setup) {
        budget.spend(WORK_PER_SEAT * facts.setup.seats().len() as u64)?;
        let Some(setup) = change.apply(facts.setup) else { continue };
        // Most changes leave the known conflict standing, which is far cheaper to see than the whole game.
        if facts.position_at(&setup, core, budget)?.find_deal(budget)?.is_some()
            && let Some(game) = replay(Arc::new(setup.clone()), game.entries().iter(), budget)?
            && position_of(&game, budget)?.find_deal(budget)?.is_some()
        {
            found.push(SetupRepair { change, setup, rank: 0 });
            if found.len() > MAX_REPAIRS {
                break;
            }
        }
    }
    Ok(())
}
