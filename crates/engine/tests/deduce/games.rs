//! Seeded games, each built round a deal of which all its events are true.

use std::fmt;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::sample::select;
use proptest::strategy::Strategy;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use whodunit_core::{
    Answer, Answering, Asking, Card, CardSet, Count, Deal, Deck, Direction, Entry, Event, Game, Holder,
    Player, PlayerSet, Question, Response, Setup, SetupDraft,
};

use crate::property::{describe, example, seed};

pub(crate) fn table(category_sizes: &[usize], players: usize) -> SetupDraft {
    let names: Vec<(String, Vec<String>)> = (category_sizes.iter().enumerate())
        .map(|(kind, &size)| {
            (format!("kind {kind}"), (0..size).map(|card| format!("k{kind}c{card}")).collect())
        })
        .collect();
    let deck = Deck::new(names.iter().map(|(kind, cards)| (kind.as_str(), cards.iter().map(String::as_str))));
    SetupDraft::new(Arc::new(deck.unwrap()), (0..players).map(|seat| format!("p{seat}")))
}

/// A table whose categories each have so many cards, and so many of them hidden.
pub(crate) fn table_hiding(categories: &[(usize, usize)], players: usize) -> SetupDraft {
    let mut table = table(&categories.iter().map(|&(cards, _)| cards).collect::<Vec<_>>(), players);
    let deck = Arc::make_mut(&mut table.deck);
    (0..).zip(categories).for_each(|(index, &(_, hidden))| deck.set_hidden(index, hidden).unwrap());
    table
}

/// Small enough for brute force, with counts, several hidden cards of a category, open hand sizes and
/// every house rule.
pub(crate) fn varied_games() -> impl Strategy<Value = Dealt> {
    (vec(seed(), 0..10), varied_tables())
        .prop_map(|(events, dealt)| dealt.with(events, Dealt::add_varied_event))
}

/// The tables of [`varied_games`], before any event.
pub(crate) fn varied_tables() -> impl Strategy<Value = Dealt> {
    const DECKS: &[&[(usize, usize)]] = &[
        &[(8, 1)],
        &[(9, 3)],
        &[(4, 1), (5, 2)],
        &[(2, 2), (4, 1), (4, 1)],
        &[(3, 1), (3, 1), (4, 1)],
        &[(4, 2), (4, 2), (3, 1)],
    ];
    let aside = (select(&[0, 0, 0, 1]), select(&[0, 0, 0, 1]));
    let rules = (
        select(&[Answering::First, Answering::First, Answering::Everyone]),
        select(&[Direction::Clockwise, Direction::Counterclockwise]),
        select(&[Asking::InOrder, Asking::InOrder, Asking::Anyone]),
        select(&[Question::OneOfEach, Question::OneOfEach, Question::AnyTwo]),
    );
    let sizes = select(&[Sizes::Open, Sizes::Open, Sizes::Even, Sizes::Uneven]);
    (select(DECKS), 2..=4usize, aside, rules, sizes, seed()).prop_map(
        |(deck, players, (face_up, face_down), rules, sizes, deal)| {
            let mut table = table_hiding(deck, players);
            (table.answering, table.direction, table.asking, table.question) = rules;
            table.face_down = face_down;
            Dealt::with_sizes(table, face_up, sizes, deal)
        },
    )
}

/// How the cards are shared out, and whether the record says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sizes {
    Even,
    Uneven,
    /// As even as can be, from any seat on, and not stated.
    Open,
}

/// Small enough for brute force, with uneven and empty hands and cards face up and down.
pub(crate) fn small_games() -> impl Strategy<Value = Dealt> {
    const DECKS: &[&[usize]] = &[&[8], &[4, 5], &[1, 4, 5], &[3, 3, 4], &[4, 4, 3], &[3, 3, 3, 2]];
    let (face_up, face_down) = (select(&[0, 0, 0, 1]), select(&[0, 0, 0, 0, 1, 2]));
    let answering = select(&[Answering::First, Answering::First, Answering::First, Answering::Everyone]);
    (vec(seed(), 0..12), select(DECKS), 2..=4usize, face_up, face_down, answering, seed()).prop_map(
        |(events, deck, players, face_up, face_down, answering, deal)| {
            let mut table = table(deck, players);
            (table.face_down, table.answering) = (face_down, answering);
            Dealt::new(table, face_up, true, deal).with(events, Dealt::add_any_event)
        },
    )
}

