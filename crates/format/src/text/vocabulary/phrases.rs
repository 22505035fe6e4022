//! Matching typed words against the current vocabulary.

use std::fmt;

use whodunit_core::{is_spelling_of, lowercase};

use super::keys::{KEYWORDS, Phrases};
use super::table::{List, SplitVerb};
use super::{TITLE_LABELS, Vocabulary};

impl Phrases {
    fn list(self) -> &'static List {
        &Vocabulary::current().table().lists[self as usize]
    }

    /// The phrases, as the vocabulary spells them.
    pub(in crate::text) fn all(self) -> &'static [&'static str] {
        &self.list().written
    }

    /// The phrase that exports and messages use.
    pub(in crate::text) fn usual(self) -> &'static str {
        self.all().first().copied().unwrap_or_default()
    }

    /// The phrases, in every way in which they may be typed.
    pub(in crate::text) fn spellings(self) -> impl Iterator<Item = &'static str> {
        self.list().typed.iter().map(|(_, phrase)| phrase.as_str())
    }

    /// Whether `word` is one of the phrases.
    pub(in crate::text) fn has(self, word: &str) -> bool {
        self.length_by(|index| (index == 0).then_some(word)).is_some()
    }

    /// Whether `text` is one of the phrases, with single spaces between its words.
    pub(in crate::text) fn is(self, text: &str) -> bool {
        self.length_by(|index| text.split(' ').nth(index)).is_some_and(|it| text.split(' ').nth(it).is_none())
    }

    /// Whether `name` is one of the phrases, as loosely as a name may be typed.
    pub(in crate::text) fn has_name(self, name: &str) -> bool {
        self.spellings().any(|phrase| is_spelling_of(name, phrase))
    }

    /// Whether one of the phrases stands anywhere in `words`.
    pub(in crate::text) fn occurs_in(self, words: &[&str]) -> bool {
        (0..words.len()).any(|start| self.length_by(|index| words.get(start + index).copied()).is_some())
    }

    /// The number of words in the longest phrase that the words begin with.
    pub(in crate::text) fn length_by<'a>(self, word_at: impl Fn(usize) -> Option<&'a str>) -> Option<usize> {
        self.list().length_by(word_at)
    }
}

impl List {
    fn length_by<'a>(&self, word_at: impl Fn(usize) -> Option<&'a str>) -> Option<usize> {
        self.candidates(word_at(0)?)?.filter_map(|phrase| length(phrase, &word_at)).max()
    }
}

/// Writes the usual phrase.
impl fmt::Display for Phrases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.usual())
    }
}

impl SplitVerb {
    /// The number of words in the verb's first part, if the words begin with it.
    pub(in crate::text) fn head_length<'a>(
        &self,
        word_at: impl Fn(usize) -> Option<&'a str>,
    ) -> Option<usize> {
        length(&self.head, &word_at)
    }

    /// Likewise for its last part.
    pub(in crate::text) fn tail_length<'a>(
        &self,
        word_at: impl Fn(usize) -> Option<&'a str>,
    ) -> Option<usize> {
        length(&self.tail, &word_at)
    }
}

fn length<'a>(phrase: &str, word_at: &impl Fn(usize) -> Option<&'a str>) -> Option<usize> {
    phrase
        .split_ascii_whitespace()
        .try_fold(0, |count, word| is_same_word(word_at(count)?, word).then_some(count + 1))
}

/// An apostrophe may be curly, or left out. A typed accent must be right, since it tells "is" from "and" in Italian.
fn is_same_word(typed: &str, known: &str) -> bool {
    fn letters(word: &str) -> impl Iterator<Item = char> {
        word.chars().filter(|c| !matches!(c, '\'' | '’')).map(|c| c.to_ascii_lowercase())
    }
    typed.eq_ignore_ascii_case(known)
        || known.as_bytes().contains(&b'\'') && letters(typed).eq(letters(known))
 // Without its apostrophe, an elided word may be somebody's initial.
 && (!known.ends_with('\'') || typed.ends_with(['\'', '’']))
        || !typed.is_ascii() && !known.is_ascii() && is_spelling_of(typed, known)
}

/// Whether the grammar gives `word` a meaning of its own.
pub(in crate::text) fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|phrases| phrases.has(word))
}

/// Whether `word` is a keyword, or part of a longer phrase of the grammar.
pub(in crate::text) fn is_known_word(word: &str) -> bool {
    Vocabulary::current().table().words.length_by(|index| (index == 0).then_some(word)).is_some()
}

/// Whether `typed` is `keyword`, give or take a typing error.
pub(in crate::text) fn resembles(typed: &str, keyword: &str) -> bool {
    // Short keywords are one edit away from ordinary words, as "Deck" is from "Dec".
    let edits = if TITLE_LABELS.has(typed) { 0 } else { (keyword.len() / 4).min(2) };
    typed.len() <= 2 * keyword.len() + 2
        && strsim::osa_distance(&lowercase(typed), &lowercase(keyword)) <= edits
}
