//! Counts, marginals and drawn deals.

use std::collections::{HashMap, HashSet};

use num_bigint::BigUint;
use proptest::sample::select;
use proptest::strategy::Strategy;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Answering, Card, Count, Deal, Event, Fact, Game, Holder, Player, Question, Setup};
use whodunit_engine::{Budget, Method, Odds, Position, Status};

use crate::brute;
use crate::cells::{cells, deduce};
use crate::games::{
    Dealt, Sizes, dense_games, full_size_games, small_games, table, table_hiding, varied_games,
};
use crate::property::{example, for_all};

pub(crate) fn assert_counted_like_brute_force(game: &Game, method: Method) {
    let expected = brute::deals(game);
    let deduction = deduce(game, method);
    let counted = deduction.deals(&Budget::default()).unwrap();
    // Odds alone use the packed counter where they can; deals always come from the graph.
    for odds in [deduction.odds(&Budget::default()), counted.odds()] {
        let Odds::Exact { deals, marginals } = odds else { panic!("not exact") };
        assert_eq!(deals, expected.len().into());
        for (holder, card) in cells(game.setup()) {
            let with = expected.iter().filter(|deal| deal[holder].contains(card)).count();
            assert!((marginals.of(holder, card) - with as f64 / expected.len() as f64).abs() < 1e-12);
        }
    }
    let listed = counted.list(usize::MAX).unwrap();
    assert_eq!(listed.len(), expected.len());
    assert_eq!(listed.into_iter().collect::<HashSet<Deal>>(), expected.into_iter().collect());
}

#[test]
fn counts_and_marginals_match_brute_force() {
    // The count must not lean on a complete deduction.
    let methods = select(&[Method::Auto, Method::Sat, Method::BasicRules]);
    for_all(400, (small_games(), methods), |(dealt, method)| {
        assert_counted_like_brute_force(&dealt.game, method)
    });
}

#[test]
fn counts_and_marginals_of_varied_games_match_brute_force() {
    let methods = select(&[Method::Auto, Method::Sat, Method::BasicRules]);
    for_all(400, (varied_games(), methods), |(dealt, method)| {
        assert_counted_like_brute_force(&dealt.game, method)
    });
}

#[test]
fn forgotten_cards_among_any_two_are_counted_like_brute_force() {
    for seed in 0..100 {
        let mut table = table(&[4, 4], 4);
        (table.question, table.answering) = (Question::AnyTwo, Answering::Everyone);
        let dealt = Dealt::with_sizes(table, seed as usize % 2, Sizes::Open, seed);
        let game = dealt.with(3 * seed..3 * seed + 3, Dealt::add_forgetful_event).game;
        assert_counted_like_brute_force(&game, Method::BasicRules);
    }
}

#[test]
fn hands_with_dozens_of_counts_are_counted() {
    for (seed, counts) in [(0, 20), (1, 40), (2, 120)] {
        let dealt = Dealt::with_sizes(table_hiding(&[(14, 3)], 2), 0, Sizes::Open, seed);
        assert_counted_like_brute_force(&dealt.with(0..counts, Dealt::add_count).game, Method::BasicRules);
    }
}

#[test]
fn both_counts_give_the_same_odds_to_the_last_bit() {
    for_all(300, full_size_games().boxed().prop_union(dense_games().boxed()), |Dealt { game, .. }| {
        let (deduction, budget) = (deduce(&game, Method::BasicRules), Budget::default());
        let both = [deduction.odds(&budget), deduction.deals(&budget).unwrap().odds()];
        let [alone, from_graph] = both.map(|odds| format!("{odds:?}"));
        assert_eq!(alone, from_graph);
    });
}

#[test]
fn the_packed_counter_takes_less_work_than_the_graph() {
    let game = Dealt::dense(&[4, 4, 3], 3, 3, 1).game;
    let (deduction, packed, graph) = (deduce(&game, Method::Auto), Budget::default(), Budget::default());
    assert!(matches!(deduction.odds(&packed), Odds::Exact { .. }) && deduction.deals(&graph).is_some());
    assert!((graph.remaining() + 1..Budget::DEFAULT_WORK).contains(&packed.remaining()));
}

#[test]
fn a_packed_count_that_gives_up_leaves_the_graph_its_budget() {
    for game in (0..20).map(|seed| Dealt::dense(&[6, 6, 9], 3, 12, seed).game) {
        let deduction = deduce(&game, Method::Auto);
        for budget in (8..18).map(|power| Budget::new(1 << power)) {
            let is_counted = deduction.deals(&budget.clone()).is_some_and(|deals| deals.count().is_some());
            assert!(!is_counted || matches!(deduction.odds(&budget), Odds::Exact { .. }));
        }
    }
}

#[test]
fn a_count_finds_the_contradiction_that_the_rules_miss() {
    let game = Game::new(Setup::new(table(&[7], 3)).unwrap());
    let mut position = Position::of(&game);
    for first in [0, 2, 4] {
        position.add(Fact::AtLeast(
            Player::new(0).into(),
            [first, first + 1].map(Card::new).into_iter().collect(),
            1,
        ));
    }
    let deduction = position.deduce(Method::BasicRules, &Budget::default());
    assert_eq!(deduction.status, Status::Unknown);
    let Odds::Unavailable { reason } = deduction.odds(&Budget::default()) else { panic!("there are odds") };
    assert_eq!(reason.to_string(), "No deal fits the game.");
}

#[test]
fn hands_with_hundreds_of_open_answers_are_counted() {
    for (seed, answers) in [(0, 12), (1, 200), (3, 700)] {
        assert_counted_like_brute_force(
            &Dealt::dense(&[2, 2, 2, 2, 2, 2, 2, 2], 2, answers, seed).game,
            Method::BasicRules,
        );
    }
}

