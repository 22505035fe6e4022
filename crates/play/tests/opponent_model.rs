//! The opponent model and the planner, on positions from whole games.

use whodunit_core::{Answering, CardSet, Edition, Event, Game, Holder, Player, Setup, SetupDraft};
use whodunit_engine::advise::{Planner, Recommendation, Turn};
use whodunit_engine::opponent::{Posterior, Tell, Weighting};
use whodunit_engine::{Budget, Marginals, Method, Odds, Position};
use whodunit_play::{Arena, Bot, Leftovers, Referee};

const ANA: Player = Player::new(0);
const BEN: Player = Player::new(1);
const CY: Player = Player::new(2);

fn table(players: usize) -> SetupDraft {
    SetupDraft::new(Edition::default().deck(), (0..players).map(|seat| format!("p{seat}")))
}

fn played(table: SetupDraft, bots: &[Bot], games: u64) -> impl Iterator<Item = Referee> + use<> {
    let arena = Arena::new(table, Leftovers::Dealt, bots, 5).unwrap();
    (0..games).map(move |game| arena.play(game))
}

/// The counted odds and the posterior.
fn counted_and_modelled(game: &Game) -> (Marginals, Posterior) {
    let budget = Budget::default();
    let deduction = Position::of(game).deduce(Method::Auto, &budget);
    let Odds::Exact { marginals, .. } = deduction.odds(&budget) else { panic!("the game is too wide") };
    (marginals, Posterior::new(game, &deduction, &budget).unwrap())
}

fn cards(names: &str) -> CardSet {
    names.split(' ').map(|name| Edition::default().deck().find(name).unwrap()).collect()
}

/// Ana's view of a game of three, in which each suggestion was answered, unseen, by the given player.
fn view_of_ana(suggestions: &[(Player, &str, Option<Player>)]) -> Game {
    let mut draft = table(3);
    (draft.me, draft.hand) = (Some(ANA), Some(cards("Scarlet Mustard Knife Wrench Kitchen Ballroom")));
    let mut game = Game::new(Setup::new(draft).unwrap());
    for &(by, named, refuter) in suggestions {
        game.push(Event::refuted(by, cards(named), refuter, None)).unwrap();
    }
    game
}

fn recommend(game: &Game, asked: bool) -> Recommendation {
    let (turn, budget) = (Turn { asked, ..Turn::default() }, Budget::default());
    Planner::new(game, Weighting::Likelihood, &budget).unwrap().recommend(&turn, &budget)
}

#[test]
fn the_posterior_is_a_distribution_that_keeps_every_doubt_and_every_certainty() {
    let (mut everyone, mut face_down) = (table(4), table(2));
    (everyone.answering, face_down.face_down) = (Answering::Everyone, 4);
    for table in [table(3), table(6), everyone, face_down] {
        let record =
            played(table, &[Bot::Focused, Bot::Paper, Bot::Bluffer], 1).next().unwrap().record().clone();
        for (after, viewer) in
            (0..=record.entries().len()).step_by(3).zip([Some(ANA), None].into_iter().cycle())
        {
            let game = record.after(after).seen_by(viewer);
            let ((counted, posterior), setup) = (counted_and_modelled(&game), game.setup());
            for card in setup.hidden_cards() {
                for holder in setup.holders() {
                    let [counted, modelled] =
                        [&counted, &posterior.marginals].map(|marginals| marginals.of(holder, card));
                    assert_eq!((counted == 0.0, counted == 1.0), (modelled == 0.0, modelled == 1.0));
                }
                assert!(
                    (setup.holders().map(|holder| posterior.of(holder, card)).sum::<f64>() - 1.0).abs()
                        < 1e-9
                );
            }
            for holder in setup.holders() {
                let held: f64 = setup.hidden_cards().iter().map(|card| posterior.of(holder, card)).sum();
                assert!((held - setup.size_of(holder) as f64).abs() < 1e-3, "{held}");
            }
            assert!(
                posterior.effective_deals > 0.999
                    && posterior.bluff_rates.iter().all(|it| (0.0..=1.0).contains(&it.1))
            );
        }
    }
}

#[test]
fn without_evidence_the_odds_stay_as_counted() {
    let game = view_of_ana(&[(ANA, "Plum Rope Hall", Some(CY)), (ANA, "Green Rope Study", Some(BEN))]);
    let (counted, posterior) = counted_and_modelled(&game);
    for (holder, card) in game
        .setup()
        .holders()
        .flat_map(|holder| cards("Plum Rope Study Lounge").iter().map(move |it| (holder, it)))
    {
        assert!((counted.of(holder, card) - posterior.of(holder, card)).abs() < 0.05);
    }
    assert_eq!(posterior.hunches, []);
}

