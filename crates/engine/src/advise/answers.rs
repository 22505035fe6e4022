//! How one suggestion would be answered across the weighed deals, and what the answer would tell.

use std::f64::consts::LN_2;

use foldhash::HashMap;
use whodunit_core::{Answering, Card, Holder, Player, limits};

use super::Beliefs;

/// A deal's weight, which any number of cards in a hand divides.
const WHOLE: u32 = 840;
/// Places of a card that nobody can show. All others are turns in the answering order.
const IN_ENVELOPE: u8 = 254;
const ELSEWHERE: u8 = 255;
/// With fewer sampled deals than this for each envelope, comparing envelopes would mostly measure noise.
const DEALS_PER_ENVELOPE: usize = 40;

type ByCategory = [u32; limits::CATEGORIES];

/// A card that a suggestion may bring.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LikelyCard {
    /// Who would show it.
    pub player: Player,
    /// The card.
    pub card: Card,
    /// The chance of that.
    pub probability: f64,
}

/// What a suggestion may bring.
#[derive(Clone, Debug, Default)]
pub(super) struct Forecast {
    pub(super) bits: f64,
    pub(super) surprise: f64,
    pub(super) unanswered: f64,
    /// The chance that the likeliest envelope after the answer is the right one.
    pub(super) confidence: f64,
    /// Who shows the card of which place in the suggestion, likeliest first.
    pub(super) shown: Vec<(Player, usize, f64)>,
}

/// Sums over the table of envelopes by answers.
#[derive(Default)]
struct Sums {
    joint: f64,
    cells: usize,
    /// For each answer: its weight, and the greatest weight that it has with one envelope.
    answers: Vec<(f64, f64)>,
}

impl Sums {
    #[inline]
    fn add(&mut self, answer: usize, weight: f64) {
        self.joint += weight * weight.log2();
        self.cells += 1;
        let (total, greatest) = &mut self.answers[answer];
        (*total, *greatest) = (*total + weight, greatest.max(weight));
    }
}

/// The weighed deals, laid out card by card so that trying a suggestion is a few passes over bytes.
pub(super) struct Forecaster {
    responders: Vec<Player>,
    everyone: bool,
    exact: bool,
    deals: usize,
    /// For each card, its place in each deal.
    places: Vec<Vec<u8>>,
    /// Each deal's envelope by number, unless envelopes are told apart by the suggested cards alone.
    envelopes: Option<(Vec<u16>, usize)>,
    /// For each set of places in a suggestion, the weight with which each is shown.
    split: Vec<ByCategory>,
}

impl Forecaster {
    pub(super) fn new(beliefs: &Beliefs) -> Self {
        let Beliefs { game, weighed, exact, .. } = beliefs;
        let setup = game.setup();
        let responders: Vec<Player> =
            setup.players_after(beliefs.me).filter(|&player| !game.gone().contains(player)).collect();
        let mut places = vec![vec![ELSEWHERE; weighed.len()]; setup.deck().cards().len()];
        let mut numbers = HashMap::default();
        let mut envelopes = Vec::with_capacity(weighed.len());
        for (index, deal) in weighed.iter().enumerate() {
            let hands = responders.iter().map(|&player| deal[player]).zip(0..);
            for (cards, place) in hands.chain([(deal[Holder::Envelope], IN_ENVELOPE)]) {
                cards.iter().for_each(|card| places[card.index()][index] = place);
            }
            let next = numbers.len() as u16;
            envelopes.push(*numbers.entry(deal[Holder::Envelope]).or_insert(next));
        }
        let split =
            |held: u32| std::array::from_fn(|place| (held >> place & 1) * WHOLE / held.count_ones().max(1));
        Self {
            everyone: setup.answering() == Answering::Everyone,
            exact: *exact,
            deals: weighed.len(),
            envelopes: (*exact || numbers.len() * DEALS_PER_ENVELOPE <= weighed.len())
                .then_some((envelopes, numbers.len())),
            split: (0..1 << setup.deck().categories().len()).map(split).collect(),
            responders,
            places,
        }
    }

    /// The budget's steps for one forecast.
    pub(super) fn cost(&self) -> u64 {
        20 + self.deals as u64
            * if self.everyone { self.split.len().ilog2().pow(2) as u64 / 2 + 1 } else { 1 }
    }

    /// Cards with equal keys are shown alike in every deal.
    pub(super) fn key(&self, card: Card) -> Result<u8, Card> {
        let places = &self.places[card.index()];
        let fixed = |place: u8| places.iter().all(|&other| other == place).then_some(place.min(IN_ENVELOPE));
        fixed(places[0]).ok_or(card)
    }

