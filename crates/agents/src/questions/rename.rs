//! Invented names, which leave a model nothing to remember.

use rand::Rng;
use rand::seq::IndexedRandom;
use whodunit_core::{Deck, Game, Setup, limits};

const KINDS: [&str; limits::CATEGORIES] = ["gem", "herb", "rune", "ship", "star", "bird", "coin", "tool"];
/// The letters for each place in a name. Few words of any language end as these do.
const LETTERS: [&[u8]; 5] = [b"BDGKLMPRSTVZ", b"aeiou", b"bdlmnrstv", b"aeiou", b"kvxz"];

/// The same game, with new names for its categories, cards and players.
pub(super) fn renamed(game: &Game, rng: &mut impl Rng) -> Game {
    const VALID: &str = "only the names change, and they are distinct";
    let mut draft = game.setup().to_draft();
    let mut cards = invent(draft.deck.cards().len() + draft.seats.len(), rng);
    let players = cards.split_off(draft.deck.cards().len());
    draft.seats.iter_mut().zip(players).for_each(|(seat, name)| seat.name = name.into());
    let kinds = draft.deck.categories().iter().zip(KINDS);
    let kinds = kinds.map(|(old, kind)| (kind, old.cards.iter().map(|card| cards[card.index()].as_str())));
    let mut deck = Deck::new(kinds).expect(VALID);
    for (index, category) in draft.deck.categories().iter().enumerate().filter(|(_, it)| it.hidden > 1) {
        deck.set_hidden(index, category.hidden).expect(VALID);
    }
    draft.deck = deck.into();
    let mut renamed = Game::new(Setup::new(draft).expect(VALID));
    game.entries().iter().for_each(|entry| renamed.push(entry.clone()).expect(VALID));
    renamed
}

/// Names that differ in their first three letters, so that none is misread as another.
fn invent(count: usize, rng: &mut impl Rng) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    while names.len() < count {
        let name: String =
            LETTERS.iter().filter_map(|letters| letters.choose(rng)).map(|&it| char::from(it)).collect();
        if !names.iter().any(|taken| taken[..3] == name[..3]) {
            names.push(name);
        }
    }
    names
}
