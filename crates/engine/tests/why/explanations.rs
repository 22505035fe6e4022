//! Verdicts and explanations.

use std::collections::BTreeSet;

use proptest::prop_oneof;
use proptest::strategy::Strategy;
use whodunit_core::{Card, Claim, Deal, Event, Game, Holder, Player, Setup};
use whodunit_engine::Budget;
use whodunit_engine::explain::{Explanation, Rule, Verdict, explain};

use crate::checker::{check, decides};
use crate::property::{example, for_all, seed, seeds};
use crate::tables::{
    Side, Table, all_deals, any_fits, assert_minimal, cards, cheated_games, disjunctive_games, draft,
    forgetful_games, small_games, varied_games,
};

/// The explanation of a decided claim, once the checker has accepted it, and the side that it rules out.
pub(crate) fn checked(game: &Game, claim: Claim) -> Option<(Explanation, Side)> {
    let judgement = explain(game, claim, &Budget::default());
    let is_proved = judgement.verdict == Verdict::Proved;
    let explanation = judgement.explanation?;
    assert!(explanation.complete, "{claim:?}");
    let goal = explanation.steps.last().unwrap().conclusion;
    assert!(decides(goal, claim, is_proved), "{goal:?} does not decide {claim:?}");
    check(game, &explanation, goal).unwrap_or_else(|why| panic!("{claim:?}: {why}"));
    for step in &explanation.steps {
        let text = step.message(game).to_string();
        let names_its_turns = step.events.iter().all(|event| text.contains(&format!("urn {}", event + 1)));
        assert!(
            names_its_turns && !text.contains("  ") && !text.contains(" ,") && !text.contains(" ."),
            "{text}"
        );
        let subject = step.subject();
        let cards = subject.cards.iter().map(|card| game.setup().deck().name(card).as_str());
        let player = subject.holder.and_then(Holder::player).map(|player| game.setup().name_of(player));
        assert!(cards.chain(player).all(|name| text.contains(name)), "{subject:?} in {text}");
        assert!(subject.answers.iter().all(|answer| step.events.contains(&answer.event)), "{step:?}");
    }
    Some((explanation, (claim, !is_proved)))
}

pub(crate) fn rules(explanation: &Explanation) -> Vec<&'static str> {
    explanation.steps.iter().map(|step| step.rule.name()).collect()
}

#[test]
fn verdicts_and_their_deals_agree_with_brute_force() {
    for_all(
        700,
        prop_oneof![3 => varied_games(1), 3 => cheated_games(1), 1 => forgetful_games(1)],
        |mut table| {
            let deals = all_deals(table.game.setup());
            for _ in 0..6 {
                let claim = table.varied_claim();
                let fits =
                    |deals: &[Deal], truth| any_fits(deals, &table.game, |_| true, Some((claim, truth)));
                let expected = match (fits(&deals, true), fits(&deals, false)) {
                    (true, false) => (Verdict::Proved, None, None),
                    (false, true) => (Verdict::Refuted, None, Some(true)),
                    (true, true) => (Verdict::Undetermined, Some(true), Some(true)),
                    (false, false) => (Verdict::Contradictory, None, None),
                };
                let found = explain(&table.game, claim, &Budget::default());
                let shows =
                    |deal: Option<_>, truth| deal.map(|deal| deals.contains(&deal) && fits(&[deal], truth));
                let got = (found.verdict, shows(found.example, true), shows(found.counterexample, false));
                assert_eq!(got, expected, "{claim:?}");
            }
        },
    );
}

#[test]
fn every_step_checks_and_the_cited_events_are_just_enough() {
    let mut used = BTreeSet::new();
    for_all(
        2100,
        prop_oneof![3 => varied_games(0), 2 => small_games(), 1 => forgetful_games(0), 1 => disjunctive_games(&[3, 3, 3], &[2, 2, 2], 14)],
        |mut table| {
            let deals = all_deals(table.game.setup());
            for _ in 0..16 {
                let claim = table.varied_claim();
                if let Some((explanation, falsehood)) = checked(&table.game, claim) {
                    assert_minimal(&table.game, &deals, &explanation.events, Some(falsehood));
                    used.extend(rules(&explanation));
                }
            }
        },
    );
    let unused: Vec<&str> = Rule::NAMES.iter().copied().filter(|name| !used.remove(name)).collect();
    assert_eq!(unused, ["clash", "solver"], "every other rule is exercised");
    assert!(used.is_empty(), "{used:?} must be among the names");
}

