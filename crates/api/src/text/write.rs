//! Writing documents as text that reads back the same.

use std::borrow::Cow;

use whodunit_core::printable;

use super::sentence::{NOBODY_ASKED, NOBODY_ELSE_ASKED, REPLIES, VERBS};
use crate::document::{FORGOTTEN, NOBODY};
use crate::{
    ClaimDocument, ClaimKind, DeckDocument, EventDocument, EventKind, GameDocument, Label, PlayerDocument,
    ResponseDocument,
};

impl GameDocument {
    /// The game as a text log. It reads back as the same game, provided that the document is a valid one.
    pub fn to_text(&self) -> String {
        let mut lines = Vec::new();
        match &self.deck {
            DeckDocument::Edition(id) => lines.push(format!("Deck: {}", printable(id))),
            DeckDocument::Custom(deck) => {
                lines.push("Deck: custom".into());
                let categories = deck.categories.iter();
                lines
                    .extend(categories.map(|it| format!("Category {}: {}", name(&it.name), list(&it.cards))));
            }
        }
        let usual = self.deck.to_deck().ok().and_then(|deck| deck.edition()).unwrap_or_default().answering();
        let unusual = self.rules.answering.filter(|&rule| usual != rule.into());
        lines.extend(unusual.map(|rule| format!("Rules: {} answers", rule.as_str())));
        lines.push(format!("Players: {}", self.players.iter().map(player).collect::<Vec<_>>().join(", ")));
        lines.extend(self.me.as_ref().map(|me| format!("Me: {}", name(me))));
        lines.extend(self.hand.as_ref().map(|hand| format!("Hand: {}", list(hand))));
        for player in &self.players {
            lines.extend(
                player.hand.as_ref().map(|hand| format!("Hand of {}: {}", name(&player.name), list(hand))),
            );
        }
        lines.extend((!self.face_up.is_empty()).then(|| format!("Face up: {}", list(&self.face_up))));
        lines.extend(self.face_down.map(|count| format!("Face down: {count}")));
        lines.extend((!self.events.is_empty()).then(String::new));
        lines.extend(self.events.iter().map(EventDocument::to_text));
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }
}

impl EventDocument {
    /// The event as a line of a text log, such as `Ben suggests Mr. Green, Rope, Library: Cy shows`.
    pub fn to_text(&self) -> String {
        let subject = name(self.by.as_deref().or(self.player.as_deref()).unwrap_or_default());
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
            EventKind::Leaves if cards.is_empty() => format!("{subject} leaves"),
            EventKind::Leaves => format!("{subject} leaves with {cards}"),
        };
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

    fn answer(&self) -> String {
        let respond = |response: &ResponseDocument| match response.showed {
            Some(false) => format!("{} passes", name(&response.player)),
            _ => shows(&response.player, response.card.as_deref()),
        };
        match self.responses.as_deref() {
            None => shows(self.refuted_by.as_deref().unwrap_or_default(), self.shown.as_deref()),
            Some([]) => NOBODY_ASKED.into(),
            Some([only]) if only.showed != Some(false) => format!("{} ({NOBODY_ELSE_ASKED})", respond(only)),
            Some(responses) => responses.iter().map(respond).collect::<Vec<_>>().join(", "),
        }
    }
}

impl ClaimDocument {
    /// The claim as text, such as `Ben has Rope`.
    pub fn to_text(&self) -> String {
        let subject = name(self.player.as_deref().unwrap_or_default());
        let cards = list(self.cards.as_deref().unwrap_or(self.card.as_slice()));
        match self.kind {
            ClaimKind::Has => format!("{subject} has {cards}"),
            ClaimKind::Lacks => format!("{subject} lacks {cards}"),
            ClaimKind::HasOneOf => format!("{subject} has one of {cards}"),
            ClaimKind::Solution => format!("solution is {cards}"),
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
    match player.hand_size {
        Some(size) => format!("{} ({size})", name(&player.name)),
        None => name(&player.name).into(),
    }
}

fn list(names: &[Label]) -> String {
    names.iter().map(|label| name(label)).collect::<Vec<_>>().join(", ")
}

/// `text`, in quotes if it could be read as anything but this name.
fn name(text: &str) -> Cow<'_, str> {
    if text == FORGOTTEN || is_plain(text) {
        return text.into();
    }
    format!("\"{}\"", printable(&text.replace('\\', r"\\").replace('"', "\\\""))).into()
}

fn is_plain(text: &str) -> bool {
    let phrases = || VERBS.iter().map(|verb| verb.0).chain(REPLIES.iter().map(|reply| reply.0));
    let keyword_at = |place: usize, word: &str| {
        phrases().any(|phrase| phrase.split(' ').nth(place).is_some_and(|key| key.eq_ignore_ascii_case(word)))
    };
    let is_plain_word = |word: &str| {
        !word.is_empty()
            && word
                .chars()
                .all(|c| c.is_alphanumeric() || matches!(c, '.' | '-' | '_' | '\'' | '’' | '&' | '+'))
            && !keyword_at(0, word)
            && !word.eq_ignore_ascii_case("and")
            && word != "&"
    };
    let first = text.split(' ').next().unwrap_or_default();
    text.starts_with(char::is_alphabetic)
        && !text.ends_with('.')
        && text.split(' ').all(is_plain_word)
        // These would lengthen a verb before them, as "one" does "has", or be read as a line's number.
        && !keyword_at(1, first)
        && !["turn", "event"].contains(&&*first.to_ascii_lowercase())
}
