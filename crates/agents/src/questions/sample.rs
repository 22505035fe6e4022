//! The random games that questions are about, and small changes to their turns.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use whodunit_core::{
    Answer, Answering, Card, CardSet, Count, Deal, Deck, Edition, Entry, Event, Holder, Invalid, Player,
    Response, Setup, SetupDraft,
};
use whodunit_format::Problem;
use whodunit_play::seeded;

use super::surface::Sheet;
use super::{QuestionsRequest, Viewpoint};

/// How many cards a count is about, unless the deck has groups.
const COUNTED_CARDS: usize = 3;
/// The fewest and the most turns for every ten cards. Shorter games have few hard cells, and longer ones few open.
const TURNS_PER_TEN_CARDS: (usize, usize) = (8, 18);
/// How often a game may draw a turn again because it would give too much away.
const REDRAWS: std::ops::RangeInclusive<u32> = 4..=12;

/// What a player asks on a turn.
enum Asking {
    /// Who can show one of some cards, which are one of each category.
    Suggestion,
    /// How many of a few cards another player has.
    CountOfCards,
    /// How many cards of one of these sets another player has.
    CountOfGroup(Vec<CardSet>),
}

/// Deals and plays games at one table.
pub(super) struct Sampler {
    /// It has the size of each hand and of the face-up pile, whose cards are replaced in each deal.
    table: SetupDraft,
    viewer: Option<Player>,
    asking: Asking,
}

impl Sampler {
    pub(super) fn new(request: &QuestionsRequest) -> Result<Self, Problem> {
        Self::at(request.table()?, request).map_err(|invalid| {
            let mut problem = Problem::from(invalid);
            // It would point into a game, and the request has none.
            problem.pointer = None;
            problem
        })
    }

    fn at(mut table: SetupDraft, request: &QuestionsRequest) -> Result<Self, Invalid> {
        let asking = match table.deck.groups() {
            _ if !request.counts && table.check_playable().is_ok() => Asking::Suggestion,
            [] => Asking::CountOfCards,
            _ => Asking::CountOfGroup(groups_and_overlaps(&table.deck)),
        };
        if request.face_up || table.deck.edition().is_some_and(Edition::has_face_up_leftovers) {
            table.face_up = table.deck.cards().iter().take(table.dealt()? % table.seats.len()).collect();
        }
        let sizes = table.hand_sizes()?;
        table.seats.iter_mut().zip(sizes).for_each(|(seat, size)| seat.hand_size = Some(size));
        let viewer = (request.view == Viewpoint::Seat).then_some(Player::new(0));
        let sampler = Self { table, viewer, asking };
        sampler.deal(&mut seeded(0, 0)).map(|_| sampler)
    }

    pub(super) fn table(&self) -> &SetupDraft {
        &self.table
    }

    pub(super) fn has_counts(&self) -> bool {
        !matches!(self.asking, Asking::Suggestion)
    }

    /// The set-up as the viewer sees it, and the deal.
    fn deal(&self, rng: &mut impl Rng) -> Result<(Setup, Deal), Invalid> {
        let (mut table, mut deal) = (self.table.clone(), Deal::default());
        let categories = table.deck.categories().iter();
        deal[Holder::Envelope] =
            categories.map(|category| some(category.cards, category.hidden, rng)).collect();
        let mut pile: Vec<Card> = (table.deck.cards() - deal[Holder::Envelope]).iter().collect();
        pile.shuffle(rng);
        let mut pile = pile.into_iter();
        table.face_up = pile.by_ref().take(table.face_up.len()).collect();
        for (index, seat) in table.seats.iter().enumerate() {
            deal[Player::new(index)] = pile.by_ref().take(seat.hand_size.unwrap_or(0)).collect();
        }
        (table.me, table.hand) = (self.viewer, self.viewer.map(|viewer| deal[viewer]));
        Ok((Setup::new(table)?, deal))
    }

    /// A game as the viewer sees it. Hard questions need many answers that leave a choice between two cards, and
    /// few that give a mark away, so the turns lean that way.
    pub(super) fn play(&self, rng: &mut impl Rng) -> (Setup, Vec<Event>) {
        let (setup, deal) = self.deal(rng).expect("the table was dealt once");
        let [fewest, most] =
            [TURNS_PER_TEN_CARDS.0, TURNS_PER_TEN_CARDS.1].map(|it| it * setup.deck().cards().len());
        let (turns, redraws) =
            (rng.random_range(fewest as u32..=most as u32).div_ceil(10), rng.random_range(REDRAWS));
        let (mut sheet, mut events) = (Sheet::stated(&setup, &[]), Vec::new());
        for by in setup.players().cycle().take(turns as usize) {
            let mut event = self.turn(&setup, &deal, by, rng);
            for _ in 0..redraws {
                let mut is_wanted = Some(by) == self.viewer && !self.has_counts();
                sheet.for_each_open_answer(&setup, &event, |it| {
                    is_wanted |= it.candidates.len() == it.needed + 1
                });
                if is_wanted && !sheet.gains_from(&setup, &event) {
                    break;
                }
                event = self.turn(&setup, &deal, by, rng);
            }
            sheet.add(&setup, &event);
            events.push(event);
        }
        (setup, events)
    }

