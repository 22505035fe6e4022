//! Seeded games with every kind of event, and all their deals by brute force.

use std::fmt;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::sample::select;
use proptest::strategy::Strategy;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{
    Answer, Card, CardSet, Claim, Count, Deal, Deck, Entry, Event, Fact, Game, Holder, Player, PlayerSet,
    Response, Setup, SetupDraft,
};

use crate::brute;
use crate::games::{self, Dealt};
use crate::property::{describe, seed, seeds};

/// A set-up with the cards `c0`, `c1`, ... and the players `P0`, `P1`, ...
pub(crate) fn draft(categories: &[usize], hands: &[usize]) -> SetupDraft {
    let mut names = (0..).map(|number| format!("c{number}"));
    let lists: Vec<(String, Vec<String>)> = (categories.iter().enumerate())
        .map(|(index, &size)| (format!("kind{index}"), names.by_ref().take(size).collect()))
        .collect();
    let deck = Deck::new(lists.iter().map(|(name, cards)| (name.as_str(), cards.iter().map(String::as_str))));
    let mut draft = SetupDraft::new(Arc::new(deck.unwrap()), (0..hands.len()).map(|seat| format!("P{seat}")));
    draft.seats.iter_mut().zip(hands).for_each(|(seat, &size)| seat.hand_size = Some(size));
    draft
}

pub(crate) fn cards(indices: impl IntoIterator<Item = usize>) -> CardSet {
    indices.into_iter().map(Card::new).collect()
}

/// Games that are small enough for [`all_deals`].
pub(crate) fn small_games() -> impl Strategy<Value = Table> {
    const DECKS: &[&[usize]] = &[&[7], &[4, 4], &[1, 4, 4], &[3, 3, 3], &[3, 3, 4]];
    let (face_up, face_down) =
        (proptest::bool::weighted(0.3).prop_map(usize::from), select(&[0, 0, 0, 1, 2]));
    (vec(seed(), 0..12), select(DECKS), 2..=4usize, face_up, face_down, seed()).prop_map(
        |(events, deck, players, face_up, face_down, deal)| {
            let (mut hands, mut rng) = (vec![0; players], Pcg64Mcg::seed_from_u64(deal));
            let dealt = deck.iter().sum::<usize>() - deck.len() - face_up - face_down;
            (0..dealt).for_each(|_| hands[rng.random_range(0..players)] += 1);
            Table::deal(deck, &hands, face_up, face_down, deal).with(events, Table::play_anything)
        },
    )
}

/// Small games in which two cards change hands before the last so many `events`.
pub(crate) fn cheated_games(events: usize) -> impl Strategy<Value = Table> {
    (small_games(), seeds(events)).prop_map(|(mut table, events)| {
        table.cheat();
        table.with(events, Table::play_anything)
    })
}

/// Small games in which everyone answers and many cards are forgotten. Two cards change hands before the
/// last so many `events`.
pub(crate) fn forgetful_games(events: usize) -> impl Strategy<Value = Table> {
    (vec(seed(), 1..8), seeds(events), seed()).prop_map(|(before, after, deal)| {
        let mut table =
            Table::deal(&[3, 3, 3], &[2, 2, 1, 1], 0, 0, deal).with(before, Table::play_forgetfully);
        if !after.is_empty() {
            table.cheat();
        }
        table.with(after, Table::play_forgetfully)
    })
}

/// Games whose events only ever say "at least one of these", which is what calls for cases.
pub(crate) fn disjunctive_games(
    categories: &'static [usize],
    hands: &'static [usize],
    events: usize,
) -> impl Strategy<Value = Table> {
    (seeds(events), seed()).prop_map(|(events, deal)| {
        Table::deal(categories, hands, 0, 0, deal).with(events, Table::play_disjunction)
    })
}

/// Small games with counts, several hidden cards, open hand sizes and every house rule. Two cards change
/// hands before the last so many `events`.
pub(crate) fn varied_games(events: usize) -> impl Strategy<Value = Table> {
    (games::varied_games(), seeds(events), seed()).prop_map(|(mut dealt, events, seed)| {
        if !events.is_empty() {
            let mut table = Table::of(&dealt, seed);
            table.cheat();
            dealt.deal = table.deal;
        }
        Table::of(&dealt.with(events, Dealt::add_varied_event), seed)
    })
}

/// A game in progress, and the deal that its events are true of.
pub(crate) struct Table {
    pub(crate) game: Game,
    pub(crate) deal: Deal,
    pub(crate) rng: Pcg64Mcg,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe(&self.game, &self.deal, f)
    }
}

impl Table {
    pub(crate) fn of(dealt: &Dealt, seed: u64) -> Self {
        Self { game: dealt.game.clone(), deal: dealt.deal.clone(), rng: Pcg64Mcg::seed_from_u64(seed) }
    }

