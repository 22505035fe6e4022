//! Writing documents as text that reads back the same, in the language that was asked for.

use std::borrow::Cow;

use whodunit_core::{Card, CardSet, Deck, Holder, Setup, printable};

use super::language;
use super::vocabulary::*;
use crate::document::{self, FORGOTTEN};
use crate::{
    AnsweringRule, AskingRule, CategoryDocument, CategoryRole, ClaimDocument, ClaimKind, DeckDocument,
    DirectionRule, EventDocument, EventKind, GameDocument, Label, PlayerDocument, QuestionRule,
    ResponseDocument,
};

impl GameDocument {
    /// The game as a text log. It reads back as the same game, provided that the document is a valid one.
    pub fn to_text(&self) -> String {
        language::write(&self.players, || self.log())
    }

    fn log(&self) -> String {
        let header = self.header().into_iter().map(|(key, values)| format!("{key}: {}", values.join(", ")));
        let gap = (!self.events.is_empty()).then(String::new);
        let events = self.events.iter().map(EventDocument::line);
        let warnings =
            self.warnings.iter().map(|warning| format!("# Warning: {}", printable(&warning.detail)));
        let lines: Vec<String> = header.chain(gap).chain(events).chain(warnings).collect();
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    /// The key and the values of each header line.
    pub(super) fn header(&self) -> Vec<(String, Vec<String>)> {
        let mut lines = Vec::new();
        let mut add = |key: &str, values| lines.push((key.to_owned(), values));
        let each = |names: &[Label]| names.iter().map(|label| name(label).into_owned()).collect();
        match &self.deck {
            DeckDocument::Edition(id) => add(KEY_DECK.usual(), vec![printable(id).into()]),
            DeckDocument::Custom(deck) => {
                add(KEY_DECK.usual(), vec![CUSTOM.to_string()]);
                for category in &deck.categories {
                    add(&category_key(category), cards_with_aliases(category));
                }
                for (group, cards) in deck.groups.iter() {
                    add(&format!("{} {}", KEY_GROUP.usual(), name(group)), each(cards));
                }
            }
        }
        let rules = self.unusual_rules();
        if !rules.is_empty() {
            add(KEY_RULES.usual(), rules);
        }
        add(KEY_PLAYERS.usual(), self.players.iter().map(player).collect());
        self.me.iter().for_each(|me| add(KEY_ME.usual(), vec![name(me).into()]));
        self.hand.iter().for_each(|hand| add(KEY_HAND.usual(), each(hand)));
        for player in &self.players {
            player
                .hand
                .iter()
                .for_each(|hand| add(&format!("{} {}", KEY_HAND_OF.usual(), name(&player.name)), each(hand)));
        }
        if !self.face_up.is_empty() {
            add(KEY_FACE_UP.usual(), each(&self.face_up));
        }
        self.face_down.iter().for_each(|count| add(KEY_FACE_DOWN.usual(), vec![count.to_string()]));
        lines
    }

    fn unusual_rules(&self) -> Vec<String> {
        let usual = self.deck.to_deck().ok().and_then(|deck| deck.edition()).unwrap_or_default().answering();
        let answering = self.rules.answering.filter(|&rule| usual != rule.into());
        let others = [
            (self.rules.direction == Some(DirectionRule::Counterclockwise), COUNTERCLOCKWISE),
            (self.rules.asking == Some(AskingRule::Anyone), ASK_ANYONE),
            (self.rules.question == Some(QuestionRule::AnyTwo), ANY_TWO),
            (self.rules.peek == Some(false), NO_PEEK),
        ];
        let others = others.into_iter().filter(|&(applies, _)| applies).map(|(_, rule)| rule);
        let answering =
            answering.map(|rule| if rule == AnsweringRule::First { FIRST_ANSWERS } else { EVERYONE_ANSWERS });
        answering.into_iter().chain(others).map(|rule| rule.to_string()).collect()
    }
}

/// `Category place (room, 2 hidden)`.
fn category_key(category: &CategoryDocument) -> String {
    let role =
        category.role.map(|role| if role == CategoryRole::Suspect { SUSPECT } else { ROOM }.to_string());
    let notes: Vec<String> =
        role.into_iter().chain(category.hidden.map(|it| format!("{it} {HIDDEN}"))).collect();
    let key = format!("{} {}", KEY_CATEGORY.usual(), name(&category.name));
    if notes.is_empty() { key } else { format!("{key} ({})", notes.join(", ")) }
}

/// The bounds of a count. They are in digits, because "at least one of" is the other kind of fact.
fn bounds(min: Option<usize>, max: Option<usize>) -> String {
    match (min, max) {
        (Some(min), Some(max)) if min == max => format!("{EXACTLY} {min}"),
        (Some(min), Some(max)) => format!("{BETWEEN} {min} {AND} {max}"),
        (None, Some(max)) => format!("{AT_MOST} {max}"),
        (min, None) => format!("{AT_LEAST} {}", min.unwrap_or(0)),
    }
}

fn cards_with_aliases(category: &CategoryDocument) -> Vec<String> {
    let describe = |(card, aliases): (&Label, &[Label])| match aliases {
        [] => name(card).into_owned(),
        _ => format!("{} ({})", name(card), list(aliases)),
    };
    category.cards_with_aliases().map(describe).collect()
}

impl EventDocument {
    /// The event as a line of a text log, such as `Ben suggests Mr. Green, Rope, Library: Cy shows`.
    pub fn to_text(&self) -> String {
        language::write(&[], || self.line())
    }

