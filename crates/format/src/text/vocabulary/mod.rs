//! The words of each language. They are data, in the files in `vocabularies/`.
//!
//! A text is read or written inside [`Vocabulary::scope`], where each of the [`Phrases`] stands for that language's.

mod keys;
mod phrases;
mod table;

use std::cell::Cell;
use std::sync::OnceLock;

pub(super) use self::keys::Phrases::{self, *};
pub(super) use self::phrases::{is_keyword, is_known_word, resembles};
use self::table::{SplitVerb, Table};

/// The tag and the file of each language, with English first.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/vocabularies.rs"));

static TABLES: [OnceLock<Table>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

thread_local! {
    static CURRENT: Cell<Vocabulary> = const { Cell::new(Vocabulary::ENGLISH) };
}

/// The usual verbs after a player, which give away an event in a title or in a line that cannot be parsed.
pub(super) const VERBS: [Phrases; 12] =
    [SUGGESTS, ACCUSES, HAS, LACKS, LEAVES, SHOWS, PASSES, DISPROVES, DOES_NOT, CANNOT, SURELY, ROLLS];

/// The keys of the usual header lines.
pub(super) const MAIN_KEYS: [Phrases; 10] = [
    KEY_DECK,
    KEY_RULES,
    KEY_PLAYERS,
    KEY_ME,
    KEY_HAND,
    KEY_FACE_UP,
    KEY_FACE_DOWN,
    KEY_CATEGORY,
    KEY_HAND_OF,
    KEY_GROUP,
];

/// The words of one language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Vocabulary(usize);

impl Vocabulary {
    pub(super) const ENGLISH: Self = Self(0);

    /// Every vocabulary, with English first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// The vocabulary of the language with this tag, or else English.
    pub(super) fn of(tag: &str) -> Self {
        Self(FILES.iter().position(|&(own, _)| own == tag).unwrap_or(0))
    }

    pub(super) fn current() -> Self {
        CURRENT.get()
    }

    /// Runs `work` with this vocabulary as the current one.
    pub(super) fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Vocabulary);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    pub(super) fn split_verbs(self) -> &'static [SplitVerb] {
        &self.table().split_verbs
    }

    fn table(self) -> &'static Table {
        TABLES[self.0].get_or_init(|| {
            Table::parse(FILES[self.0].1, (self != Self::ENGLISH).then(|| Self::ENGLISH.table()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_have_only_known_keys_and_each_once() {
        for (tag, file) in FILES {
            let mut own: Vec<String> = table::entries(file).map(|(key, _)| key.to_uppercase()).collect();
            assert_eq!(own.len(), file.lines().count(), "{tag} has a line without a key");
            let known = keys::KEYS.iter().filter(|&&key| own.iter().any(|it| it == key)).count();
            assert!(*tag != "en" || known == keys::KEYS.len(), "English lacks a key");
            let count = own.len();
            own.retain(|key| !keys::KEYS.contains(&key.as_str()));
            assert_eq!((own, count), (Vec::new(), known), "{tag} has an unknown key, or one twice");
        }
    }
}
