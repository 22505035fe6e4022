//! False passes, against a brute force that counts them in every deal.

use proptest::strategy::Strategy;
use whodunit_core::{Answer, CardSet, Claim, Count, Deal, Event, Game, Holder, Player, PlayerSet, Response};
use whodunit_engine::explain::Verdict;
use whodunit_engine::slips::{FewestSlips, MAX_SLIPS, Overlooked, Slips};
use whodunit_engine::{Budget, Method, Position, Status};

use crate::brute;
use crate::games::{Dealt, forgetful_games, full_size_games, small_games, varied_games};
use crate::property::{for_all, for_all_relevant, seeds};

/// A false pass: its event, its player, and the cards that they overlooked.
type FalsePass = (usize, Player, CardSet);

/// Every deal that fits `game` once the rivals' passes are struck out, with the passes that it makes false.
fn deals_with_false_passes(game: &Game) -> Vec<(Deal, Vec<FalsePass>)> {
    let (setup, mut rest, mut passes) = (game.setup(), game.after(0), Vec::new());
    for (index, (entry, gone)) in game.timeline().enumerate() {
        let mut entry = entry.clone();
        if let (Event::Suggestion { by, cards, answer }, false) = (&mut entry.event, entry.ignored) {
            let mut kept = Vec::new();
            answer.for_each_response(setup, *by, gone, |player, response| {
                if response == Response::Passed && Some(player) != setup.me() {
                    passes.push((index, player, *cards));
                } else {
                    kept.push((player, response));
                }
            });
            entry.ignored = kept.is_empty();
            if !entry.ignored {
                *answer = Answer::Listed(kept);
            }
        }
        rest.push(entry).unwrap();
    }
    let with_false_passes = |deal: Deal| {
        let held = passes.iter().map(|&(index, player, cards)| (index, player, cards & deal[player]));
        let false_passes = held.filter(|(_, _, cards)| !cards.is_empty()).collect();
        (deal, false_passes)
    };
    brute::deals(&rest).into_iter().map(with_false_passes).collect()
}

/// Adds a suggestion that nobody answers, whatever they hold.
fn add_silence(dealt: &mut Dealt) {
    let Event::Suggestion { by, cards, .. } = dealt.suggestion() else { return };
    // A player who has left cannot ask.
    let _ = dealt.game.push(Event::refuted(by, cards, None, None));
}

fn careless_games() -> impl Strategy<Value = Dealt> {
    let games = proptest::prop_oneof![2 => varied_games(), 2 => small_games(), 1 => forgetful_games()];
    (games, seeds(4))
        .prop_map(|(dealt, seeds)| dealt.with(seeds.into_iter().filter(|seed| seed % 2 == 0), add_silence))
}

fn assert_sheet(game: &Game, slips: &Slips, deals: &[&Deal]) {
    let (setup, budget) = (game.setup(), Budget::default());
    let possible = |holder: Holder| deals.iter().map(|deal| deal[holder]).collect::<CardSet>();
    let certain = |holder: Holder| deals.iter().fold(possible(holder), |cards, deal| cards & deal[holder]);
    let status = match deals {
        [] => Status::Contradictory,
        _ if possible(Holder::Envelope) == certain(Holder::Envelope) => Status::Solved,
        _ => Status::Open,
    };
    for method in [Method::Auto, Method::Sat] {
        let deduction = slips.deduce(method, &budget);
        assert_eq!((deduction.status, deduction.complete), (status, true), "{method:?}");
        for holder in setup.holders().filter(|_| !deals.is_empty()) {
            let expected = (certain(holder), possible(holder) - certain(holder));
            assert_eq!((deduction.has(holder), deduction.maybe(holder)), expected, "{method:?} {holder:?}");
            if let Some(player) = holder.player() {
                let sizes = || deals.iter().map(|deal| deal[player].len());
                assert_eq!(deduction.hand_sizes(player), sizes().min().unwrap()..=sizes().max().unwrap());
            }
        }
    }
    let small_budgets = [1, 300, 1_000, 3_000, 10_000].map(|work| (Method::Auto, Budget::new(work)));
    for (method, budget) in small_budgets.into_iter().chain([(Method::Matrix, budget)]) {
        let partial = slips.deduce(method, &budget);
        assert!(partial.status == status || !partial.complete, "{method:?}");
        assert!(matches!(partial.status, Status::Unknown | Status::Open) || partial.status == status);
        for holder in setup.holders().filter(|_| !deals.is_empty()) {
            let allowed = partial.has(holder) | partial.maybe(holder);
            assert!(partial.has(holder).is_subset(certain(holder)) && possible(holder).is_subset(allowed));
            assert!(!partial.complete || allowed == possible(holder));
        }
    }
}

