//! How a suggestion would be answered in each of a list of deals.
//!
//! A responder's *rank* is their position in the answering order, and a card's *index* is its position in the
//! suggestion.

use foldhash::HashMap;
use whodunit_core::{Answering, Card, CardSet, Deal, Event, Game, Holder, Player, limits};

use super::columns::{Columns, Location};
use super::{addressees, responders};

/// The weight of one deal. It is divisible by any number of suggested cards, so that it splits exactly.
const DEAL_WEIGHT: u16 = 840;
/// By the [`Subset`] that a hand holds: the part of [`DEAL_WEIGHT`] for each card that it could show.
static SHARES: [u16; 256] = {
    let (mut shares, mut held) = ([0; _], 1_usize);
    while held < shares.len() {
        shares[held] = DEAL_WEIGHT / held.count_ones() as u16;
        held += 1;
    }
    shares
};
/// The number of the answer in which nobody shows a card, and no face-down card is seen.
const UNANSWERED: usize = 0;

/// A value for each suggested card, by index.
type PerCard<T> = [T; limits::CATEGORIES];

/// A subset of the suggested cards, with one bit for each index.
type Subset = u8;

/// Cards of one class are shown alike in every deal, so they are interchangeable in a suggestion.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Class {
    /// The card is always here. Cards that nobody can show count as being in the envelope.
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

/// A sparse contingency table of groups of deals against the answers to one suggestion.
pub(super) struct Contingency {
    /// No two have the same group and answer, none is empty, and their weights add up to the deals.
    pub(super) cells: Vec<Cell>,
    /// Answers are numbered below this, from [`UNANSWERED`].
    pub(super) answers: usize,
    /// By rank: in how many deals that responder shows each of the suggested cards.
    pub(super) shown: Vec<PerCard<f64>>,
    /// In how many deals nobody shows a card.
    pub(super) unanswered: f64,
}

/// The envelope after each answer to one suggestion.
pub(super) struct Outcomes {
    /// By answer, then by card: how many deals give that answer and have that card in the envelope.
    by_card: Vec<f64>,
    /// How many deals give each answer.
    totals: Vec<f64>,
    /// By answer: how many of those deals have the likeliest envelope.
    likeliest: Vec<f64>,
    /// The chance that the likeliest envelope after the answer is the right one.
    pub(super) confidence: f64,
    /// The chance that nobody shows a card.
    pub(super) unanswered: f64,
}

/// The envelope after one answer.
pub(super) struct Outcome<'a> {
    pub(super) answer: usize,
    /// How many deals give the answer.
    pub(super) total: f64,
    /// How many of them have each card in the envelope.
    pub(super) by_card: &'a [f64],
}

impl Outcomes {
    /// The outcome of each answer that can occur.
    pub(super) fn iter(&self) -> impl Iterator<Item = Outcome<'_>> {
        let by_answer =
            self.by_card.chunks(self.by_card.len() / self.totals.len()).zip(&self.totals).enumerate();
        by_answer
            .map(|(answer, (by_card, &total))| Outcome { answer, total, by_card })
            .filter(|it| it.total > 0.0)
    }

    /// The chance that the likeliest envelope is wrong after `answer`, which must be able to occur.
    pub(super) fn doubt_after(&self, answer: usize) -> f64 {
        1.0 - self.likeliest[answer] / self.totals[answer]
    }
}

/// The deals, laid out card by card so that trying a suggestion is a few passes over bytes.
pub(super) struct Answers {
    /// The one player who is asked, if the asker chooses.
    pub(super) asked: Option<Player>,
    /// By rank.
    pub(super) responders: Vec<Player>,
    pub(super) by_envelope: Groups,
    /// The cards of each group in `by_envelope`.
    pub(super) envelopes: Vec<CardSet>,
    everyone: bool,
    locations: Columns,
    /// How many cards a suggestion names.
    pub(super) suggestion_size: usize,
    /// By deal: the face-down cards that a look could show. It is empty if there are no more looks.
    unseen: Vec<CardSet>,
}

impl Answers {
    /// The answers for each choice of whom to ask. There is at least one.
    pub(super) fn for_each_addressee(game: &Game, me: Player, deals: &[Deal]) -> Vec<Self> {
        addressees(game, me).into_iter().map(|asked| Self::new(game, me, asked, deals)).collect()
    }

    fn new(game: &Game, me: Player, asked: Option<Player>, deals: &[Deal]) -> Self {
        let setup = game.setup();
        let responders: Vec<Player> =
            responders(game, me).filter(|&player| asked.is_none_or(|asked| asked == player)).collect();
        let mut locations = Columns::new(setup.deck().cards().len(), deals.len());
        let (mut numbers, mut envelopes, mut of_deal) = (HashMap::default(), Vec::new(), Vec::new());
        for (index, deal) in deals.iter().enumerate() {
            let envelope = deal[Holder::Envelope];
            let hands = responders.iter().zip(0..).map(|(&player, rank)| (deal[player], Location(rank)));
            for (cards, location) in hands.chain([(envelope, Location::ENVELOPE)]) {
                cards.iter().for_each(|card| locations.set(card, index, location));
            }
            of_deal.push(*numbers.entry(envelope).or_insert_with(|| {
                envelopes.push(envelope);
                envelopes.len() as u16 - 1
            }));
        }
        Self {
            everyone: setup.answering() == Answering::Everyone,
            suggestion_size: setup.suggestion_size(),
            by_envelope: Groups { of_deal, count: envelopes.len() },
            envelopes,
            asked,
            responders,
            locations,
            unseen: unseen_face_down(game, deals),
        }
    }

