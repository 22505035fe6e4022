//! Positions that are hard on purpose, and budgets that run out.

use whodunit_core::{CardSet, Event, Game, Player, Setup};
use whodunit_engine::{Budget, Deduction, Method, Odds, Position, Status, Stop};

use crate::cells::{claims_no_more, deduce, sheet};
use crate::games::{Dealt, small_games, table};
use crate::property::for_all;

/// Sixteen hands of seven, of which the first eight can hold only the same `cards` cards.
fn pigeonhole(cards: usize) -> (Game, CardSet) {
    let mut game = Game::new(Setup::new(table(&[38, 38, 39], 16)).unwrap());
    let deck = game.setup().deck().cards();
    let holes: CardSet = deck.iter().step_by(2).take(cards).collect();
    (0..8).for_each(|seat| {
        game.push(Event::Lacks { holder: Player::new(seat).into(), cards: deck - holes }).unwrap()
    });
    (game, holes)
}

#[test]
fn pigeonholes_are_settled_by_counting_slots() {
    let (too_few, _) = pigeonhole(55);
    assert_eq!(
        Position::of(&too_few).deduce(Method::Auto, &Budget::new(1_000_000)).status,
        Status::Contradictory
    );
    let (just_enough, holes) = pigeonhole(56);
    let deduction = deduce(&just_enough, Method::Auto);
    assert!(deduction.complete);
    assert_eq!(deduction.maybe(Player::new(9).into()), just_enough.setup().deck().cards() - holes);
}

#[test]
fn so_are_pigeonholes_of_unseen_answers() {
    for (cards, status) in [(13, Status::Contradictory), (14, Status::Open)] {
        let mut game = Game::new(Setup::new(table(&[38, 38, 39], 16)).unwrap());
        let cards = game.setup().deck().cards().iter().take(cards).collect();
        (0..14)
            .for_each(|seat| game.push(Event::HasOneOf { holder: Player::new(seat).into(), cards }).unwrap());
        let deduction = deduce(&game, Method::Auto);
        assert_eq!((deduction.status, deduction.complete), (status, true));
        assert!(status != Status::Open || !deduction.maybe(Player::new(15).into()).intersects(cards));
    }
}

#[test]
fn a_hopeless_search_says_so() {
    let (game, _) = pigeonhole(55);
    let deduction = Position::of(&game).deduce(Method::Sat, &Budget::new(5_000_000));
    assert_eq!((deduction.status, deduction.complete), (Status::Unknown, false));
}

#[test]
fn what_varisat_cannot_refute_in_time_is_not_confirmed() {
    let (game, _) = pigeonhole(55);
    assert_eq!(Position::of(&game).confirm(&deduce(&game, Method::Auto), &Budget::new(5_000_000)), Ok(false));
}

#[test]
fn any_budget_gives_a_sound_and_repeatable_answer() {
    let mut cut_short = 0;
    for seed in 0..8 {
        let game = Dealt::dense(&[6, 6, 9], 5, 55, seed).game;
        let whole = sheet(game.setup(), &deduce(&game, Method::Auto));
        for (method, steps) in [Method::Auto, Method::Sat]
            .into_iter()
            .flat_map(|method| (0..7).map(move |power| (method, 10u64.pow(power))))
        {
            let [one, again] = [(); 2].map(|()| Position::of(&game).deduce(method, &Budget::new(steps)));
            let partial = sheet(game.setup(), &one);
            assert_ne!(one.status, Status::Contradictory);
            assert_eq!(partial, sheet(game.setup(), &again));
            assert!(
                if one.complete { partial == whole } else { claims_no_more(&partial, &whole) },
                "seed {seed}"
            );
            cut_short += usize::from(!one.complete);
        }
    }
    assert!(cut_short > 40);
}

#[test]
fn odds_after_an_unfinished_deduction_are_those_of_the_game() {
    let deals = |deduction: Deduction| deduction.deals(&Budget::default()).unwrap().count();
    for_all(20, small_games(), |Dealt { game, .. }| {
        let unfinished = Position::of(&game).deduce(Method::Sat, &Budget::new(0));
        assert_eq!(deals(unfinished), deals(deduce(&game, Method::Auto)));
    });
}

#[test]
fn a_raised_stop_leaves_no_odds() {
    let game = Dealt::dense(&[6, 6, 9], 4, 20, 1).game;
    let stop = Stop::default();
    stop.raise();
    assert!(matches!(
        deduce(&game, Method::Auto).odds(&Budget::default().with_stop(stop)),
        Odds::Unavailable { .. }
    ));
}
