//! Every game, however awkward its names, survives being written and read in any form.

use std::sync::Arc;

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg as Rng;
use whodunit_core::{
    Answer, Answering, Asking, Card, CardSet, CitedClaim, Claim, Count, Deck, Direction, Edition, Entry,
    Event, Game, PlayerSet, Question, Response, Role, Setup, SetupDraft,
};
use whodunit_format::{ClaimDocument, ClaimInput, EventInput, GameDocument, size};

use crate::read;
use crate::sheets::assert_no_formula;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "Ana", "Zoé", "李", "🔪", "x", "7", "3.", "1)", "has", "one", "of", "none", "at least", "suggests", "accuses",
    "shows", "passes", "a", "card", "nothing", "leaves", "with", "lacks", "does not have", "and", "wrong",
    "nobody", "asked", "ignored", "seen by", "Players", "Deck", "Me", "Hand", "Category", "Face", "up", "Events",
    "Turn", "solution", "is", "custom", "\"", "“", "”", "'", "\\", "\\u0041", ",", ";", ":", "(", ")", "（", "#",
    "I", "or", "in", "the", "no", "no one", "not", "it", "got", "holds", "asks", "Round", "someone", "to", "*", "_", "`",
    "rolls", "moves to", "everyone", "else", "out", "hidden", "showed", "Edition", "...", "[", "}", "~~", "\u{336}",
    "/", "--", "!", "&", "=", "|", "Player", "Shown by", "unknown", "TRUE",
    "exactly", "2", "two", "between", "at most", "asked by", "Group", "Direction", "clockwise", "any two", "Rules", "s",
    "nicht", "hat", "zien", "van", "a", "pas", "n'a", "l'", "de", "no tengo", "e", "y", "Spieler", "Niemand", "busta",
    ".", "?", "-", "{", "\t", "\n", "\r", "\0", "\u{1b}", "\u{85}", "\u{a0}", "\u{2028}", "\u{200b}", "\u{feff}",
];

fn awkward_names(rng: &mut Rng, count: usize) -> Vec<String> {
    let mut name = || {
        let pieces: Vec<&str> = (0..rng.random_range(1..5)).map(|_| *PIECES.choose(rng).unwrap()).collect();
        pieces.join(if rng.random_bool(0.7) { " " } else { "" })
    };
    (0..count).map(|_| name()).collect()
}

/// A set-up, unless the names drawn for it clash or are empty.
fn setup(rng: &mut Rng) -> Option<Setup> {
    let deck = if rng.random_bool(0.2) {
        Edition::all().choose(rng)?.deck()
    } else {
        let sizes: Vec<usize> = (0..rng.random_range(1..4)).map(|_| rng.random_range(2..6)).collect();
        let names: Vec<Vec<String>> = sizes.into_iter().map(|size| awkward_names(rng, size)).collect();
        let categories = names.iter().map(|names| (&*names[0], names[1..].iter().map(String::as_str)));
        let mut deck = Deck::new(categories).ok()?;
        if rng.random_bool(0.3) {
            deck.set_role(0, Role::Room).ok()?;
            awkward_names(rng, 2).iter().try_for_each(|alias| deck.add_alias(Card::new(0), alias)).ok()?;
        }
        if rng.random_bool(0.3) {
            deck.set_hidden(0, rng.random_range(1..=deck.categories()[0].cards.len())).ok()?;
        }
        let groups = rng.random_range(0..3);
        for name in awkward_names(rng, groups) {
            deck.add_group(&name, deck.cards().iter().filter(|_| rng.random()).collect()).ok()?;
        }
        Arc::new(deck)
    };
    let mut cards: Vec<Card> =
        deck.categories().iter().flat_map(|it| it.cards.iter().skip(it.hidden)).collect();
    cards.shuffle(rng);
    let seats = rng.random_range(1..5);
    let mut draft = SetupDraft::new(deck, awkward_names(rng, seats));
    let mut piles = vec![CardSet::EMPTY; seats + 2];
    let used = seats + rng.random_range(0..3);
    cards.into_iter().for_each(|card| piles[rng.random_range(0..used)] |= card);
    for (seat, &hand) in draft.seats.iter_mut().zip(&piles) {
        (seat.hand_size, seat.hand) = (Some(hand.len()), rng.random_bool(0.4).then_some(hand));
    }
    if rng.random_bool(0.4) {
        draft.seats.iter_mut().filter(|seat| seat.hand.is_none()).for_each(|seat| seat.hand_size = None);
    }
    (draft.face_up, draft.face_down) = (piles[seats], piles[seats + 1].len());
    draft.me = rng.random_bool(0.5).then(|| whodunit_core::Player::new(rng.random_range(0..seats)));
    draft.answering = if rng.random_bool(0.3) { Answering::Everyone } else { Answering::First };
    draft.direction = if rng.random_bool(0.3) { Direction::Counterclockwise } else { Direction::Clockwise };
    draft.asking = if rng.random_bool(0.3) { Asking::Anyone } else { Asking::InOrder };
    draft.question = if rng.random_bool(0.3) { Question::AnyTwo } else { Question::OneOfEach };
    Setup::new(draft).ok()
}

