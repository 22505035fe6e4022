//! Soundness and completeness, cell for cell.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use whodunit_core::{Card, CardSet, Fact, Game, Holder, Setup};
use whodunit_engine::{Budget, Deduction, Method, Position, Status};

use crate::brute;
use crate::games::{Dealt, table};

/// Each holder's YES cells, and its YES and MAYBE cells together.
pub(crate) type Sheet = Vec<(CardSet, CardSet)>;

pub(crate) fn sheet(setup: &Setup, deduction: &Deduction) -> Sheet {
    setup
        .holders()
        .map(|holder| (deduction.has(holder), deduction.has(holder) | deduction.maybe(holder)))
        .collect()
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

fn assert_matches_brute_force(game: &Game, seed: u64) -> Status {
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
    for method in [Method::Auto, Method::Sat] {
        let deduction = deduce(game, method);
        assert_eq!((deduction.status, deduction.complete), (status, true), "seed {seed}, {method:?}");
        assert!(deals.is_empty() || sheet(setup, &deduction) == truth, "seed {seed}, {method:?}");
    }
    for method in [Method::Matrix, Method::BasicRules] {
        let deduction = deduce(game, method);
        assert!(deduction.status == if deduction.complete { status } else { Status::Unknown }, "seed {seed}");
        assert!(
            deals.is_empty() || claims_no_more(&sheet(setup, &deduction), &truth),
            "seed {seed}, {method:?}"
        );
    }
    let found = Position::of(game).find_deal(&Budget::default()).unwrap();
    assert!(found.map_or(deals.is_empty(), |deal| deals.contains(&deal)), "seed {seed}");
    status
}

#[test]
fn true_records_match_brute_force() {
    for seed in 0..600 {
        assert_ne!(assert_matches_brute_force(&Dealt::small(seed).game, seed), Status::Contradictory);
    }
}

#[test]
fn records_with_guesses_match_brute_force() {
    let contradictory = (1000..1400).filter(|&seed| {
        let mut dealt = Dealt::small(seed);
        dealt.add_guess();
        assert_matches_brute_force(&dealt.game, seed) == Status::Contradictory
    });
    assert!((100..350).contains(&contradictory.count()));
}

#[test]
fn dense_records_match_brute_force() {
    for seed in 0..120 {
        assert_matches_brute_force(
            &Dealt::dense(&[4, 4, 3], 3 + seed as usize % 2, 6 + seed as usize % 20, seed).game,
            seed,
        );
    }
}

#[test]
fn varisat_decides_what_rules_and_witnesses_leave() {
    let (mut reached, mut ruled_out) = (0, 0);
    for seed in 0..120 {
        let game = Dealt::dense(&[6, 6, 9], 4 + seed as usize % 3, 28 + seed as usize % 17, seed).game;
        let auto = deduce(&game, Method::Auto);
        let by = auto.decided_by;
        assert!(auto.complete);
        assert_eq!(by.matrix + by.witness + by.sat, 21 * game.setup().holders().count());
        if by.sat > 0 && reached < 12 {
            assert_eq!(
                sheet(game.setup(), &auto),
                sheet(game.setup(), &deduce(&game, Method::Sat)),
                "seed {seed}"
            );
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
    for seed in 0..48 {
        let sizes: &[usize] = if seed % 8 == 7 { &[25, 25, 30] } else { &[6, 6, 9] };
        let mut dealt = Dealt::new(table(sizes, 3 + seed as usize % 4), seed as usize % 3, false, seed);
        for _ in 0..40 {
            dealt.add_any_event();
            let deduction = deduce(&dealt.game, Method::Auto);
            let truth: Sheet =
                dealt.game.setup().holders().map(|holder| (dealt.deal[holder], dealt.deal[holder])).collect();
            assert!(deduction.complete && deduction.status != Status::Contradictory, "seed {seed}");
            assert!(claims_no_more(&sheet(dealt.game.setup(), &deduction), &truth), "seed {seed}");
        }
    }
}

fn played(seed: u64) -> Game {
    let mut dealt = Dealt::new(table(&[6, 6, 9], 3 + seed as usize % 4), 0, false, seed);
    (0..10 + seed % 20).for_each(|_| dealt.add_any_event());
    dealt.game
}

#[test]
fn the_order_of_events_changes_nothing() {
    // Who has left depends on the order, so those games are not reordered.
    for game in (0..150).map(played).filter(|game| game.gone().is_empty()) {
        let mut entries = game.entries().to_vec();
        entries.shuffle(&mut Pcg64Mcg::seed_from_u64(1));
        let mut shuffled = game.after(0);
        entries.into_iter().for_each(|entry| shuffled.push(entry).unwrap());
        let [one, other] = [&game, &shuffled].map(|game| sheet(game.setup(), &deduce(game, Method::Auto)));
        assert_eq!(one, other);
    }
}

#[test]
fn renaming_cards_changes_nothing() {
    for game in (0..100).map(played) {
        let mut rng = Pcg64Mcg::seed_from_u64(game.entries().len() as u64);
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
        let mut renamed = Position::new(&setup);
        game.for_each_fact(|_, fact| {
            renamed.add(match fact {
                Fact::Has(holder, cards) => Fact::Has(holder, rename(cards)),
                Fact::Lacks(holder, cards) => Fact::Lacks(holder, rename(cards)),
                Fact::OneOf(holder, cards) => Fact::OneOf(holder, rename(cards)),
                Fact::NotAllInEnvelope(cards) => Fact::NotAllInEnvelope(rename(cards)),
            });
        });
        let original = sheet(&setup, &deduce(&game, Method::Auto));
        let expected: Sheet = original.into_iter().map(|(has, can)| (rename(has), rename(can))).collect();
        assert_eq!(sheet(&setup, &renamed.deduce(Method::Auto, &Budget::default())), expected);
    }
}
