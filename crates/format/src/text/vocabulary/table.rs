//! A vocabulary's file, parsed for quick matching.

use whodunit_core::{Name, plain_spellings};

use super::keys::{FIRST_WITH_ENGLISH, KEYS, Phrases};

/// Stands for the objects between the two parts of a verb.
const GAP: &str = " … ";

pub(super) struct Table {
    /// A list for each of the [`KEYS`].
    pub(super) lists: Vec<List>,
    /// Each word of the phrases that sentences are made of.
    pub(super) words: List,
    pub(super) split_verbs: Vec<SplitVerb>,
}

/// The phrases of one key.
pub(super) struct List {
    /// As the file gives them.
    pub(super) written: Vec<&'static str>,
    /// As they may be typed: with and without accents, and with a space after an elided word. Each has the hash of its
    /// first word.
    pub(super) typed: Vec<(u8, Name)>,
    /// Whether some phrase has each hash.
    has_hash: [bool; 256],
}

impl List {
    fn new() -> Self {
        Self { written: Vec::new(), typed: Vec::new(), has_hash: [false; _] }
    }

    fn add(&mut self, phrase: Name) {
        let first = phrase.split(' ').next().unwrap_or_default();
        let [exact, loose] = hashes(first);
        let hash = if first.is_ascii() && !first.contains('\'') { exact } else { loose };
        self.has_hash[usize::from(hash)] = true;
        self.typed.push((hash, phrase));
    }

    /// The phrases that may begin with the typed `word`. For most words and lists there are none.
    #[inline]
    pub(super) fn candidates(&self, word: &str) -> Option<impl Iterator<Item = &str>> {
        let [exact, loose] = hashes(word);
        // An accent may be typed as a mark of its own, after a plain letter.
        let accented = if (loose & !ACCENTED).is_ascii_alphabetic() { ACCENTED } else { loose };
        let hashes = [exact, loose, accented];
        hashes.iter().any(|&hash| self.has_hash[usize::from(hash)]).then(|| {
            self.typed
                .iter()
                .filter(move |(hash, _)| hashes.contains(hash))
                .map(|(_, phrase)| phrase.as_str())
        })
    }
}

/// The loose hash of a word that does not begin with an ASCII character.
const ACCENTED: u8 = 0x80;

/// Two hashes of `word` that ignore ASCII case. The exact one is below [`ACCENTED`]. The loose one is of the initial
/// alone, for words with an accent or an apostrophe, which can be typed in ways that differ in length.
#[inline]
fn hashes(word: &str) -> [u8; 2] {
    let [first, last] = [word.bytes().next(), word.bytes().next_back()].map(|byte| byte.unwrap_or(0) | b' ');
    let exact = (usize::from(first) * 11 + usize::from(last) * 5 + word.len() * 37) as u8 & !ACCENTED;
    [exact, if first.is_ascii() { first | ACCENTED } else { ACCENTED }]
}

/// A verb in two parts, such as Dutch "laat … zien". Its list has the two side by side.
pub(in crate::text) struct SplitVerb {
    pub(in crate::text) head: Name,
    pub(in crate::text) tail: Name,
}

/// Each key of `file`, with its phrases.
pub(super) fn entries(file: &str) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
    let entries = file.lines().filter_map(|line| line.split_once(" ="));
    entries.map(|(key, phrases)| (key, phrases.trim_start().split('|').filter(|phrase| !phrase.is_empty())))
}

impl Table {
    /// `english` is given for every other language.
    pub(super) fn parse(file: &'static str, english: Option<&Self>) -> Self {
        let mut lists: Vec<List> = KEYS.iter().map(|_| List::new()).collect();
        for (key, phrases) in entries(file) {
            if let Some(index) = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) {
                lists[index].written.extend(phrases);
            }
        }
        let elided = lists[Phrases::ELIDED as usize].written.clone();
        let mut split_verbs = Vec::new();
        for (index, list) in lists.iter_mut().enumerate() {
            let is_for_sentences = index < FIRST_WITH_ENGLISH;
            if let Some(english) = english.filter(|_| !is_for_sentences) {
                list.written.extend(&english.lists[index].written);
            }
            // Only the grammar of sentences takes elided words apart.
            let elided = if is_for_sentences { &elided[..] } else { &[] };
            for mut phrase in list.written.clone().into_iter().flat_map(|phrase| spellings(phrase, elided)) {
                if let Some((head, tail)) = phrase.split_once(GAP) {
                    split_verbs.push(SplitVerb { head: head.into(), tail: tail.into() });
                    phrase = phrase.replace(GAP, " ").into();
                }
                list.add(phrase);
            }
        }
        let mut words = List::new();
        let phrases = lists[..FIRST_WITH_ENGLISH].iter().flat_map(|list| &list.typed);
        phrases.flat_map(|(_, phrase)| phrase.split(' ')).for_each(|word| words.add(word.into()));
        Self { lists, words, split_verbs }
    }
}

/// `phrase`, and the same with its accents left off and spelt out.
fn spellings(phrase: &str, elided: &[&str]) -> Vec<Name> {
    if phrase.is_ascii() && elided.is_empty() {
        return vec![phrase.into()];
    }
    let words = phrase.split(' ').flat_map(|word| {
        let prefix = elided.iter().find(|&&prefix| word.starts_with(prefix));
        <[&str; 2]>::from(word.split_at(prefix.map_or(0, |prefix| prefix.len())))
    });
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let respelled = |style: usize| {
        let respell = |&word: &&str| {
            let has_accent = word.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
            if has_accent { plain_spellings(word)[style].clone() } else { word.into() }
        };
        Name::from(words.iter().map(respell).collect::<Vec<_>>().join(" "))
    };
    let mut spellings = vec![words.join(" ").into(), respelled(0), respelled(1)];
    spellings.dedup();
    spellings
}
