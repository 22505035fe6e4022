//! Names as people type them: how they are compared, and how a mistyped one is traced.

use std::borrow::Cow;

use compact_str::CompactString;

use crate::unicode::{decomposed, is_spacing_or_punctuation};
use crate::{Fault, Invalid, limits};

const COMPARED_CHARS: usize = 32;
/// The share of a name's letters that may differ in one that is offered for it.
const MOST_UNLIKE: f64 = 0.4;

/// A short string that needs no allocation.
pub type Name = CompactString;

/// What is left of a name without letter case, spacing, punctuation and Unicode form.
/// Accents and symbols stay: they tell names apart.
pub(crate) fn key(name: &str) -> Name {
    let mut letters = [0; 32];
    if name.len() <= letters.len() && name.is_ascii() {
        let mut length = 0;
        for letter in name.bytes().map(|byte| IN_KEY[usize::from(byte)]) {
            letters[length] = letter;
            length += usize::from(letter != 0);
        }
        return str::from_utf8(&letters[..length]).unwrap_or_default().into();
    }
    // Going through upper case joins the letters that lower case alone keeps apart, such as ß and ss.
    let folded = decomposed(name.chars()).flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    decomposed(folded.flat_map(char::to_lowercase)).filter(|&c| tells_names_apart(c)).collect()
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

/// A hash of the key of `name`, for which an ASCII name needs no key. An empty key gives 0.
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
    let is_variation_selector = ('\u{fe00}'..='\u{fe0f}').contains(&c);
    !is_variation_selector && !is_spacing_or_punctuation(c)
}

/// The key of a name that a game introduces.
pub(crate) fn new_key(name: &str, pointer: impl Fn() -> String) -> Result<Name, Invalid> {
    if name.len() > limits::NAME_CHARS && name.chars().count() > limits::NAME_CHARS {
        let count = name.chars().count();
        return Err(Invalid::too_many("characters", count, limits::NAME_CHARS, &pointer()));
    }
    let key = key(name);
    if key.is_empty() {
        let detail = format!("The name \"{}\" needs a letter, a digit or a symbol.", printable(name));
        return Err(Invalid::new(Fault::BadName, pointer(), detail));
    }
    Ok(key)
}

/// Names that a game introduces side by side, each checked as it comes.
pub(crate) struct Newcomers(Vec<u32>);

impl Newcomers {
    pub(crate) fn with_capacity(count: usize) -> Self {
        Self(Vec::with_capacity(count))
    }

    /// Checks `name` as [`new_key`] does, and gives the index of an `earlier` one that is the same name, if one is.
    #[inline]
    pub(crate) fn admit<'a>(
        &mut self,
        name: &str,
        earlier: impl Fn(usize) -> &'a str,
        pointer: impl Fn() -> String,
    ) -> Result<Option<usize>, Invalid> {
        let hash = key_hash(name);
        let is_suspect = hash == 0 || name.len() > limits::NAME_CHARS || self.0.contains(&hash);
        self.0.push(hash);
        if !is_suspect {
            return Ok(None);
        }
        let own = new_key(name, pointer)?;
        Ok((0..self.0.len() - 1).find(|&index| self.0[index] == hash && key(earlier(index)) == own))
    }
}

/// Whether two names differ only in letter case, spacing, punctuation or Unicode form.
pub fn same_name(one: &str, other: &str) -> bool {
    one == other || key(one) == key(other)
}

/// Whether `typed` has a mark that people use for "not" or "maybe", and that is no part of `name`.
pub(crate) fn casts_doubt(typed: &str, name: &str) -> bool {
    const DASHES: [char; 4] = ['-', '‐', '–', '—'];
    let marks = |text: &str| {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "*_'[].".contains(c));
        let is_queried = text.contains(['?', '¿', '？', '⁇', '‽']);
        [is_queried, text.starts_with(['!', '！']), text.starts_with(DASHES), text.ends_with(DASHES)]
    };
    !typed.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ')
        && marks(typed).into_iter().zip(marks(name)).any(|(typed, own)| typed && !own)
}

/// The `known` names that `typed` most resembles, if any is near: the nearest, and up to two that are as near.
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
    let likeness = |known: &str| {
        let is_part = typed.len() >= 3 && known.contains(typed.as_str());
        let is_start = !typed.is_empty() && known.starts_with(typed.as_str())
            || known.len() >= 3 && typed.starts_with(known);
        let known_start = start(known);
        let longer = typed_start.chars().count().max(known_start.chars().count()).max(1);
        let slips = strsim::osa_distance(&typed_start, &known_start);
        let unlike = slips as f64 / longer as f64;
        let is_near = is_part || is_start || unlike <= MOST_UNLIKE || slips == 1 && longer > 1;
        is_near.then_some(if is_part { 0.4 - unlike } else { -unlike })
    };
    let mut scored: Vec<(f64, &str)> =
        known.filter_map(|(key, name)| Some((likeness(&key)?, name))).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    let best = scored.first().map_or(0.0, |&(score, _)| score);
    scored.retain(|&(score, _)| score >= best);
    scored.dedup();
    scored.iter().take(3).map(|&(_, name)| name.into()).collect()
}

/// `text` with the characters that could steer a terminal or break a line written as escapes.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let escape = |c: char| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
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
            assert_eq!(key(&format!("a{c}")), key(&format!("a{c}\u{a0}")), "{c:?}");
        }
    }

    #[test]
    fn only_the_same_name_is_a_twin() {
        let names = ["an", "c0", "C 0", "Ａｎ"];
        assert_eq!(key_hash(names[0]), key_hash(names[1]));
        let mut newcomers = Newcomers::with_capacity(0);
        let twins = names.map(|name| newcomers.admit(name, |index| names[index], String::new).unwrap());
        assert_eq!(twins, [None, None, Some(1), Some(0)]);
    }

    #[test]
    fn escapes_leave_ordinary_text_alone() {
        assert_eq!(printable("Zoé \u{1b}[2J\n"), "Zoé \\u001b[2J\\u000a");
    }
}
