//! Which repair comes first.

use proptest::collection::vec;
use proptest::sample::{Index, select};
use proptest::strategy::Strategy;
use whodunit_core::{Answer, Card, CardSet, Edition, Event, Game, Player, Response, Setup, SetupDraft};
use whodunit_engine::Budget;
use whodunit_engine::repair::{SetupChange, conflict};

use crate::property::{for_all, seed};
use crate::tables::Table;

const ME: Player = Player::new(0);

fn played_games() -> impl Strategy<Value = Table> {
    const HANDS: &[&[usize]] = &[&[6; 3], &[5, 5, 4, 4], &[4, 4, 4, 3, 3], &[3; 6]];
    (vec(seed(), 0..20), select(HANDS), seed()).prop_map(|(turns, hands, deal)| {
        Table::deal(&[6, 6, 9], hands, 0, 0, deal).with(turns, |table| {
            let event = table.suggest(Player::new(table.game.entries().len() % hands.len()));
            table.game.push(event).unwrap();
        })
    })
}

fn pick(cards: CardSet, index: Index) -> Card {
    *index.get(&cards.iter().collect::<Vec<_>>())
}

#[test]
fn showing_a_card_that_was_left_out_of_my_hand_is_blamed_on_the_hand() {
    let cases = (played_games(), proptest::arbitrary::any::<([Index; 3], bool)>());
    for_all(200, cases, |(Table { game, deal, .. }, ([missing, entered, named], is_listed))| {
        let deck = game.setup().deck();
        let (missing, entered) = (pick(deal[ME], missing), pick(deck.cards() - deal[ME], entered));
        let mut draft = game.setup().to_draft();
        (draft.me, draft.seats[0].hand) = (Some(ME), Some((deal[ME] - missing) | entered));
        let mut record = Game::new(Setup::new(draft).unwrap());
        game.entries().iter().for_each(|entry| record.push(entry.clone()).unwrap());

        let by = game.setup().players().last().unwrap();
        let others = deck.categories().iter().filter(|category| !category.cards.contains(missing));
        let cards = others.map(|category| pick(category.cards, named)).collect::<CardSet>() | missing;
        let event = if is_listed {
            Event::Suggestion {
                by,
                cards,
                answer: Answer::Listed(vec![(ME, Response::Showed(Some(missing)))]),
            }
        } else {
            Event::refuted(by, cards, Some(ME), Some(missing))
        };
        record.push(event).unwrap();

        let found = conflict(&record, &Budget::default()).unwrap();
        let first = &found.setup_repairs[0];
        assert_eq!(first.rank, 0, "{:?}", found.repairs[0]);
        assert!(matches!(first.change, SetupChange::Hand { player: ME, to, .. } if to == missing));
        let truth = SetupChange::Hand { player: ME, from: entered, to: missing };
        assert!(found.setup_repairs.iter().any(|repair| repair.change == truth));
    });
}

#[test]
fn an_answer_put_down_to_me_with_no_card_is_a_slip_like_any_other() {
    let deck = Edition::default().deck();
    let cards = |names: &[&str]| names.iter().map(|name| deck.find(name).unwrap()).collect::<CardSet>();
    let mut draft = SetupDraft::new(deck.clone(), ["Ana", "Ben", "Cy"]);
    (draft.me, draft.hand) = (Some(ME), Some(cards(&["Mustard", "Plum", "Knife", "Rope", "Hall", "Study"])));
    let mut game = Game::new(Setup::new(draft).unwrap());
    let (ben, cy, named) = (Player::new(1), Player::new(2), cards(&["Green", "Wrench", "Lounge"]));
    game.push(Event::refuted(ben, named, Some(ME), None)).unwrap();

    let first = &conflict(&game, &Budget::default()).unwrap().repairs[0];
    assert_eq!(
        (first.rank, &first.replace_with),
        (0, &Some(Event::refuted(ben, named, Some(cy), None).into()))
    );
}
