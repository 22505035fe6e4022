//! Advice against the definition of mutual information.

use std::collections::HashMap;

use proptest::strategy::Strategy;
use whodunit_core::{
    Answering, Asking, Card, CardSet, Deal, Edition, Event, Game, Holder, Player, Question, Setup, SetupDraft,
};
use whodunit_engine::advise::{Beliefs, NoAdvice, Planner, Turn};
use whodunit_engine::opponent::{Posterior, Weighting};
use whodunit_engine::{Budget, Method, Odds};

use crate::brute;
use crate::cells::{cells, deduce};
use crate::games::{Dealt, Sizes, small_games, table, varied_games};
use crate::property::{for_all, for_all_relevant};

/// Every way in which `cards` could be answered in `deal`, with the look that may follow. All are equally likely.
fn answers(game: &Game, deal: &Deal, cards: CardSet, ask: Option<Player>) -> Vec<Vec<(Holder, Card)>> {
    let setup = game.setup();
    let able = setup
        .players_after(setup.me().unwrap())
        .filter(|&player| ask.is_none_or(|asked| asked == player))
        .filter(|&player| !game.gone().contains(player) && deal[player].intersects(cards));
    let is_seen = |&card: &Card| {
        let look = Event::Has { holder: Holder::FaceDown, card };
        game.entries().iter().any(|entry| !entry.ignored && entry.event == look)
    };
    let looks: Vec<_> = deal[Holder::FaceDown].iter().filter(|card| !is_seen(card)).collect();
    if setup.peek() && !looks.is_empty() && able.clone().next().is_none() {
        return looks.into_iter().map(|card| vec![(Holder::FaceDown, card)]).collect();
    }
    let asked = able.take(if setup.answering() == Answering::First { 1 } else { usize::MAX });
    asked.fold(vec![vec![]], |answers, player| {
        let extend =
            |card| answers.iter().map(move |answer| [&answer[..], &[(player.into(), card)]].concat());
        (deal[player] & cards).iter().flat_map(extend).collect()
    })
}

fn information(game: &Game, deals: &[Deal], cards: CardSet, ask: Option<Player>) -> f64 {
    let (mut joint, mut by_answer, mut by_envelope) = (HashMap::new(), HashMap::new(), HashMap::new());
    for deal in deals {
        let answers = answers(game, deal, cards, ask);
        let chance = 1.0 / (deals.len() * answers.len()) as f64;
        for answer in answers {
            *by_envelope.entry(deal[Holder::Envelope]).or_insert(0.0) += chance;
            *by_answer.entry(answer.clone()).or_insert(0.0) += chance;
            *joint.entry((deal[Holder::Envelope], answer)).or_insert(0.0) += chance;
        }
    }
    joint
        .iter()
        .map(|((envelope, answer), &both)| {
            both * f64::log2(both / (by_envelope[envelope] * by_answer[answer]))
        })
        .sum()
}

#[test]
fn bits_and_solutions_match_brute_force() {
    assert_advised_like_brute_force(100, small_games());
}

#[test]
fn bits_and_solutions_of_varied_games_match_brute_force() {
    assert_advised_like_brute_force(60, varied_games());
}

fn assert_advised_like_brute_force(cases: u32, games: impl Strategy<Value = Dealt>) {
    let budget = Budget::default();
    let mut rules = Vec::new();
    for_all_relevant(cases, games, |Dealt { game, .. }| {
        let Ok(beliefs) = Beliefs::new(&game, &budget) else { return false };
        let (deals, ranking) = (brute::deals(&game), beliefs.rank_suggestions(CardSet::EMPTY, &budget));
        let (setup, deck) = (game.setup(), game.setup().deck());
        let all: usize = match setup.question() {
            Question::OneOfEach => deck.categories().iter().map(|category| category.cards.len()).product(),
            Question::AnyTwo => (0..deck.cards().len()).sum(),
        };
        assert!(beliefs.is_exact() && ranking.complete && ranking.suggestions.len() == all);
        assert!(ranking.suggestions.is_sorted_by(|a, b| a.bits >= b.bits));
        for suggestion in &ranking.suggestions {
            let bits = |ask| information(&game, &deals, suggestion.cards, ask);
            assert!((suggestion.bits - bits(suggestion.ask)).abs() < 1e-9);
            let others = setup.players_after(setup.me().unwrap()).filter(|&it| !game.gone().contains(it));
            let mut choices =
                others.filter(|_| setup.asking() == Asking::Anyone && setup.answering() == Answering::First);
            assert_eq!(suggestion.ask.is_some(), choices.clone().next().is_some());
            assert!(choices.all(|other| bits(Some(other)) < suggestion.bits + 1e-9));
        }
        for (envelope, probability) in beliefs.solutions(5, &budget) {
            let with = deals.iter().filter(|deal| deal[Holder::Envelope] == envelope).count();
            assert!((probability - with as f64 / deals.len() as f64).abs() < 1e-12);
        }
        rules.push(game.setup().answering());
        true
    });
    assert!(rules.contains(&Answering::First) && rules.contains(&Answering::Everyone));
}