/// Like [`Dealt::dense`], and small enough for brute force.
pub(crate) fn dense_games() -> impl Strategy<Value = Dealt> {
    (vec(seed(), 0..32), 3..=4usize, seed()).prop_map(|(events, players, deal)| {
        Dealt::new(table(&[4, 4, 3], players), 0, false, deal).with(events, Dealt::add_dense_event)
    })
}

/// Small games in which everyone answers, and about half of the suggested and accused cards are forgotten.
pub(crate) fn forgetful_games() -> impl Strategy<Value = Dealt> {
    const DECKS: &[&[usize]] = &[&[4, 5], &[1, 4, 4], &[3, 3, 3], &[3, 3, 4], &[3, 3, 2, 2]];
    (vec(seed(), 1..6), select(DECKS), 3..=5usize, select(&[0, 0, 1]), seed()).prop_map(
        |(events, deck, players, face_up, deal)| {
            Dealt::new(table(deck, players), face_up, false, deal).with(events, Dealt::add_forgetful_event)
        },
    )
}

/// Games with the classic deck's categories.
pub(crate) fn full_size_games() -> impl Strategy<Value = Dealt> {
    (vec(seed(), 0..40), 3..=6usize, seed()).prop_map(|(events, players, deal)| {
        Dealt::new(table(&[6, 6, 9], players), 0, false, deal).with(events, Dealt::add_any_event)
    })
}

/// Cards that could be the envelope.
fn solution(deck: &Deck, rng: &mut Pcg64Mcg) -> CardSet {
    let mut cards = CardSet::EMPTY;
    for category in deck.categories() {
        (0..category.hidden).for_each(|_| cards |= (category.cards - cards).iter().choose(rng).unwrap());
    }
    cards
}

pub(crate) struct Dealt {
    pub(crate) game: Game,
    pub(crate) deal: Deal,
    rng: Pcg64Mcg,
}

impl fmt::Debug for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe(&self.game, &self.deal, f)
    }
}

impl Dealt {
    /// One of the [`small_games`].
    pub(crate) fn small(seed: u64) -> Self {
        example(small_games(), seed)
    }

    /// Calls `add` once for each of `seeds`, with randomness that depends on that seed alone.
    pub(crate) fn with(
        mut self,
        seeds: impl IntoIterator<Item = u64>,
        mut add: impl FnMut(&mut Self),
    ) -> Self {
        for seed in seeds {
            self.rng = Pcg64Mcg::seed_from_u64(seed);
            add(&mut self);
        }
        self
    }

    /// Half of the seeds are seen from a seat.
    pub(crate) fn new(table: SetupDraft, face_up: usize, uneven: bool, seed: u64) -> Self {
        Self::with_sizes(table, face_up, if uneven { Sizes::Uneven } else { Sizes::Even }, seed)
    }

    pub(crate) fn with_sizes(mut table: SetupDraft, face_up: usize, sizes: Sizes, seed: u64) -> Self {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut deal = Deal::default();
        deal[Holder::Envelope] = solution(&table.deck, &mut rng);
        let mut pile: Vec<Card> = (table.deck.cards() - deal[Holder::Envelope]).iter().collect();
        pile.shuffle(&mut rng);
        table.face_up = pile.drain(..face_up).collect();
        deal[Holder::FaceDown] = pile.drain(..table.face_down).collect();
        let players = table.seats.len();
        for (index, card) in pile.into_iter().enumerate() {
            let seat = match sizes {
                Sizes::Even => index % players,
                Sizes::Uneven => rng.random_range(0..players),
                Sizes::Open => (index + seed as usize % players) % players,
            };
            deal[Player::new(seat)] |= card;
        }
        for seat in (0..players).filter(|_| sizes != Sizes::Open) {
            table.seats[seat].hand_size = Some(deal[Player::new(seat)].len());
        }
        if rng.random() {
            let me = Player::new(rng.random_range(0..players));
            (table.me, table.hand) = (Some(me), Some(deal[me]));
        }
        Self { game: Game::new(Setup::new(table).unwrap()), deal, rng }
    }

