//! The referee's rules, and bots under every table rule.

use std::sync::Arc;

use whodunit_core::{
    Answering, Asking, CardSet, Direction, Edition, Entry, Event, Fault, Holder, Player, Question, SetupDraft,
};
use whodunit_engine::Budget;
use whodunit_play::{Arena, Bot, Illegal, Leftovers, Move, Prompt, Referee, deal, seeded};

fn table(players: usize) -> SetupDraft {
    SetupDraft::new(Edition::default().deck(), (0..players).map(|seat| format!("p{seat}")))
}

fn dealt(table: SetupDraft) -> Referee {
    deal(table, Leftovers::Dealt, &mut seeded(3, 0)).unwrap()
}

/// The envelope, but with one card of each of `players` in place of one of its own.
fn asking(referee: &Referee, players: &[Player]) -> CardSet {
    let (deal, deck) = (referee.deal(), referee.record().setup().deck());
    players.iter().fold(deal[Holder::Envelope], |cards, &player| {
        let replaceable =
            |card: &_| (deck.category_of(*card).cards & cards).is_subset(deal[Holder::Envelope]);
        let card = deal[player].iter().find(replaceable).unwrap();
        (cards - deck.category_of(card).cards) | card
    })
}

#[test]
fn leftovers_go_to_the_first_seats_or_face_up() {
    let sizes = |referee: &Referee| {
        referee.record().setup().seats().iter().map(|seat| seat.hand_size).collect::<Vec<_>>()
    };
    assert_eq!(sizes(&dealt(table(4))), [5, 5, 4, 4]);
    let even = deal(table(4), Leftovers::FaceUp, &mut seeded(3, 0)).unwrap();
    assert_eq!((sizes(&even), even.record().setup().face_up().len()), (vec![4; 4], 2));
}

#[test]
fn the_refuter_is_prompted_and_cannot_lie_or_skip() {
    let [ana, ben, cy] = [0, 1, 2].map(Player::new);
    let mut referee = dealt(table(3));
    let cards = asking(&referee, &[cy]);
    let matching = cards & referee.deal()[cy];
    assert_eq!(referee.apply(ben, Move::Suggest(cards)), Err(Illegal::NotYourMove));
    assert_eq!(referee.apply(ana, Move::Suggest(matching)), Err(Illegal::NotOneOfEach));
    referee.apply(ana, Move::Suggest(cards)).unwrap();
    assert_eq!(referee.awaited(), Some((cy, Prompt::Show { by: ana, cards, matching })));
    assert_eq!(referee.apply(cy, Move::Pass), Err(Illegal::WrongMove));
    assert_eq!(referee.apply(cy, Move::Show((cards - matching).first().unwrap())), Err(Illegal::CannotShow));
    referee.apply(cy, Move::Show(matching.first().unwrap())).unwrap();
    assert_eq!(referee.apply(ana, Move::Suggest(cards)), Err(Illegal::WrongMove));
    for (viewer, shown) in
        [(Some(ana), matching.first()), (Some(cy), matching.first()), (Some(ben), None), (None, None)]
    {
        assert_eq!(referee.view(viewer).entries()[0].event, Event::refuted(ana, cards, Some(cy), shown));
    }
}

#[test]
fn where_everyone_answers_each_holder_is_prompted() {
    let [ana, ben, dee] = [0, 1, 3].map(Player::new);
    let mut everyone = table(4);
    everyone.answering = Answering::Everyone;
    let mut referee = dealt(everyone);
    referee.apply(ana, Move::Suggest(asking(&referee, &[ben, dee]))).unwrap();
    for expected in [ben, dee] {
        let Some((player, Prompt::Show { matching, .. })) = referee.awaited() else {
            panic!("nobody is asked")
        };
        assert_eq!(player, expected);
        referee.apply(player, Move::Show(matching.first().unwrap())).unwrap();
    }
    assert_eq!(referee.awaited(), Some((ana, Prompt::Conclude)));
}

#[test]
fn a_wrong_accuser_is_out_but_answers_and_the_last_player_wins() {
    let [ana, ben, cy] = [0, 1, 2].map(Player::new);
    let mut referee = dealt(table(3));
    let wrong = asking(&referee, &[ana]);
    referee.apply(ana, Move::Accuse(wrong)).unwrap();
    referee.apply(ben, Move::Suggest(wrong)).unwrap();
    referee.apply(ana, Move::Show((wrong & referee.deal()[ana]).first().unwrap())).unwrap();
    referee.apply(ben, Move::Pass).unwrap();
    referee.apply(cy, Move::Pass).unwrap();
    referee.apply(ben, Move::Accuse(wrong)).unwrap();
    assert_eq!((referee.winner(), referee.apply(cy, Move::Pass)), (Some(cy), Err(Illegal::GameOver)));
}

