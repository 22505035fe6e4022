//! Reading a sound line straight into a game.
//!
//! Most of a line is suggestions and cards, and making documents of them costs more than the deduction. Here their
//! names stay in the line's text. Everything else is read by serde, and any fault is left for [`CheckRequest`] to
//! word. A test holds the two readings to the same answers.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;
use smallvec::SmallVec;
use whodunit_core::{Deck, Edition, Game};

use crate::document::PlainSuggestion;
use crate::json::Cursor;
use crate::{CheckRequest, DeckDocument, EventDocument, GameDocument, Imported, Label, Problem, lenient};

/// About the fewest bytes that a suggestion takes.
const EVENT_BYTES: usize = 80;

/// A [`CheckRequest`] whose game is checked.
pub(super) struct Request<'a> {
    pub(super) id: Option<&'a RawValue>,
    pub(super) meta: Option<&'a RawValue>,
    pub(super) game: Result<Imported, Problem>,
    pub(super) claims: Option<Vec<&'a RawValue>>,
    pub(super) viewer: Option<Label>,
    pub(super) after: Option<usize>,
}

impl<'a> From<CheckRequest<'a>> for Request<'a> {
    fn from(CheckRequest { id, meta, game, claims, viewer, after }: CheckRequest<'a>) -> Self {
        Self { id, meta, game: game.import(None), claims, viewer, after }
    }
}

impl<'a> Request<'a> {
    /// `None` unless the line is faultless, and its game an object.
    pub(super) fn read(line: &'a str) -> Option<Self> {
        let mut json = Cursor::new(line);
        let (mut id, mut meta, mut game, mut claims, mut viewer, mut after) =
            (None, None, None, None, None, None);
        object(&mut json, |json| match key(json)? {
            "id" => once(&mut id, value(json)),
            "meta" => once(&mut meta, value(json)),
            "game" => once(&mut game, read_game(json, line.len() / EVENT_BYTES)),
            "claims" => once(&mut claims, value(json)),
            "as" => once(&mut viewer, value(json)),
            "after" => once(&mut after, lenient::number(json).ok()),
            _ => None,
        })?;
        json.peek().is_none().then_some(Self {
            id: id.flatten(),
            meta: meta.flatten(),
            game: Ok(Imported { game: game?, warnings: Vec::new() }),
            claims: claims.flatten(),
            viewer: viewer.flatten(),
            after: after.flatten(),
        })
    }
}

/// An event whose names are not resolved yet, since the players and the deck may come after it.
enum Turn<'a> {
    Plain(PlainSuggestion<'a>),
    Other(Box<EventDocument>),
}

fn read_game(json: &mut Cursor<'_>, likely_events: usize) -> Option<Game> {
    let (mut deck, mut players, mut me, mut hand) = (None, None, None, None);
    let (mut rules, mut face_up, mut face_down, mut turns) = (None, None, None, None);
    object(json, |json| match key(json)? {
        "deck" => once(&mut deck, read_deck(json)),
        "players" => once(&mut players, value(json)),
        "me" => once(&mut me, value(json)),
        "hand" => once(&mut hand, value(json)),
        "rules" => once(&mut rules, lenient::or_default(json).ok()),
        "face_up" => once(&mut face_up, lenient::or_default(json).ok()),
        "face_down" => once(&mut face_down, lenient::number(json).ok()),
        "events" => once(&mut turns, read_turns(json, likely_events)),
        _ => None,
    })?;
    let before_events = GameDocument {
        deck: DeckDocument::default(),
        players: players?,
        me: me.flatten(),
        hand: hand.flatten(),
        rules: rules.unwrap_or_default(),
        face_up: face_up.unwrap_or_default(),
        face_down: face_down.flatten(),
        events: Vec::new(),
    };
    let turns: Vec<Turn<'_>> = turns.unwrap_or_default();
    let deck = deck.unwrap_or_else(|| Edition::default().deck());
    let mut game = Game::new(before_events.to_setup_with(deck).ok()?);
    game.reserve(turns.len()).ok()?;
    for turn in &turns {
        match turn {
            Turn::Plain(suggestion) => game.push(suggestion.to_event(game.setup())?).ok()?,
            Turn::Other(event) => event.append_to(&mut game).ok()?,
        }
    }
    crate::size::check(&game).ok().map(|()| game)
}

fn read_deck(json: &mut Cursor<'_>) -> Option<Arc<Deck>> {
    let mut ahead = *json;
    if let Some(deck) = read_plain_deck(&mut ahead) {
        *json = ahead;
        return Some(Arc::new(deck));
    }
    lenient::or_default::<_, DeckDocument>(json).ok()?.to_deck().ok()
}