    /// Only unseen answers and wrong accusations, on which the rules get little grip.
    pub(crate) fn dense(category_sizes: &[usize], players: usize, answers: usize, seed: u64) -> Self {
        let mut dealt = Self::new(table(category_sizes, players), 0, false, seed);
        (0..answers).for_each(|_| dealt.add_dense_event());
        dealt
    }

    fn add_dense_event(&mut self) {
        let event = loop {
            let (by, cards) = (self.present_player(), self.question());
            if cards.intersects(self.deal[by]) {
                break Event::HasOneOf { holder: by.into(), cards };
            } else if self.rng.random_ratio(1, 8) && cards != self.deal[Holder::Envelope] {
                break Event::Accusation { by, cards, correct: false };
            }
        };
        self.game.push(event).unwrap();
    }

    fn present_player(&mut self) -> Player {
        let gone = self.game.gone();
        self.game.setup().players().filter(|&player| !gone.contains(player)).choose(&mut self.rng).unwrap()
    }

    fn some_cards(&mut self, count: usize) -> CardSet {
        self.game.setup().deck().cards().iter().sample(&mut self.rng, count).into_iter().collect()
    }

    fn guess_solution(&mut self) -> CardSet {
        solution(self.game.setup().deck(), &mut self.rng)
    }

    fn question(&mut self) -> CardSet {
        if self.game.setup().question() == Question::AnyTwo {
            return self.some_cards(2);
        }
        let categories = self.game.setup().deck().categories().iter();
        categories.map(|category| category.cards.iter().choose(&mut self.rng).unwrap()).collect()
    }

    fn forget_some(&mut self, cards: CardSet) -> CardSet {
        cards.iter().filter(|_| self.rng.random_ratio(11, 12)).collect()
    }

    fn response(&mut self, player: Player, cards: CardSet) -> Response {
        match (cards & self.deal[player]).iter().choose(&mut self.rng) {
            None => Response::Passed,
            Some(card) => Response::Showed(self.rng.random_ratio(1, 5).then_some(card)),
        }
    }

    pub(crate) fn suggestion(&mut self) -> Event {
        let (by, cards, gone) = (self.present_player(), self.question(), self.game.gone());
        let others = self.game.setup().players_after(by).filter(|&player| !gone.contains(player));
        let skipped: PlayerSet = others.clone().filter(|_| self.rng.random_ratio(1, 10)).collect();
        let asked = others.filter(|&player| !skipped.contains(player));
        let mut responses: Vec<_> = asked.map(|player| (player, self.response(player, cards))).collect();
        if self.game.setup().asking() == Asking::Anyone {
            responses.shuffle(&mut self.rng);
        }
        let answer = match responses.iter().find(|(_, response)| *response != Response::Passed) {
            _ if self.game.setup().answering() == Answering::Everyone => Answer::Listed(responses),
            Some(&(refuter, Response::Showed(shown))) => {
                Answer::InOrder { refuter: Some(refuter), shown, skipped }
            }
            _ => Answer::InOrder { refuter: None, shown: None, skipped },
        };
        Event::Suggestion { by, cards: self.forget_some(cards), answer }
    }

    pub(crate) fn add_any_event(&mut self) {
        let setup = Arc::clone(self.game.setup());
        let (player, holder) = (self.present_player(), setup.holders().choose(&mut self.rng).unwrap());
        let some: CardSet = setup.deck().cards().iter().sample(&mut self.rng, 3).into_iter().collect();
        let (held, envelope) = (some & self.deal[holder], self.deal[Holder::Envelope]);
        let event = match self.rng.random_range(0..20) {
            0..=3 => {
                // Near misses are the accusations that tell something.
                let other = self.question().iter().choose(&mut self.rng).unwrap();
                let cards = if self.rng.random() {
                    self.guess_solution()
                } else if envelope.contains(other) {
                    envelope
                } else {
                    (envelope - (envelope & setup.deck().category_of(other).cards).first().unwrap()) | other
                };
                Event::Accusation { by: player, cards: self.forget_some(cards), correct: cards == envelope }
            }
            4 if !held.is_empty() => Event::Has { holder, card: held.first().unwrap() },
            5 if held != some => Event::Lacks { holder, cards: some - held },
            6..=10 if !held.is_empty() => Event::HasOneOf { holder, cards: some },
            11 if self.game.gone().is_empty() && self.rng.random() => {
                Event::Leaves { player, cards: self.deal[player] }
            }
            12 => {
                let mut untrue = Entry::from(Event::Lacks { holder, cards: self.deal[holder] });
                untrue.ignored = true;
                return self.game.push(untrue).unwrap();
            }
            _ => self.suggestion(),
        };
        self.game.push(event).unwrap();
    }

