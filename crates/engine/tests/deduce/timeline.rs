//! The timeline against deducing each prefix of a game.

use whodunit_core::Game;
use whodunit_engine::slips::Slips;
use whodunit_engine::{Budget, Deduction, Method, Status, Timeline};

use crate::cells::{cells, deduce};
use crate::games::{dense_games, forgetful_games, full_size_games, small_games, varied_games};
use crate::property::for_all;

fn deduce_with(game: &Game, slips: usize) -> Deduction<'_> {
    if slips == 0 {
        deduce(game, Method::Auto)
    } else {
        Slips::of(game, slips).deduce(Method::Auto, &Budget::default())
    }
}

/// For each cell, the length of the first prefix that decides it.
fn by_prefixes(game: &Game, slips: usize) -> Vec<Option<usize>> {
    let prefixes: Vec<Game> = (0..=game.entries().len()).map(|count| game.after(count)).collect();
    let sheets: Vec<Deduction> = prefixes.iter().map(|prefix| deduce_with(prefix, slips)).collect();
    let first = |(holder, card)| sheets.iter().position(|sheet| !sheet.maybe(holder).contains(card));
    cells(game.setup()).map(first).collect()
}

fn timeline(game: &Game, slips: usize, budget: &Budget) -> (Vec<Option<usize>>, bool) {
    let deduction = deduce_with(game, slips);
    assert_ne!(deduction.status, Status::Contradictory);
    let timeline = Timeline::new(game, slips, &deduction, budget);
    (
        cells(game.setup()).map(|(holder, card)| timeline.decided_after(holder, card)).collect(),
        timeline.complete,
    )
}

fn assert_matches_prefixes(game: &Game, slips: usize) {
    assert_eq!(timeline(game, slips, &Budget::default()), (by_prefixes(game, slips), true));
}

#[test]
fn the_timeline_equals_deducing_each_prefix() {
    for_all(600, varied_games(), |dealt| assert_matches_prefixes(&dealt.game, 0));
    for_all(400, small_games(), |dealt| assert_matches_prefixes(&dealt.game, 0));
    for_all(200, dense_games(), |dealt| assert_matches_prefixes(&dealt.game, 0));
    for_all(200, forgetful_games(), |dealt| assert_matches_prefixes(&dealt.game, 0));
    for_all(40, full_size_games(), |dealt| assert_matches_prefixes(&dealt.game, 0));
    for_all(60, small_games(), |dealt| assert_matches_prefixes(&dealt.game, 1));
}

#[test]
fn a_timeline_that_runs_out_of_budget_is_never_too_early() {
    let mut cut_short = 0;
    for_all(60, dense_games(), |dealt| {
        let truth = by_prefixes(&dealt.game, 0);
        for steps in [0, 300, 1_500] {
            let (found, complete) = timeline(&dealt.game, 0, &Budget::new(steps));
            assert!(found.iter().zip(&truth).all(|(found, truth)| found >= truth));
            assert!(!complete || found == truth);
            cut_short += usize::from(!complete);
        }
    });
    assert!(cut_short > 60);
}
