//! Soundness and completeness, cell for cell.

use proptest::sample::select;
use proptest::strategy::Strategy;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Answer, Card, CardSet, Count, Event, Game, Holder, Response, Setup};
use whodunit_engine::{Budget, Deduction, Encoding, Method, Position, Status};
use whodunit_sat::{Outcome, Solver};

use crate::brute;
use crate::games::{Dealt, dense_games, full_size_games, small_games, table};
use crate::property::{for_all, for_all_relevant, seed, seeds};

/// Each holder's YES cells, and its YES and MAYBE cells together.
pub(crate) type Sheet = Vec<(CardSet, CardSet)>;

pub(crate) fn sheet(setup: &Setup, deduction: &Deduction) -> Sheet {
    setup
        .holders()
        .map(|holder| (deduction.has(holder), deduction.has(holder) | deduction.maybe(holder)))
        .collect()
}

pub(crate) fn cells(setup: &Setup) -> impl Iterator<Item = (Holder, Card)> + use<> {
    let cards = setup.deck().cards();
    setup.holders().flat_map(move |holder| cards.iter().map(move |card| (holder, card)))
}

pub(crate) fn claims_no_more(partial: &Sheet, whole: &Sheet) -> bool {
    partial
        .iter()
        .zip(whole)
        .all(|(partial, whole)| partial.0.is_subset(whole.0) && whole.1.is_subset(partial.1))
}

pub(crate) fn deduce(game: &Game, method: Method) -> Deduction<'_> {
    Position::of(game).deduce(method, &Budget::default())
}

pub(crate) fn assert_matches_brute_force(game: &Game) -> Status {
    let (setup, deals) = (game.setup(), brute::deals(game));
    let column = |holder| {
        let hands = deals.iter().map(|deal| deal[holder]);
        (hands.clone().fold(setup.deck().cards(), |all, hand| all & hand), hands.collect())
    };
    let truth: Sheet = setup.holders().map(column).collect();
    let status = match column(Holder::Envelope) {
        _ if deals.is_empty() => Status::Contradictory,
        (has, can) if has == can => Status::Solved,
        _ => Status::Open,
    };
    let assert_sizes = |deduction: &Deduction, method| {
        for player in setup.players().filter(|_| !deals.is_empty()) {
            let (sizes, found) = (deals.iter().map(|deal| deal[player].len()), deduction.hand_sizes(player));
            let (fewest, most) = (sizes.clone().min().unwrap(), sizes.max().unwrap());
            assert!(found.contains(&fewest) && found.contains(&most), "{method:?}");
            assert!(!deduction.complete || found == (fewest..=most), "{method:?}");
        }
    };
    let confirmed = Position::of(game).confirm(&deduce(game, Method::Auto), &Budget::default());
    assert_eq!(confirmed, Ok(true));
    for method in [Method::Auto, Method::Sat] {
        let deduction = deduce(game, method);
        assert_eq!((deduction.status, deduction.complete), (status, true), "{method:?}");
        assert!(deals.is_empty() || sheet(setup, &deduction) == truth, "{method:?}");
        assert_sizes(&deduction, method);
    }
    for method in [Method::Matrix, Method::BasicRules] {
        let deduction = deduce(game, method);
        assert!(deduction.status == if deduction.complete { status } else { Status::Unknown }, "{method:?}");
        assert!(deals.is_empty() || claims_no_more(&sheet(setup, &deduction), &truth), "{method:?}");
        assert_sizes(&deduction, method);
    }
    let found = Position::of(game).find_deal(&Budget::default()).unwrap();
    assert!(found.map_or(deals.is_empty(), |deal| deals.contains(&deal)));
    status
}

/// The exported formula holds for exactly the deals that fit.
pub(crate) fn assert_formula_matches_brute_force(game: &Game) {
    let (encoding, budget) = (Encoding::new(&Position::of(game)), Budget::new(u64::MAX));
    let mut solver = Solver::new(encoding.formula(), &budget);
    let deals = brute::deals(&game.after(0));
    for deal in deals.iter().step_by(deals.len().div_ceil(500)) {
        let held = encoding.cells().filter(|&(holder, card, _)| deal[holder].contains(card));
        let outcome = solver.solve(&held.map(|(_, _, lit)| lit).collect::<Vec<_>>());
        assert_eq!(matches!(outcome, Outcome::Satisfied(_)), brute::fits(game, deal));
    }
}

#[test]
fn true_records_match_brute_force() {
    for_all(600, small_games(), |dealt| {
        assert_ne!(assert_matches_brute_force(&dealt.game), Status::Contradictory)
    });
}

#[test]
fn records_with_guesses_match_brute_force() {
    let guessed = (small_games(), seeds(1)).prop_map(|(dealt, guess)| dealt.with(guess, Dealt::add_guess));
    let mut contradictory = 0;
    for_all(400, guessed, |dealt| {
        contradictory += usize::from(assert_matches_brute_force(&dealt.game) == Status::Contradictory);
    });
    assert!((100..350).contains(&contradictory));
}

#[test]
fn dense_records_match_brute_force() {
    for_all(120, dense_games(), |dealt| {
        assert_ne!(assert_matches_brute_force(&dealt.game), Status::Contradictory)
    });
}

