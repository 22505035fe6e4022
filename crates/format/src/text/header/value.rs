//! Parsing what follows the colon of a header line.

use whodunit_core::{Deck, limits};
use whodunit_messages::{Message, message};

use crate::json::quote;
use crate::text::grammar::{amount_of, find_card};
use crate::text::refusal::unreadable;
use crate::text::token::{Span, Token};
use crate::text::vocabulary::{AND, CARDS, FOREIGN_AND, HIDDEN, OR, ROOM, SUSPECT};
use crate::{CategoryDocument, CategoryRole, Code, Label, Labels, PlayerDocument, Problem, find_cards};

/// Refuses a list of more than `limit` items, before any work is spent on them.
fn check_length(list: Span<'_>, limit: usize) -> Result<(), Problem> {
    match list.items().nth(limit) {
        Some(_) => Err(Problem::new(Code::TooLarge, message!("text-list-too-long", limit))),
        None => Ok(()),
    }
}

/// A list of at most `limit` names.
pub(super) fn names<List: FromIterator<Label>>(list: Span<'_>, limit: usize) -> Result<List, Problem> {
    check_length(list, limit)?;
    list.items().map(Span::name).collect()
}

/// An edition's id or title. A title may have brackets.
pub(super) fn edition(value: Span<'_>) -> Result<Label, Problem> {
    if value.bracketed().is_some() { Ok(value.text().into()) } else { value.name() }
}

/// `Category place (room, 2 hidden): Hall, Billiard Room (Pool Room, Billiards)`.
pub(super) fn category(name: Span<'_>, cards: Span<'_>) -> Result<CategoryDocument, Problem> {
    check_length(cards, limits::CARDS)?;
    let card = |item: Span<'_>| {
        let (card, aliases) = item.bracketed().unwrap_or((item, Span::new(&[])));
        Ok((card.name()?, names(aliases, limits::ALIASES)?))
    };
    let cards = cards.items().map(card).collect::<Result<_, Problem>>()?;
    let bad_note = || Problem::new(Code::UnknownValue, message!("text-bad-role"));
    if name.bracketed().is_some_and(|(_, notes)| notes.is_empty()) {
        return Err(bad_note());
    }
    let (name, notes) = name.bracketed().unwrap_or((name, Span::new(&[])));
    let mut category = CategoryDocument::new(name.name()?, None, cards);
    for note in notes.items() {
        match (role(&note.text()), hidden(note)) {
            (Some(role), _) if category.role.is_none() => category.role = Some(role),
            (_, Some(hidden)) if category.hidden.is_none() => category.hidden = Some(hidden),
            _ => return Err(bad_note()),
        }
    }
    Ok(category)
}

fn role(note: &str) -> Option<CategoryRole> {
    let roles = [(SUSPECT, CategoryRole::Suspect), (ROOM, CategoryRole::Room)];
    roles.into_iter().find(|(words, _)| words.has_name(note)).map(|(_, role)| role)
}

/// `3 hidden` or `three cards hidden`.
fn hidden(note: Span<'_>) -> Option<usize> {
    let [Token::Word(number), rest @ ..] = note.tokens() else { return None };
    let rest = Span::new(rest);
    amount_of(number).filter(|_| rest.after_any(CARDS).unwrap_or(rest).is_one_of(HIDDEN))
}

/// `Ana (5), Ben, and "Smith, Jr."`.
pub(in crate::text) fn players(value: Span<'_>) -> Result<Vec<PlayerDocument>, Problem> {
    if value.tokens().len() > 1 && value.words().count() == value.tokens().len() {
        return Err(unreadable(message!("text-players-without-commas")));
    }
    let mut players: Vec<PlayerDocument> = Vec::new();
    for item in value.items() {
        // After a comma, "and" can only begin the next player.
        let item = item.after_any(AND).filter(|rest| !rest.is_empty()).unwrap_or(item);
        let (name, size) =
            item.split_once(&Token::Open).map_or((item, None), |(name, size)| (name, Some(size)));
        if name.words().any(|word| AND.has(word) && !FOREIGN_AND.has(word)) {
            return Err(unreadable(message!("text-players-joined-by-and")));
        }
        // A tab may stand between a name and its size.
        if !name.is_empty()
            || players.last().is_none_or(|last| last.hand_size.is_some() || last.hand_sizes.is_some())
        {
            players.push(name.name()?.into());
        }
        if players.len() > limits::PLAYERS {
            return Err(Problem::new(
                Code::TooLarge,
                message!("text-too-many-players", limit = limits::PLAYERS),
            ));
        }
        if let (Some(size), Some(player)) = (size, players.last_mut()) {
            let size = size.tokens().strip_suffix(&[Token::Close]).and_then(hand_sizes);
            let bad_size = || unreadable(message!("text-bad-hand-size", text = quote(&item.text())));
            match size.ok_or_else(bad_size)?[..] {
                [only] => player.hand_size = Some(only),
                ref several => player.hand_sizes = Some(several.into()),
            }
        }
    }
    Ok(players)
}

/// `5`, `5 cards` or `4 or 5`.
fn hand_sizes(tokens: &[Token<'_>]) -> Option<Vec<usize>> {
    let sizes = tokens.split(|token| matches!(token, Token::Word(word) if OR.has(word)));
    sizes
        .map(|size| Span::new(size).number())
        .collect::<Option<Vec<_>>>()
        .filter(|it| it.len() <= limits::CARDS)
}

/// A warning for an item of the `Players` line that may be two players.
pub(super) fn joined_players(item: Span<'_>) -> Option<Message> {
    let name = item.bracketed().map_or(item, |(name, _)| name);
    let [_, inner @ .., _] = name.tokens() else { return None };
    let is_and = |token: &Token<'_>| matches!(token, Token::Word(word) if FOREIGN_AND.all().contains(word));
    inner.iter().any(is_and).then(|| message!("text-joined-players", name = quote(&name.text())))
}

/// The deck's spellings of `names`, in which cards may be abbreviated or joined by "and".
pub(super) fn spell_out(deck: &Deck, names: &[Label]) -> Result<Labels, Problem> {
    let mut cards = Vec::with_capacity(names.len());
    for name in names {
        if deck.named(name).is_some() || !deck.fitting(name).is_empty() {
            cards.push(find_card(deck, name)?);
            continue;
        }
        let words: Vec<&str> = name.split(' ').collect();
        for part in words.split(|word| AND.has(word)).filter(|part| !part.is_empty()).take(limits::CARDS + 1)
        {
            cards.push(find_card(deck, &part.join(" "))?);
        }
    }
    let spelled: Labels = cards.into_iter().map(|card| deck.name(card)).collect();
    find_cards(deck, &spelled).map(|_| spelled)
}
