//! What everyone at the table knows, and a fast approximation of what one player deduces from it.
//!
//! A rival is always simulated inside a deal that fits. No rule can then fail and none has to count, so all of a
//! rival's private knowledge is one set: the cards that they have *located*, meaning that they know the holder.

use smallvec::SmallVec;
use whodunit_core::{CardSet, Deck};

use crate::Position;
use crate::matrix::{Bound, Shape};

/// Enough binary digits to count all holders.
const DIGITS: usize = 5;

/// One holder's row on a spectator's sheet.
#[derive(Clone, Debug)]
struct Row {
    can: CardSet,
    /// The holder has at least one card of each of these sets.
    answers: SmallVec<[CardSet; 4]>,
    /// The holder's other bounds. Wrong accusations are left out, since players rarely reason from them.
    counts: Vec<Bound>,
}

/// What a spectator knows at one moment.
#[derive(Clone, Debug)]
pub(super) struct PublicKnowledge {
    rows: Vec<Row>,
    located: CardSet,
}

/// What one player knows at one moment.
pub(super) struct PrivateKnowledge {
    pub(super) located: CardSet,
    /// The cards that may be in the envelope, as far as they know.
    pub(super) candidates: CardSet,
    /// How many holders could have each card, bit-sliced: one set for each binary digit, the lowest first.
    holder_counts: [CardSet; DIGITS],
}

impl PublicKnowledge {
    /// `position` must be simplified, and must fit a deal.
    pub(super) fn of(position: &Position) -> Self {
        let Position { shape, matrix, constraints } = position;
        let is_accusation = |bound: &Bound| bound.row == shape.envelope && bound.is_not_all();
        let row = |row| Row {
            can: matrix.can[row],
            answers: constraints.of_row(row).iter().map(|clause| clause.cards).collect(),
            counts: constraints.bounds_of(row).iter().copied().filter(|it| !is_accusation(it)).collect(),
        };
        Self { rows: (0..shape.rows).map(row).collect(), located: matrix.has.iter().copied().collect() }
    }

    /// The cost of one call of [`Self::deduce`], in budget steps.
    pub(super) fn cost(&self) -> u64 {
        self.rows.iter().map(|row| (2 + row.answers.len() + row.counts.len()) as u64).sum()
    }

    /// The cards that may be in the envelope.
    pub(super) fn candidates(&self, shape: &Shape) -> CardSet {
        self.rows[shape.envelope].can
    }

    /// Records that the player of `row` showed one of `cards`, or passed.
    pub(super) fn add_response(&mut self, row: usize, cards: CardSet, showed: bool) {
        if showed { self.rows[row].answers.push(cards) } else { self.rows[row].can -= cards }
    }

    /// What a player deduces who has also `located` some cards, if the rows hold `hands`.
    pub(super) fn deduce(&self, shape: &Shape, hands: &[CardSet], mut located: CardSet) -> PrivateKnowledge {
        located |= self.located;
        let mut can: SmallVec<[CardSet; 8]> = self.rows.iter().map(|row| row.can).collect();
        loop {
            let before = located;
            let (mut once, mut twice) = (CardSet::EMPTY, CardSet::EMPTY);
            for (index, ((row, can), &hand)) in self.rows.iter().zip(&mut can).zip(hands).enumerate() {
                *can -= located - hand;
                row.counts.iter().for_each(|count| narrow_by_count(count, hand, can, &mut located));
                if index == shape.envelope {
                    narrow_envelope(shape, hand, can, &mut located);
                } else if *can != hand {
                    narrow_hand(&row.answers, hand, can, &mut located);
                }
                if *can == hand {
                    located |= hand;
                }
                (once, twice) = (once | *can, twice | (once & *can));
            }
            located |= once - twice;
            if located == before {
                let (candidates, holder_counts) = (can[shape.envelope], count_memberships(&can));
                return PrivateKnowledge { located, candidates, holder_counts };
            }
        }
    }
}

/// Applies two rules: a count that has reached its maximum leaves no room for another of its cards, and one with
/// just enough possible cards locates them.
fn narrow_by_count(count: &Bound, hand: CardSet, can: &mut CardSet, located: &mut CardSet) {
    if (count.cards & hand & *located).len() == count.max {
        *can -= count.cards - hand;
    }
    if (count.cards & *can).len() == count.min {
        *located |= count.cards & *can;
    }
}

/// Applies the rule that each category has exactly one card in the envelope.
fn narrow_envelope(shape: &Shape, envelope: CardSet, can: &mut CardSet, located: &mut CardSet) {
    for category in shape.setup.deck().categories().iter().map(|category| category.cards) {
        if (envelope & *located).intersects(category) {
            *can -= category - envelope;
        } else if !(*can & category).has_several() {
            *located |= *can & category;
        }
    }
}

/// Applies two rules: an answer with one possible card locates it, and if the answers need every free slot of the
/// hand, it has no other card.
fn narrow_hand(answers: &[CardSet], hand: CardSet, can: &mut CardSet, located: &mut CardSet) {
    let mut in_disjoint_answers = CardSet::EMPTY;
    let mut free_slots = hand - *located;
    for &answer in answers {
        let cards = answer & *can;
        if cards.intersects(*located) {
            continue;
        }
        if !cards.has_several() {
            // The next pass counts the slots again.
            *located |= cards;
            return;
        } else if !(hand - *located).has_several() {
            *can &= cards | (hand & *located);
        } else if !cards.intersects(in_disjoint_answers) {
            in_disjoint_answers |= cards;
            free_slots -= (cards & hand).first().map_or(CardSet::EMPTY, CardSet::from);
        }
    }
    if free_slots.is_empty() {
        *can &= in_disjoint_answers | hand;
    }
}

/// Counts how many of `sets` contain each card, for all cards at once.
fn count_memberships(sets: &[CardSet]) -> [CardSet; DIGITS] {
    let mut digits = [CardSet::EMPTY; DIGITS];
    for &set in sets {
        let mut carry = set;
        for digit in &mut digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    digits
}

impl PrivateKnowledge {
    /// Those of `cards` that have the fewest possible holders.
    pub(super) fn with_fewest_holders(&self, cards: CardSet) -> CardSet {
        let fewer =
            |cards: CardSet, &digit: &CardSet| if cards.is_subset(digit) { cards } else { cards - digit };
        self.holder_counts.iter().rev().fold(cards, fewer)
    }

    /// Those of `cards` that have the most possible holders.
    pub(super) fn with_most_holders(&self, cards: CardSet) -> CardSet {
        let more =
            |cards: CardSet, &digit: &CardSet| if cards.intersects(digit) { cards & digit } else { cards };
        self.holder_counts.iter().rev().fold(cards, more)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.candidates.is_subset(self.located)
    }
}

/// How many envelopes can be made from `candidates`.
pub(crate) fn count_envelopes(deck: &Deck, candidates: CardSet) -> f64 {
    deck.categories().iter().map(|category| (category.cards & candidates).len() as f64).product()
}
