//! Finding a card by part of its name, after an article, or without its accents.

use foldhash::HashMap;

use crate::name::{MAX_TYPED_BYTES, key};
use crate::{Card, CardSet, Name};

/// The articles of the editions' languages.
const ARTICLES: &[&str] = &[
    "the", "a", "an", "der", "die", "das", "den", "dem", "ein", "eine", "einen", "einem", "einer", "le",
    "la", "les", "un", "une", "el", "los", "las", "una", "de", "het", "een", "il", "lo", "gli", "uno", "o",
    "os", "um", "uma",
];

/// Titles that people put before any suspect, whatever the card says.
const HONORIFICS: &[&str] = &[
    "mr", "mrs", "ms", "miss", "mister", "dr", "herr", "herrn", "frau", "monsieur", "madame", "mme",
    "meneer", "mevrouw", "signor", "signora", "sr", "sra", "senhor", "senhora",
];

/// The fewest letters that can stand for a longer word.
const MIN_PREFIX_CHARS: usize = 3;
/// Longer prefixes are not indexed, which keeps the index linear in the length of the names.
const MAX_PREFIX_CHARS: usize = 24;
/// No alphabet puts more accents on one letter.
const MAX_ACCENTS: usize = 3;

/// How much of a word must be typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Matching {
    Words,
    Prefixes,
}

/// The cards that a piece of text could mean, from the closest match to the loosest.
#[derive(Clone, Copy, Debug, Default)]
struct Matches {
    whole: CardSet,
    word_of_name: CardSet,
    /// A word of the name or of an alias.
    word: CardSet,
    /// The start of such a word, or all of it.
    prefix: CardSet,
    /// Whether people would abbreviate a card so. They would not use the "Sol" of the alias "Solicitor Peacock".
    is_abbreviation: bool,
}

/// A deck's names, their words and the prefixes of those, each under its spellings without accents.
#[derive(Clone, Debug, Default)]
pub(crate) struct LooseNames(HashMap<Name, Matches>);

impl LooseNames {
    pub(crate) fn add(&mut self, card: Card, name: &str, is_alias: bool) {
        for spelling in plain_spellings(name) {
            self.0.entry(spelling).or_default().whole |= card;
        }
        // "Jardin d'hiver" answers to "hiver", but "Hog's Head" not to "s".
        let parts = words(name).flat_map(|word| word.split(APOSTROPHES)).filter(|part| part.len() > 1);
        let and = name.contains('&').then_some("and");
        for word in words(name).chain(parts).chain(and).flat_map(plain_spellings).filter(|it| !it.is_empty())
        {
            for (letters, (end, _)) in (1..=MAX_PREFIX_CHARS).zip(word.char_indices().skip(1)) {
                let matches = self.0.entry(word[..end].into()).or_default();
                matches.prefix |= card;
                matches.is_abbreviation |= (!is_alias || !name.contains(' ')) && letters >= MIN_PREFIX_CHARS;
            }
            let matches = self.0.entry(word).or_default();
            matches.prefix |= card;
            matches.word |= card;
            if !is_alias {
                matches.word_of_name |= card;
            }
        }
    }

    /// The cards that `typed` matches best.
    pub(crate) fn find(&self, typed: &str, matching: Matching, suspects: CardSet) -> CardSet {
        if typed.len() > MAX_TYPED_BYTES {
            return CardSet::EMPTY;
        }
        let found = self.find_as_typed(typed, matching);
        if !found.is_empty() {
            return found;
        }
        let typed = typed.trim_start();
        let Some((first, rest)) = typed.split_once([' ', '.', '_', '\u{a0}', '\'', '’']) else {
            return CardSet::EMPTY;
        };
        let is_elided = typed[first.len()..].starts_with(APOSTROPHES);
        let first = key(first);
        if !self.matches(&first).whole.is_empty() {
            // In a deck with the cards A and B, "A B" is not B.
            CardSet::EMPTY
        } else if ARTICLES.contains(&&*first) || is_elided && first == "l" {
            self.find_as_typed(rest, matching)
        } else if HONORIFICS.contains(&&*first) {
            self.find_as_typed(rest, matching) & suspects
        } else {
            CardSet::EMPTY
        }
    }

