use whodunit_puzzles::trick::{Card, CardOrder, decode, encode, hands};

fn cards(text: &str) -> Vec<Card> {
    text.split(' ').map(|card| card.parse().unwrap()).collect()
}

fn assert_round_trip(hand: [Card; 5]) {
    for order in [CardOrder::Rank, CardOrder::Suit] {
        let layout = encode(&hand, order).unwrap();
        assert!(hand.iter().all(|card| layout.shown.contains(card) != (layout.hidden == *card)), "{hand:?}");
        assert_eq!(decode(&layout.shown, order), Ok(layout));
    }
}

#[test]
#[ignore = "slow without optimisation: run it with --release"]
fn every_hand_round_trips() {
    fn complete(hand: &mut Vec<Card>, deck: &[Card]) -> usize {
        if let Ok(hand) = hand[..].try_into() {
            assert_round_trip(hand);
            return 1;
        }
        let with = |index: usize| {
            hand.push(deck[index]);
            let count = complete(hand, &deck[index + 1..]);
            hand.pop();
            count
        };
        (0..deck.len()).map(with).sum()
    }
    assert_eq!(complete(&mut Vec::new(), &Card::deck().collect::<Vec<_>>()), 2_598_960);
}

#[test]
fn dealt_hands_round_trip_and_follow_their_seed() {
    hands(1).take(2_000).for_each(assert_round_trip);
    assert_eq!(hands(7).next(), hands(7).next());
    assert_ne!(hands(7).next(), hands(8).next());
}

#[test]
fn each_arrangement_gives_its_distance() {
    let arrangements = ["2C 5C 9C", "2C 9C 5C", "5C 2C 9C", "5C 9C 2C", "9C 2C 5C", "9C 5C 2C"];
    for (rest, hidden) in arrangements.into_iter().zip(cards("JH QH KH AH 2H 3H")) {
        assert_eq!(decode(&cards(&format!("10H {rest}")), CardOrder::Rank).unwrap().hidden, hidden);
    }
}

#[test]
fn the_closest_pair_is_taken_and_then_the_lowest() {
    for (hand, order, shown) in [
        ("10H 9D 3H QS JD", CardOrder::Rank, "9D 3H QS 10H"),
        ("9C 10C 2S 3S KH", CardOrder::Rank, "2S 9C 10C KH"),
        ("9C 10C 2S 3S KH", CardOrder::Suit, "9C KH 2S 3S"),
        ("KC AC 5S 5H 5D", CardOrder::Rank, "KC 5D 5H 5S"),
    ] {
        assert_eq!(encode(&cards(hand), order).unwrap().shown[..], cards(shown));
    }
}

#[test]
fn cards_are_read_in_every_spelling() {
    for typed in ["10H", "TH", "10_h", "10♥", " th ", "10♥\u{fe0f}", "10♡"] {
        assert_eq!(typed.parse::<Card>().unwrap().to_string(), "10H");
    }
    for typed in ["", "H", "10", "11H", "1H", "1_0H", "10X", "♥♥"] {
        assert!(typed.parse::<Card>().is_err(), "{typed}");
    }
}

#[test]
fn impossible_cards_are_refused() {
    assert_eq!(encode(&cards("AS 2S 10H 3S TH"), CardOrder::Rank).unwrap_err().detail, "10H is there twice.");
    assert_eq!(encode(&cards("AS"), CardOrder::Rank).unwrap_err().detail, "This takes 5 cards, not 1.");
    assert!(decode(&cards("AS 2S 3S 4S"), CardOrder::Rank).unwrap_err().detail.contains("name 2S"));
}
