//! Names that stand for several cards: those of groups and of categories.

use foldhash::HashMap;

use crate::name::{MAX_TYPED_BYTES, adds_mark, key};
use crate::{CardSet, Name};

/// The endings that make a name plural.
const PLURAL_ENDINGS: [&str; 2] = ["s", "es"];

/// Some cards with a name, such as the red gems.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The name, which no card, category or other group has.
    pub name: Name,
    /// The cards.
    pub cards: CardSet,
}

/// A deck's groups and categories, by the keys of their names.
#[derive(Clone, Debug)]
pub(crate) struct GroupNames(HashMap<Name, Group>);

impl GroupNames {
    pub(crate) fn new(groups: impl Iterator<Item = Group>) -> Self {
        Self(groups.map(|group| (key(&group.name), group)).collect())
    }

    /// The cards of the group that has this name.
    pub(crate) fn named(&self, typed: &str) -> Option<CardSet> {
        self.with_key(&key(typed), typed)
    }

    /// The cards of a group by its name or its plural, or those that several have in common, as in "red diamonds".
    pub(crate) fn described(&self, typed: &str) -> Option<CardSet> {
        if typed.len() > MAX_TYPED_BYTES {
            return None;
        }
        self.named_or_plural(typed).or_else(|| {
            let mut groups = typed.split_whitespace().map(|word| self.named_or_plural(word));
            let first = groups.next()??;
            groups.try_fold(first, |common, cards| Some(common & cards?)).filter(|cards| !cards.is_empty())
        })
    }

    fn named_or_plural(&self, typed: &str) -> Option<CardSet> {
        let key = key(typed);
        let singulars = PLURAL_ENDINGS.iter().filter_map(|ending| key.strip_suffix(ending));
        [key.as_str()].into_iter().chain(singulars).find_map(|key| self.with_key(key, typed))
    }

    fn with_key(&self, key: &str, typed: &str) -> Option<CardSet> {
        self.0.get(key).filter(|group| !adds_mark(typed, &group.name)).map(|group| group.cards)
    }
}