#[test]
fn a_card_that_a_rival_keeps_asking_about_was_not_shown_to_them() {
    let game = view_of_ana(
        &["Plum Rope Hall", "Green Rope Study", "White Rope Lounge"].map(|it| (BEN, it, Some(CY))),
    );
    let ((counted, posterior), rope) = (counted_and_modelled(&game), cards("Rope").first().unwrap());
    assert!(posterior.of(CY.into(), rope) < counted.of(CY.into(), rope) - 0.2);
    assert!(posterior.of(Holder::Envelope, rope) > counted.of(Holder::Envelope, rope) + 0.05);
    let tell = posterior.hunches.iter().find(|hunch| hunch.card == rope).unwrap().tell;
    assert!(matches!(tell, Tell::Asked { by: BEN, times: 3 } | Tell::Bluffed { times: 3 }), "{tell:?}");
}

#[test]
fn the_model_predicts_the_envelope_better_than_counting_against_any_kind_of_player() {
    for bot in [Bot::Paper, Bot::Logic, Bot::Focused, Bot::Bluffer] {
        let (mut counted_loss, mut modelled_loss) = (0.0, 0.0);
        for referee in played(table(4), &[bot], 24) {
            let record = referee.record();
            let (counted, posterior) =
                counted_and_modelled(&record.after(record.entries().len() * 2 / 3).seen_by(Some(ANA)));
            for card in referee.deal()[Holder::Envelope] {
                counted_loss -= counted.of(Holder::Envelope, card).log2();
                modelled_loss -= posterior.of(Holder::Envelope, card).log2();
            }
        }
        assert!(modelled_loss < 0.95 * counted_loss, "{bot:?}: {modelled_loss} and {counted_loss}");
    }
}

#[test]
fn bluffers_are_told_from_players_who_never_name_their_own_cards() {
    let bluffs = |bot| {
        let posteriors =
            played(table(3), &[bot], 8).map(|referee| counted_and_modelled(&referee.view(Some(ANA))).1);
        posteriors.flat_map(|posterior| posterior.bluff_rates).map(|(_, share)| share).sum::<f64>() / 16.0
    };
    assert!(bluffs(Bot::Focused) < 0.05 && bluffs(Bot::Bluffer) > 0.2);
}

#[test]
fn a_rival_who_names_the_envelope_unanswered_and_waits_is_thought_to_hold_a_card_of_it() {
    let unanswered = (BEN, "Plum Rope Hall", None);
    let all_three = |game: &Game| {
        let posterior = counted_and_modelled(game).1;
        cards("Plum Rope Hall").iter().map(|card| posterior.of(BEN.into(), card)).sum::<f64>()
    };
    // Until someone else moves, Ben may be about to accuse.
    let idle = (ANA, "Scarlet Knife Kitchen", None);
    let (just_asked, waited) = (view_of_ana(&[unanswered]), view_of_ana(&[unanswered, idle]));
    assert!(all_three(&waited) > all_three(&just_asked) + 0.05);
    assert!(
        Planner::new(&just_asked, Weighting::Likelihood, &Budget::default()).unwrap().guess().chance < 0.5
    );
}

#[test]
fn the_planner_asks_first_and_takes_risks_that_succeed_about_as_often_as_it_says() {
    let (mut risks, mut said, mut right) = (0.0, 0.0, 0.0);
    for referee in played(table(4), &[Bot::Reader, Bot::Focused, Bot::Focused, Bot::Focused], 40) {
        let record = referee.record();
        for (index, entry) in record.entries().iter().enumerate() {
            let Event::Accusation { by, correct, .. } = entry.event else { continue };
            let view = record.after(index).seen_by(Some(by));
            if let Recommendation::Guess(guess, wait) = recommend(&view, true) {
                assert!(wait.chance <= guess.chance && guess.chance < 1.0);
                assert!(matches!(recommend(&view, false), Recommendation::Suggest(_)));
                (risks, said, right) = (risks + 1.0, said + guess.chance, right + f64::from(correct));
            }
        }
    }
    assert!(risks >= 8.0 && (said - right).abs() < 0.25 * risks, "{right} of {risks}, and {said} expected");
}

#[test]
fn nobody_guesses_while_no_rival_can_win_first() {
    let mut game = view_of_ana(&[(ANA, "Plum Rope Kitchen", None)]);
    for by in [BEN, CY] {
        game.push(Event::Accusation { by, cards: cards("Green Knife Hall"), correct: false }).unwrap();
    }
    game.push(Event::Lacks {
        holder: Holder::Envelope,
        cards: cards("Conservatory Library Lounge Study Billiard"),
    })
    .unwrap();
    assert!(matches!(recommend(&game, true), Recommendation::Pass(guess) if guess.chance > 0.4));
    game.push(Event::Accusation { by: ANA, cards: cards("Plum Rope Hall"), correct: false }).unwrap();
    assert_eq!(recommend(&game, false), Recommendation::NoMoreTurns);
}

