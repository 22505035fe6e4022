//! Conflicts and repairs.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prop_oneof;
use whodunit_core::{Answer, CardSet, Count, Entry, Event, Game, Holder, Player, Question, Setup};
use whodunit_engine::Budget;
use whodunit_engine::explain::Conclusion;
use whodunit_engine::repair::{Change, Conflict, MAX_REPAIRS, SetupChange, conflict};

use crate::checker::check;
use crate::property::for_all_relevant;
use crate::tables::{
    Table, all_deals, any_fits, assert_minimal, cards, cheated_games, draft, forgetful_games, varied_games,
};

/// Runs `test` on so many `cases` of games that no deal fits. The others must have no conflict.
fn for_all_conflicts(cases: u32, mut test: impl FnMut(Game, Conflict)) {
    for_all_relevant(
        cases,
        prop_oneof![3 => cheated_games(4), 2 => forgetful_games(3), 3 => varied_games(4)],
        |Table { game, .. }| {
            let found = conflict(&game, &Budget::default());
            assert_eq!(found.is_none(), any_fits(&all_deals(game.setup()), &game, |_| true, None));
            found.map(|found| test(game, found)).is_some()
        },
    );
}

fn rebuilt(setup: Arc<Setup>, entries: impl IntoIterator<Item = Entry>) -> Option<Game> {
    let mut game = Game::new(setup);
    entries.into_iter().try_for_each(|entry| game.push(entry)).ok()?;
    Some(game)
}

fn replaced(game: &Game, index: usize, event: Option<Event>) -> Option<Game> {
    let mut entries = game.entries().to_vec();
    entries.splice(index..=index, event.map(Entry::from));
    rebuilt(Arc::clone(game.setup()), entries)
}

/// Events that differ from `event` in one field, listed without the engine's help.
fn neighbours(setup: &Setup, event: &Event) -> Vec<Event> {
    let deck = setup.deck().cards();
    let swaps = |cards: CardSet| {
        cards.iter().flat_map(move |old| (deck - cards).iter().map(move |new| (cards - old) | new))
    };
    let is_question = |old: CardSet, new: CardSet| {
        setup.deck().categories().iter().all(|kind| (kind.cards & old).len() == (kind.cards & new).len())
    };
    let mut all = Vec::new();
    match *event {
        Event::Suggestion { by, cards, ref answer } => {
            let asked = |by, cards, answer: &Answer| Event::Suggestion { by, cards, answer: answer.clone() };
            let is_allowed = |&new: &CardSet| setup.question() == Question::AnyTwo || is_question(cards, new);
            all.extend(swaps(cards).filter(is_allowed).map(|cards| asked(by, cards, answer)));
            all.extend(setup.players().map(|by| asked(by, cards, answer)));
            if let Answer::InOrder { refuter, shown, skipped } = *answer {
                let mut add = |refuter, shown, skipped| {
                    all.push(asked(by, cards, &Answer::InOrder { refuter, shown, skipped }))
                };
                add(None, None, skipped);
                deck.iter().for_each(|card| add(refuter, Some(card), skipped));
                for player in setup.players() {
                    add(Some(player), shown, skipped);
                    add(refuter, shown, skipped.with(player));
                }
            }
        }
        Event::Accusation { by, cards, correct } => {
            all.push(Event::Accusation { by, cards, correct: !correct });
            all.extend(swaps(cards).filter(|&new| is_question(cards, new)).map(|cards| Event::Accusation {
                by,
                cards,
                correct,
            }));
        }
        Event::Has { holder, card } => {
            all.extend(deck.iter().map(|card| Event::Has { holder, card }));
            all.extend(setup.holders().map(|holder| Event::Has { holder, card }));
        }
        Event::Lacks { holder, cards } => {
            all.extend(swaps(cards).map(|cards| Event::Lacks { holder, cards }));
            all.extend(setup.holders().map(|holder| Event::Lacks { holder, cards }));
        }
        Event::HasOneOf { holder, cards } => {
            all.extend(swaps(cards).map(|cards| Event::HasOneOf { holder, cards }));
            all.extend(setup.holders().map(|holder| Event::HasOneOf { holder, cards }));
        }
        Event::Leaves { player, cards } => {
            all.extend(swaps(cards).map(|cards| Event::Leaves { player, cards }));
            all.extend(setup.players().map(|player| Event::Leaves { player, cards }));
        }
        Event::Count { by, count } => {
            let toggled = deck.iter().map(|card| count.cards ^ card).filter(|_| count.min == count.max);
            let counts = (swaps(count.cards).chain(toggled).map(|cards| Count { cards, ..count }))
                .chain(setup.holders().map(|holder| Count { holder, ..count }))
                .chain((0..=8).filter(|_| count.min == count.max).map(|min| Count {
                    min,
                    max: min,
                    ..count
                }));
            let informative =
                counts.filter(|count| count.min > 0 || usize::from(count.max) < count.cards.len());
            all.extend(informative.map(|count| Event::Count { by, count }));
        }
    }
    all
}

