//! How a suggestion would be answered in each of a list of deals.
//!
//! A responder's *rank* is their position in the answering order, and a card's *index* is its position in the
//! suggestion.

use foldhash::HashMap;
use whodunit_core::{Answering, Card, CardSet, Deal, Event, Game, Holder, Player, limits};

use super::{addressees, responders};

/// The weight of one deal. It is divisible by any number of suggested cards, so that it splits exactly.
const DEAL_WEIGHT: u32 = 840;
/// The number of the answer in which nobody shows a card, and no face-down card is seen.
const UNANSWERED: usize = 0;

/// A value for each suggested card, by index.
type PerCard<T> = [T; limits::CATEGORIES];

/// Where a card is in one deal: the rank of the responder who holds it, or a value above all ranks.
/// The minimum over some cards is therefore the first responder who holds any of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Location(u8);

impl Location {
    const ENVELOPE: Self = Self(254);
    /// With the asker, face up, face down, or with a player who has left or is not asked.
    const ELSEWHERE: Self = Self(255);

    #[inline]
    fn earlier(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// `None` if nobody can show the card.
    #[inline]
    fn rank(self) -> Option<usize> {
        (self.0 < Self::ENVELOPE.0).then_some(self.0.into())
    }
}

/// One card's location in each deal.
type Column<'a> = &'a [Location];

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
    /// By card, then by deal.
    locations: Vec<Vec<Location>>,
    /// By the [`Subset`] that a hand holds: how [`DEAL_WEIGHT`] is split among the cards that it could show.
    split: Vec<PerCard<u32>>,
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
        let mut locations = vec![vec![Location::ELSEWHERE; deals.len()]; setup.deck().cards().len()];
        let (mut numbers, mut envelopes, mut of_deal) = (HashMap::default(), Vec::new(), Vec::new());
        for (index, deal) in deals.iter().enumerate() {
            let envelope = deal[Holder::Envelope];
            let hands = responders.iter().zip(0..).map(|(&player, rank)| (deal[player], Location(rank)));
            for (cards, location) in hands.chain([(envelope, Location::ENVELOPE)]) {
                cards.iter().for_each(|card| locations[card.index()][index] = location);
            }
            of_deal.push(*numbers.entry(envelope).or_insert_with(|| {
                envelopes.push(envelope);
                envelopes.len() as u16 - 1
            }));
        }
        let split = |held: u32| {
            std::array::from_fn(|index| (held >> index & 1) * DEAL_WEIGHT / held.count_ones().max(1))
        };
        Self {
            everyone: setup.answering() == Answering::Everyone,
            split: (0..1 << setup.suggestion_size()).map(split).collect(),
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

    /// How many cards a suggestion names.
    pub(super) fn suggestion_size(&self) -> usize {
        self.split.len().ilog2() as usize
    }

    /// The cost in budget steps of one table with this many `groups`.
    pub(super) fn cost(&self, groups: usize) -> u64 {
        let size = self.suggestion_size();
        let steps = if self.everyone {
            self.deals() * (1 + size * size / 2) + groups * size
        } else {
            self.deals() + groups * (self.responders.len() + 1) * size / 2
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

    /// Groups the deals by which of `cards` are in the envelope.
    pub(super) fn by_envelope_cards(&self, cards: &[Card]) -> Groups {
        let hits = cards_at(&self.columns(cards), &vec![Location::ENVELOPE; self.deals()]);
        Groups { of_deal: hits.into_iter().map(u16::from).collect(), count: 1 << cards.len() }
    }

    /// What each answer to the suggestion of `cards` would say about the envelope.
    pub(super) fn outcomes(&self, cards: CardSet) -> Outcomes {
        let deck_size = self.locations.len();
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
        cards.iter().filter(|card| card.index() < self.locations.len()).take(self.suggestion_size()).collect()
    }

    pub(super) fn table(&self, cards: &[Card], groups: &Groups) -> Contingency {
        let shown = vec![[0.0; limits::CATEGORIES]; self.responders.len()];
        let mut table = Contingency { cells: Vec::with_capacity(256), answers: 0, shown, unanswered: 0.0 };
        if self.everyone {
            fill_if_everyone_answers(&self.columns(cards), groups, &mut table);
        } else {
            self.fill_if_first_answers(&self.columns(cards), groups, &mut table);
        }
        table.unanswered =
            table.cells.iter().filter(|cell| cell.answer == UNANSWERED).map(|cell| cell.weight).sum();
        if !self.unseen.is_empty() {
            self.split_by_look(&self.columns(cards), groups, &mut table);
        }
        table
    }

    /// Makes a separate answer of each face-down card that is seen when nobody shows one.
    fn split_by_look(&self, columns: &[Column], groups: &Groups, table: &mut Contingency) {
        table.cells.retain(|cell| cell.answer != UNANSWERED);
        let mut cell_numbers: HashMap<(usize, usize), usize> = HashMap::default();
        for (deal, (&group, unseen)) in groups.of_deal.iter().zip(&self.unseen).enumerate() {
            if columns.iter().any(|column| column[deal].rank().is_some()) {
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
        table.answers += self.locations.len();
    }

    fn columns(&self, cards: &[Card]) -> Vec<Column<'_>> {
        cards.iter().map(|card| &self.locations[card.index()][..]).collect()
    }

    /// Fills `table` when only the first who can answers. An answer is then a rank and one of the cards.
    fn fill_if_first_answers(&self, columns: &[Column], groups: &Groups, table: &mut Contingency) {
        // No answer is recorded as one more rank, at which the first card is shown.
        let unanswered_rank = self.responders.len();
        let mut first = vec![Location(unanswered_rank as u8); self.deals()];
        for column in columns {
            first.iter_mut().zip(*column).for_each(|(first, location)| *first = location.earlier(*first));
        }
        let mut sums = Sums::new(groups.count, unanswered_rank + 1);
        for ((rank, held), &group) in first.iter().zip(cards_at(columns, &first)).zip(&groups.of_deal) {
            sums.add(group.into(), rank.0.into(), &self.split[usize::from(held.max(1))]);
        }
        let number = |rank: usize, index: usize| UNANSWERED + 1 + rank * columns.len() + index;
        table.answers = number(unanswered_rank, 0);
        for (group, by_rank) in sums.by_group().enumerate() {
            for (rank, by_card) in by_rank.iter().enumerate() {
                for index in (0..columns.len()).filter(|&index| by_card[index] > 0) {
                    let weight = f64::from(by_card[index]) / f64::from(DEAL_WEIGHT);
                    let answer = table.shown.get_mut(rank).map_or(UNANSWERED, |shown| {
                        shown[index] += weight;
                        number(rank, index)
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

/// Weights in parts of [`DEAL_WEIGHT`]: by group, then by rank, then by card.
struct Sums {
    weights: Vec<PerCard<u32>>,
    ranks: usize,
}

impl Sums {
    fn new(groups: usize, ranks: usize) -> Self {
        Self { weights: vec![[0; limits::CATEGORIES]; groups * ranks], ranks }
    }

    #[inline]
    fn add(&mut self, group: usize, rank: usize, weights: &PerCard<u32>) {
        self.weights[group * self.ranks + rank]
            .iter_mut()
            .zip(weights)
            .for_each(|(sum, weight)| *sum += weight);
    }

    fn by_group(&self) -> impl Iterator<Item = &[PerCard<u32>]> {
        self.weights.chunks(self.ranks)
    }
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
fn fill_if_everyone_answers(columns: &[Column], groups: &Groups, table: &mut Contingency) {
    let mut answer_numbers: HashMap<ShownCards, usize> =
        [(ShownCards::NONE, UNANSWERED)].into_iter().collect();
    let mut cell_numbers: HashMap<(u16, ShownCards), usize> = HashMap::default();
    // Every way in which the hands visited so far can answer in this deal. All are equally likely.
    let mut ways = Vec::new();
    for (deal, &group) in groups.of_deal.iter().enumerate() {
        ways.clear();
        ways.push(ShownCards::NONE);
        let mut row: PerCard<Location> = [Location::ELSEWHERE; limits::CATEGORIES];
        row.iter_mut().zip(columns).for_each(|(location, column)| *location = column[deal]);
        let row = &row[..columns.len()];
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

/// For each deal, the suggested cards that are at that deal's `wanted` location.
fn cards_at(columns: &[Column], wanted: &[Location]) -> Vec<Subset> {
    let mut subsets = vec![0; wanted.len()];
    for (index, column) in columns.iter().enumerate() {
        for ((subset, location), wanted) in subsets.iter_mut().zip(*column).zip(wanted) {
            *subset |= if location == wanted { 1 << index } else { 0 };
        }
    }
    subsets
}
