//! Comparing names as people type them, and suggesting corrections.

use std::borrow::Cow;

use compact_str::CompactString;
use whodunit_messages::message;

use crate::unicode::{decomposed, is_spacing_or_punctuation};
use crate::{Fault, Invalid, limits};

/// How many characters are compared when looking for a similar name.
const COMPARED_CHARS: usize = 32;
/// The largest share of letters in which a suggested name may differ from the typed one.
const MAX_DIFFERENCE: f64 = 0.4;
/// No name is longer than this in any Unicode form: a Hangul syllable decomposes into nine bytes.
pub(crate) const MAX_TYPED_BYTES: usize = 10 * limits::NAME_CHARS;

/// A short string that needs no allocation.
pub type Name = CompactString;

/// The form in which names are compared: without letter case, spacing, punctuation and Unicode form.
/// Accents and symbols stay, because they tell names apart.
pub(crate) fn key(name: &str) -> Name {
    if name.len() > MAX_TYPED_BYTES {
        // This is no name, and normalizing it could be slow.
        return name.into();
    }
    if name.is_ascii() {
        let mut key = Name::default();
        let letters = name.bytes().map(|byte| IN_KEY[usize::from(byte)]).filter(|&letter| letter != 0);
        letters.for_each(|letter| key.push(letter.into()));
        return key;
    }
    // Going through upper case joins the letters that lower case alone keeps apart, such as ß and ss.
    let folded = decomposed(name.chars()).flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    decomposed(folded.flat_map(char::to_lowercase)).filter(|&c| tells_names_apart(c)).collect()
}

/// `text` in lower case, letter by letter. `str::to_lowercase` would add its tables for the Greek final sigma to
/// the app's engine.
pub fn lowercase(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).collect()
}

/// What an ASCII character is in a key, or 0 if it is left out.
const IN_KEY: [u8; 256] = {
    let (mut letters, mut byte) = ([0; 256], 0_u8);
    while byte.is_ascii() {
        let is_symbol = matches!(byte, b'$' | b'+' | b'<' | b'=' | b'>' | b'^' | b'`' | b'|' | b'~');
        if byte.is_ascii_alphanumeric() || is_symbol {
            letters[byte as usize] = byte.to_ascii_lowercase();
        }
        byte += 1;
    }
    letters
};

/// A hash of the key of `name`, computed without the key if the name is ASCII. An empty key gives 0.
fn key_hash(name: &str) -> u32 {
    let add = |hash: u32, letter: u8| {
        let longer = hash.wrapping_mul(31).wrapping_add(letter.into());
        std::hint::select_unpredictable(letter == 0, hash, longer)
    };
    if name.is_ascii() {
        name.bytes().map(|byte| IN_KEY[usize::from(byte)]).fold(0, add)
    } else {
        key(name).bytes().fold(0, add)
    }
}

fn tells_names_apart(c: char) -> bool {
    if c.is_ascii() {
        return IN_KEY[c as usize] != 0;
    }
    let is_variation_selector = ('\u{fe00}'..='\u{fe0f}').contains(&c);
    !is_variation_selector && !is_spacing_or_punctuation(c)
}

/// Checks a name that a game introduces, and returns its key.
pub(crate) fn new_key(name: &str, pointer: impl Fn() -> String) -> Result<Name, Invalid> {
    if name.len() > limits::NAME_CHARS && name.chars().count() > limits::NAME_CHARS {
        let count = name.chars().count();
        return Err(Invalid::too_many("characters", count, limits::NAME_CHARS, &pointer()));
    }
    let key = key(name);
    if key.is_empty() {
        let message = message!("empty-name", name = &*printable(name));
        return Err(Invalid::new(Fault::BadName, pointer(), message));
    }
    Ok(key)
}

/// Finds duplicates among the names that a game introduces. It keeps only their hashes.
pub(crate) struct UniqueNames(Vec<u32>);

impl UniqueNames {
    pub(crate) fn with_capacity(count: usize) -> Self {
        Self(Vec::with_capacity(count))
    }

    /// Checks `name` as [`new_key`] does, and returns the index of any `earlier` name that is the same.
    #[inline]
    pub(crate) fn insert<'a>(
        &mut self,
        name: &str,
        earlier: impl Fn(usize) -> &'a str,
        pointer: impl Fn() -> String,
    ) -> Result<Option<usize>, Invalid> {
        let hash = key_hash(name);
        let needs_key = hash == 0 || name.len() > limits::NAME_CHARS || self.0.contains(&hash);
        self.0.push(hash);
        if !needs_key {
            return Ok(None);
        }
        let own = new_key(name, pointer)?;
        Ok((0..self.0.len() - 1).find(|&index| self.0[index] == hash && key(earlier(index)) == own))
    }
}

/// Whether two names differ only in letter case, spacing, punctuation or Unicode form.
pub fn same_name(one: &str, other: &str) -> bool {
    // An ASCII letter at either end of a name is at that end of its key, which tells most names apart quickly.
    let ends = |name: &str| {
        [name.bytes().next(), name.bytes().next_back()].map(|it| IN_KEY[usize::from(it.unwrap_or(0))])
    };
    let may_agree = |(one, other): (u8, u8)| one == other || one == 0 || other == 0;
    one == other || ends(one).into_iter().zip(ends(other)).all(may_agree) && key(one) == key(other)
}

/// Like [`same_name`], unless `typed` adds a mark that may change its meaning, as `Ben?` and `{Ben}` do.
pub fn is_spelling_of(typed: &str, name: &str) -> bool {
    same_name(typed, name) && !adds_mark(typed, name)
}