#[test]
fn varied_games_get_a_move_and_read_odds_or_a_refusal() {
    for_all(300, varied_games(), |Dealt { game, .. }| {
        let budget = Budget::default();
        let (deduction, deals) = (deduce(&game, Method::Auto), brute::deals(&game));
        let posterior = Posterior::new(&game, &deduction, &budget);
        assert_eq!(posterior.is_some(), game.check_is_clue().is_ok());
        for (posterior, (holder, card)) in
            posterior.iter().flat_map(|it| cells(game.setup()).map(move |cell| (it, cell)))
        {
            assert_eq!(
                posterior.of(holder, card) > 0.0,
                deals.iter().any(|deal| deal[holder].contains(card))
            );
        }
        match Planner::new(&game, Weighting::Likelihood, &budget) {
            Ok(planner) => {
                let best = planner.best_suggestion(CardSet::EMPTY, &[], &budget).unwrap();
                let is_pair = game.setup().question() == Question::AnyTwo;
                assert_eq!(
                    best.cards.len(),
                    if is_pair { 2 } else { game.setup().deck().categories().len() }
                );
                planner.recommend(&Turn { asked: true, ..Turn::default() }, &budget);
                assert!(deals.iter().any(|deal| deal[Holder::Envelope] == planner.guess().cards));
            }
            Err(NoAdvice::Unsupported(_)) => assert!(game.check_is_clue().is_err()),
            Err(cause) => assert_eq!((cause, game.setup().me()), (NoAdvice::NoSeat, None)),
        }
    });
}

#[test]
fn without_choices_to_read_the_read_odds_are_near_the_counted_ones() {
    for seed in 0..6 {
        let dealt = Dealt::with_sizes(table(&[6, 6, 9], 4 + seed as usize % 2), 0, Sizes::Open, seed);
        let (game, budget) = (dealt.with(0..8, Dealt::add_count).game, Budget::default());
        let deduction = deduce(&game, Method::Auto);
        let Odds::Exact { marginals, .. } = deduction.odds(&budget) else { panic!("not exact") };
        let read = Posterior::new(&game, &deduction, &budget).unwrap();
        for (holder, card) in cells(game.setup()) {
            assert!((read.of(holder, card) - marginals.of(holder, card)).abs() < 0.09, "seed {seed}");
        }
    }
}

fn classic(hand: &str) -> (Game, impl Fn(&str) -> CardSet + use<>) {
    let deck = Edition::default().deck();
    let mut draft = SetupDraft::new(deck.clone(), ["Ana", "Ben", "Cy"]);
    let cards = move |names: &str| names.split(' ').map(|name| deck.find(name).unwrap()).collect::<CardSet>();
    (draft.me, draft.hand) = (Some(Player::new(0)), Some(cards(hand)));
    (Game::new(Setup::new(draft).unwrap()), cards)
}

#[test]
fn sampled_bits_are_near_the_exact_ones() {
    let (game, cards) = classic("Plum White Rope Knife Hall Study");
    let budget = Budget::default();
    let all = deduce(&game, Default::default()).deals(&budget).unwrap().list(usize::MAX).unwrap();
    let beliefs = Beliefs::new(&game, &budget).unwrap();
    let ranking = beliefs.rank_suggestions(cards("Green Wrench Plum Lounge Hall"), &budget);
    assert!(!beliefs.is_exact() && ranking.suggestions.len() == 4);
    for suggestion in ranking.suggestions {
        assert!((suggestion.bits - information(&game, &all, suggestion.cards, None)).abs() < 0.05);
    }
    assert!((beliefs.solutions(1, &budget)[0].1 - 1.0 / (4.0 * 4.0 * 7.0)).abs() < 1e-12);
}

