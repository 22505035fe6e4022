//! How one suggestion would be answered in each of the weighed deals.
//!
//! A *turn* is a position in the answering order, and a card's *index* is its position in the suggestion.

use foldhash::HashMap;
use whodunit_core::{Answering, Card, CardSet, Deal, Game, Holder, Player, limits};

/// A deal's weight, which any number of suggested cards in one hand divides.
const WHOLE: u32 = 840;
/// The number of the answer in which nobody shows a card.
pub(super) const SILENCE: usize = 0;

/// A value for each suggested card, by index.
type PerCard<T> = [T; limits::CATEGORIES];

/// Where a card lies in one deal: the turn of the responder who holds it, or a value past all turns.
/// So the least location among some cards is that of the first responder to hold any.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Location(u8);

impl Location {
    const ENVELOPE: Self = Self(254);
    /// With the asker, face up, face down, or with a player who has left.
    const ELSEWHERE: Self = Self(255);

    #[inline]
    fn earlier(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// `None` if nobody can show the card.
    #[inline]
    fn turn(self) -> Option<usize> {
        (self.0 < Self::ENVELOPE.0).then_some(self.0.into())
    }
}

/// One card's location in each deal.
type Column<'a> = &'a [Location];

/// Some of the suggested cards, a bit for each index.
type Subset = u8;

/// Cards of one class are shown alike in every deal, so either makes the same suggestion.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Class {
    /// The card always lies here. All that nobody can show count as lying in the envelope.
    Fixed(Location),
    /// Its location varies, so it is in a class of its own.
    Varying(Card),
}

/// The deals sorted into groups, numbered from 0.
pub(super) struct Groups {
    pub(super) of_deal: Vec<u16>,
    pub(super) count: usize,
}

/// How many deals of a group give an answer. A deal that allows several answers is split evenly among them.
pub(super) struct Cell {
    pub(super) group: usize,
    pub(super) answer: usize,
    pub(super) weight: f64,
}

/// Groups of deals against the answers to one suggestion.
pub(super) struct Table {
    /// No two have the same group and answer, none is empty, and their weights add up to the deals.
    pub(super) cells: Vec<Cell>,
    /// Answers are numbered below this, from [`SILENCE`].
    pub(super) answers: usize,
    /// By turn: in how many deals that responder shows each of the suggested cards.
    pub(super) shown: Vec<PerCard<f64>>,
}

/// The weighed deals, laid out card by card so that trying a suggestion is a few passes over bytes.
pub(super) struct Answers {
    /// By turn.
    pub(super) responders: Vec<Player>,
    pub(super) by_envelope: Groups,
    /// The cards of each group in `by_envelope`.
    pub(super) envelopes: Vec<CardSet>,
    everyone: bool,
    /// By card, then by deal.
    locations: Vec<Vec<Location>>,
    /// By the [`Subset`] that a hand holds: the part of [`WHOLE`] with which it shows each card.
    split: Vec<PerCard<u32>>,
}

impl Answers {
    pub(super) fn new(game: &Game, me: Player, weighed: &[Deal]) -> Self {
        let setup = game.setup();
        let responders: Vec<Player> =
            setup.players_after(me).filter(|&player| !game.gone().contains(player)).collect();
        let mut locations = vec![vec![Location::ELSEWHERE; weighed.len()]; setup.deck().cards().len()];
        let (mut numbers, mut envelopes, mut of_deal) = (HashMap::default(), Vec::new(), Vec::new());
        for (index, deal) in weighed.iter().enumerate() {
            let envelope = deal[Holder::Envelope];
            let hands = responders.iter().zip(0..).map(|(&player, turn)| (deal[player], Location(turn)));
            for (cards, location) in hands.chain([(envelope, Location::ENVELOPE)]) {
                cards.iter().for_each(|card| locations[card.index()][index] = location);
            }
            of_deal.push(*numbers.entry(envelope).or_insert_with(|| {
                envelopes.push(envelope);
                envelopes.len() as u16 - 1
            }));
        }
        let split =
            |held: u32| std::array::from_fn(|index| (held >> index & 1) * WHOLE / held.count_ones().max(1));
        Self {
            everyone: setup.answering() == Answering::Everyone,
            split: (0..1 << setup.deck().categories().len()).map(split).collect(),
            by_envelope: Groups { of_deal, count: envelopes.len() },
            envelopes,
            responders,
            locations,
        }
    }

    pub(super) fn deals(&self) -> usize {
        self.by_envelope.of_deal.len()
    }

    pub(super) fn categories(&self) -> usize {
        self.split.len().ilog2() as usize
    }

    /// The budget's steps for one table of so many `groups`.
    pub(super) fn cost(&self, groups: usize) -> u64 {
        let categories = self.categories();
        let steps = if self.everyone {
            self.deals() * (1 + categories * categories / 2) + groups * categories
        } else {
            self.deals() + groups * (self.responders.len() + 1) * categories / 2
        };
        20 + steps as u64
    }

    pub(super) fn class_of(&self, card: Card) -> Class {
        let column = &self.locations[card.index()];
        if column.iter().all(|&location| location == column[0]) {
            Class::Fixed(column[0].earlier(Location::ENVELOPE))
        } else {
            Class::Varying(card)
        }
    }

    /// The deals by which of `cards` are in the envelope.
    pub(super) fn by_hits(&self, cards: &[Card]) -> Groups {
        let hits = lying_at(&self.columns(cards), &vec![Location::ENVELOPE; self.deals()]);
        Groups { of_deal: hits.into_iter().map(u16::from).collect(), count: 1 << cards.len() }
    }