    fn find_as_typed(&self, typed: &str, matching: Matching) -> CardSet {
        let whole = self.matches(typed).whole;
        let is_filler = |word: &str| ARTICLES.contains(&&*key(word)) || word.eq_ignore_ascii_case("and");
        if !whole.is_empty() || words(typed).all(is_filler) {
            return whole;
        }
        let mut common: Option<Matches> = None;
        for word in words(typed) {
            let mut matches = self.matches(word);
            // Where "A" is a card, it is not also short for "Agent".
            if !matches.whole.is_empty() && !matches.is_abbreviation {
                matches.prefix = matches.word;
            }
            if matches.word.is_empty() && !(matching == Matching::Prefixes && matches.is_abbreviation) {
                return CardSet::EMPTY;
            }
            common = Some(common.map_or(matches, |common| common.intersection(matches)));
        }
        let common = common.unwrap_or_default();
        match matching {
            Matching::Words if common.word.is_empty() => CardSet::EMPTY,
            Matching::Words if !common.word_of_name.is_empty() => common.word_of_name,
            // "Rev" is a word of the alias "Rev. Green", but it is also short for Revolver.
            Matching::Words | Matching::Prefixes => common.prefix,
        }
    }

    fn matches(&self, typed: &str) -> Matches {
        self.0.get(&without_accents(key(typed))).copied().unwrap_or_default()
    }
}

impl Matches {
    fn intersection(self, other: Self) -> Self {
        Self {
            whole: self.whole & other.whole,
            word_of_name: self.word_of_name & other.word_of_name,
            word: self.word & other.word,
            prefix: self.prefix & other.prefix,
            is_abbreviation: self.is_abbreviation && other.is_abbreviation,
        }
    }
}

/// `typed` without an article in front.
pub(crate) fn without_article(typed: &str) -> &str {
    typed
        .split_once(' ')
        .filter(|(first, _)| ARTICLES.contains(&&*key(first)))
        .map_or(typed, |(_, rest)| rest)
}

const APOSTROPHES: [char; 2] = ['\'', '’'];

fn words(name: &str) -> impl Iterator<Item = &str> {
    let parts = |c: char| c.is_whitespace() || "-–_/.,&()".contains(c);
    name.split(parts).filter(|word| !word.is_empty())
}

/// The key of `name` with its accents left off, and with them spelled out: `kuche` and `kueche`.
pub fn plain_spellings(name: &str) -> [Name; 2] {
    let key = key(name);
    let long_forms =
        [("a\u{308}", "ae"), ("o\u{308}", "oe"), ("u\u{308}", "ue"), ("a\u{30a}", "aa"), ("ø", "oe")];
    let spelt_out = long_forms.iter().fold(key.to_string(), |key, (letter, long)| key.replace(letter, long));
    [without_accents(key), without_accents(spelt_out.into())]
}

/// Whether a combining mark is an accent of some alphabet. Others strike a letter out or draw a line over it, and
/// the vowel signs of other scripts are letters.
fn is_accent(mark: char) -> bool {
    matches!(mark, '\u{300}'..='\u{304}' | '\u{306}'..='\u{30c}' | '\u{30f}' | '\u{311}' | '\u{313}' | '\u{314}')
        || matches!(mark, '\u{31b}' | '\u{323}'..='\u{328}' | '\u{32d}'..='\u{331}' | '\u{342}' | '\u{345}')
}

fn without_accents(key: Name) -> Name {
    if key.is_ascii() {
        return key;
    }
    let mut plain = Name::default();
    let mut accents = 0;
    for letter in key.chars() {
        accents = if is_accent(letter) { accents + 1 } else { 0 };
        match letter {
            _ if (1..=MAX_ACCENTS).contains(&accents) => {}
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            _ => plain.push(letter),
        }
    }
    plain
}
