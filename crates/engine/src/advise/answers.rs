//! How one suggestion would be answered in each of the weighed deals.

use foldhash::HashMap;
use whodunit_core::{Answering, Card, CardSet, Holder, Player, limits};

use super::Beliefs;

/// A deal's weight, which any number of cards in a hand divides.
const WHOLE: u32 = 840;
/// Places of a card that nobody can show. All others are turns in the answering order.
const IN_ENVELOPE: u8 = 254;
const ELSEWHERE: u8 = 255;

/// The deals sorted into groups, numbered from 0.
pub(super) struct Groups {
    pub(super) of_deal: Vec<u16>,
    pub(super) count: usize,
}

/// How many deals of a group give an answer. A deal that allows several answers is split among them.
pub(super) struct Cell {
    pub(super) group: usize,
    pub(super) answer: usize,
    pub(super) weight: f64,
}

/// Groups of deals against the answers to one suggestion. Answer 0 is silence.
pub(super) struct Table {
    /// No two have the same group and answer, and none is empty.
    pub(super) cells: Vec<Cell>,
    pub(super) answers: usize,
    /// In how many deals each responder shows each of the suggested cards.
    pub(super) shown: Vec<[f64; limits::CATEGORIES]>,
}

/// The weighed deals, laid out card by card so that trying a suggestion is a few passes over bytes.
pub(super) struct Answers {
    pub(super) responders: Vec<Player>,
    pub(super) by_envelope: Groups,
    /// The cards of each group in `by_envelope`.
    pub(super) envelopes: Vec<CardSet>,
    everyone: bool,
    /// For each card, its place in each deal.
    places: Vec<Vec<u8>>,
    /// For each set of suggested cards that one hand holds, the weight with which each is shown.
    split: Vec<[u32; limits::CATEGORIES]>,
}

impl Answers {
    pub(super) fn new(Beliefs { game, weighed, me, .. }: &Beliefs) -> Self {
        let setup = game.setup();
        let responders: Vec<Player> =
            setup.players_after(*me).filter(|&player| !game.gone().contains(player)).collect();
        let mut places = vec![vec![ELSEWHERE; weighed.len()]; setup.deck().cards().len()];
        let (mut numbers, mut envelopes, mut of_deal) = (HashMap::default(), Vec::new(), Vec::new());
        for (index, deal) in weighed.iter().enumerate() {
            let envelope = deal[Holder::Envelope];
            let hands = responders.iter().map(|&player| deal[player]).zip(0..);
            for (cards, place) in hands.chain([(envelope, IN_ENVELOPE)]) {
                cards.iter().for_each(|card| places[card.index()][index] = place);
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
            places,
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

    /// Cards with equal keys are shown alike in every deal.
    pub(super) fn key(&self, card: Card) -> Result<u8, Card> {
        let places = &self.places[card.index()];
        places.iter().all(|&place| place == places[0]).then_some(places[0].min(IN_ENVELOPE)).ok_or(card)
    }

    /// The deals by which of `cards` are in the envelope.
    pub(super) fn by_hits(&self, cards: &[Card]) -> Groups {
        let hits = matching(&self.columns(cards), &vec![IN_ENVELOPE; self.deals()]);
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

    fn columns(&self, cards: &[Card]) -> Vec<&[u8]> {
        cards.iter().map(|card| &self.places[card.index()][..]).collect()
    }

    /// An answer is a turn in the order and one of the cards.
    fn first_answers(&self, columns: &[&[u8]], groups: &Groups, table: &mut Table) {
        let silence = self.responders.len();
        let mut first = vec![silence as u8; self.deals()];
        for column in columns {
            first.iter_mut().zip(*column).for_each(|(first, &place)| *first = place.min(*first));
        }
        let mut sums = vec![[0; limits::CATEGORIES]; groups.count * (silence + 1)];
        for ((&turn, held), &group) in first.iter().zip(matching(columns, &first)).zip(&groups.of_deal) {
            // Silence holds no card, and is booked under the first.
            let split = &self.split[usize::from(held.max(1))];
            let by_card = &mut sums[usize::from(group) * (silence + 1) + usize::from(turn)];
            by_card.iter_mut().zip(split).for_each(|(sum, weight)| *sum += weight);
        }
        table.answers = 1 + silence * columns.len();
        for (group, by_turn) in sums.chunks(silence + 1).enumerate() {
            for (turn, by_card) in by_turn.iter().enumerate() {
                for index in (0..columns.len()).filter(|&index| by_card[index] > 0) {
                    let weight = f64::from(by_card[index]) / f64::from(WHOLE);
                    let answer = table.shown.get_mut(turn).map_or(0, |shown| {
                        shown[index] += weight;
                        1 + turn * columns.len() + index
                    });
                    table.cells.push(Cell { group, answer, weight });
                }
            }
        }
    }
}

/// An answer says who showed each card, a byte a card.
fn all_answer(columns: &[&[u8]], groups: &Groups, table: &mut Table) {
    let mut numbers: HashMap<u64, usize> = [(0, 0)].into_iter().collect();
    let mut cell_numbers: HashMap<(u16, u64), usize> = HashMap::default();
    let mut answers = Vec::new();
    for (deal, &group) in groups.of_deal.iter().enumerate() {
        answers.clear();
        answers.push(0u64);
        for index in (0..columns.len()).filter(|&index| columns[index][deal] < IN_ENVELOPE) {
            let turn = columns[index][deal];
            let same_hand = |other: &usize| columns[*other][deal] == turn;
            table.shown[usize::from(turn)][index] +=
                1.0 / (0..columns.len()).filter(same_hand).count() as f64;
            if !(0..index).any(|other| same_hand(&other)) {
                let showing = |index: usize| (u64::from(turn) + 1) << (8 * index);
                let before = answers.len();
                for alternative in (index + 1..columns.len()).filter(same_hand) {
                    (0..before).for_each(|earlier| answers.push(answers[earlier] | showing(alternative)));
                }
                answers[..before].iter_mut().for_each(|answer| *answer |= showing(index));
            }
        }
        for &answer in &answers {
            let cell = *cell_numbers.entry((group, answer)).or_insert_with(|| {
                let next = numbers.len();
                let answer = *numbers.entry(answer).or_insert(next);
                table.cells.push(Cell { group: group.into(), answer, weight: 0.0 });
                table.cells.len() - 1
            });
            table.cells[cell].weight += 1.0 / answers.len() as f64;
        }
    }
    table.answers = numbers.len();
}

/// For each deal, the set of columns whose place is the `wanted` one.
fn matching(columns: &[&[u8]], wanted: &[u8]) -> Vec<u8> {
    let mut sets = vec![0; wanted.len()];
    for (index, column) in columns.iter().enumerate() {
        for ((set, place), wanted) in sets.iter_mut().zip(*column).zip(wanted) {
            *set |= if place == wanted { 1 << index } else { 0 };
        }
    }
    sets
}
