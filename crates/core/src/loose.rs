//! Finding a card by part of its name, after an article, or without its accents.

use foldhash::HashMap;

use crate::name::key;
use crate::{Card, CardSet, Name};

/// The articles of the editions' languages.
const ARTICLES: &[&str] = &[
    "the", "a", "an", "der", "die", "das", "den", "dem", "ein", "eine", "einen", "le", "la", "les", "un",
    "une", "el", "los", "las", "una", "de", "het", "een", "il", "lo", "gli", "uno", "o", "os", "um", "uma",
];

/// Titles that people put before any suspect, whatever the card says.
const COURTESIES: &[&str] = &["mr", "mrs", "ms", "miss", "mister", "dr"];

/// The cards that a piece of text could mean, from the closest reading to the loosest.
#[derive(Clone, Copy, Debug, Default)]
struct Fits {
    as_whole: CardSet,
    as_word_of_name: CardSet,
    as_any_word: CardSet,
}

/// A deck's names and their words, each under its plain spellings.
#[derive(Clone, Debug, Default)]
pub(crate) struct LooseNames(HashMap<Name, Fits>);

impl LooseNames {
    pub(crate) fn add(&mut self, card: Card, name: &str, is_alias: bool) {
        for spelling in plain_spellings(name) {
            self.0.entry(spelling).or_default().as_whole |= card;
        }
        // "Jardin d'hiver" answers to "hiver", but "Hog's Head" not to "s".
        let parts = words(name).flat_map(|word| word.split(APOSTROPHES)).filter(|part| part.len() > 1);
        let and = name.contains('&').then_some("and");
        for spelling in
            words(name).chain(parts).chain(and).flat_map(plain_spellings).filter(|it| !it.is_empty())
        {
            let fits = self.0.entry(spelling).or_default();
            fits.as_any_word |= card;
            if !is_alias {
                fits.as_word_of_name |= card;
            }
        }
    }

    /// The cards that `typed` fits best.
    pub(crate) fn find(&self, typed: &str, suspects: CardSet) -> CardSet {
        let found = self.find_as_typed(typed);
        if !found.is_empty() {
            return found;
        }
        let typed = typed.trim_start();
        let Some((first, rest)) = typed.split_once([' ', '.', '_', '\u{a0}', '\'', '’']) else {
            return CardSet::EMPTY;
        };
        let is_elided = typed[first.len()..].starts_with(APOSTROPHES);
        let first = key(first);
        if !self.fits(&first).as_whole.is_empty() {
            // In a deck with the cards A and B, "A B" is not B.
            CardSet::EMPTY
        } else if ARTICLES.contains(&&*first) || is_elided && first == "l" {
            self.find_as_typed(rest)
        } else if COURTESIES.contains(&&*first) {
            self.find_as_typed(rest) & suspects
        } else {
            CardSet::EMPTY
        }
    }

    fn find_as_typed(&self, typed: &str) -> CardSet {
        let whole = self.fits(typed).as_whole;
        let is_filler = |word: &str| ARTICLES.contains(&&*key(word)) || word.eq_ignore_ascii_case("and");
        if !whole.is_empty() || words(typed).all(is_filler) {
            return whole;
        }
        let each = words(typed).map(|word| self.fits(word)).map(|it| (it.as_word_of_name, it.as_any_word));
        let (by_name, by_any) =
            each.reduce(|one, other| (one.0 & other.0, one.1 & other.1)).unwrap_or_default();
        if by_name.is_empty() { by_any } else { by_name }
    }

    fn fits(&self, typed: &str) -> Fits {
        self.0.get(&without_accents(&key(typed))).copied().unwrap_or_default()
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

/// The key of `name` with its accents left off, and with them spelt out: `kuche` and `kueche`.
fn plain_spellings(name: &str) -> [Name; 2] {
    let key = key(name);
    let long_forms =
        [("a\u{308}", "ae"), ("o\u{308}", "oe"), ("u\u{308}", "ue"), ("a\u{30a}", "aa"), ("ø", "oe")];
    let spelt_out = long_forms.iter().fold(key.to_string(), |key, (letter, long)| key.replace(letter, long));
    [without_accents(&key), without_accents(&spelt_out)]
}

/// Only the accents of alphabets go: the vowel signs of other scripts are letters.
fn without_accents(key: &str) -> Name {
    if key.is_ascii() {
        return key.into();
    }
    let mut plain = Name::default();
    for letter in key.chars() {
        match letter {
            '\u{300}'..='\u{36f}' => {}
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