/// A deck without roles or aliases.
fn read_plain_deck(json: &mut Cursor<'_>) -> Option<Deck> {
    (json.eat(b'{') && key(json)? == "categories").then_some(())?;
    let mut cards = SmallVec::<[&str; 32]>::new();
    let mut categories = SmallVec::<[_; 4]>::new();
    entries(json, *b"[]", |json| {
        let (mut name, mut listed, first) = (None, None, cards.len());
        object(json, |json| match key(json)? {
            "name" => once(&mut name, json.plain_string()),
            "cards" => once(&mut listed, plain_strings(json, |card| cards.push(card))),
            _ => None,
        })?;
        listed.and(name).map(|name| categories.push((name, first..cards.len())))
    })?;
    json.eat(b'}').then_some(())?;
    Deck::new(categories.into_iter().map(|(name, range)| (name, cards[range].iter().copied()))).ok()
}

fn read_turns<'a>(json: &mut Cursor<'a>, likely: usize) -> Option<Vec<Turn<'a>>> {
    let mut turns = Vec::with_capacity(likely);
    entries(json, *b"[]", |json| {
        let mut ahead = *json;
        if let Some(suggestion) = read_suggestion(&mut ahead) {
            *json = ahead;
            turns.push(Turn::Plain(suggestion));
        } else {
            turns.push(Turn::Other(value(json)?));
        }
        Some(())
    })?;
    Some(turns)
}

#[inline(always)]
fn read_suggestion<'a>(json: &mut Cursor<'a>) -> Option<PlainSuggestion<'a>> {
    let (mut kind, mut by, mut listed, mut refuted_by, mut shown) = (None, None, None, None, None);
    let mut cards = SmallVec::new();
    object(json, |json| {
        json.peek();
        if eat_key(json, r#""type""#) {
            json.peek();
            once(&mut kind, json.eat_text(r#""suggestion""#).then_some(()))
        } else if eat_key(json, r#""by""#) {
            once(&mut by, json.plain_string())
        } else if eat_key(json, r#""cards""#) {
            once(&mut listed, plain_strings(json, |card| cards.push(card)))
        } else if eat_key(json, r#""refuted_by""#) {
            once(&mut refuted_by, json.plain_string())
        } else if eat_key(json, r#""shown""#) {
            once(&mut shown, json.plain_string())
        } else {
            None
        }
    })?;
    kind.and(listed)?;
    Some(PlainSuggestion { by: by?, cards, refuted_by: refuted_by?, shown })
}

/// Has `read` take each entry between the brackets, which must not be broken.
#[inline(always)]
fn entries<'a>(
    json: &mut Cursor<'a>,
    [opening, closing]: [u8; 2],
    mut read: impl FnMut(&mut Cursor<'a>) -> Option<()>,
) -> Option<()> {
    json.eat(opening).then_some(())?;
    let mut has_more = json.peek() != Some(closing);
    while has_more {
        read(json)?;
        has_more = json.eat(b',');
    }
    json.eat(closing).then_some(())
}

#[inline(always)]
fn object<'a>(json: &mut Cursor<'a>, read_field: impl FnMut(&mut Cursor<'a>) -> Option<()>) -> Option<()> {
    entries(json, *b"{}", read_field)
}

#[inline(always)]
fn plain_strings<'a>(json: &mut Cursor<'a>, mut keep: impl FnMut(&'a str)) -> Option<()> {
    entries(json, *b"[]", |json| json.plain_string().map(&mut keep))
}

fn key<'a>(json: &mut Cursor<'a>) -> Option<&'a str> {
    json.plain_string().filter(|_| json.eat(b':'))
}

/// Moves past the key and its colon, or else stays.
#[inline(always)]
fn eat_key(json: &mut Cursor<'_>, quoted: &str) -> bool {
    let mut ahead = *json;
    let is_next = ahead.eat_text(quoted) && ahead.eat(b':');
    if is_next {
        *json = ahead;
    }
    is_next
}

fn value<'a, T: Deserialize<'a>>(json: &mut Cursor<'a>) -> Option<T> {
    T::deserialize(json).ok()
}

/// Keeps a field's `value`, unless it is bad or the field is given twice.
#[inline(always)]
fn once<T>(field: &mut Option<T>, value: Option<T>) -> Option<()> {
    field.replace(value?).is_none().then_some(())
}
