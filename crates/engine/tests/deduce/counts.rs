//! Counts, several hidden cards of a category, open hand sizes and the rules for asking.

use proptest::collection::vec;
use proptest::sample::select;
use proptest::strategy::Strategy;
use whodunit_core::{Answering, Card, CardSet, Question, limits};
use whodunit_engine::{Budget, Method, Position, Status};

use crate::brute;
use crate::cells::{assert_formula_matches_brute_force, assert_matches_brute_force, deduce};
use crate::games::{Dealt, Sizes, table_hiding, varied_games, varied_tables};
use crate::property::{for_all, seed, seeds};

#[test]
fn true_records_match_brute_force() {
    for_all(400, varied_games(), |dealt| {
        assert_ne!(assert_matches_brute_force(&dealt.game), Status::Contradictory)
    });
}

#[test]
fn open_hand_sizes_match_brute_force() {
    const TABLES: &[(&[(usize, usize)], usize)] = &[
        (&[(8, 1)], 3),
        (&[(4, 1), (5, 2)], 4),
        (&[(3, 1), (3, 1), (4, 1)], 2),
        (&[(3, 1), (4, 1)], 4),
        (&[(5, 2)], 5),
    ];
    let games = (vec(seed(), 1..14), seeds(1), select(TABLES), seed()).prop_map(
        |(events, guess, (deck, players), deal)| {
            let dealt = Dealt::with_sizes(table_hiding(deck, players), 0, Sizes::Open, deal);
            dealt
                .with(events, Dealt::add_varied_event)
                .with(guess.into_iter().filter(|seed| seed % 3 == 0), Dealt::add_miscount)
        },
    );
    let mut settled = 0;
    for_all(500, games, |Dealt { game, .. }| {
        assert_matches_brute_force(&game);
        let (setup, deduction) = (game.setup(), deduce(&game, Method::Auto));
        settled +=
            setup.players().filter(|&it| deduction.hand_sizes(it) != setup.sizes_of(it.into())).count();
    });
    assert!(settled > 100, "only {settled} open hand sizes were settled");
}

#[test]
fn records_with_miscounts_match_brute_force() {
    let miscounted =
        (varied_games(), seeds(2)).prop_map(|(dealt, slips)| dealt.with(slips, Dealt::add_miscount));
    let mut contradictory = 0;
    for_all(200, miscounted, |dealt| {
        contradictory += usize::from(assert_matches_brute_force(&dealt.game) == Status::Contradictory);
    });
    assert!((40..170).contains(&contradictory), "{contradictory} were contradictory");
}

#[test]
fn records_of_counts_alone_match_brute_force() {
    let counted =
        (vec(seed(), 1..9), varied_tables()).prop_map(|(events, dealt)| dealt.with(events, Dealt::add_count));
    for_all(200, counted, |dealt| assert_ne!(assert_matches_brute_force(&dealt.game), Status::Contradictory));
}

#[test]
fn forgotten_cards_among_any_two_match_brute_force() {
    const DECKS: &[&[(usize, usize)]] = &[&[(3, 1), (4, 1)], &[(7, 2)], &[(3, 1), (3, 1), (2, 1)]];
    let games = (vec(seed(), 0..4), seeds(1), select(DECKS), 3..=4usize, seed());
    let games = games.prop_map(|(events, guess, deck, players, deal)| {
        let mut table = table_hiding(deck, players);
        (table.question, table.answering) = (Question::AnyTwo, Answering::Everyone);
        let dealt = Dealt::with_sizes(table, 0, Sizes::Open, deal);
        dealt.with(events, Dealt::add_forgetful_event).with(guess, Dealt::add_forgetful_guess)
    });
    let mut joint = 0;
    for_all(200, games, |Dealt { game, .. }| {
        assert_matches_brute_force(&game);
        joint += game.entries().iter().filter_map(|entry| entry.event.joint_answer(game.setup())).count();
    });
    assert!(joint > 50, "only {joint} joint answers");
}

#[test]
fn events_and_the_formula_hold_for_exactly_the_deals_that_fit() {
    for_all(30, varied_games(), |Dealt { game, .. }| {
        assert_formula_matches_brute_force(&game);
        for deal in brute::deals(&game.after(0)) {
            let mut events = game.timeline().filter(|(entry, _)| !entry.ignored);
            let holds = events.all(|(entry, gone)| entry.event.holds_in(game.setup(), gone, &deal));
            assert_eq!(holds, brute::fits(&game, &deal));
        }
    });
}