#[test]
fn a_suggestion_with_two_own_cards_rules_out_one_candidate() {
    let (game, cards) = classic("Plum White Rope Knife Hall Study");
    let budget = Budget::default();
    let asked = [cards("Plum Rope Hall"), cards("Plum Rope Lounge")];
    let outcomes = Beliefs::new(&game, &budget).unwrap().expected_outcomes(asked, &budget);
    // Four suspects, four weapons and seven rooms; then six rooms, or one in a seventh of the deals.
    assert!((outcomes[0].candidates - 15.0).abs() < 0.05, "{outcomes:?}");
    assert!((outcomes[1].candidates - (8.0 + 37.0 / 7.0)).abs() < 0.1, "{outcomes:?}");
}

#[test]
fn a_rival_who_keeps_asking_about_a_card_that_they_saw_is_less_of_a_threat() {
    let [ana, ben, cy] = [0, 1, 2].map(Player::new);
    let chance_of_another_turn = |repeats| {
        let (mut game, cards) = classic("Plum White Rope Knife Hall Study");
        let lacks =
            cards("Plum White Scarlet Mustard Rope Knife Revolver Candlestick Pipe Hall Study Lounge");
        game.push(Event::Lacks {
            holder: Holder::Envelope,
            cards: lacks | cards("Kitchen Ballroom Billiard Dining"),
        })
        .unwrap();
        game.push(Event::Accusation { by: ben, cards: cards("Plum Rope Hall"), correct: false }).unwrap();
        for _ in 0..repeats {
            game.push(Event::refuted(cy, cards("Plum Rope Hall"), Some(ana), cards("Rope").first())).unwrap();
        }
        let budget = Budget::default();
        Beliefs::new(&game, &budget).unwrap().chance_of_another_turn(&budget).unwrap()
    };
    let [unknown, forgetful] = [0, 2].map(chance_of_another_turn);
    assert!(unknown < 0.6 && forgetful > 0.85, "{unknown} and {forgetful}");
}

#[test]
fn a_card_already_shown_is_shown_again_but_only_to_that_player() {
    let (mut game, cards) = classic("Plum White Rope Knife Hall Study");
    let [ana, ben, cy] = [0, 1, 2].map(Player::new);
    game.push(Event::refuted(cy, cards("Plum Rope Hall"), Some(ana), cards("Rope").first())).unwrap();
    let budget = Budget::default();
    let options = |asker| {
        Beliefs::new(&game, &budget).unwrap().show_options(asker, cards("White Rope Lounge"), &budget)
    };
    let to_cy = options(cy);
    assert_eq!((CardSet::from(to_cy[0].card), to_cy[0].bits, to_cy.len()), (cards("Rope"), Some(0.0), 2));
    assert!(to_cy[1].bits.unwrap() > 0.0);
    assert!(options(ben).iter().all(|option| !option.known));
}

#[test]
fn a_rival_who_holds_none_of_an_unanswered_suggestion_knows() {
    let (mut game, cards) = classic("Plum White Rope Knife Hall Study");
    let (ben, budget) = (Player::new(1), Budget::default());
    let chances = |game: &Game| {
        Beliefs::new(game, &budget)
            .unwrap()
            .rivals(&budget)
            .iter()
            .map(|rival| rival.solved)
            .collect::<Vec<_>>()
    };
    assert_eq!(chances(&game), [0.0, 0.0]);
    game.push(Event::refuted(ben, cards("Green Wrench Lounge"), None, None)).unwrap();
    let mut lacking =
        whodunit_core::Entry::from(Event::Lacks { holder: ben.into(), cards: cards("Green Wrench Lounge") });
    lacking.seen_by = Some([Player::new(0)].into_iter().collect());
    game.push(lacking).unwrap();
    let chances = chances(&game);
    assert!(chances[0] == 1.0 && chances[1] < 0.2, "{chances:?}");
}

#[test]
fn the_largest_decks_get_a_shortlist_and_spectators_a_refusal() {
    let mut draft = table(&[16; 8], 3);
    let spectator = Game::new(Setup::new(draft.clone()).unwrap());
    let budget = Budget::new(3_000_000);
    assert_eq!(Beliefs::new(&spectator, &budget).err(), Some(NoAdvice::NoSeat));
    (draft.me, draft.hand) =
        (Some(Player::new(0)), Some(draft.deck.cards().iter().step_by(3).take(40).collect()));
    let game = Game::new(Setup::new(draft).unwrap());
    let ranking = Beliefs::new(&game, &budget).unwrap().rank_suggestions(CardSet::EMPTY, &budget);
    assert!(
        !ranking.complete && ranking.suggestions[0].cards.len() == 8 && ranking.suggestions[0].bits > 0.1
    );
}