#[test]
fn the_baselines_accuse_only_when_they_are_right() {
    for (players, answering) in
        (3..=6).flat_map(|players| [(players, Answering::First), (players, Answering::Everyone)])
    {
        let mut table = table(players);
        table.answering = answering;
        let arena = Arena::new(table, Leftovers::FaceUp, &[Bot::Paper, Bot::Matrix, Bot::Logic], 1).unwrap();
        for referee in (0..20).map(|game| arena.play(game)) {
            assert!(referee.out().is_empty() && referee.winner().is_some());
        }
    }
}

#[test]
fn games_end_although_face_down_cards_allow_no_certainty() {
    let mut two = table(2);
    (two.face_down, two.peek) = (4, false);
    for &bot in Bot::ALL {
        assert!(Arena::new(two.clone(), Leftovers::Dealt, &[bot], 1).unwrap().play(0).winner().is_some());
    }
}

#[test]
fn an_unanswered_suggestion_shows_a_new_face_down_card_to_the_asker_alone() {
    for (peek, answering) in
        [(true, Answering::First), (true, Answering::Everyone), (false, Answering::First)]
    {
        let mut two = table(2);
        (two.face_down, two.peek, two.answering) = (4, peek, answering);
        let mut referee = dealt(two);
        let [asker, rival] = [0, 1].map(Player::new);
        for _ in 0..6 {
            referee.apply(asker, Move::Suggest(asking(&referee, &[]))).unwrap();
            [asker, rival].into_iter().for_each(|player| referee.apply(player, Move::Pass).unwrap());
        }
        let looks =
            |viewer| referee.view(viewer).entries().iter().filter_map(Entry::as_look).collect::<Vec<_>>();
        let seen: CardSet = looks(Some(asker)).iter().filter_map(|&(_, card)| card).collect();
        assert_eq!(seen, if peek { referee.deal()[Holder::FaceDown] } else { CardSet::EMPTY });
        for other in [Some(rival), None] {
            assert_eq!(looks(other), vec![(asker, None); seen.len()]);
            assert_eq!(referee.view(other).entries().len(), 6 + seen.len());
        }
    }
}

#[test]
fn baselines_that_may_peek_never_have_to_guess() {
    let mut two = table(2);
    two.face_down = 4;
    for bot in [Bot::Paper, Bot::Matrix, Bot::Logic, Bot::Focused] {
        let arena = Arena::new(two.clone(), Leftovers::Dealt, &[bot], 1).unwrap();
        assert!((0..20).all(|game| arena.play(game).out().is_empty()), "{bot:?}");
    }
}

#[test]
fn counterclockwise_games_go_the_other_way_round() {
    let mut four = table(4);
    four.direction = Direction::Counterclockwise;
    let mut referee = dealt(four.clone());
    let [first, second, last] = [0, 1, 3].map(Player::new);
    referee.apply(first, Move::Pass).unwrap();
    assert_eq!(referee.turn(), last);
    referee.apply(last, Move::Suggest(asking(&referee, &[first, second]))).unwrap();
    assert_eq!(referee.awaited().unwrap().0, second);

    let referee = Arena::new(four, Leftovers::Dealt, &[Bot::Logic, Bot::Reader], 1).unwrap().play(0);
    assert!(referee.winner().is_some());
    referee.record().for_each_fact(|_, fact| assert!(fact.holds_in(referee.deal())));
}

#[test]
fn games_that_the_referee_does_not_know_are_not_dealt() {
    let changes: [fn(&mut SetupDraft); 4] = [
        |table| table.deck = Edition::find("sleuth").unwrap().deck(),
        |table| table.asking = Asking::Anyone,
        |table| table.question = Question::AnyTwo,
        |table| Arc::make_mut(&mut table.deck).set_hidden(0, 2).unwrap(),
    ];
    for change in changes {
        let mut table = table(3);
        change(&mut table);
        assert_eq!(Arena::new(table, Leftovers::Dealt, &[], 1).unwrap_err().fault, Fault::Unsupported);
    }
}

#[test]
fn without_any_budget_bots_still_move_legally() {
    let (mut referee, mut rng) = (dealt(table(Bot::ALL.len())), seeded(1, 0));
    while let Some((player, prompt)) = referee.awaited() {
        let chosen = Bot::ALL[player.index()].choose(
            &referee.view(Some(player)),
            None,
            prompt,
            &mut rng,
            &Budget::new(0),
        );
        assert_eq!(referee.apply(player, chosen), Ok(()));
    }
}

#[test]
fn the_adviser_beats_paper() {
    let wins = Arena::new(table(4), Leftovers::Dealt, &[Bot::Adviser, Bot::Paper, Bot::Paper, Bot::Paper], 1)
        .unwrap()
        .wins(12, || true);
    assert!(wins[0] >= 8, "{wins:?}");
}