#[test]
fn dense_classic_games_are_confirmed_without_having_needed_varisat() {
    for seed in 0..120 {
        let game = Dealt::dense(&[6, 6, 9], 4 + seed as usize % 3, 28 + seed as usize % 17, seed).game;
        let auto = deduce(&game, Method::Auto);
        assert_eq!(auto.decided_by.sat, 0, "seed {seed}");
        assert_eq!(Position::of(&game).confirm(&auto, &Budget::default()), Ok(true), "seed {seed}");
    }
}

#[test]
fn varisat_decides_what_rules_and_witnesses_leave() {
    let (mut reached, mut ruled_out) = (0, 0);
    for seed in 0..16 {
        let game = Dealt::dense(&[25, 25, 25], 12, 140 + 2 * seed as usize, seed).game;
        let auto = deduce(&game, Method::Auto);
        let by = auto.decided_by;
        assert!(auto.complete);
        assert_eq!(by.matrix + by.witness + by.sat, 75 * game.setup().holders().count());
        if by.sat > 0 {
            assert_eq!(Position::of(&game).confirm(&auto, &Budget::default()), Ok(true), "seed {seed}");
            let open: usize = game.setup().holders().map(|holder| auto.maybe(holder).len()).sum();
            reached += 1;
            ruled_out += usize::from(open < by.witness + by.sat);
        }
    }
    assert!(
        reached >= 5 && ruled_out >= 3,
        "{reached} positions reached varisat, which ruled cells out in {ruled_out}"
    );
}

#[test]
fn the_hidden_deal_fits_every_report_of_a_game() {
    for (cases, sizes) in [(42, [6, 6, 9]), (6, [25, 25, 30])] {
        let games = (seeds(40), 3..=6usize, select(&[0, 1, 2]), seed()).prop_map(
            |(events, players, face_up, deal)| {
                Dealt::new(table(&sizes, players), face_up, false, deal).with(events, Dealt::add_any_event)
            },
        );
        for_all(cases, games, |Dealt { game, deal, .. }| {
            let truth: Sheet = game.setup().holders().map(|holder| (deal[holder], deal[holder])).collect();
            for game in (1..=game.entries().len()).map(|events| game.after(events)) {
                let deduction = deduce(&game, Method::Auto);
                assert!(deduction.complete && deduction.status != Status::Contradictory);
                assert!(claims_no_more(&sheet(game.setup(), &deduction), &truth));
            }
        });
    }
}

#[test]
fn the_order_of_events_changes_nothing() {
    for_all_relevant(100, full_size_games(), |Dealt { game, .. }| {
        // Who has left depends on the order, so those games are not reordered.
        if !game.gone().is_empty() {
            return false;
        }
        let mut entries = game.entries().to_vec();
        entries.shuffle(&mut Pcg64Mcg::seed_from_u64(1));
        let mut shuffled = game.after(0);
        entries.into_iter().for_each(|entry| shuffled.push(entry).unwrap());
        let [one, other] = [&game, &shuffled].map(|game| sheet(game.setup(), &deduce(game, Method::Auto)));
        assert_eq!(one, other);
        true
    });
}

#[test]
fn renaming_cards_changes_nothing() {
    for_all(100, (full_size_games(), seed()), |(Dealt { game, .. }, renaming)| {
        let mut rng = Pcg64Mcg::seed_from_u64(renaming);
        let mut names: Vec<Card> = Vec::new();
        for category in game.setup().deck().categories() {
            let start = names.len();
            names.extend(category.cards);
            names[start..].shuffle(&mut rng);
        }
        let rename = |cards: CardSet| cards.iter().map(|card| names[card.index()]).collect::<CardSet>();
        let mut draft = game.setup().to_draft();
        draft.seats.iter_mut().for_each(|seat| seat.hand = seat.hand.map(rename));
        let setup = Setup::new(draft).unwrap();
        let mut renamed = Game::new(setup.clone());
        for mut entry in game.entries().iter().cloned() {
            rename_cards(&mut entry.event, |card| names[card.index()]);
            renamed.push(entry).unwrap();
        }
        let original = sheet(&setup, &deduce(&game, Method::Auto));
        let expected: Sheet = original.into_iter().map(|(has, can)| (rename(has), rename(can))).collect();
        assert_eq!(sheet(&setup, &deduce(&renamed, Method::Auto)), expected);
    });
}

fn rename_cards(event: &mut Event, rename: impl Fn(Card) -> Card) {
    if let Event::Suggestion { answer, .. } = event {
        match answer {
            Answer::InOrder { shown, .. } => *shown = shown.map(&rename),
            Answer::Listed(responses) => {
                for (_, response) in responses {
                    if let Response::Showed(shown) = response {
                        *shown = shown.map(&rename);
                    }
                }
            }
        }
    }
    match event {
        Event::Has { card, .. } => *card = rename(*card),
        Event::Suggestion { cards, .. }
        | Event::Accusation { cards, .. }
        | Event::Lacks { cards, .. }
        | Event::HasOneOf { cards, .. }
        | Event::Count { count: Count { cards, .. }, .. }
        | Event::Leaves { cards, .. } => *cards = cards.iter().map(rename).collect(),
    }
}
