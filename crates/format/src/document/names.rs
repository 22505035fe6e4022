//! Resolving the names in a document. Errors point into the value that was given.

use whodunit_core::{Card, CardSet, Deck, Holder, Invalid, PlayerSet, Setup, same_name};
use whodunit_messages::english::{all_of, any_of};

use crate::{Code, Label, Problem};

/// Stands for a card that was named at the table, and forgotten since.
pub(crate) const FORGOTTEN: &str = "?";
/// Who refutes a suggestion that no player could.
pub(crate) const NOBODY: &str = "nobody";

pub(super) fn is_nobody(name: &str) -> bool {
    same_name(name, NOBODY)
}

/// Places the error of a result.
pub(super) trait At<T> {
    fn at(self, pointer: &str) -> Result<T, Problem>;
}

impl<T, E: Into<Problem>> At<T> for Result<T, E> {
    #[inline]
    fn at(self, pointer: &str) -> Result<T, Problem> {
        self.map_err(|error| error.into().at(pointer))
    }
}

/// The cards that `names` stand for. An unknown or repeated one is an error that points at its index.
pub fn find_cards(deck: &Deck, names: &[impl AsRef<str>]) -> Result<CardSet, Problem> {
    let mut cards = CardSet::EMPTY;
    for (index, name) in names.iter().enumerate() {
        add_card(deck, &mut cards, index, deck.find(name.as_ref()))?;
    }
    Ok(cards)
}

#[inline]
fn add_card(
    deck: &Deck,
    to: &mut CardSet,
    index: usize,
    found: Result<Card, Invalid>,
) -> Result<(), Problem> {
    let problem = match found {
        Ok(card) if to.insert(card) => return Ok(()),
        Ok(card) => listed_twice(deck, card),
        Err(invalid) => invalid.into(),
    };
    Err(problem.at(format_args!("/{index}")))
}

#[cold]
pub(crate) fn listed_twice(deck: &Deck, card: Card) -> Problem {
    Problem::new(Code::DuplicateCard, format!("{} is listed twice.", deck.name(card)))
}

/// Like [`find_cards`], for a list that must not be empty.
pub(super) fn find_some_cards(deck: &Deck, names: &[Label]) -> Result<CardSet, Problem> {
    if names.is_empty() {
        return Err(Problem::new(Code::InvalidValue, "Name at least one card."));
    }
    find_cards(deck, names)
}

/// The cards of a list that has one card, or a `?`, for each category.
#[inline]
pub(super) fn find_one_of_each(deck: &Deck, names: &[Label]) -> Result<CardSet, Problem> {
    let mut cards = CardSet::EMPTY;
    for (index, name) in names.iter().enumerate() {
        if !name.starts_with(['?', ' ']) || name.trim() != FORGOTTEN {
            add_card(deck, &mut cards, index, deck.find(name))?;
        }
    }
    check_one_of_each(deck, cards, names.len())
}

/// Refuses `cards` unless they, and the forgotten ones that make up `count`, are one of each category.
#[inline]
pub(crate) fn check_one_of_each(deck: &Deck, cards: CardSet, count: usize) -> Result<CardSet, Problem> {
    let categories = deck.categories();
    let fits = count == categories.len() && !categories.iter().any(|it| (cards & it.cards).has_several());
    if fits { Ok(cards) } else { Err(not_one_of_each(deck, cards, count)) }
}

#[cold]
fn not_one_of_each(deck: &Deck, cards: CardSet, count: usize) -> Problem {
    let categories = deck.categories();
    let cause = if let Some(twice) = categories.iter().find(|category| (cards & category.cards).has_several())
    {
        let names: Vec<&str> = (cards & twice.cards).iter().map(|card| deck.name(card).as_str()).collect();
        format!("{} are of one category, {}", all_of(names), twice.name)
    } else if count > categories.len() {
        format!("There are {count} cards for {} categories", categories.len())
    } else {
        let unnamed = categories.iter().filter(|category| !cards.intersects(category.cards));
        let unnamed: Vec<&str> = unnamed.map(|category| category.name.as_str()).collect();
        format!("No {} is named", any_of(unnamed))
    };
    let detail = format!("{cause}: name one card of each category, or \"?\" for a forgotten one.");
    Problem::new(Code::InvalidEvent, detail)
}

#[inline]
pub(super) fn find_players(setup: &Setup, names: &[Label]) -> Result<PlayerSet, Problem> {
    let find = |(index, name): (usize, &Label)| {
        setup.find_player(name).map_err(|invalid| Problem::from(invalid).at(format_args!("/{index}")))
    };
    names.iter().enumerate().map(find).collect()
}

pub(super) fn find_holder(setup: &Setup, name: &str) -> Result<Holder, Invalid> {
    setup
        .find_holder(name)
        .or_else(|invalid| if same_name(name, "the envelope") { Ok(Holder::Envelope) } else { Err(invalid) })
}

/// The value of a field that `owner`, such as "a suggestion", cannot do without.
#[inline]
pub(super) fn required<'a, T>(value: &'a Option<T>, field: &str, owner: &str) -> Result<&'a T, Problem> {
    value.as_ref().ok_or_else(|| {
        let detail = format!("The field `{field}` is missing from this {owner}.");
        Problem::new(Code::MissingField, detail).at(format_args!("/{field}"))
    })
}

/// Refuses a field that is given although `owner` has only the `allowed` ones.
#[cold]
pub(super) fn foreign_field(field: &str, owner: &str, allowed: &[&str]) -> Problem {
    let detail =
        format!("The field `{field}` does not belong in this {owner}, which has {}.", allowed.join(", "));
    let nearest = whodunit_core::nearest(field, allowed.iter().copied());
    let problem = Problem::new(Code::UnknownField, detail).at(format_args!("/{field}"));
    // Only `card` and `cards` are slips for each other.
    problem
        .suggesting(nearest.into_iter().filter(|name| name.starts_with("card") && field.starts_with("card")))
}