/// Deduces `turns` counted answers about `groups` at each table, and has varisat confirm the result.
fn assert_confirmed(deck: (usize, usize), groups: &[CardSet], players: &[usize], turns: &[u64]) {
    for (seed, (&players, &turns)) in
        (0..).zip(players.iter().flat_map(|it| turns.iter().map(move |turns| (it, turns))))
    {
        let dealt = Dealt::with_sizes(table_hiding(&[deck], players), 0, Sizes::Open, seed);
        let Dealt { game, deal, .. } =
            dealt.with((0..turns).map(|turn| seed << 8 | turn), |dealt| dealt.add_counted_answer(groups));
        let position = Position::of(&game);
        let deduction = position.deduce(Method::Auto, &Budget::default());
        assert!(game.setup().holders().all(|holder| deduction.has(holder).is_subset(deal[holder])));
        assert_eq!(position.confirm(&deduction, &Budget::default()), Ok(true), "seed {seed}");
    }
}

#[test]
fn counts_of_three_cards_with_three_hidden_are_complete_and_confirmed() {
    let triple =
        |(first, step): (usize, usize)| (0..3).map(|at| Card::new((first + at * step) % 27)).collect();
    let groups: Vec<CardSet> = (0..36).map(|index| (index * 5, 1 + index % 8)).map(triple).collect();
    assert_confirmed((27, 3), &groups, &[3, 4, 6], &[10, 25, 40]);
}

#[test]
fn counts_of_crossing_groups_are_complete_and_confirmed() {
    // A card has one of four colours, three gems and three types. A group is given by one or two of those.
    let traits = [(9, 4), (3, 3), (1, 3)].into_iter().flat_map(|(step, values)| {
        (0..values)
            .map(move |value| (0..36).filter(|card| card / step % values == value).map(Card::new).collect())
    });
    let traits: Vec<CardSet> = traits.collect();
    let pairs = traits.iter().flat_map(|&one| traits.iter().map(move |&other| one & other));
    let groups: Vec<CardSet> = pairs.filter(|cards| !cards.is_empty()).collect();
    assert_confirmed((36, 1), &groups, &[3, 5, 7], &[10, 30, 50]);
}

#[test]
fn counts_of_nested_groups_match_brute_force() {
    let runs =
        [0..2, 2..4, 4..6, 0..3, 3..6, 6..9, 0..6, 3..9, 5..10].map(|run| run.map(Card::new).collect());
    let games = (vec(seed(), 1..9), 2..=3usize, select(&[1, 2]), seed()).prop_map(
        |(events, players, hidden, deal)| {
            let dealt = Dealt::with_sizes(table_hiding(&[(10, hidden)], players), 0, Sizes::Open, deal);
            dealt.with(events, |dealt| dealt.add_counted_answer(&runs))
        },
    );
    for_all(200, games, |dealt| assert_ne!(assert_matches_brute_force(&dealt.game), Status::Contradictory));
}

#[test]
fn thousands_of_wide_counts_get_a_sound_answer_within_the_budget() {
    let wide = |seed: u64| {
        (0..128)
            .filter(|&card| (seed * (card + 3) * (card + 7)) % 1009 < 504)
            .map(|card| Card::new(card as usize))
            .collect()
    };
    let groups: Vec<CardSet> = (1..1009).map(wide).collect();
    let dealt = Dealt::with_sizes(table_hiding(&[(128, 3)], 3), 0, Sizes::Open, 1);
    let Dealt { game, deal, .. } =
        dealt.with(0..limits::EVENTS as u64, |dealt| dealt.add_counted_answer(&groups));
    let position = Position::of(&game);
    assert!(position.check_formula_size(&Budget::default()).is_err());
    for method in [Method::Auto, Method::Sat, Method::Matrix] {
        let deduction = position.deduce(method, &Budget::new(5_000_000));
        assert_ne!(deduction.status, Status::Contradictory);
        assert!(game.setup().holders().all(|holder| deduction.has(holder).is_subset(deal[holder])));
    }
}
