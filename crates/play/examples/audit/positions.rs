//! The audit's positions. Each has a table, a deal and a record of its own.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};
use whodunit_core::{
    Answer, Answering, Asking, Card, CardSet, Count, Deal, Deck, Direction, Edition, Event, Game, Holder,
    Player, Question, Response, Setup, SetupDraft,
};

/// A range of games, and how many of every 10,000 positions come from it.
struct Size {
    name: &'static str,
    share: u32,
    /// `None` is the classic deck.
    cards: Option<RangeInclusive<usize>>,
    players: RangeInclusive<usize>,
}

/// A position costs varisat about the square of its cells, so the large ones are few.
const SIZES: [Size; 5] = [
    Size { name: "deck: 06 to 15 cards", share: 8_100, cards: Some(6..=15), players: 2..=5 },
    Size { name: "deck: 16 to 30 cards", share: 140, cards: Some(16..=30), players: 2..=16 },
    Size { name: "deck: 31 to 60 cards", share: 9, cards: Some(31..=60), players: 2..=16 },
    Size { name: "deck: 61 to 128 cards", share: 1, cards: Some(61..=128), players: 2..=16 },
    Size { name: "deck: classic", share: 1_750, cards: None, players: 2..=6 },
];
const DECKS_PER_SIZE: usize = 500;

pub(crate) struct Sample {
    pub(crate) game: Game,
    pub(crate) size: &'static str,
    pub(crate) miswritten: bool,
}

/// The decks of each size.
pub(crate) struct Mix([Vec<Arc<Deck>>; SIZES.len()]);

impl Mix {
    pub(crate) fn new(rng: &mut impl Rng) -> Self {
        Self(SIZES.map(|size| match size.cards {
            Some(cards) => (0..DECKS_PER_SIZE).map(|_| deck(rng.random_range(cards.clone()), rng)).collect(),
            None => vec![Edition::default().deck()],
        }))
    }

    pub(crate) fn sample(&self, rng: &mut impl Rng) -> Sample {
        let mut point = rng.random_range(0..SIZES.iter().map(|size| size.share).sum::<u32>());
        let reached =
            |(size, _): &(&Size, _)| point.checked_sub(size.share).map(|rest| point = rest).is_none();
        let (size, decks) = SIZES.iter().zip(&self.0).find(reached).expect("the point is below the sum");
        let deck = decks.choose(rng).expect("each size has decks");
        let (setup, deal) = table(deck, rng.random_range(size.players.clone()), rng);

        let events = rng.random_range(0..=deck.cards().len() * 3 / 2);
        let slip = rng.random_ratio(1, 5).then(|| rng.random_range(0..=events)).filter(|&slip| slip < events);
        let (viewer, mut game) = (setup.me(), Game::new(setup));
        // Where passes go unrecorded the rules get little grip, and the later stages have work to do.
        let passes = !rng.random_ratio(1, 4);
        let counts = *[0.0, 0.0, 0.0, 0.3, 1.0].choose(rng).expect("there are shares");
        for index in 0..events {
            let setup = game.setup();
            let mut event = if rng.random_bool(counts) {
                count(setup, &deal, rng)
            } else {
                event(setup, &deal, passes, rng)
            };
            if slip == Some(index) {
                miswrite(&mut event, setup, rng);
            }
            game.push(whodunit_core::Entry::from(event).seen_by(viewer)).expect("the event is well formed");
        }
        Sample { game, size: size.name, miswritten: slip.is_some() }
    }
}

/// One to six categories, of uneven sizes. In some decks, the largest has two hidden cards.
fn deck(cards: usize, rng: &mut impl Rng) -> Arc<Deck> {
    let count = rng.random_range(1..=(cards / 3).min(6));
    let mut kinds: Vec<_> = (0..count).map(|kind| (format!("Kind {kind}"), Vec::new())).collect();
    for card in 0..cards {
        kinds[if card < count { card } else { rng.random_range(0..count) }].1.push(format!("Card {card}"));
    }
    let deck = Deck::new(kinds.iter().map(|(name, cards)| (name.as_str(), cards.iter().map(String::as_str))));
    let mut deck = deck.expect("the deck is valid");
    // Four cards stay outside the envelope, since so many may be put aside.
    if cards >= count + 5 && rng.random_ratio(1, 4) {
        let largest = (0..count).max_by_key(|&kind| kinds[kind].1.len()).expect("there is a category");
        deck.set_hidden(largest, 2).expect("the largest category has three cards or more");
    }
    Arc::new(deck)
}