/// An entry that may or may not be well formed.
fn entry(rng: &mut Rng, setup: &Setup) -> Entry {
    let deck = setup.deck();
    let (by, holder) = (setup.players().choose(rng).unwrap(), setup.holders().choose(rng).unwrap());
    let card = deck.cards().iter().choose(rng).unwrap();
    let cards = deck.cards().iter().filter(|_| rng.random_bool(0.2)).collect::<CardSet>() | card;
    let named: CardSet = deck
        .categories()
        .iter()
        .filter_map(|it| it.cards.iter().choose(rng).filter(|_| rng.random_bool(0.8)))
        .collect();
    let accused: CardSet =
        deck.categories().iter().flat_map(|it| (it.cards & (named | cards)).iter().take(it.hidden)).collect();
    let named = match setup.question() {
        Question::OneOfEach => named,
        Question::AnyTwo => cards.iter().take(rng.random_range(0..3)).collect(),
    };
    let some: PlayerSet = setup.players().filter(|_| rng.random_bool(0.3)).collect();
    let shown = named.iter().choose(rng).filter(|_| rng.random());
    let kind = rng.random_range(0..10);
    let mut entry = Entry::from(match kind {
        0 => Event::Has { holder, card },
        1 => Event::Lacks { holder, cards },
        2 => Event::HasOneOf { holder, cards },
        3 => {
            Event::Leaves { player: by, cards: deck.cards().iter().take(setup.size_of(by.into())).collect() }
        }
        4 => Event::Accusation { by, cards: accused, correct: rng.random() },
        5 | 6 => {
            let refuter = setup.players().choose(rng).filter(|&player| player != by);
            Event::Suggestion { by, cards: named, answer: Answer::InOrder { refuter, shown, skipped: some } }
        }
        7 | 8 => {
            let min = rng.random_range(0..=cards.len() as u8);
            let count = Count { holder, cards, min, max: rng.random_range(min..=cards.len() as u8) };
            Event::Count { by: rng.random_bool(0.5).then_some(by), count }
        }
        _ => {
            let said = [Response::Passed, Response::Showed(shown), Response::Showed(None)];
            let asked = setup.players_after(by).filter(|&player| !some.contains(player));
            let responses = asked.map(|player| (player, *said.choose(rng).unwrap())).collect();
            Event::Suggestion { by, cards: named, answer: Answer::Listed(responses) }
        }
    });
    entry.ignored = rng.random_bool(0.2);
    entry.seen_by = (matches!(kind, 0..3 | 7 | 8) && rng.random()).then_some(some);
    entry
}

pub(crate) fn games(count: usize) -> impl Iterator<Item = Game> {
    let game = |seed| {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut game = Game::new(setup(rng)?);
        for _ in 0..12 {
            // An entry that the game refuses is simply left out.
            let _ = game.push(entry(rng, game.setup()));
        }
        Some(game)
    };
    (0..).filter_map(game).take(count)
}

#[test]
fn games_come_back_from_every_form() {
    let mut events = 0;
    for game in games(1000) {
        let document = GameDocument::from(&game);
        let log = document.to_text();
        assert_eq!(read(&log).as_ref(), Ok(&game), "{log}");
        assert!(!log.contains(|c: char| c.is_control() && c != '\n'), "{log:?}");
        assert_eq!(read(serde_json::to_vec(&document).unwrap()).as_ref(), Ok(&game));
        let sheet = document.to_sheet();
        assert_eq!(read(&sheet).as_ref(), Ok(&game), "{sheet}");
        assert_no_formula(&sheet);
        let largest = serde_json::to_vec(&document).unwrap().len().max(log.len()).max(sheet.len());
        assert!(largest <= size::export_bound(&game), "{log}");
        events += game.entries().len();
    }
    assert!(events > 7000, "only {events} events were tried");
}

#[test]
fn single_events_and_claims_come_back_from_text() {
    for game in games(500) {
        let setup = game.setup();
        for (index, (entry, document)) in
            game.entries().iter().zip(GameDocument::from(&game).events).enumerate()
        {
            assert_eq!(EventInput::Text(document.to_text()).to_entry(setup).as_ref(), Ok(entry));
            let claim = match entry.event {
                Event::Has { holder, card } => Claim::Has(holder, card),
                Event::Lacks { holder, cards } => Claim::Lacks(holder, cards),
                Event::HasOneOf { holder, cards } => Claim::HasOneOf(holder, cards),
                Event::Count { count, .. } => Claim::Count(count),
                Event::Accusation { cards, .. } if !cards.is_empty() => Claim::Solution(cards),
                _ => continue,
            };
            let given = (index % 2 == 0).then(|| (0..index).step_by(3).collect());
            let claim = CitedClaim { claim, given };
            let document = ClaimDocument::of_cited(setup, &claim);
            assert_eq!(document.to_claim(&game), Ok(claim.clone()));
            let text = document.to_text();
            assert_eq!(ClaimInput::from(&*text).to_claim(&game), Ok(claim), "{text}");
        }
    }
}