    /// Calls `add` once for each of `seeds`, with randomness that depends on that seed alone.
    /// What is drawn afterwards does not depend on them.
    pub(crate) fn with(mut self, seeds: Vec<u64>, mut add: impl FnMut(&mut Self)) -> Self {
        let rng = self.rng.clone();
        for seed in seeds {
            self.rng = Pcg64Mcg::seed_from_u64(seed);
            add(&mut self);
        }
        Self { rng, ..self }
    }

    fn play_disjunction(&mut self) {
        let holder = self.holder();
        let own: CardSet = self.deal[holder].iter().choose(&mut self.rng).into_iter().collect();
        let cards = own | self.some_cards(2);
        self.game.push(Event::HasOneOf { holder, cards }).unwrap();
    }

    fn play_forgetfully(&mut self) {
        let (by, asked) = (self.game.setup().players().choose(&mut self.rng).unwrap(), self.question());
        let answer = Answer::Listed(self.responses(by, asked));
        let cards = asked.iter().filter(|_| self.rng.random_bool(0.6)).collect();
        self.game.push(Event::Suggestion { by, cards, answer }).unwrap();
    }

    pub(crate) fn deal(
        categories: &[usize],
        hands: &[usize],
        face_up: usize,
        face_down: usize,
        seed: u64,
    ) -> Self {
        let mut rng = Pcg64Mcg::seed_from_u64(!seed);
        let (mut draft, mut deal) = (draft(categories, hands), Deal::default());
        let kinds = draft.deck.categories().iter();
        deal[Holder::Envelope] = kinds.filter_map(|kind| kind.cards.iter().choose(&mut rng)).collect();
        let mut pile: Vec<Card> = (draft.deck.cards() - deal[Holder::Envelope]).iter().collect();
        pile.shuffle(&mut rng);
        let mut take = |count| pile.drain(..count).collect::<CardSet>();
        (draft.face_up, draft.face_down, deal[Holder::FaceDown]) =
            (take(face_up), face_down, take(face_down));
        hands.iter().enumerate().for_each(|(seat, &size)| deal[Player::new(seat)] = take(size));
        draft.seats[0].hand = rng.random_bool(0.5).then_some(deal[Player::new(0)]);
        Self { game: Game::new(Setup::new(draft).unwrap()), deal, rng }
    }

    fn holder(&mut self) -> Holder {
        self.game.setup().holders().choose(&mut self.rng).unwrap()
    }

    fn some_cards(&mut self, most: usize) -> CardSet {
        (0..most).filter_map(|_| self.game.setup().deck().cards().iter().choose(&mut self.rng)).collect()
    }

    /// A card of each category, but for a forgotten one now and then.
    fn question(&mut self) -> CardSet {
        let kinds = self.game.setup().deck().categories().iter();
        let cards: CardSet = kinds.filter_map(|kind| kind.cards.iter().choose(&mut self.rng)).collect();
        let forgotten =
            cards.iter().choose(&mut self.rng).filter(|_| cards.has_several() && self.rng.random_bool(0.1));
        forgotten.map_or(cards, |card| cards - card)
    }

    pub(crate) fn claim(&mut self) -> Claim {
        let holder = self.holder();
        match self.rng.random_range(0..6) {
            0 => Claim::Lacks(holder, self.some_cards(2)),
            1 => Claim::HasOneOf(holder, self.some_cards(3)),
            2 => Claim::Solution(self.question()),
            _ => Claim::Has(holder, self.some_cards(1).first().unwrap()),
        }
    }

    /// A count half of the time, often about the cards of an earlier one, and otherwise any other claim.
    pub(crate) fn varied_claim(&mut self) -> Claim {
        if self.rng.random() {
            return self.claim();
        }
        let counted = self.game.entries().iter().filter_map(|entry| match entry.event {
            Event::Count { count, .. } => Some(count.cards),
            _ => None,
        });
        let counted = counted.choose(&mut self.rng).filter(|_| self.rng.random());
        let (holder, cards) = (self.holder(), counted.unwrap_or_else(|| self.some_cards(5)));
        let all = cards.len() as u8;
        let min = self.rng.random_range(0..=all.min(3));
        let max = if self.rng.random() { min } else { self.rng.random_range(min..=all) };
        Claim::Count(Count { holder, cards, min, max })
    }

    fn responses(&mut self, by: Player, cards: CardSet) -> Vec<(Player, Response)> {
        let gone = self.game.gone();
        let asked = self.game.setup().players_after(by).filter(|&player| !gone.contains(player));
        let respond = |player| match (self.deal[player] & cards).iter().choose(&mut self.rng) {
            Some(card) => (player, Response::Showed(self.rng.random_bool(0.2).then_some(card))),
            None => (player, Response::Passed),
        };
        asked.map(respond).collect()
    }