#[test]
fn counts_beyond_128_bits_are_exact() {
    let game = Game::new(Setup::new(table(&[41, 41, 41], 15)).unwrap());
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    let Odds::Exact { deals, .. } = deduce(&game, Method::Auto).odds(&Budget::default()) else { panic!() };
    assert_eq!(deals, 41u32.pow(3) * factorial(120) / factorial(8).pow(15));
}

fn exact_count(position: &Position, budget: &Budget) -> Option<BigUint> {
    let odds = position.deduce(Method::Auto, &Budget::default()).odds(budget);
    if let Odds::Exact { deals, .. } = odds { Some(deals) } else { None }
}

#[test]
fn counts_too_large_for_a_float_add_up_to_the_last_digit() {
    let game = Dealt::dense(&[20, 20, 20], 4, 16, 7).game;
    let count = |facts: &[Fact]| {
        let mut position = Position::of(&game);
        facts.iter().for_each(|&fact| position.add(fact));
        exact_count(&position, &Budget::default()).unwrap()
    };
    let deduction = deduce(&game, Method::Auto);
    let card = deduction.maybe(Holder::Envelope).first().unwrap();
    let holders = game.setup().holders().filter(|&holder| deduction.maybe(holder).contains(card));
    let parts = holders.map(|holder| count(&[Fact::Has(holder, card.into())]));
    assert!(count(&[]).bits() > 64);
    assert_eq!(parts.sum::<BigUint>(), count(&[]));
}

#[test]
fn less_memory_gives_the_same_count_or_none() {
    let game = Dealt::dense(&[6, 6, 9], 6, 20, 2).game;
    let position = Position::of(&game);
    // Too little work for an estimate, and steps in memory fine enough that a better order decides some.
    let within = |step| Budget::new(3_000_000).with_memory((4e6 * 0.85f64.powi(step)) as usize);
    let mut counts: Vec<_> = (0..45).map(|step| exact_count(&position, &within(step))).collect();
    assert_eq!(counts.pop(), Some(None));
    counts.retain(Option::is_some);
    counts.dedup();
    assert_eq!(counts, [exact_count(&position, &Budget::default())]);
}

#[test]
fn drawn_deals_are_uniform() {
    assert!(count_uniformly_drawn((3000..3080).map(|seed| Dealt::small(seed).game)) >= 20);
}

#[test]
fn drawn_deals_of_varied_games_are_uniform() {
    assert!(count_uniformly_drawn((0..60).map(|seed| example(varied_games(), seed).game)) >= 15);
}

/// Checks the draws from those of `games` that have a suitable number of deals, and counts these games.
pub(crate) fn count_uniformly_drawn(games: impl Iterator<Item = Game>) -> usize {
    let mut rng = Pcg64Mcg::seed_from_u64(5);
    let mut tested = 0;
    for game in games {
        let mut tally: HashMap<Deal, f64> = brute::deals(&game).into_iter().map(|deal| (deal, 0.0)).collect();
        if !(10..400).contains(&tally.len()) {
            continue;
        }
        let deals = deduce(&game, Method::Auto).deals(&Budget::default()).unwrap();
        (0..100 * tally.len())
            .for_each(|_| *tally.get_mut(&deals.draw(&mut rng)).expect("the deal fits") += 1.0);
        let chi_squared: f64 = tally.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        let freedom = tally.len() as f64 - 1.0;
        assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{chi_squared} with {freedom} degrees");
        tested += 1;
    }
    tested
}

#[test]
fn estimates_lie_within_their_error_of_the_exact_odds() {
    for game in [Dealt::dense(&[6, 6, 9], 4, 24, 1).game, Dealt::dense(&[6, 6, 9], 6, 12, 2).game] {
        assert_estimated_within_its_error(&game);
    }
}

#[test]
fn estimates_respect_counts_and_open_hand_sizes() {
    for (seed, deck, players) in [(1, &[(6, 1), (6, 1), (9, 1)][..], 5), (2, &[(9, 2), (12, 3)], 3)] {
        let dealt = Dealt::with_sizes(table_hiding(deck, players), 0, Sizes::Open, seed);
        assert_estimated_within_its_error(&dealt.with(0..8, Dealt::add_count).game);
    }
}

#[test]
fn the_error_covers_chains_that_cannot_reach_each_other() {
    // The first player has all of the first five cards or all of the next three, and few steps lead between.
    let mut game = Game::new(Setup::new(table(&[14, 14, 11], 6)).unwrap());
    for pair in (0..5).flat_map(|one| (14..17).map(move |other| [one, other].map(Card::new))) {
        let count =
            Count { holder: Player::new(0).into(), cards: pair.into_iter().collect(), min: 1, max: 1 };
        game.push(Event::Count { by: None, count }).unwrap();
    }
    checked_error(&game, &Budget::new(Budget::DEFAULT_WORK / 20));
}

pub(crate) fn assert_estimated_within_its_error(game: &Game) {
    assert!(checked_error(game, &Budget::default()) < 0.05);
}

/// Estimates the odds, asserts that the stated error covers the exact ones, and returns it.
fn checked_error(game: &Game, budget: &Budget) -> f64 {
    let deduction = deduce(game, Method::Auto);
    let Odds::Exact { marginals: exact, .. } = deduction.odds(&Budget::default()) else {
        panic!("not exact")
    };
    let sampled = deduction.deals(&budget.clone().with_memory(0)).unwrap();
    let Odds::Estimated { error, marginals } = sampled.odds() else { panic!("not estimated") };
    assert!(
        cells(game.setup())
            .all(|(holder, card)| (exact.of(holder, card) - marginals.of(holder, card)).abs() <= error)
    );
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    assert!((0..200).all(|_| brute::fits(game, &sampled.draw(&mut rng))));
    error
}