#[test]
fn conflicts_are_minimal_and_their_steps_check() {
    for_all_conflicts(480, |game, found| {
        assert!(found.complete);
        assert_minimal(&game, &all_deals(game.setup()), &found.explanation.events, None);
        check(&game, &found.explanation, Conclusion::Contradiction).unwrap();
        let mut ranks: Vec<usize> = found.repairs.iter().map(|repair| repair.rank).collect();
        let setup_ranks: Vec<usize> = found.setup_repairs.iter().map(|repair| repair.rank).collect();
        assert!(ranks.is_sorted() && setup_ranks.is_sorted());
        ranks.extend(setup_ranks);
        ranks.sort_unstable();
        assert!(ranks.iter().copied().eq(0..ranks.len()), "{ranks:?}");
    });
}

#[test]
fn conflicts_and_repairs_are_worded_in_whole_sentences() {
    for_all_conflicts(200, |game, found| {
        let steps = found.explanation.steps.iter().map(|step| step.message(&game));
        let repairs = found.repairs.iter().map(|repair| repair.message(game.setup()));
        let setup_repairs = found.setup_repairs.iter().map(|repair| repair.message());
        for message in steps.chain(repairs).chain(setup_repairs).chain([found.summary(&game)]) {
            let text = message.to_string();
            let has_gap = ["  ", " ,", " .", "\n", "face_down"].iter().any(|gap| text.contains(gap));
            assert!(!has_gap && !text.starts_with(' ') && text.ends_with('.'), "{text}");
        }
    });
}

#[test]
fn repairs_work_and_none_is_missing() {
    let mut kinds = BTreeSet::new();
    for_all_conflicts(480, |game, found| {
        let deals = all_deals(game.setup());
        let works = |index, event: &Option<Event>| {
            replaced(&game, index, event.clone()).is_some_and(|game| any_fits(&deals, &game, |_| true, None))
        };
        let mut offered = Vec::new();
        for repair in &found.repairs {
            let change = (repair.event, repair.replace_with.clone().map(|entry| entry.event));
            assert!(works(change.0, &change.1) && !offered.contains(&change), "{repair:?}");
            offered.push(change);
            kinds.insert(repair.change.name());
        }
        for (index, entry) in game.entries().iter().enumerate().filter(|(_, entry)| !entry.ignored) {
            for event in neighbours(game.setup(), &entry.event).into_iter().map(Some).chain([None]) {
                assert!(
                    offered.contains(&(index, event.clone())) || !works(index, &event),
                    "{index} {event:?}"
                );
            }
        }
    });
    assert_eq!(kinds, Change::NAMES.iter().copied().collect(), "every kind of repair is exercised");
}

#[test]
fn set_up_repairs_work_and_no_card_of_the_hand_is_missed() {
    let mut kinds = BTreeSet::new();
    for_all_conflicts(160, |game, found| {
        let works = |setup: &Setup| {
            let game = rebuilt(Arc::new(setup.clone()), game.entries().to_vec());
            game.is_some_and(|game| any_fits(&all_deals(setup), &game, |_| true, None))
        };
        assert!(found.setup_repairs.iter().all(|repair| works(&repair.setup)));
        kinds.extend(found.setup_repairs.iter().map(|repair| repair.change.name()));
        let hand = game.setup().seats()[0].hand.unwrap_or_default();
        for (old, new) in
            hand.iter().flat_map(|old| game.setup().hidden_cards().iter().map(move |new| (old, new)))
        {
            let mut draft = game.setup().to_draft();
            draft.seats[0].hand = Some((hand - old) | new);
            if let Ok(setup) = Setup::new(draft) {
                assert_eq!(found.setup_repairs.iter().any(|repair| repair.setup == setup), works(&setup));
            }
        }
    });
    assert_eq!(kinds, SetupChange::NAMES.iter().copied().collect(), "every kind of repair is exercised");
}

