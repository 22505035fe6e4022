//! Fitch Cheney's five-card trick: the order of four cards names the fifth.
//!
//! ```
//! use whodunit_puzzles::trick::{CardOrder, decode};
//!
//! let shown = ["10♥".parse()?, "QS".parse()?, "jd".parse()?, "9_d".parse()?];
//! assert_eq!(decode(&shown, CardOrder::Rank)?.hidden.to_string(), "3H");
//! # Ok::<(), whodunit_format::Problem>(())
//! ```

mod card;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use whodunit_format::Problem;
use whodunit_messages::{Arg, Message, message};

pub use card::{Card, CardOrder};

use crate::errors::{malformed, out_of_range};

/// For the distances 1 to 6, the places of the last three cards among themselves, 0 being the lowest.
const SIGNALS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Five cards, laid out for the trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The cards on the table, from left to right.
    pub shown: [Card; 4],
    /// The card that they name.
    pub hidden: Card,
    /// How many steps, from 1 to 6, the hidden card lies after the first one shown.
    pub distance: u8,
}

impl Layout {
    /// How the shown cards name the hidden one, a sentence a step.
    pub fn explain(&self) -> [Message; 3] {
        let Self { shown: [first, rest @ ..], hidden, distance } = *self;
        let name = |card: Card| format!("{card:#}");
        let path = Arg::list((1..=distance).map(|steps| name(first.after(steps))));
        [
            message!("trick-first-card", first = name(first)),
            message!("trick-signal", cards = Arg::list(rest.map(name)), distance),
            message!("trick-count", distance, first = name(first), path, hidden = name(hidden)),
        ]
    }
}

/// The assistant's part. Of the usable pairs it takes the closest, and of those the lowest first card.
pub fn encode(hand: &[Card], order: CardOrder) -> Result<Layout, Problem> {
    let hand: [Card; 5] = distinct(hand)?;
    let pairs = hand.into_iter().flat_map(|first| hand.map(|hidden| (first, hidden)));
    let (distance, first, hidden) = pairs
        .filter(|(first, hidden)| first != hidden)
        .filter_map(|(first, hidden)| Some((first.steps_to(hidden)?, first, hidden)))
        .min_by_key(|&(distance, first, _)| (distance, order.key(first)))
        .expect("two of five cards share a suit");
    let mut rest = hand;
    rest.sort_unstable_by_key(|&card| (card == first || card == hidden, order.key(card)));
    // The two ways round a circle of 13 add up to 13, so the shorter is at most 6.
    let [second, third, fourth] = SIGNALS[usize::from(distance) - 1].map(|place| rest[place]);
    Ok(Layout { shown: [first, second, third, fourth], hidden, distance })
}

/// The magician's part.
pub fn decode(shown: &[Card], order: CardOrder) -> Result<Layout, Problem> {
    let shown: [Card; 4] = distinct(shown)?;
    let [first, rest @ ..] = shown;
    let signal = rest.map(|card| rest.iter().filter(|&&other| order.key(other) < order.key(card)).count());
    let distance = 1 + SIGNALS.iter().take_while(|&&known| known != signal).count() as u8;
    let hidden = first.after(distance);
    if shown.contains(&hidden) {
        return Err(malformed("", message!("trick-names-shown-card", card = hidden.to_string())));
    }
    Ok(Layout { shown, hidden, distance })
}

/// Endless hands of five different cards, each from a full deck. The same seed gives the same hands.
pub fn hands(seed: u64) -> impl Iterator<Item = [Card; 5]> {
    let mut random = Pcg64::seed_from_u64(seed);
    let mut deck: Vec<Card> = Card::deck().collect();
    std::iter::repeat_with(move || {
        deck.shuffle(&mut random);
        std::array::from_fn(|index| deck[index])
    })
}

fn distinct<const N: usize>(cards: &[Card]) -> Result<[Card; N], Problem> {
    let wrong_count = |_| out_of_range("", message!("trick-card-count", needed = N, given = cards.len()));
    let cards: [Card; N] = cards.try_into().map_err(wrong_count)?;
    match (1..N).find(|&index| cards[..index].contains(&cards[index])) {
        Some(index) => Err(malformed(
            &format!("/{index}"),
            message!("trick-card-twice", card = cards[index].to_string()),
        )),
        None => Ok(cards),
    }
}