#[test]
fn full_size_games_need_no_last_resort() {
    let mut deepest = 0;
    let played = (seeds(30), seed()).prop_map(|(events, deal)| {
        Table::deal(&[6, 6, 9], &[3; 6], 0, 0, deal).with(events, Table::play_anything)
    });
    for_all(24, prop_oneof![played, disjunctive_games(&[6, 6, 9], &[3; 6], 90)], |mut table| {
        for _ in 0..12 {
            let claim = table.claim();
            let steps =
                checked(&table.game, claim).map(|(explanation, _)| explanation.steps).unwrap_or_default();
            deepest = steps.iter().map(|step| step.depth).fold(deepest, usize::max);
        }
    });
    assert!(deepest > 1, "cases within cases are exercised");
}

#[test]
fn the_checker_rejects_an_argument_with_a_gap() {
    let mut rejected = 0;
    for_all(200, small_games(), |mut table| {
        let claim = table.claim();
        let Some((whole, _)) = checked(&table.game, claim) else { return };
        let goal = whole.steps.last().unwrap().conclusion;
        for index in 0..whole.steps.len() {
            let mut broken = whole.clone();
            if broken.steps[index].events.pop().or_else(|| broken.steps[index].uses.pop()).is_some() {
                assert!(check(&table.game, &broken, goal).is_err(), "step {index}");
                rejected += 1;
            }
        }
    });
    assert!(rejected > 100);
}

#[test]
fn a_pigeonhole_is_one_counting_step() {
    // Twelve players must fill their 84 slots from the same 84 cards, which leaves none for the other four.
    let mut game = Game::new(Setup::new(draft(&[15; 8], &[7; 16])).unwrap());
    let shared = cards((0..120).filter(|index| index % 15 < 11).take(84));
    let others = game.setup().deck().cards() - shared;
    (0..12).for_each(|seat| {
        game.push(Event::Lacks { holder: Player::new(seat).into(), cards: others }).unwrap()
    });
    let (explanation, _) = checked(&game, Claim::Has(Player::new(15).into(), Card::new(0))).unwrap();
    assert_eq!(explanation.events.len(), 12);
    assert_eq!(explanation.steps.len(), 13, "{:?}", rules(&explanation));
}

#[test]
fn a_pigeonhole_of_answers_is_one_counting_step() {
    let mut game = Game::new(Setup::new(draft(&[15; 8], &[7; 16])).unwrap());
    (0..14).for_each(|seat| {
        game.push(Event::HasOneOf { holder: Player::new(seat).into(), cards: cards(0..14) }).unwrap()
    });
    let judgement = explain(&game, Claim::Has(Holder::Envelope, Card::new(3)), &Budget::default());
    assert_eq!(judgement.verdict, Verdict::Refuted);
    assert_eq!(rules(&judgement.explanation.unwrap()), ["cards_taken"]);
}

#[test]
fn the_longest_game_is_explained_in_full() {
    let mut table = Table::deal(&[16; 8], &[8, 8, 8, 8, 8, 8, 8, 8, 7, 7, 7, 7, 7, 7, 7, 7], 0, 0, 1);
    for turn in 0..5_000 {
        let event = table.suggest(Player::new(turn % 16));
        table.game.push(event).unwrap();
    }
    let card = table.deal[Holder::Envelope].first().unwrap();
    assert!(checked(&table.game, Claim::Has(Holder::Envelope, card)).is_some());
}

#[test]
fn a_short_budget_is_admitted_and_never_misleads() {
    let table = (0..).map(|seed| example(disjunctive_games(&[3, 3, 3], &[2, 2, 2], 30), seed));
    let is_hard = |table: &Table| {
        let found = checked(&table.game, Claim::Solution(table.deal[Holder::Envelope]));
        found.is_some_and(|(explanation, _)| rules(&explanation).contains(&"suppose"))
    };
    let table = table.take(100).find(is_hard).unwrap();
    let (claim, deals) = (Claim::Solution(table.deal[Holder::Envelope]), all_deals(table.game.setup()));
    let mut outcomes = BTreeSet::new();
    for power in 0..26 {
        let found = explain(&table.game, claim, &Budget::new(1 << power));
        let Some(explanation) = found.explanation else {
            assert_eq!(found.verdict, Verdict::Unknown);
            outcomes.insert("unknown");
            continue;
        };
        assert!(!any_fits(
            &deals,
            &table.game,
            |event| explanation.events.contains(&event),
            Some((claim, false))
        ));
        if explanation.complete {
            assert!(explanation.steps.iter().all(|step| step.rule != Rule::Solver));
            assert_minimal(&table.game, &deals, &explanation.events, Some((claim, false)));
        }
        outcomes.insert(if explanation.complete { "whole" } else { "cut short" });
    }
    assert_eq!(outcomes.len(), 3, "{outcomes:?}");
}
