//! Shuffling and dealing.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use whodunit_core::{Card, CardSet, Deal, Holder, Invalid, Setup, SetupDraft, limits};

use crate::Referee;

/// Names for the players of generated games.
pub static PLAYER_NAMES: [&str; limits::PLAYERS] = [
    "Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gil", "Hal", "Ida", "Jo", "Kit", "Lee", "Max", "Nia", "Oz",
    "Pia",
];

/// What happens to the cards that cannot be dealt evenly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Leftovers {
    /// The first seats get one card more.
    #[default]
    Dealt,
    /// They lie face up for everyone to see.
    FaceUp,
}

/// Deals a game to the players of `table`, under its rules and with its number of face-down cards.
/// Any hands, hand sizes and face-up cards in `table` are replaced.
pub fn deal(mut table: SetupDraft, leftovers: Leftovers, rng: &mut impl Rng) -> Result<Referee, Invalid> {
    table.check_playable()?;
    (table.me, table.hand, table.face_up) = (None, None, CardSet::EMPTY);
    let dealt = table.dealt()?;
    let seats = table.seats.len().max(1);
    let face_up = if leftovers == Leftovers::FaceUp { dealt % seats } else { 0 };

    let mut deal = Deal::default();
    let categories = table.deck.categories().iter();
    deal[Holder::Envelope] = categories.filter_map(|category| category.cards.iter().choose(rng)).collect();
    let mut pile: Vec<Card> = (table.deck.cards() - deal[Holder::Envelope]).iter().collect();
    pile.shuffle(rng);
    let mut pile = pile.into_iter();
    table.face_up = pile.by_ref().take(face_up).collect();
    table.seats.iter_mut().for_each(|seat| (seat.hand, seat.hand_size) = (None, None));
    let sizes = table.hand_sizes()?;
    table.seats.iter_mut().zip(sizes).for_each(|(seat, size)| seat.hand_size = Some(size));
    let setup = Setup::new(table)?;
    for holder in setup.holders().filter(|&holder| holder != Holder::Envelope) {
        deal[holder] = pile.by_ref().take(setup.size_of(holder)).collect();
    }
    // The seed has 32 bits, so that it survives as a JSON number in JavaScript.
    Referee::new(&setup, &deal, setup.peek().then(|| rng.next_u32().into()))
}
