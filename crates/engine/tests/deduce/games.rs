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
    Answer, Answering, Card, CardSet, Deal, Deck, Entry, Event, Game, Holder, Player, PlayerSet, Response,
    Setup, SetupDraft,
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
    pub(crate) fn new(mut table: SetupDraft, face_up: usize, uneven: bool, seed: u64) -> Self {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let mut deal = Deal::default();
        let categories = table.deck.categories().iter();
        deal[Holder::Envelope] =
            categories.map(|category| category.cards.iter().choose(&mut rng).unwrap()).collect();
        let mut pile: Vec<Card> = (table.deck.cards() - deal[Holder::Envelope]).iter().collect();
        pile.shuffle(&mut rng);
        table.face_up = pile.drain(..face_up).collect();
        deal[Holder::FaceDown] = pile.drain(..table.face_down).collect();
        let players = table.seats.len();
        for (index, card) in pile.into_iter().enumerate() {
            deal[Player::new(if uneven { rng.random_range(0..players) } else { index % players })] |= card;
        }
        (0..players).for_each(|seat| table.seats[seat].hand_size = Some(deal[Player::new(seat)].len()));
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

    fn question(&mut self) -> CardSet {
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
        let responses: Vec<_> = asked.map(|player| (player, self.response(player, cards))).collect();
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
                    self.question()
                } else {
                    (envelope - setup.deck().category_of(other).cards) | other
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

    pub(crate) fn add_forgetful_event(&mut self) {
        let (by, asked) = (self.present_player(), self.question());
        let cards = asked.iter().filter(|_| self.rng.random()).collect();
        let event = if self.rng.random_ratio(1, 8) {
            Event::Accusation { by, cards, correct: asked == self.deal[Holder::Envelope] }
        } else {
            let others = self.game.setup().players_after(by);
            let responses = others.map(|player| (player, self.response(player, asked))).collect();
            Event::Suggestion { by, cards, answer: Answer::Listed(responses) }
        };
        self.game.push(event).unwrap();
    }

    /// Adds a suggestion with forgotten cards whose answers are made up.
    pub(crate) fn add_forgetful_guess(&mut self) {
        let (by, setup) = (self.present_player(), Arc::clone(self.game.setup()));
        let cards: CardSet = self.question().iter().filter(|_| self.rng.random()).collect();
        let allowed = cards | setup.deck().unnamed_categories(cards);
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
