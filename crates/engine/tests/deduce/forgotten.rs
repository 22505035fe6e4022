//! A forgotten card is one card, however many players answer.

use proptest::sample::select;
use proptest::strategy::Strategy;
use whodunit_core::{Answer, CardSet, Event, Game, Player, Response, Setup};
use whodunit_engine::{Budget, Method, Odds, Position, Status};

use crate::brute;
use crate::cells::{assert_formula_matches_brute_force, assert_matches_brute_force, deduce};
use crate::games::{Dealt, forgetful_games, table};
use crate::odds::{
    assert_counted_like_brute_force, assert_estimated_within_its_error, count_uniformly_drawn,
};
use crate::property::{example, for_all, for_all_relevant, seeds};

/// Whether the facts about single holders would admit a deal that does not fit `game`.
fn needs_joint_answers(game: &Game) -> bool {
    let mut position = Position::new(game.setup());
    game.for_each_fact(|_, fact| position.add(fact));
    let deals = position.deduce(Method::Auto, &Budget::default()).deals(&Budget::default());
    deals.is_some_and(|deals| deals.count() != Some(brute::deals(game).len() as f64))
}

#[test]
fn cells_and_counts_match_brute_force() {
    let (methods, mut joint) = (select(&[Method::Auto, Method::Sat, Method::BasicRules]), 0);
    for_all(300, (forgetful_games(), methods), |(Dealt { game, .. }, method)| {
        assert_ne!(assert_matches_brute_force(&game), Status::Contradictory);
        assert_counted_like_brute_force(&game, method);
        joint += usize::from(needs_joint_answers(&game));
    });
    assert!(joint > 40, "only {joint} games depend on a forgotten card being one card");
}

#[test]
fn made_up_answers_are_judged_as_brute_force_does() {
    let guessed = (forgetful_games(), seeds(1))
        .prop_map(|(dealt, guess)| dealt.with(guess, Dealt::add_forgetful_guess));
    let mut joint = 0;
    for_all(300, guessed, |Dealt { game, .. }| {
        if assert_matches_brute_force(&game) == Status::Contradictory {
            assert!(deduce(&game, Method::BasicRules).deals(&Budget::default()).is_none());
            joint += usize::from(needs_joint_answers(&game));
        } else {
            assert_counted_like_brute_force(&game, Method::Auto);
        }
    });
    assert!(joint > 10, "only {joint} games are contradictory because a forgotten card is one card");
}

#[test]
fn the_formula_holds_for_exactly_the_deals_that_fit() {
    for_all_relevant(20, forgetful_games(), |Dealt { game, .. }| {
        if !needs_joint_answers(&game) {
            return false;
        }
        assert_formula_matches_brute_force(&game);
        true
    });
}

#[test]
fn drawn_deals_are_uniform_across_cases() {
    let games = (0..150).map(|seed| example(forgetful_games(), seed).game).filter(needs_joint_answers);
    assert!(count_uniformly_drawn(games) >= 10);
}

/// A game in which each of `showers` shows a card to the first player, who forgot all that were suggested.
fn all_forgotten(category_sizes: &[usize], players: usize, showers: &[&[usize]]) -> Game {
    let mut game = Game::new(Setup::new(table(category_sizes, players)).unwrap());
    for seats in showers {
        let responses = seats.iter().map(|&seat| (Player::new(seat), Response::Showed(None))).collect();
        game.push(Event::Suggestion {
            by: Player::new(0),
            cards: CardSet::EMPTY,
            answer: Answer::Listed(responses),
        })
        .unwrap();
    }
    game
}

#[test]
fn estimates_respect_joint_answers() {
    assert_estimated_within_its_error(&all_forgotten(&[3, 3, 7], 5, &[&[1, 2, 3], &[2, 4]]));
}

#[test]
fn a_long_game_at_the_largest_table_is_decided_and_never_miscounted() {
    let showers: Vec<Vec<usize>> =
        (0..500).map(|turn| (0..8).map(|step| 1 + (turn + step) % 15).collect()).collect();
    let game = all_forgotten(&[15; 8], 16, &showers.iter().map(Vec::as_slice).collect::<Vec<_>>());
    let deduction = deduce(&game, Method::Auto);
    assert_eq!((deduction.status, deduction.complete), (Status::Open, true));
    assert!(!matches!(deduction.odds(&Budget::new(20_000_000)), Odds::Exact { .. }));
}