    fn turn(&self, setup: &Setup, deal: &Deal, by: Player, rng: &mut impl Rng) -> Event {
        let cards = self.cards_to_name(rng);
        if self.has_counts() {
            let others: Vec<Player> = setup.players_after(by).filter(|&it| Some(it) != self.viewer).collect();
            let holder = others.choose(rng).copied().unwrap_or(Player::new(0)).into();
            let held = (cards & deal[holder]).len() as u8;
            return Event::Count { by: Some(by), count: Count { holder, cards, min: held, max: held } };
        }
        let mut shown = setup.players_after(by).map(|player| (player, any(cards & deal[player], rng)));
        let event = if setup.answering() == Answering::First {
            let (refuter, shown) = shown.find_map(|(player, card)| Some((player, card?))).unzip();
            Event::refuted(by, cards, refuter, shown)
        } else {
            let respond = |card: Option<Card>| card.map_or(Response::Passed, |_| Response::Showed(card));
            let responses = shown.map(|(player, card)| (player, respond(card))).collect();
            Event::Suggestion { by, cards, answer: Answer::Listed(responses) }
        };
        Entry::from(event).seen_by(self.viewer).event
    }

    fn cards_to_name(&self, rng: &mut impl Rng) -> CardSet {
        let deck = &self.table.deck;
        match &self.asking {
            Asking::Suggestion => deck.categories().iter().filter_map(|it| any(it.cards, rng)).collect(),
            Asking::CountOfCards => some(deck.cards(), COUNTED_CARDS, rng),
            Asking::CountOfGroup(sets) => sets.choose(rng).copied().unwrap_or_default(),
        }
    }

    /// The two turns, after the first has given `card` to the second in exchange for one of its cards.
    pub(super) fn exchange(&self, turns: [&Event; 2], card: Card, rng: &mut impl Rng) -> Option<[Event; 2]> {
        let [first, second] = turns.map(named_cards);
        let other = any((second - first) & self.substitutes(card), rng).filter(|_| !second.contains(card))?;
        Some([replaced(turns[0], card, other), replaced(turns[1], other, card)])
    }

    /// `turn` with another card in place of one, or about another group.
    pub(super) fn redraw(&self, turn: &Event, rng: &mut impl Rng) -> Option<Event> {
        if let (Asking::CountOfGroup(_), &Event::Count { by, count }) = (&self.asking, turn) {
            let cards = self.cards_to_name(rng);
            return (cards.len() == count.cards.len())
                .then_some(Event::Count { by, count: Count { cards, ..count } });
        }
        let card = any(named_cards(turn), rng)?;
        Some(replaced(turn, card, any(self.substitutes(card) - named_cards(turn), rng)?))
    }

    /// The cards that a turn could name in place of `card`.
    fn substitutes(&self, card: Card) -> CardSet {
        match self.asking {
            Asking::Suggestion => self.table.deck.category_of(card).cards,
            Asking::CountOfCards => self.table.deck.cards(),
            Asking::CountOfGroup(_) => CardSet::EMPTY,
        }
    }
}

/// The cards that a turn of a sample names.
pub(super) fn named_cards(event: &Event) -> CardSet {
    match *event {
        Event::Suggestion { cards, .. } | Event::Count { count: Count { cards, .. }, .. } => cards,
        _ => CardSet::EMPTY,
    }
}

/// `turn` with `new` wherever it has `old`.
fn replaced(turn: &Event, old: Card, new: Card) -> Event {
    let (mut turn, replace) =
        (turn.clone(), |shown: &mut Option<Card>| *shown = shown.map(|it| if it == old { new } else { it }));
    if let Event::Suggestion { cards, .. } | Event::Count { count: Count { cards, .. }, .. } = &mut turn {
        *cards = (*cards - old) | new;
    }
    match &mut turn {
        Event::Suggestion { answer: Answer::InOrder { shown, .. }, .. } => replace(shown),
        Event::Suggestion { answer: Answer::Listed(responses), .. } => {
            for (_, response) in responses {
                if let Response::Showed(shown) = response {
                    replace(shown);
                }
            }
        }
        _ => {}
    }
    turn
}

/// One of `cards`, at random.
pub(super) fn any(cards: CardSet, rng: &mut impl Rng) -> Option<Card> {
    let place = if cards.has_several() { rng.random_range(0..cards.len() as u32) } else { 0 };
    cards.iter().nth(place as usize)
}

/// So many of `cards` at random, or all if there are fewer.
fn some(cards: CardSet, count: usize, rng: &mut impl Rng) -> CardSet {
    (0..count).fold(CardSet::EMPTY, |taken, _| any(cards - taken, rng).map_or(taken, |card| taken | card))
}

/// Each group, and the cards that any two have in common: the red gems, and the red opals.
fn groups_and_overlaps(deck: &Deck) -> Vec<CardSet> {
    let groups = || deck.groups().iter().map(|group| group.cards);
    let mut sets: Vec<CardSet> = groups().flat_map(|one| groups().map(move |other| one & other)).collect();
    sets.retain(|set| !set.is_empty());
    sets.sort_unstable();
    sets.dedup();
    sets
}