    pub(super) fn line(&self) -> String {
        let subject = holder(self.player.as_deref().or(self.by.as_deref()).unwrap_or_default());
        let cards = list(self.cards.as_deref().unwrap_or(self.card.as_slice()));
        let mut line = match self.kind {
            EventKind::Suggestion => format!("{subject} {SUGGESTS} {cards}: {}", self.answer()),
            EventKind::Accusation => {
                format!(
                    "{subject} {ACCUSES} {cards}: {}",
                    if self.correct == Some(true) { RIGHT } else { WRONG }
                )
            }
            EventKind::Has => format!("{subject} {HAS} {cards}"),
            EventKind::Lacks => format!("{subject} {WRITTEN_LACKS} {cards}"),
            EventKind::HasOneOf => format!("{subject} {HAS} {ONE_OF} {cards}"),
            EventKind::Count => format!("{subject} {HAS} {} {OF} {cards}", bounds(self.min, self.max)),
            EventKind::Leaves if cards.is_empty() => format!("{subject} {LEAVES}"),
            EventKind::Leaves => format!("{subject} {LEAVES_WITH} {cards}"),
        };
        if let (EventKind::Count, Some(by)) = (self.kind, &self.by) {
            line += &format!(" ({ASKED_BY}: {})", name(by));
        }
        if !self.skipped.is_empty() {
            line += &format!(" ({SKIPPED}: {})", list(&self.skipped));
        }
        if let Some(players) = &self.seen_by {
            line += &format!(
                " ({SEEN_BY}: {})",
                if players.is_empty() { NO_PLAYER.to_string() } else { list(players) }
            );
        }
        if self.ignored {
            line += &format!(" ({IGNORED})");
        }
        line
    }

    pub(super) fn answer(&self) -> String {
        let respond = |response: &ResponseDocument| match response.showed {
            Some(false) => format!("{} {PASSES}", name(&response.player)),
            _ => shows(&response.player, response.card.as_deref()),
        };
        match self.responses.as_deref() {
            None if self.refuted_by.as_deref() == Some(document::NOBODY) => WRITTEN_NOBODY_SHOWS.to_string(),
            None => shows(self.refuted_by.as_deref().unwrap_or_default(), self.shown.as_deref()),
            Some([]) => NOBODY_ASKED.to_string(),
            Some([only]) if only.showed != Some(false) => format!("{} ({NOBODY_ELSE_ASKED})", respond(only)),
            Some(responses) => responses.iter().map(respond).collect::<Vec<_>>().join(", "),
        }
    }
}

impl ClaimDocument {
    /// The claim as text, such as `Ben has Rope`.
    pub fn to_text(&self) -> String {
        language::write(&[], || self.line())
    }