#[test]
fn the_set_up_alone_can_fail() {
    let mut draft = draft(&[2, 3], &[2, 1]);
    draft.seats[0].hand = Some(cards([0, 1]));
    let game = Game::new(Setup::new(draft).unwrap());
    let found = conflict(&game, &Budget::default()).unwrap();
    assert_eq!(
        found.summary(&game).to_string(),
        "The set-up alone fits no deal. P0 has c0 and c1 from the deal. \
         The envelope holds 1 kind0. Yet every candidate is ruled out."
    );
    assert!(found.complete && found.explanation.events.is_empty() && found.repairs.is_empty());
    assert_eq!(found.setup_repairs.len(), 6);
}

#[test]
fn swapped_hand_sizes_are_noticed() {
    let mut game = Game::new(Setup::new(draft(&[3, 3], &[1, 1, 2])).unwrap());
    for card in cards([0, 3]) {
        game.push(Event::Has { holder: Player::new(1).into(), card }).unwrap();
    }
    let found = conflict(&game, &Budget::default()).unwrap();
    let [repair] = &found.setup_repairs[..] else { panic!("{found:?}") };
    assert_eq!(repair.change, SetupChange::HandSizes(Player::new(1), Player::new(2)));
    assert_eq!(
        repair.message().to_string(),
        "The record fits if P1 holds 2 cards and P2 holds 1 card, not the other way round."
    );
}

#[test]
fn naming_the_wrong_leaver_is_mended_although_that_event_does_not_clash() {
    let [asker, recorded, real] = [0, 1, 2].map(Player::new);
    let mut game = Game::new(Setup::new(draft(&[4], &[1, 1, 1])).unwrap());
    game.push(Event::HasOneOf { holder: real.into(), cards: cards([0]) }).unwrap();
    game.push(Event::Leaves { player: recorded, cards: cards([0]) }).unwrap();
    game.push(Event::refuted(asker, cards([0]), None, None)).unwrap();
    let found = conflict(&game, &Budget::default()).unwrap();
    let change = Change::Holder { from: recorded.into(), to: real.into() };
    assert!(found.repairs.iter().any(|repair| (repair.event, repair.change) == (1, change)), "{found:?}");
}

#[test]
fn the_cap_is_admitted() {
    let mut game = Game::new(Setup::new(draft(&[16; 8], &[15; 8])).unwrap());
    let holder = Player::new(0).into();
    game.push(Event::HasOneOf { holder, cards: cards(0..10) }).unwrap();
    game.push(Event::Lacks { holder, cards: cards(0..10) }).unwrap();
    let found = conflict(&game, &Budget::default()).unwrap();
    assert_eq!((found.repairs.len(), found.complete, found.explanation.complete), (MAX_REPAIRS, false, true));
}

#[test]
fn one_slip_in_the_longest_game_is_found_or_the_budget_is_blamed() {
    let mut table = Table::deal(&[6, 6, 9], &[3; 6], 0, 0, 2);
    let card = table.deal[Player::new(3)].first().unwrap();
    for turn in 0..5_000 {
        let event = if turn == 2_500 {
            Event::Has { holder: Holder::Envelope, card }
        } else {
            table.suggest(Player::new(turn % 6))
        };
        table.game.push(event).unwrap();
    }
    let found = conflict(&table.game, &Budget::default()).unwrap();
    assert!(
        found.complete
            && !found.repairs.is_empty()
            && found.repairs.iter().all(|repair| repair.event == 2_500)
    );

    let hurried = conflict(&table.game, &Budget::new(10_000)).unwrap();
    assert!(!hurried.complete && hurried.explanation.events.contains(&2_500));
}