/// Whether `typed` has a meaningful punctuation mark that `name` does not have.
pub(crate) fn adds_mark(typed: &str, name: &str) -> bool {
    if typed.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') {
        return false;
    }
    let mut own = meaningful_marks(name).into_iter();
    typed.len() > MAX_TYPED_BYTES || !meaningful_marks(typed).into_iter().all(|mark| own.any(|it| it == mark))
}

/// The punctuation at the start and the end of each word, apart from what is known to mean nothing.
fn meaningful_marks(text: &str) -> Vec<char> {
    let text: String = decomposed(text.chars()).collect();
    let emphatic = text.trim_end().trim_end_matches('!');
    let text = if emphatic.ends_with(tells_names_apart) { emphatic } else { &text };
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut marks = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let joins_words = 0 < index && index + 1 < words.len() && word.chars().all(|c| "-‐–—/".contains(c));
        if !joins_words {
            let start = word.chars().take_while(|&c| is_spacing_or_punctuation(c));
            let rest = word.trim_start_matches(is_spacing_or_punctuation);
            let (inside, end) = rest.split_at(rest.trim_end_matches(is_spacing_or_punctuation).len());
            marks.extend(start.chain(end.chars()).filter(|&c| !means_nothing(c)));
            marks.extend(inside.contains('?').then_some('?'));
            marks.extend(word.contains("..").then_some('…'));
        }
    }
    marks
}

/// The punctuation of ordinary spelling, and invisible characters that come with pasted text.
fn means_nothing(mark: char) -> bool {
    mark.is_control()
        || ".,&'’‘\"“”„«»".contains(mark)
        || matches!(mark, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The `known` name that `typed` most resembles, with up to two that tie with it. It is empty if none is near.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Vec<Name> {
    nearest_by_spelling(typed, known.into_iter().map(|name| (key(&start(name)), name)))
}

/// Comparing costs the product of the lengths, and a batch line may hold thousands of unknown names.
fn start(text: &str) -> String {
    text.chars().take(COMPARED_CHARS).collect()
}

/// Like [`nearest`], where a name may be known under several keys.
pub(crate) fn nearest_by_spelling<'a>(
    typed: &str,
    known: impl Iterator<Item = (Name, &'a str)>,
) -> Vec<Name> {
    let typed = key(&start(typed));
    let typed_start = start(&typed);
    let similarity = |known: &str| {
        let is_part = typed.len() >= 3 && known.contains(typed.as_str());
        let is_start = !typed.is_empty() && known.starts_with(typed.as_str())
            || known.len() >= 3 && typed.starts_with(known);
        let known_start = start(known);
        let longer = typed_start.chars().count().max(known_start.chars().count()).max(1);
        let edits = strsim::osa_distance(&typed_start, &known_start);
        let difference = edits as f64 / longer as f64;
        let is_near = is_part || is_start || difference <= MAX_DIFFERENCE || edits == 1 && longer > 1;
        is_near.then_some(if is_part { 0.4 - difference } else { -difference })
    };
    let mut scored: Vec<(f64, &str)> =
        known.filter_map(|(key, name)| Some((similarity(&key)?, name))).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    let best = scored.first().map_or(0.0, |&(score, _)| score);
    scored.retain(|&(score, _)| score >= best);
    scored.dedup();
    scored.iter().take(3).map(|&(_, name)| name.into()).collect()
}

/// Escapes the characters that could control a terminal or break a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    let needs_escape = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    if !text.contains(needs_escape) {
        return Cow::Borrowed(text);
    }
    let escape = |c: char| if needs_escape(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    Cow::Owned(text.chars().map(escape).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelling_that_does_not_matter() {
        for (one, other) in [
            ("Mr. Green", " mr\u{a0}GREEN "),
            ("Zoé", "ZOE\u{301}"),
            ("Straße", "STRASSE"),
            ("STRAẞE", "strasse"),
            ("O’Neil", "o'neil"),
            ("Ｒｏｐｅ", "rope"),
            ("Οδός", "ΟΔΌΣ"),
            ("C+", "Ｃ＋"),
            ("❤\u{fe0f}", "❤"),
        ] {
            assert!(same_name(one, other) && key_hash(one) == key_hash(other), "{one} and {other}");
        }
    }

    #[test]
    fn spelling_that_matters() {
        for (one, other) in [("Zoé", "Zoe"), ("C", "C++"), ("🔪", "🔧"), ("कल", "कुल")] {
            assert!(!same_name(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn ascii_and_unicode_keys_agree() {
        for c in (0..128).map(char::from) {
            assert_eq!(tells_names_apart(c), !is_spacing_or_punctuation(c), "{c:?}");
            assert_eq!(key(&format!("a{c}")), key(&format!("a{c}\u{a0}")), "{c:?}");
        }
    }

    #[test]
    fn a_hash_collision_is_not_a_duplicate() {
        let names = ["an", "c0", "C 0", "Ａｎ"];
        assert_eq!(key_hash(names[0]), key_hash(names[1]));
        let mut unique = UniqueNames::with_capacity(0);
        let duplicates = names.map(|name| unique.insert(name, |index| names[index], String::new).unwrap());
        assert_eq!(duplicates, [None, None, Some(1), Some(0)]);
    }

    #[test]
    fn escapes_leave_ordinary_text_alone() {
        assert_eq!(printable("Zoé \u{1b}[2J\n"), "Zoé \\u001b[2J\\u000a");
    }
}
