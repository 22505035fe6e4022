//! What everyone at the table knows, and what one player can work out from that and their own cards.
//!
//! A rival is always imagined within a deal that fits, which makes their deduction cheap: no rule can
//! clash, none has to count, and all that they know is one set, the cards whose holders they have `placed`.

use rand::{Rng, RngExt};
use smallvec::SmallVec;
use whodunit_core::{Card, CardSet};

use crate::Position;
use crate::matrix::Shape;

/// One row of a spectator's sheet.
#[derive(Clone, Debug)]
struct Row {
    can: CardSet,
    /// Sets of which the row has at least one card.
    answers: SmallVec<[CardSet; 4]>,
}

/// What a spectator knows at one moment.
#[derive(Clone, Debug)]
pub(super) struct Common {
    rows: Vec<Row>,
    placed: CardSet,
}

/// What one player knows at one moment.
pub(super) struct Sheet {
    /// The cards whose holders they know.
    pub(super) placed: CardSet,
    /// The cards that they take to be possibly in the envelope.
    pub(super) candidates: CardSet,
    /// For each card, how many others could hold it: a binary number, with one set for each digit.
    holders: [CardSet; 5],
}

impl Common {
    /// `position` must be a simplified one that fits a deal.
    pub(super) fn of(position: &Position) -> Self {
        let Position { shape, matrix, constraints } = position;
        let row = |row| Row {
            can: matrix.can[row],
            answers: constraints.of_row(row).iter().map(|clause| clause.cards).collect(),
        };
        Self { rows: (0..shape.rows).map(row).collect(), placed: matrix.has.iter().copied().collect() }
    }

    /// The budget's steps for one [`Common::deduce`].
    pub(super) fn cost(&self) -> u64 {
        self.rows.iter().map(|row| 2 + row.answers.len() as u64).sum()
    }

    pub(super) fn candidates(&self, shape: &Shape) -> CardSet {
        self.rows[shape.envelope].can
    }

    /// Notes that the player of `row` showed one of `cards`, or else has none of them.
    pub(super) fn hear(&mut self, row: usize, cards: CardSet, showed: bool) {
        if showed { self.rows[row].answers.push(cards) } else { self.rows[row].can -= cards }
    }

    /// What follows for a player who has also `placed` some cards, when the rows hold `hands`.
    pub(super) fn deduce(&self, shape: &Shape, hands: &[CardSet], mut placed: CardSet) -> Sheet {
        placed |= self.placed;
        let mut can: SmallVec<[CardSet; 8]> = self.rows.iter().map(|row| row.can).collect();
        loop {
            let before = placed;
            let (mut once, mut twice) = (CardSet::EMPTY, CardSet::EMPTY);
            for (index, ((row, can), &hand)) in self.rows.iter().zip(&mut can).zip(hands).enumerate() {
                *can -= placed - hand;
                if index == shape.envelope {
                    narrow_envelope(shape, hand, can, &mut placed);
                } else if *can != hand {
                    narrow_hand(&row.answers, hand, can, &mut placed);
                }
                if *can == hand {
                    placed |= hand;
                }
                (once, twice) = (once | *can, twice | (once & *can));
            }
            placed |= once - twice;
            if placed == before {
                return Sheet { placed, candidates: can[shape.envelope], holders: tally(&can) };
            }
        }
    }
}

/// A category has one card in the envelope.
fn narrow_envelope(shape: &Shape, envelope: CardSet, can: &mut CardSet, placed: &mut CardSet) {
    for category in shape.setup.deck().categories().iter().map(|category| category.cards) {
        if (envelope & *placed).intersects(category) {
            *can -= category - envelope;
        } else if !(*can & category).has_several() {
            *placed |= *can & category;
        }
    }
}

/// An answer with one candidate names it, and answers that need every free slot leave none for other cards.
fn narrow_hand(answers: &[CardSet], hand: CardSet, can: &mut CardSet, placed: &mut CardSet) {
    let mut claimed = CardSet::EMPTY;
    let mut spare = hand - *placed;
    for &answer in answers {
        let cards = answer & *can;
        if cards.intersects(*placed) {
            continue;
        }
        if !cards.has_several() {
            // The slots are counted anew in the next pass.
            *placed |= cards;
            return;
        } else if !(hand - *placed).has_several() {
            *can &= cards | (hand & *placed);
        } else if !cards.intersects(claimed) {
            claimed |= cards;
            spare -= (cards & hand).first().map_or(CardSet::EMPTY, CardSet::from);
        }
    }
    if spare.is_empty() {
        *can &= claimed | hand;
    }
}

/// Adds up, for all cards at once, how many of `sets` each is in.
fn tally(sets: &[CardSet]) -> [CardSet; 5] {
    let mut digits = [CardSet::EMPTY; 5];
    for &set in sets {
        let mut carry = set;
        for digit in &mut digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    digits
}

impl Sheet {
    /// Those of `cards` that the fewest could hold.
    pub(super) fn nearest(&self, cards: CardSet) -> CardSet {
        let fewer =
            |cards: CardSet, &digit: &CardSet| if cards.is_subset(digit) { cards } else { cards - digit };
        self.holders.iter().rev().fold(cards, fewer)
    }

    /// Those of `cards` that the most could hold.
    pub(super) fn widest(&self, cards: CardSet) -> CardSet {
        let more =
            |cards: CardSet, &digit: &CardSet| if cards.intersects(digit) { cards & digit } else { cards };
        self.holders.iter().rev().fold(cards, more)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.candidates.is_subset(self.placed)
    }
}

/// One of `cards`, each equally likely.
pub(super) fn pick(cards: CardSet, rng: &mut impl Rng) -> Option<Card> {
    if cards.has_several() {
        cards.iter().nth(rng.random_range(..cards.len() as u32) as usize)
    } else {
        cards.first()
    }
}
