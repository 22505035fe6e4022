//! Writing documents as text that reads back the same.

use std::borrow::Cow;

use whodunit_core::{Card, CardSet, Deck, Holder, Setup, printable};

use super::grammar::vocabulary::{AND, MISLEADING_STARTS, PLAIN_VERBS, keys};
use crate::document::{FORGOTTEN, NOBODY};
use crate::{
    AskingRule, CategoryDocument, ClaimDocument, ClaimKind, DeckDocument, DirectionRule, EventDocument,
    EventKind, GameDocument, Label, PlayerDocument, QuestionRule, ResponseDocument,
};

impl GameDocument {
    /// The game as a text log. It reads back as the same game, provided that the document is a valid one.
    pub fn to_text(&self) -> String {
        let header = self.header().into_iter().map(|(key, values)| format!("{key}: {}", values.join(", ")));
        let gap = (!self.events.is_empty()).then(String::new);
        let events = self.events.iter().map(EventDocument::to_text);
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
            DeckDocument::Edition(id) => add(keys::DECK, vec![printable(id).into()]),
            DeckDocument::Custom(deck) => {
                add(keys::DECK, vec!["custom".into()]);
                for category in &deck.categories {
                    add(&category_key(category), cards_with_aliases(category));
                }
                for (group, cards) in deck.groups.iter() {
                    add(&format!("{} {}", keys::GROUP, name(group)), each(cards));
                }
            }
        }
        let rules = self.unusual_rules();
        if !rules.is_empty() {
            add(keys::RULES, rules);
        }
        add(keys::PLAYERS, self.players.iter().map(player).collect());
        self.me.iter().for_each(|me| add(keys::ME, vec![name(me).into()]));
        self.hand.iter().for_each(|hand| add(keys::HAND, each(hand)));
        for player in &self.players {
            player
                .hand
                .iter()
                .for_each(|hand| add(&format!("{} {}", keys::HAND_OF, name(&player.name)), each(hand)));
        }
        if !self.face_up.is_empty() {
            add(keys::FACE_UP, each(&self.face_up));
        }
        self.face_down.iter().for_each(|count| add(keys::FACE_DOWN, vec![count.to_string()]));
        lines
    }

    fn unusual_rules(&self) -> Vec<String> {
        let usual = self.deck.to_deck().ok().and_then(|deck| deck.edition()).unwrap_or_default().answering();
        let answering = self.rules.answering.filter(|&rule| usual != rule.into());
        let others = [
            (self.rules.direction == Some(DirectionRule::Counterclockwise), "counterclockwise"),
            (self.rules.asking == Some(AskingRule::Anyone), "ask anyone"),
            (self.rules.question == Some(QuestionRule::AnyTwo), "any two cards"),
            (self.rules.peek == Some(false), "no peek"),
        ];
        let others = others.into_iter().filter(|&(applies, _)| applies).map(|(_, rule)| rule.to_owned());
        answering.map(|rule| format!("{} answers", rule.as_str())).into_iter().chain(others).collect()
    }
}

/// `Category place (room, 2 hidden)`.
fn category_key(category: &CategoryDocument) -> String {
    let role = category.role.map(|role| role.as_str().to_owned());
    let notes: Vec<String> =
        role.into_iter().chain(category.hidden.map(|it| format!("{it} hidden"))).collect();
    let key = format!("{} {}", keys::CATEGORY, name(&category.name));
    if notes.is_empty() { key } else { format!("{key} ({})", notes.join(", ")) }
}

/// The bounds of a count. They are in digits, because "at least one of" is the other kind of fact.
fn bounds(min: Option<usize>, max: Option<usize>) -> String {
    match (min, max) {
        (Some(min), Some(max)) if min == max => format!("exactly {min}"),
        (Some(min), Some(max)) => format!("between {min} and {max}"),
        (None, Some(max)) => format!("at most {max}"),
        (min, None) => format!("at least {}", min.unwrap_or(0)),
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
        let subject = name(self.player.as_deref().or(self.by.as_deref()).unwrap_or_default());
        let cards = list(self.cards.as_deref().unwrap_or(self.card.as_slice()));
        let mut line = match self.kind {
            EventKind::Suggestion => format!("{subject} suggests {cards}: {}", self.answer()),
            EventKind::Accusation => {
                format!(
                    "{subject} accuses {cards}: {}",
                    if self.correct == Some(true) { "right" } else { "wrong" }
                )
            }
            EventKind::Has => format!("{subject} has {cards}"),
            EventKind::Lacks => format!("{subject} lacks {cards}"),
            EventKind::HasOneOf => format!("{subject} has one of {cards}"),
            EventKind::Count => format!("{subject} has {} of {cards}", bounds(self.min, self.max)),
            EventKind::Leaves if cards.is_empty() => format!("{subject} leaves"),
            EventKind::Leaves => format!("{subject} leaves with {cards}"),
        };
        if let (EventKind::Count, Some(by)) = (self.kind, &self.by) {
            line += &format!(" (asked by: {})", name(by));
        }
        if !self.skipped.is_empty() {
            line += &format!(" (skipped: {})", list(&self.skipped));
        }
        if let Some(players) = &self.seen_by {
            line +=
                &format!(" (seen by: {})", if players.is_empty() { NOBODY.into() } else { list(players) });
        }
        if self.ignored {
            line += " (ignored)";
        }
        line
    }

    pub(super) fn answer(&self) -> String {
        let respond = |response: &ResponseDocument| match response.showed {
            Some(false) => format!("{} passes", name(&response.player)),
            _ => shows(&response.player, response.card.as_deref()),
        };
        match self.responses.as_deref() {
            None => shows(self.refuted_by.as_deref().unwrap_or_default(), self.shown.as_deref()),
            Some([]) => "nobody asked".into(),
            Some([only]) if only.showed != Some(false) => format!("{} (nobody else asked)", respond(only)),
            Some(responses) => responses.iter().map(respond).collect::<Vec<_>>().join(", "),
        }
    }
}

impl ClaimDocument {
    /// The claim as text, such as `Ben has Rope`.
    pub fn to_text(&self) -> String {
        let subject = name(self.player.as_deref().unwrap_or_default());
        let cards = list(self.cards.as_deref().unwrap_or(self.card.as_slice()));
        let claim = match self.kind {
            ClaimKind::Has => format!("{subject} has {cards}"),
            ClaimKind::Lacks => format!("{subject} lacks {cards}"),
            ClaimKind::HasOneOf => format!("{subject} has one of {cards}"),
            ClaimKind::Count => format!("{subject} has {} of {cards}", bounds(self.min, self.max)),
            ClaimKind::Solution => format!("solution is {cards}"),
        };
        match &self.given {
            Some(numbers) => format!("{claim} {}", super::citation::write(numbers)),
            None => claim,
        }
    }
}

fn shows(player: &str, card: Option<&str>) -> String {
    match card {
        Some(card) => format!("{} shows {}", name(player), name(card)),
        None => format!("{} shows", name(player)),
    }
}

fn player(player: &PlayerDocument) -> String {
    let sizes = player.hand_sizes.as_deref().filter(|_| player.hand_size.is_none());
    let sizes: Vec<String> =
        sizes.unwrap_or(player.hand_size.as_slice()).iter().map(usize::to_string).collect();
    let name = name(&player.name);
    if sizes.is_empty() { name.into() } else { format!("{name} ({})", sizes.join(" or ")) }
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
        // Such an underscore could begin Markdown's emphasis.
        && text.split('_').rev().skip(1).all(|before| before.ends_with(char::is_alphanumeric))
}