    pub(super) fn deals(&self) -> usize {
        self.by_envelope.of_deal.len()
    }

    /// The cost in budget steps of one table with this many `groups`.
    pub(super) fn cost(&self, groups: usize) -> u64 {
        let size = self.suggestion_size;
        let steps = if self.everyone {
            self.deals() * (1 + size * size / 2) + groups * size
        } else {
            self.deals() + groups * (self.responders.len() + 1) * size / 2
        };
        20 + steps as u64
    }

    pub(super) fn class_of(&self, card: Card) -> Class {
        let first = self.locations.get(card, 0);
        if (1..self.deals()).all(|deal| self.locations.get(card, deal) == first) {
            Class::Fixed(first.rank().map_or(Location::ENVELOPE, |_| first))
        } else {
            Class::Varying(card)
        }
    }

    /// Groups the deals by which of `cards` are in the envelope.
    pub(super) fn by_envelope_cards(&self, cards: &[Card]) -> Groups {
        let hits = self.locations.cards_at(cards, &self.locations.constant(Location::ENVELOPE));
        Groups {
            of_deal: hits.as_flattened()[..self.deals()].iter().map(|&it| it.into()).collect(),
            count: 1 << cards.len(),
        }
    }

    /// What each answer to the suggestion of `cards` would say about the envelope.
    pub(super) fn outcomes(&self, cards: CardSet) -> Outcomes {
        let deck_size = self.locations.cards();
        let table = self.table(&self.listed(cards), &self.by_envelope);
        let mut by_card = vec![0.0; table.answers * deck_size];
        let (mut totals, mut likeliest) = (vec![0.0; table.answers], vec![0f64; table.answers]);
        for &Cell { group, answer, weight } in &table.cells {
            self.envelopes[group]
                .iter()
                .for_each(|card| by_card[answer * deck_size + card.index()] += weight);
            totals[answer] += weight;
            likeliest[answer] = likeliest[answer].max(weight);
        }
        let deals = self.deals() as f64;
        let confidence = likeliest.iter().sum::<f64>() / deals;
        Outcomes { by_card, totals, likeliest, confidence, unanswered: table.unanswered / deals }
    }

    /// For every `stride`th deal, the chance that the likeliest envelope is wrong once `cards` are answered in it.
    pub(super) fn doubts(&self, cards: CardSet, stride: usize) -> Vec<f64> {
        let count = self.deals().div_ceil(stride);
        let group = |deal: usize| if deal.is_multiple_of(stride) { deal / stride } else { count } as u16;
        let groups = Groups { of_deal: (0..self.deals()).map(group).collect(), count: count + 1 };
        let (outcomes, mut doubts) = (self.outcomes(cards), vec![0.0; groups.count]);
        for Cell { group, answer, weight } in self.table(&self.listed(cards), &groups).cells {
            doubts[group] += weight * outcomes.doubt_after(answer);
        }
        doubts.truncate(count);
        doubts
    }

    /// How many responders pass before one gives `answer`. It is 0 where everyone answers, and order is no matter.
    pub(super) fn passes_before(&self, answer: usize, suggested: usize) -> usize {
        let rank = answer.wrapping_sub(UNANSWERED + 1) / suggested.max(1);
        if self.everyone { 0 } else { rank.min(self.responders.len()) }
    }

    fn listed(&self, cards: CardSet) -> Vec<Card> {
        cards.iter().filter(|card| card.index() < self.locations.cards()).take(self.suggestion_size).collect()
    }

    pub(super) fn table(&self, cards: &[Card], groups: &Groups) -> Contingency {
        let shown = vec![[0.0; limits::CATEGORIES]; self.responders.len()];
        let mut table = Contingency { cells: Vec::with_capacity(256), answers: 0, shown, unanswered: 0.0 };
        if self.everyone {
            fill_if_everyone_answers(&self.locations, cards, groups, &mut table);
        } else {
            self.fill_if_first_answers(cards, groups, &mut table);
        }
        table.unanswered =
            table.cells.iter().filter(|cell| cell.answer == UNANSWERED).map(|cell| cell.weight).sum();
        if !self.unseen.is_empty() {
            self.split_by_look(cards, groups, &mut table);
        }
        table
    }