fn assert_verdict(slips: &Slips, claim: Claim, deals: &[&Deal]) {
    let meets = |deal: &Deal| claim.facts().all(|fact| fact.holds_in(deal));
    let expected = match (deals.iter().any(|deal| meets(deal)), deals.iter().any(|deal| !meets(deal))) {
        (true, false) => Verdict::Proved,
        (false, true) => Verdict::Refuted,
        (true, true) => Verdict::Undetermined,
        (false, false) => Verdict::Contradictory,
    };
    let judgement = slips.judge(claim, &Budget::default());
    assert_eq!(judgement.verdict, expected, "{claim:?}");
    assert!(judgement.example.iter().all(|deal| meets(deal) && deals.contains(&deal)));
    assert!(judgement.counterexample.iter().all(|deal| !meets(deal) && deals.contains(&deal)));
}

#[test]
fn sheets_verdicts_and_the_fewest_slips_match_brute_force() {
    let mut needed = [0; MAX_SLIPS + 2];
    for_all(200, careless_games(), |Dealt { game, deal, .. }| {
        let all = deals_with_false_passes(&game);
        let within = |limit: usize| all.iter().filter(move |(_, passes)| passes.len() <= limit);
        for limit in 0..=MAX_SLIPS {
            let (slips, deals) =
                (Slips::of(&game, limit), within(limit).map(|(deal, _)| deal).collect::<Vec<_>>());
            assert_sheet(&game, &slips, &deals);
            assert_verdict(&slips, Claim::Solution(deal[Holder::Envelope]), &deals);
            let (holder, cards) =
                (Player::new(1).into(), game.setup().hidden_cards().iter().take(3).collect());
            assert_verdict(&slips, Claim::Count(Count { holder, cards, min: 1, max: 1 }), &deals);
        }
        let fewest = (0..=MAX_SLIPS).find(|&limit| within(limit).next().is_some()).map(|count| {
            let players: PlayerSet =
                within(count).flat_map(|(_, passes)| passes).map(|pass| pass.1).collect();
            FewestSlips { count, players }
        });
        assert_eq!(Slips::of(&game, MAX_SLIPS).fewest(&Budget::default()), Ok(fewest));
        needed[fewest.map_or(MAX_SLIPS + 1, |it| it.count)] += 1;
    });
    assert!(needed[..=MAX_SLIPS].iter().all(|&games| games > 2), "{needed:?}");
}

#[test]
fn overlooked_cards_match_brute_force() {
    let mut listed = 0;
    for_all_relevant(80, careless_games(), |Dealt { game, .. }| {
        let deduction = Position::of(&game).deduce(Method::Auto, &Budget::default());
        if deduction.status != Status::Solved {
            return false;
        }
        let (solution, mut expected) = (deduction.has(Holder::Envelope), Vec::<Overlooked>::new());
        for (deal, passes) in deals_with_false_passes(&game) {
            let alternatives = deal[Holder::Envelope] - solution;
            let &[(event, player, cards)] = &passes[..] else { continue };
            let Some(card) = cards.single().filter(|_| !alternatives.is_empty()) else { continue };
            match expected.iter_mut().find(|it| (it.event, it.player, it.card) == (event, player, card)) {
                Some(known) => known.alternatives |= alternatives,
                None => expected.push(Overlooked { event, player, card, alternatives }),
            }
        }
        let (found, is_complete) = Slips::of(&game, 1).overlooked(solution, &Budget::default());
        assert!(is_complete && found.len() == expected.len(), "{found:?} against {expected:?}");
        assert!(expected.iter().all(|it| found.contains(it)), "{found:?} against {expected:?}");
        listed += found.len();
        true
    });
    assert!(listed > 20, "only {listed} overlooked cards were listed");
}

#[test]
fn varisat_confirms_full_size_games() {
    for_all(12, (full_size_games(), seeds(1)), |(dealt, seeds)| {
        let game = dealt.with(seeds, add_silence).game;
        for limit in 1..=MAX_SLIPS {
            let (slips, budget) = (Slips::of(&game, limit), Budget::default());
            assert_eq!(slips.confirm(&slips.deduce(Method::Auto, &budget), &budget), Ok(true));
        }
    });
}