#[test]
fn with_face_down_cards_the_reader_looks_at_them_or_lets_its_rival_guess_first() {
    for peek in [true, false] {
        let mut two = table(2);
        (two.face_down, two.peek) = (4, peek);
        let wins =
            Arena::new(two, Leftovers::Dealt, &[Bot::Reader, Bot::Logic], 1).unwrap().wins(12, || true);
        assert!(wins[0] >= 8, "{peek}: {wins:?}");
    }
}

#[test]
fn a_guess_among_face_down_cards_is_advised_only_when_it_beats_waiting_for_the_rivals() {
    let advice = |players, open: &str| {
        let mut table = table(players);
        (table.face_down, table.peek) = (4, false);
        let deck = table.deck.cards();
        let in_no_hand = cards("Plum Rope Hall") | cards(open);
        let dealt: Vec<_> = (deck - in_no_hand).iter().collect();
        for (index, seat) in table.seats.iter_mut().enumerate() {
            seat.hand_size = Some(dealt.iter().skip(index).step_by(players).count());
        }
        table.seats[0].hand = Some(dealt.iter().step_by(players).copied().collect());
        table.me = Some(ANA);
        let mut game = Game::new(Setup::new(table).unwrap());
        for player in (1..players).map(Player::new) {
            game.push(Event::Lacks { holder: player.into(), cards: in_no_hand }).unwrap();
        }
        recommend(&game, true)
    };
    // One of five envelopes is right, so one rival is likely to be wrong, but not all of five.
    let rooms = "Study Lounge Kitchen Library";
    assert!(matches!(advice(2, rooms), Recommendation::LetRivalsGuess(_, wait) if wait.chance > 0.7));
    assert!(matches!(advice(6, rooms), Recommendation::Guess(..)));
}

#[test]
fn the_best_suggestion_keeps_to_the_room_and_avoids_what_is_excluded() {
    let (game, budget) = (view_of_ana(&[]), Budget::default());
    let planner = Planner::new(&game, Weighting::Likelihood, &budget).unwrap();
    let (among, mut exclude) = (cards("Plum Green Rope Knife Hall"), Vec::new());
    while let Some(suggestion) = planner.best_suggestion(among, &exclude, &budget) {
        assert!(
            suggestion.cards.is_subset(among)
                && !exclude.contains(&suggestion.cards)
                && suggestion.gain > 0.0
        );
        assert_eq!(planner.evaluate(suggestion.cards), suggestion);
        exclude.push(suggestion.cards);
    }
    assert_eq!(exclude.len(), 4);
    assert_eq!(planner.evaluate(cards("Scarlet Knife Kitchen")).gain, 0.0);
}

#[test]
fn a_long_game_and_any_budget_give_a_posterior_or_none() {
    let game = view_of_ana(&vec![(BEN, "Plum Rope Hall", Some(CY)); 3_000]);
    let deduction = Position::of(&game).deduce(Method::Auto, &Budget::default());
    let modelled = |steps| Posterior::new(&game, &deduction, &Budget::new(steps));
    assert!(modelled(0).is_none() && modelled(Budget::DEFAULT_WORK).is_some());
    for posterior in (0..24).filter_map(|power| modelled(1 << power)) {
        assert!(
            cards("Plum Rope Hall").iter().all(|card| (1e-9..1.0).contains(&posterior.of(CY.into(), card)))
        );
    }
}

#[test]
fn the_reader_wins_well_over_its_share() {
    let bots = [Bot::Reader, Bot::Focused, Bot::Logic, Bot::Bluffer];
    let wins = Arena::new(table(4), Leftovers::Dealt, &bots, 1).unwrap().wins(48, || true);
    assert!(wins[0] >= 19, "{wins:?}");
}

#[test]
fn a_sample_that_is_too_small_is_no_ground_for_a_guess() {
    let game = view_of_ana(&[(BEN, "Plum Rope Hall", Some(CY)), (ANA, "Green Revolver Study", Some(BEN))]);
    let turn = Turn { asked: true, ..Turn::default() };
    let plan = |budget: Budget| {
        Some(Planner::new(&game, Weighting::Likelihood, &budget).ok()?.recommend(&turn, &budget))
    };
    let moves: Vec<Recommendation> = (1..200).filter_map(|steps| plan(Budget::new(100 * steps))).collect();
    assert!(
        !moves.is_empty() && moves.iter().all(|next| matches!(next, Recommendation::Pass(_))),
        "{moves:?}"
    );
}
