//! Certificates.

use proptest::prop_oneof;
use whodunit_core::{Deal, Setup};
use whodunit_engine::certificate::certify;
use whodunit_engine::{Budget, Exhausted};

use crate::brute;
use crate::drat::{clauses, propagation_fails, verify};
use crate::property::{example, for_all};
use crate::tables::{
    all_deals, any_fits, disjunctive_games, forgetful_games, is_true, small_games, varied_games,
};

/// `deal` as literals, going by the comments of `cnf` alone.
fn literals(cnf: &str, setup: &Setup, deal: &Deal) -> Vec<i32> {
    let cell = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        ["c", variable, holder, "has", card] => {
            let is_held = deal[setup.find_holder(holder).unwrap()].contains(setup.deck().find(card).unwrap());
            Some(variable.parse::<i32>().unwrap() * if is_held { 1 } else { -1 })
        }
        _ => None,
    };
    cnf.lines().filter_map(cell).collect()
}

#[test]
fn proofs_verify_and_their_formulas_mean_what_they_say() {
    let (mut proofs, mut with_lemmas) = (0, 0);
    for_all(
        240,
        prop_oneof![small_games(), varied_games(0), disjunctive_games(&[3, 3, 3], &[2, 2, 2], 20)],
        |mut table| {
            let deals = all_deals(table.game.setup());
            for _ in 0..5 {
                let claim = table.varied_claim();
                let certificate = certify(&table.game, claim, &Budget::default()).unwrap();
                assert_eq!(
                    certificate.is_none(),
                    any_fits(&deals, &table.game, |_| true, Some((claim, false)))
                );
                let Some(certificate) = certificate else { continue };
                let all = clauses(&certificate.cnf);
                assert!(verify(all.clone(), &certificate.drat), "{claim:?}");

                let first_denial: usize = certificate.cnf.split(' ').nth(5).unwrap().parse().unwrap();
                let (of_game, of_denial) = all.split_at(first_denial - 1);
                assert!(!verify(of_game.to_vec(), &certificate.drat), "the proof must need the denial");
                for deal in deals.iter().step_by(deals.len().div_ceil(20)).chain([&table.deal]) {
                    let assumed = literals(&certificate.cnf, table.game.setup(), deal);
                    // Which forgotten card each player showed is a choice that propagation does not make.
                    let setup = table.game.setup();
                    if table.game.entries().iter().all(|entry| entry.event.joint_answer(setup).is_none()) {
                        assert_eq!(propagation_fails(of_game, &assumed), !brute::fits(&table.game, deal));
                    }
                    assert_eq!(propagation_fails(of_denial, &assumed), is_true(claim, deal));
                }
                proofs += 1;
                with_lemmas += usize::from(!propagation_fails(&all, &[]));
            }
        },
    );
    assert!(proofs > 100 && with_lemmas > 10, "{proofs} proofs, {with_lemmas} with lemmas");
}

#[test]
fn claims_about_games_with_forgotten_cards_are_proved_just_when_they_hold() {
    let mut proofs = 0;
    for_all(100, forgetful_games(0), |mut table| {
        let deals = all_deals(table.game.setup());
        for _ in 0..8 {
            let claim = table.claim();
            let certificate = certify(&table.game, claim, &Budget::default()).unwrap();
            assert_eq!(certificate.is_none(), any_fits(&deals, &table.game, |_| true, Some((claim, false))));
            if let Some(certificate) = certificate {
                assert!(verify(clauses(&certificate.cnf), &certificate.drat), "{claim:?}");
                proofs += 1;
            }
        }
    });
    assert!(proofs > 50, "{proofs} proofs");
}

#[test]
fn a_spent_budget_gives_no_certificate() {
    let mut table = example(small_games(), 0);
    let claim = table.claim();
    assert_eq!(certify(&table.game, claim, &Budget::new(1)), Err(Exhausted));
}