    /// Makes a separate answer of each face-down card that is seen when nobody shows one.
    fn split_by_look(&self, cards: &[Card], groups: &Groups, table: &mut Contingency) {
        table.cells.retain(|cell| cell.answer != UNANSWERED);
        let mut cell_numbers: HashMap<(usize, usize), usize> = HashMap::default();
        for (deal, (&group, unseen)) in groups.of_deal.iter().zip(&self.unseen).enumerate() {
            if cards.iter().any(|&card| self.locations.get(card, deal).rank().is_some()) {
                continue;
            }
            for card in *unseen {
                let (group, answer) = (group.into(), table.answers + card.index());
                let cell = *cell_numbers.entry((group, answer)).or_insert_with(|| {
                    table.cells.push(Cell { group, answer, weight: 0.0 });
                    table.cells.len() - 1
                });
                table.cells[cell].weight += 1.0 / unseen.len() as f64;
            }
        }
        table.answers += self.locations.cards();
    }

    /// Fills `table` when only the first who can answers. An answer is then a rank and one of the cards.
    fn fill_if_first_answers(&self, cards: &[Card], groups: &Groups, table: &mut Contingency) {
        // No answer is recorded as one more rank, at which the first card is shown.
        let (unanswered_rank, size) = (self.responders.len(), cards.len().max(1));
        let first = self.locations.earliest(cards, Location(unanswered_rank as u8));
        let held = self.locations.cards_at(cards, &first);
        let (first, held) = (first.as_flattened(), held.as_flattened());
        // In parts of `DEAL_WEIGHT`: by group, then by rank, then by card.
        let per_group = (unanswered_rank + 1) * size;
        let mut sums = vec![0; groups.count * per_group];
        for (deal, &group) in groups.of_deal.iter().enumerate() {
            let start = usize::from(group) * per_group + usize::from(first[deal]) * size;
            let mut held: Subset = held[deal].max(1);
            let share = SHARES[usize::from(held)];
            while held != 0 {
                sums[start + held.trailing_zeros() as usize] += u32::from(share);
                held &= held - 1;
            }
        }
        table.answers = UNANSWERED + 1 + unanswered_rank * size;
        for (group, sums) in sums.chunks(per_group).enumerate() {
            for (number, &sum) in sums.iter().enumerate() {
                if sum > 0 {
                    let weight = f64::from(sum) / f64::from(DEAL_WEIGHT);
                    let answer = table.shown.get_mut(number / size).map_or(UNANSWERED, |shown| {
                        shown[number % size] += weight;
                        UNANSWERED + 1 + number
                    });
                    table.cells.push(Cell { group, answer, weight });
                }
            }
        }
    }
}

/// The face-down cards of each of `deals` that the game's `me` has not seen, unless they may look at no more.
fn unseen_face_down(game: &Game, deals: &[Deal]) -> Vec<CardSet> {
    let mut seen = CardSet::EMPTY;
    for entry in game.entries().iter().filter(|entry| !entry.ignored) {
        if let Event::Has { holder: Holder::FaceDown, card } = entry.event {
            seen |= card;
        }
    }
    let may_look = game.setup().peek() && seen.len() < game.setup().size_of(Holder::FaceDown);
    deals.iter().filter(|_| may_look).map(|deal| deal[Holder::FaceDown] - seen).collect()
}

/// What all responders showed: a byte for each suggested card, which is 0, or 1 plus the rank of who showed it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ShownCards(u64);

impl ShownCards {
    const NONE: Self = Self(0);

    /// Adds the card at `index`, which must not be among these yet.
    #[inline]
    fn with(self, rank: usize, index: usize) -> Self {
        Self(self.0 | (rank as u64 + 1) << (u8::BITS as usize * index))
    }
}

/// Fills `table` when everyone answers. Answers are numbered in order of first appearance.
fn fill_if_everyone_answers(locations: &Columns, cards: &[Card], groups: &Groups, table: &mut Contingency) {
    let mut answer_numbers: HashMap<ShownCards, usize> =
        [(ShownCards::NONE, UNANSWERED)].into_iter().collect();
    let mut cell_numbers: HashMap<(u16, ShownCards), usize> = HashMap::default();
    // Every way in which the hands visited so far can answer in this deal. All are equally likely.
    let mut ways = Vec::new();
    for (deal, &group) in groups.of_deal.iter().enumerate() {
        ways.clear();
        ways.push(ShownCards::NONE);
        let mut row: PerCard<Location> = [Location::ELSEWHERE; limits::CATEGORIES];
        row.iter_mut().zip(cards).for_each(|(location, &card)| *location = locations.get(card, deal));
        let row = &row[..cards.len()];
        for (index, location) in row.iter().enumerate() {
            let Some(rank) = location.rank() else { continue };
            let hand: Subset = row.iter().rfold(0, |hand, other| hand << 1 | Subset::from(other == location));
            if hand == 1 << index {
                // The usual case: the hand has only this card to show.
                table.shown[rank][index] += 1.0;
                ways.iter_mut().for_each(|way| *way = way.with(rank, index));
                continue;
            }
            table.shown[rank][index] += 1.0 / f64::from(hand.count_ones());
            // A hand is visited at its first card, and multiplies the ways by the cards that it could show.
            if hand.trailing_zeros() as usize == index {
                let before = ways.len();
                for alternative in (index + 1..row.len()).filter(|other| hand >> other & 1 == 1) {
                    (0..before).for_each(|way| ways.push(ways[way].with(rank, alternative)));
                }
                ways[..before].iter_mut().for_each(|way| *way = way.with(rank, index));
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
