//! Property tests that meet the same cases on every run, and shrink one that fails.
//!
//! A game is generated from its shape, a seed for its deal, and a seed for each event. Events are true of
//! the deal whatever came before, so any of them can be dropped, and a failure shrinks to the few it needs.

use std::cell::RefCell;
use std::fmt;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use proptest::{collection, option};
use whodunit_core::{Deal, Game};

fn runner(cases: u32, seed: u64) -> TestRunner {
    TestRunner::new(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_global_rejects: 100 * cases,
        max_shrink_iters: 2_000,
        ..ProptestConfig::default()
    })
}

/// Runs `test` until it has returned true for so many `cases`. It returns false for one that is beside its point.
#[track_caller]
pub(crate) fn for_all_relevant<S: Strategy>(cases: u32, strategy: S, test: impl FnMut(S::Value) -> bool) {
    let test = RefCell::new(test);
    // Tests that ask for different numbers of cases meet different ones.
    let outcome = runner(cases, cases.into()).run(&strategy, |case| {
        prop_assume!(test.borrow_mut()(case));
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// Runs `test` on so many `cases`.
#[track_caller]
pub(crate) fn for_all<S: Strategy>(cases: u32, strategy: S, mut test: impl FnMut(S::Value)) {
    for_all_relevant(cases, strategy, |case| {
        test(case);
        true
    });
}

/// One value, for a test that has no use for shrinking.
pub(crate) fn example<S: Strategy>(strategy: S, seed: u64) -> S::Value {
    strategy.new_tree(&mut runner(1, seed)).unwrap().current()
}

/// A smaller seed is no simpler, so it does not shrink.
pub(crate) fn seed() -> impl Strategy<Value = u64> {
    any::<u64>().no_shrink()
}

/// Nearly always `count` seeds, of which shrinking may drop any.
pub(crate) fn seeds(count: usize) -> impl Strategy<Value = Vec<u64>> {
    collection::vec(option::weighted(0.999, seed()), count)
        .prop_map(|seeds| seeds.into_iter().flatten().collect())
}

/// A failing case in a few lines: the table, the true deal and the events.
pub(crate) fn describe(game: &Game, deal: &Deal, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let setup = game.setup();
    let categories: Vec<usize> = setup.deck().categories().iter().map(|kind| kind.cards.len()).collect();
    let in_view: Vec<_> = setup.players().filter(|&player| setup.seat(player).hand.is_some()).collect();
    writeln!(f, "\ncategories {categories:?}, face up {:?}, hands in view {in_view:?}", setup.face_up())?;
    let sizes: Vec<_> = setup.holders().map(|holder| setup.sizes_of(holder)).collect();
    writeln!(f, "sizes {sizes:?}, {:?}, {:?}, {:?}", setup.direction(), setup.asking(), setup.question())?;
    setup.holders().try_for_each(|holder| writeln!(f, "{holder:?} holds {:?}", deal[holder]))?;
    game.entries().iter().try_for_each(|entry| writeln!(f, "{entry:?}"))
}