    fn line(&self) -> String {
        let subject = holder(self.player.as_deref().unwrap_or_default());
        let cards = list(self.cards.as_deref().unwrap_or(self.card.as_slice()));
        let claim = match self.kind {
            ClaimKind::Has => format!("{subject} {HAS} {cards}"),
            ClaimKind::Lacks => format!("{subject} {WRITTEN_LACKS} {cards}"),
            ClaimKind::HasOneOf => format!("{subject} {HAS} {ONE_OF} {cards}"),
            ClaimKind::Count => format!("{subject} {HAS} {} {OF} {cards}", bounds(self.min, self.max)),
            ClaimKind::Solution => format!("{THE_SOLUTION} {IS} {cards}"),
        };
        match &self.given {
            Some(numbers) => format!("{claim} {}", super::citation::write(numbers)),
            None => claim,
        }
    }
}

/// A player's name, or the word for a pile of cards.
fn holder(name_or_id: &str) -> Cow<'_, str> {
    match name_or_id {
        "envelope" => ENVELOPE.usual().into(),
        "face_down" => FACE_DOWN_PILE.usual().into(),
        player => name(player),
    }
}

fn shows(player: &str, card: Option<&str>) -> String {
    match card {
        Some(card) => format!("{} {SHOWS} {}", name(player), name(card)),
        None => format!("{} {SHOWS}", name(player)),
    }
}

fn player(player: &PlayerDocument) -> String {
    let sizes = player.hand_sizes.as_deref().filter(|_| player.hand_size.is_none());
    let sizes: Vec<String> =
        sizes.unwrap_or(player.hand_size.as_slice()).iter().map(usize::to_string).collect();
    let name = name(&player.name);
    if sizes.is_empty() { name.into() } else { format!("{name} ({})", sizes.join(&format!(" {OR} "))) }
}

fn list(names: &[Label]) -> String {
    names.iter().map(|label| name(label)).collect::<Vec<_>>().join(", ")
}

/// `text`, in quotes if it could be read as anything but this name.
pub fn name(text: &str) -> Cow<'_, str> {
    if text == FORGOTTEN || is_plain(text) {
        return text.into();
    }
    quoted(text).into()
}

/// A holder's name, as a message shows it in a sentence that the user can copy.
pub(super) fn player_name(setup: &Setup, holder: impl Into<Holder>) -> String {
    name(setup.name_of(holder)).into()
}

/// Like [`player_name`], for a card.
pub(super) fn card_name(deck: &Deck, card: Card) -> String {
    name(deck.name(card)).into()
}

pub(super) fn card_names(deck: &Deck, cards: CardSet) -> Vec<String> {
    cards.iter().map(|card| card_name(deck, card)).collect()
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&text.replace('\\', r"\\").replace('"', "\\\"")))
}

fn is_plain(text: &str) -> bool {
    let is_plain_word = |word: &str| {
        !word.is_empty()
            && word
                .chars()
                .all(|c| c.is_alphanumeric() || matches!(c, '.' | '-' | '_' | '\'' | '’' | '&' | '+'))
            && !PLAIN_VERBS.has(word)
            && (word == "+" || !AND.has(word))
    };
    let first = text.split(' ').next().unwrap_or_default();
    text.starts_with(char::is_alphabetic)
        && !text.ends_with('.')
        && text.split(' ').all(is_plain_word)
        && !MISLEADING_STARTS.has(first)
        && (Vocabulary::current() == Vocabulary::ENGLISH || !has_grammar(text))
        // Such an underscore could begin Markdown's emphasis.
        && text.split('_').rev().skip(1).all(|before| before.ends_with(char::is_alphanumeric))
}

/// Other languages have words that act from the end of a clause, or from anywhere in it.
fn has_grammar(name: &str) -> bool {
    let words: Vec<&str> = name.split(' ').collect();
    words.first().into_iter().chain(words.last()).any(|word| is_known_word(word))
        || FIRST_PERSON.occurs_in(&words)
}