    pub(crate) fn suggest(&mut self, by: Player) -> Event {
        let cards = self.question();
        let responses = self.responses(by, cards);
        let answer = match responses.iter().find(|(_, response)| *response != Response::Passed) {
            _ if self.rng.random_bool(0.2) => Answer::Listed(responses),
            Some(&(player, Response::Showed(shown))) => {
                Answer::InOrder { refuter: Some(player), shown, skipped: PlayerSet::EMPTY }
            }
            _ => Answer::InOrder { refuter: None, shown: None, skipped: PlayerSet::EMPTY },
        };
        Event::Suggestion { by, cards, answer }
    }

    /// Adds a true event of any kind.
    pub(crate) fn play_anything(&mut self) {
        let gone = self.game.gone();
        let present = self.game.setup().players().filter(|&player| !gone.contains(player));
        let (by, holder, cards) =
            (present.clone().choose(&mut self.rng).unwrap(), self.holder(), self.some_cards(3));
        let mut entry = Entry::from(match self.rng.random_range(0..16) {
            0 | 1 => {
                let cards = self.question();
                Event::Accusation { by, cards, correct: cards.is_subset(self.deal[Holder::Envelope]) }
            }
            2 if present.count() > 2 && !self.deal[by].is_empty() => {
                Event::Leaves { player: by, cards: self.deal[by] }
            }
            3..=7 => match (cards & self.deal[holder]).first() {
                Some(card) if self.rng.random_bool(0.2) => Event::Has { holder, card },
                Some(_) => Event::HasOneOf { holder, cards },
                None => Event::Lacks { holder, cards },
            },
            _ => self.suggest(by),
        });
        entry.ignored = self.rng.random_bool(0.05);
        self.game.push(entry).unwrap();
    }

    /// Swaps two cards behind the record's back, so that later events may clash with earlier ones.
    fn cheat(&mut self) {
        let dealt: Vec<Holder> =
            self.game.setup().holders().filter(|&holder| holder != Holder::Envelope).collect();
        let held = dealt.iter().flat_map(|&holder| self.deal[holder].iter().map(move |card| (holder, card)));
        if let [(one, first), (other, second)] = held.sample(&mut self.rng, 2)[..] {
            for holder in [one, other] {
                self.deal[holder] = self.deal[holder] ^ first ^ second;
            }
        }
    }
}

/// Every deal that fits the set-up.
pub(crate) fn all_deals(setup: &Setup) -> Vec<Deal> {
    brute::deals(&Game::new(setup.clone()))
}

/// What the events that `chosen` accepts tell.
pub(crate) fn facts(game: &Game, chosen: impl Fn(usize) -> bool) -> Vec<Fact> {
    let mut facts = Vec::new();
    game.for_each_fact(|event, fact| facts.extend(chosen(event).then_some(fact)));
    facts
}

/// Whether `claim` is true of `deal`, by its own words and not by its facts.
pub(crate) fn is_true(claim: Claim, deal: &Deal) -> bool {
    match claim {
        Claim::Has(holder, card) => deal[holder].contains(card),
        Claim::Lacks(holder, cards) => !deal[holder].intersects(cards),
        Claim::HasOneOf(holder, cards) => deal[holder].intersects(cards),
        Claim::Solution(cards) => cards.is_subset(deal[Holder::Envelope]),
        Claim::Count(Count { holder, cards, min, max }) => {
            (min..=max).contains(&((deal[holder] & cards).len() as u8))
        }
    }
}

/// A claim, and whether it is to be true.
pub(crate) type Side = (Claim, bool);

/// Whether one of `deals` fits the `chosen` events of `game`, and `extra`.
pub(crate) fn any_fits(
    deals: &[Deal],
    game: &Game,
    chosen: impl Fn(usize) -> bool,
    extra: Option<Side>,
) -> bool {
    deals.iter().any(|deal| {
        extra.is_none_or(|(claim, truth)| is_true(claim, deal) == truth)
            && brute::fits_events(game, &chosen, deal)
    })
}

/// Checks that no deal fits `events` together with `extra`, and that one does without any of them.
#[track_caller]
pub(crate) fn assert_minimal(game: &Game, deals: &[Deal], events: &[usize], extra: Option<Side>) {
    let fits_without = |spare: Option<usize>| {
        any_fits(deals, game, |event| events.contains(&event) && Some(event) != spare, extra)
    };
    assert!(!fits_without(None), "{events:?} do not suffice");
    assert!(events.iter().all(|&spare| fits_without(Some(spare))), "one of {events:?} is to spare");
}