    pub(super) fn table(&self, cards: &[Card], groups: &Groups) -> Table {
        let shown = vec![[0.0; limits::CATEGORIES]; self.responders.len()];
        let mut table = Table { cells: Vec::with_capacity(256), answers: 0, shown };
        if self.everyone {
            all_answer(&self.columns(cards), groups, &mut table);
        } else {
            self.first_answers(&self.columns(cards), groups, &mut table);
        }
        table
    }

    fn columns(&self, cards: &[Card]) -> Vec<Column<'_>> {
        cards.iter().map(|card| &self.locations[card.index()][..]).collect()
    }

    /// Fills `table` when only the first who can answers. An answer is then a turn and one of the cards.
    fn first_answers(&self, columns: &[Column], groups: &Groups, table: &mut Table) {
        // Silence is booked as one more turn, at which the first card is shown.
        let silent_turn = self.responders.len();
        let mut first = vec![Location(silent_turn as u8); self.deals()];
        for column in columns {
            first.iter_mut().zip(*column).for_each(|(first, location)| *first = location.earlier(*first));
        }
        let mut sums = Sums::new(groups.count, silent_turn + 1);
        for ((turn, held), &group) in first.iter().zip(lying_at(columns, &first)).zip(&groups.of_deal) {
            sums.add(group.into(), turn.0.into(), &self.split[usize::from(held.max(1))]);
        }
        let number = |turn: usize, index: usize| SILENCE + 1 + turn * columns.len() + index;
        table.answers = number(silent_turn, 0);
        for (group, by_turn) in sums.by_group().enumerate() {
            for (turn, by_card) in by_turn.iter().enumerate() {
                for index in (0..columns.len()).filter(|&index| by_card[index] > 0) {
                    let weight = f64::from(by_card[index]) / f64::from(WHOLE);
                    let answer = table.shown.get_mut(turn).map_or(SILENCE, |shown| {
                        shown[index] += weight;
                        number(turn, index)
                    });
                    table.cells.push(Cell { group, answer, weight });
                }
            }
        }
    }
}

/// Weights in parts of [`WHOLE`]: by group, then by turn, then by card.
struct Sums {
    weights: Vec<PerCard<u32>>,
    turns: usize,
}

impl Sums {
    fn new(groups: usize, turns: usize) -> Self {
        Self { weights: vec![[0; limits::CATEGORIES]; groups * turns], turns }
    }

    #[inline]
    fn add(&mut self, group: usize, turn: usize, weights: &PerCard<u32>) {
        self.weights[group * self.turns + turn]
            .iter_mut()
            .zip(weights)
            .for_each(|(sum, weight)| *sum += weight);
    }

    fn by_group(&self) -> impl Iterator<Item = &[PerCard<u32>]> {
        self.weights.chunks(self.turns)
    }
}

/// What a whole table showed: a byte for each suggested card, which is 0 or the shower's turn from 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Showings(u64);

impl Showings {
    const NONE: Self = Self(0);

    /// These and the card at `index`, which must not be among them yet.
    #[inline]
    fn with(self, turn: usize, index: usize) -> Self {
        Self(self.0 | (turn as u64 + 1) << (u8::BITS as usize * index))
    }
}

/// Fills `table` when everyone answers. Answers are numbered as they turn up.
fn all_answer(columns: &[Column], groups: &Groups, table: &mut Table) {
    let mut answer_numbers: HashMap<Showings, usize> = [(Showings::NONE, SILENCE)].into_iter().collect();
    let mut cell_numbers: HashMap<(u16, Showings), usize> = HashMap::default();
    // Every way in which the hands met so far can answer in this deal. All are equally likely.
    let mut ways = Vec::new();
    for (deal, &group) in groups.of_deal.iter().enumerate() {
        ways.clear();
        ways.push(Showings::NONE);
        let mut row: PerCard<Location> = [Location::ELSEWHERE; limits::CATEGORIES];
        row.iter_mut().zip(columns).for_each(|(location, column)| *location = column[deal]);
        let row = &row[..columns.len()];
        for (index, location) in row.iter().enumerate() {
            let Some(turn) = location.turn() else { continue };
            let hand: Subset = row.iter().rfold(0, |hand, other| hand << 1 | Subset::from(other == location));
            if hand == 1 << index {
                // The usual case: the hand has only this card to show.
                table.shown[turn][index] += 1.0;
                ways.iter_mut().for_each(|way| *way = way.with(turn, index));
                continue;
            }
            table.shown[turn][index] += 1.0 / f64::from(hand.count_ones());
            // A hand is met at its first card, and multiplies the ways by the cards that it could show.
            if hand.trailing_zeros() as usize == index {
                let before = ways.len();
                for alternative in (index + 1..row.len()).filter(|other| hand >> other & 1 == 1) {
                    (0..before).for_each(|way| ways.push(ways[way].with(turn, alternative)));
                }
                ways[..before].iter_mut().for_each(|way| *way = way.with(turn, index));
            }
        }
        for &way in &ways {
            let cell = *cell_numbers.entry((group, way)).or_insert_with(|| {
                let next = answer_numbers.len();
                let answer = *answer_numbers.entry(way).or_insert(next);
                table.cells.push(Cell { group: group.into(), answer, weight: 0.0 });
                table.cells.len() - 1
            });
            table.cells[cell].weight += 1.0 / ways.len() as f64;
        }
    }
    table.answers = answer_numbers.len();
}

/// For each deal, the suggested cards that lie at that deal's `wanted` location.
fn lying_at(columns: &[Column], wanted: &[Location]) -> Vec<Subset> {
    let mut subsets = vec![0; wanted.len()];
    for (index, column) in columns.iter().enumerate() {
        for ((subset, location), wanted) in subsets.iter_mut().zip(*column).zip(wanted) {
            *subset |= if location == wanted { 1 << index } else { 0 };
        }
    }
    subsets
}