fn table(deck: &Arc<Deck>, players: usize, rng: &mut impl Rng) -> (Setup, Deal) {
    let mut table = SetupDraft::new(Arc::clone(deck), (1..=players).map(|seat| format!("Player {seat}")));
    let mut deal = Deal::default();
    deal[Holder::Envelope] = solution(deck, CardSet::EMPTY, rng);
    let mut pile: Vec<Card> = (deck.cards() - deal[Holder::Envelope]).iter().collect();
    pile.shuffle(rng);
    let [face_up, face_down] =
        [(); 2].map(|()| if rng.random_ratio(1, 5) { rng.random_range(1..=2) } else { 0 });
    table.face_up = pile.drain(..face_up).collect();
    deal[Holder::FaceDown] = pile.drain(..face_down).collect();
    table.face_down = face_down;
    let (uneven, first) = (rng.random_ratio(1, 8), rng.random_range(0..players));
    for (index, card) in pile.into_iter().enumerate() {
        deal[Player::new(if uneven { rng.random_range(0..players) } else { (first + index) % players })] |=
            card;
    }
    if uneven || rng.random_ratio(2, 3) {
        (0..players).for_each(|seat| table.seats[seat].hand_size = Some(deal[Player::new(seat)].len()));
    }
    table.direction = if rng.random_ratio(1, 5) { Direction::Counterclockwise } else { Direction::Clockwise };
    table.asking = if rng.random_ratio(1, 5) { Asking::Anyone } else { Asking::InOrder };
    table.question = if rng.random_ratio(1, 5) { Question::AnyTwo } else { Question::OneOfEach };
    table.answering = if rng.random_ratio(1, 5) { Answering::Everyone } else { Answering::First };
    table.me = rng.random_ratio(3, 5).then(|| Player::new(rng.random_range(0..players)));
    table.hand = table.me.map(|me| deal[me]);
    (Setup::new(table).expect("the table is valid"), deal)
}

/// So many of `cards`, each as often as not one of `favoured`.
fn pick(cards: CardSet, count: usize, favoured: CardSet, rng: &mut impl Rng) -> CardSet {
    (0..count).fold(CardSet::EMPTY, |picked, _| {
        let left = cards - picked;
        let narrowed = left.intersects(favoured) && rng.random();
        picked | CardSet::from_iter(if narrowed { left & favoured } else { left }.iter().choose(rng))
    })
}

/// Cards that could be the envelope.
fn solution(deck: &Deck, favoured: CardSet, rng: &mut impl Rng) -> CardSet {
    deck.categories().iter().map(|category| pick(category.cards, category.hidden, favoured, rng)).collect()
}

/// The cards of a suggestion.
fn question(setup: &Setup, favoured: CardSet, rng: &mut impl Rng) -> CardSet {
    let deck = setup.deck();
    match setup.question() {
        Question::OneOfEach => {
            deck.categories().iter().map(|category| pick(category.cards, 1, favoured, rng)).collect()
        }
        Question::AnyTwo => pick(deck.cards(), 2, favoured, rng),
    }
}

/// A count about any holder that is true of `deal`, and more often exact than not.
fn count(setup: &Setup, deal: &Deal, rng: &mut impl Rng) -> Event {
    let holder = setup.holders().choose(rng).expect("there is an envelope");
    let cards = pick(setup.deck().cards(), rng.random_range(2..=6), CardSet::EMPTY, rng);
    let (held, all) = ((cards & deal[holder]).len() as u8, cards.len() as u8);
    let (min, max) = match rng.random_range(0..5) {
        0 => (held, all),
        1 => (0, held),
        _ => (held, held),
    };
    Event::Count { by: None, count: Count { holder, cards, min, max } }
}

/// A wrong accusation or a suggestion that is true of `deal`.
fn event(setup: &Setup, deal: &Deal, passes: bool, rng: &mut impl Rng) -> Event {
    let by = Player::new(rng.random_range(0..setup.seats().len()));
    let (envelope, accusing) = (deal[Holder::Envelope], rng.random_ratio(1, 16));
    if accusing {
        let cards = solution(setup.deck(), envelope, rng);
        if cards != envelope {
            return Event::Accusation { by, cards, correct: false };
        }
    }
    let cards = question(setup, if rng.random() { envelope | deal[by] } else { CardSet::EMPTY }, rng);
    if passes && setup.answering() == Answering::First {
        let mut others = setup.players_after(by);
        let refuter = others.find(|&player| cards.intersects(deal[player]));
        let shown = refuter.and_then(|player| (cards & deal[player]).iter().choose(rng));
        return Event::refuted(by, cards, refuter, shown);
    }
    let mut responses = Vec::new();
    for player in setup.players_after(by) {
        let shown = (cards & deal[player]).iter().choose(rng);
        if shown.is_some() || passes {
            responses
                .push((player, if shown.is_some() { Response::Showed(shown) } else { Response::Passed }));
        }
        if shown.is_some() && setup.answering() == Answering::First {
            break;
        }
    }
    Event::Suggestion { by, cards, answer: Answer::Listed(responses) }
}

/// Puts other cards into a question or a count, and keeps the answers.
fn miswrite(event: &mut Event, setup: &Setup, rng: &mut impl Rng) {
    match event {
        Event::Suggestion { cards, .. } => {
            let meant = *cards;
            // A deck that allows only one question is not among the audit's.
            while *cards == meant {
                *cards = question(setup, meant, rng);
            }
        }
        Event::Accusation { cards, .. } => *cards = solution(setup.deck(), *cards, rng),
        Event::Count { count: Count { cards, .. }, .. } => {
            *cards = pick(setup.deck().cards(), cards.len(), *cards, rng)
        }
        _ => {}
    }
    if let Event::Suggestion { cards, answer: Answer::InOrder { shown: Some(shown), .. }, .. } = event {
        *shown = cards.iter().choose(rng).expect("a suggestion names cards");
    }
    if let Event::Suggestion { cards, answer: Answer::Listed(responses), .. } = event {
        for (_, response) in responses.iter_mut().filter(|(_, response)| *response != Response::Passed) {
            *response = Response::Showed(cards.iter().choose(rng));
        }
    }
}