    /// Adds a count, a suggestion with forgotten cards or any other event.
    pub(crate) fn add_varied_event(&mut self) {
        match self.rng.random_range(0..8) {
            0..=3 => self.add_count(),
            4 => self.add_forgetful_event(),
            _ => self.add_any_event(),
        }
    }

    /// Adds a true count about any holder, which is exact, one-sided or a range.
    pub(crate) fn add_count(&mut self) {
        let holder = self.game.setup().holders().choose(&mut self.rng).unwrap();
        let size = self.rng.random_range(2..=7);
        let cards = self.some_cards(size);
        let (held, all) = ((cards & self.deal[holder]).len() as u8, cards.len() as u8);
        let (min, max) = match self.rng.random_range(0..6) {
            0 => (held, all),
            1 => (0, held),
            2 => (self.rng.random_range(0..=held), self.rng.random_range(held..=all)),
            _ => (held, held),
        };
        self.game.push(Event::Count { by: None, count: Count { holder, cards, min, max } }).unwrap();
    }

    /// Adds the true number of cards that some player has of one of `groups`.
    pub(crate) fn add_counted_answer(&mut self, groups: &[CardSet]) {
        let (holder, cards) = (self.present_player().into(), *groups.iter().choose(&mut self.rng).unwrap());
        let held = (cards & self.deal[holder]).len() as u8;
        self.game
            .push(Event::Count { by: None, count: Count { holder, cards, min: held, max: held } })
            .unwrap();
    }

    /// Adds a count that may well be untrue.
    pub(crate) fn add_miscount(&mut self) {
        let (holder, cards) =
            (self.game.setup().holders().choose(&mut self.rng).unwrap(), self.some_cards(4));
        let min = self.rng.random_range(0..=2);
        let count = Count { holder, cards, min, max: min + self.rng.random_range(0..=1) };
        self.game.push(Event::Count { by: None, count }).unwrap();
    }

    pub(crate) fn add_forgetful_event(&mut self) {
        let (by, gone, accusing) = (self.present_player(), self.game.gone(), self.rng.random_ratio(1, 8));
        let asked = if accusing { self.guess_solution() } else { self.question() };
        let cards = asked.iter().filter(|_| self.rng.random()).collect();
        let event = if accusing {
            Event::Accusation { by, cards, correct: asked == self.deal[Holder::Envelope] }
        } else {
            let others = self.game.setup().players_after(by).filter(|&player| !gone.contains(player));
            let responses = others.map(|player| (player, self.response(player, asked))).collect();
            Event::Suggestion { by, cards, answer: Answer::Listed(responses) }
        };
        self.game.push(event).unwrap();
    }

    /// Adds a suggestion with forgotten cards whose answers are made up.
    pub(crate) fn add_forgetful_guess(&mut self) {
        let (by, setup) = (self.present_player(), Arc::clone(self.game.setup()));
        let cards: CardSet = self.question().iter().filter(|_| self.rng.random()).collect();
        let allowed = cards | setup.forgotten_cards(cards);
        let respond = |player| match self.rng.random_range(0..4) {
            0 => (player, Response::Passed),
            1 => (player, Response::Showed(allowed.iter().choose(&mut self.rng))),
            _ => (player, Response::Showed(None)),
        };
        let answer = Answer::Listed(setup.players_after(by).map(respond).collect());
        self.game.push(Event::Suggestion { by, cards, answer }).unwrap();
    }

    /// Adds an event that may well be untrue.
    pub(crate) fn add_guess(&mut self) {
        let (holder, cards) = (self.game.setup().holders().choose(&mut self.rng).unwrap(), self.question());
        let event = if self.rng.random() {
            Event::Lacks { holder, cards }
        } else {
            Event::Has { holder, card: cards.first().unwrap() }
        };
        self.game.push(event).unwrap();
    }
}