    pub(super) fn forecast(&self, cards: &[Card]) -> Forecast {
        let columns: Vec<&[u8]> = cards.iter().map(|card| &self.places[card.index()][..]).collect();
        let coarse;
        let (envelopes, kinds) = match &self.envelopes {
            Some((envelopes, kinds)) => (&envelopes[..], *kinds),
            None => {
                coarse = matching(&columns, &vec![IN_ENVELOPE; self.deals])
                    .into_iter()
                    .map(u16::from)
                    .collect::<Vec<_>>();
                (&coarse[..], 1 << cards.len())
            }
        };
        let mut shown = vec![[0.0; limits::CATEGORIES]; self.responders.len()];
        let sums = if self.everyone {
            self.all_answer(&columns, envelopes, &mut shown)
        } else {
            self.first_answers(&columns, envelopes, kinds, &mut shown)
        };

        let mut sizes = vec![0.0; kinds];
        envelopes.iter().for_each(|&envelope| sizes[usize::from(envelope)] += 1.0);
        let spread = |weights: &mut dyn Iterator<Item = f64>| {
            weights
                .filter(|&weight| weight > 0.0)
                .fold((0.0, 0), |(sum, count), weight| (sum + weight * weight.log2(), count + 1))
        };
        let (by_envelope, envelope_count) = spread(&mut sizes.into_iter());
        let (by_answer, answer_count) = spread(&mut sums.answers.iter().map(|&(total, _)| total));
        let deals = self.deals as f64;
        let mut bits = (sums.joint - by_envelope - by_answer) / deals + deals.log2();
        if !self.exact {
            // Miller and Madow's correction: a sample finds patterns in proportion to its filled cells.
            bits -=
                (sums.cells as f64 + 1.0 - f64::from(envelope_count + answer_count)) / (2.0 * deals * LN_2);
        }
        let by_player = self.responders.iter().zip(shown);
        let mut shown: Vec<_> = by_player
            .flat_map(|(&player, weights)| {
                weights.into_iter().enumerate().map(move |(place, weight)| (player, place, weight / deals))
            })
            .filter(|&(_, _, chance)| chance > 0.0)
            .collect();
        shown.sort_by(|a, b| b.2.total_cmp(&a.2));
        Forecast {
            // Rounded, so that suggestions that are equally good tie.
            bits: ((bits * 1e12).round() / 1e12).max(0.0).abs(),
            surprise: deals.log2() - by_answer / deals,
            unanswered: sums.answers[0].0 / deals,
            confidence: sums.answers.iter().map(|&(_, greatest)| greatest).sum::<f64>() / deals,
            shown,
        }
    }

    /// Answer 0 is silence; the others are a turn in the order and a place in the suggestion.
    fn first_answers(
        &self,
        columns: &[&[u8]],
        envelopes: &[u16],
        kinds: usize,
        shown: &mut [[f64; limits::CATEGORIES]],
    ) -> Sums {
        let silence = self.responders.len();
        let mut first = vec![silence as u8; self.deals];
        for column in columns {
            first.iter_mut().zip(*column).for_each(|(first, &place)| *first = place.min(*first));
        }
        let mut table = vec![[0; limits::CATEGORIES]; kinds * (silence + 1)];
        for ((&turn, held), &envelope) in first.iter().zip(matching(columns, &first)).zip(envelopes) {
            // Silence holds no card, and is booked under the first place.
            let split = &self.split[usize::from(held.max(1))];
            let cell: &mut ByCategory = &mut table[usize::from(envelope) * (silence + 1) + usize::from(turn)];
            cell.iter_mut().zip(split).for_each(|(sum, weight)| *sum += weight);
        }
        let mut sums = Sums { answers: vec![(0.0, 0.0); 1 + silence * columns.len()], ..Sums::default() };
        for by_turn in table.chunks(silence + 1) {
            for (turn, cell) in by_turn.iter().enumerate() {
                for (place, &weight) in
                    cell[..columns.len()].iter().enumerate().filter(|&(_, &weight)| weight > 0)
                {
                    let weight = f64::from(weight) / f64::from(WHOLE);
                    if turn == silence {
                        sums.add(0, weight);
                    } else {
                        sums.add(1 + turn * columns.len() + place, weight);
                        shown[turn][place] += weight;
                    }
                }
            }
        }
        sums
    }

    /// An answer says who showed the card of each place, a byte each. Answer 0 is silence.
    fn all_answer(
        &self,
        columns: &[&[u8]],
        envelopes: &[u16],
        shown: &mut [[f64; limits::CATEGORIES]],
    ) -> Sums {
        let mut numbers: HashMap<u64, usize> = [(0, 0)].into_iter().collect();
        let mut cell_numbers: HashMap<(u16, u64), usize> = HashMap::default();
        let mut cells: Vec<(usize, f64)> = Vec::new();
        let mut answers = Vec::new();
        for (deal, &envelope) in envelopes.iter().enumerate() {
            answers.clear();
            answers.push(0u64);
            for (place, column) in columns.iter().enumerate().filter(|(_, column)| column[deal] < IN_ENVELOPE)
            {
                let turn = column[deal];
                let same_hand = |other: &usize| columns[*other][deal] == turn;
                shown[usize::from(turn)][place] += 1.0 / (0..columns.len()).filter(same_hand).count() as f64;
                if !(0..place).any(|other| same_hand(&other)) {
                    let showing = |place: usize| (u64::from(turn) + 1) << (8 * place);
                    let before = answers.len();
                    for alternative in (place + 1..columns.len()).filter(same_hand) {
                        (0..before).for_each(|index| answers.push(answers[index] | showing(alternative)));
                    }
                    answers[..before].iter_mut().for_each(|answer| *answer |= showing(place));
                }
            }
            for &answer in &answers {
                let cell = *cell_numbers.entry((envelope, answer)).or_insert_with(|| {
                    let next = numbers.len();
                    cells.push((*numbers.entry(answer).or_insert(next), 0.0));
                    cells.len() - 1
                });
                cells[cell].1 += 1.0 / answers.len() as f64;
            }
        }
        let mut sums = Sums { answers: vec![(0.0, 0.0); numbers.len()], ..Sums::default() };
        cells.into_iter().for_each(|(answer, weight)| sums.add(answer, weight));
        sums
    }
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
