//! Resolving the names in a document. Errors point into the value that was given.

use whodunit_core::{
    Card, CardSet, Category, Deck, Holder, Invalid, PlayerSet, Question, Setup, limits, same_name,
};
use whodunit_messages::message;

use crate::{Code, Label, Problem};

/// Stands for a card that was named at the table, and forgotten since.
pub(crate) const FORGOTTEN: &str = "?";
/// Who refutes a suggestion that no player could.
pub(crate) const NOBODY: &str = "nobody";

pub(super) fn is_nobody(name: &str) -> bool {
    same_name(name, NOBODY)
}

/// [`Problem::at`] for the error of a result.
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
        add_card(deck, &mut cards, index, name.as_ref())?;
    }
    Ok(cards)
}

fn add_card(deck: &Deck, to: &mut CardSet, index: usize, name: &str) -> Result<(), Problem> {
    let problem = match deck.find(name) {
        Ok(card) if to.insert(card) => return Ok(()),
        Ok(card) => listed_twice(deck, card),
        Err(invalid) => invalid.into(),
    };
    Err(problem.at(format_args!("/{index}")))
}

#[cold]
pub(crate) fn listed_twice(deck: &Deck, card: Card) -> Problem {
    Problem::new(Code::DuplicateCard, message!("card-listed-twice", card = deck.name(card).as_str()))
}

/// Like [`find_cards`], for a list that must not be empty, and that may name groups. Groups may overlap.
pub(super) fn find_cards_or_groups(deck: &Deck, names: &[Label]) -> Result<CardSet, Problem> {
    if names.is_empty() {
        return Err(no_cards());
    }
    if names.len() > limits::CARDS {
        return Err(Problem::new(Code::TooLarge, message!("json-list-too-long", limit = limits::CARDS)));
    }
    let (mut cards, mut grouped) = (CardSet::EMPTY, CardSet::EMPTY);
    for (index, name) in names.iter().enumerate() {
        match deck.named(name).is_none().then(|| deck.group(name)).flatten() {
            Some(group) => grouped |= group,
            None => add_card(deck, &mut cards, index, name)?,
        }
    }
    Ok(cards | grouped)
}

pub(super) fn no_cards() -> Problem {
    Problem::new(Code::InvalidValue, message!("no-cards"))
}

/// The cards of a suggestion.
#[inline]
pub(super) fn find_suggested(setup: &Setup, names: &[Label]) -> Result<CardSet, Problem> {
    check_suggestion(setup, find_remembered(setup.deck(), names)?, names.len())
}

/// The cards of an accusation or a solution.
pub(super) fn find_solution(deck: &Deck, names: &[Label]) -> Result<CardSet, Problem> {
    check_solution(deck, find_remembered(deck, names)?, names.len())
}

/// The cards of a list in which a `?` stands for a forgotten one.
#[inline]
fn find_remembered(deck: &Deck, names: &[Label]) -> Result<CardSet, Problem> {
    let mut cards = CardSet::EMPTY;
    for (index, name) in names.iter().enumerate() {
        match deck.named(name) {
            Some(card) if cards.insert(card) => {}
            None if name.trim() == FORGOTTEN => {}
            _ => add_card(deck, &mut cards, index, name)?,
        }
    }
    Ok(cards)
}

/// Refuses `cards` unless they, and the forgotten ones that make up `count`, are a suggestion under the rules.
#[inline]
pub(crate) fn check_suggestion(setup: &Setup, cards: CardSet, count: usize) -> Result<CardSet, Problem> {
    let categories = setup.deck().categories();
    match setup.question() {
        Question::OneOfEach
            if count == categories.len() && !categories.iter().any(|it| (cards & it.cards).has_several()) =>
        {
            Ok(cards)
        }
        Question::OneOfEach => check_categories(setup.deck(), cards, count, |_| 1),
        Question::AnyTwo if count == setup.suggestion_size() => Ok(cards),
        Question::AnyTwo => Err(Problem::new(Code::InvalidEvent, message!("event-not-two-cards", count))),
    }
}

/// Like [`check_suggestion`], for cards that are said to be the envelope's.
pub(crate) fn check_solution(deck: &Deck, cards: CardSet, count: usize) -> Result<CardSet, Problem> {
    check_categories(deck, cards, count, |category| category.hidden)
}

/// Each category must have at least one of the `count` cards, and at most `limit`.
fn check_categories(
    deck: &Deck,
    cards: CardSet,
    count: usize,
    limit: fn(&Category) -> usize,
) -> Result<CardSet, Problem> {
    let categories = deck.categories();
    let most: usize = categories.iter().map(limit).sum();
    let unnamed = categories.iter().filter(|category| !cards.intersects(category.cards));
    let message = if let Some(excess) = categories.iter().find(|it| (cards & it.cards).len() > limit(it)) {
        let cards: Vec<&str> = (cards & excess.cards).iter().map(|card| deck.name(card).as_str()).collect();
        match limit(excess) {
            1 => message!("same-category", cards, category = excess.name.as_str()),
            limit => message!("event-too-many-of-category", cards, category = excess.name.as_str(), limit),
        }
    } else if count > most && most == categories.len() {
        message!("more-cards-than-categories", count, categories = most)
    } else if count > most {
        message!("more-cards-than-hidden", count, hidden = most)
    } else if count < cards.len() + unnamed.clone().count() {
        let names = unnamed.map(|it| message!("category-name", category = it.name.as_str()));
        message!("category-not-named", categories = names.collect::<Vec<_>>())
    } else {
        return Ok(cards);
    };
    Err(Problem::new(Code::InvalidEvent, message))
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

/// The value of a field that an event or a claim of the type `kind` must have.
#[inline]
pub(super) fn required<'a, T>(value: &'a Option<T>, field: &str, kind: &str) -> Result<&'a T, Problem> {
    value.as_ref().ok_or_else(|| {
        Problem::new(Code::MissingField, message!("field-required", field, kind)).at(format_args!("/{field}"))
    })
}

/// The error for a `field` of an event or a claim whose type, `kind`, has only the `allowed` ones.
#[cold]
pub(super) fn field_not_allowed(field: &str, kind: &str, allowed: &[&str]) -> Problem {
    let message = message!("field-not-allowed", field, kind, allowed = allowed.to_vec());
    // Only `card` and `cards` are likely to be mistaken for each other.
    let similar =
        allowed.iter().copied().filter(|name| name.starts_with("card") && field.starts_with("card"));
    Problem::new(Code::UnknownField, message).at(format_args!("/{field}")).suggesting(similar)
}
